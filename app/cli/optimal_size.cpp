// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/option_arguments.h"
#include "app/cli/output.h"
#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/size/size_figures.h"
#include "model/results/size_report.h"
#include "model/settings/model_options.h"

namespace termfield {
namespace {

class OptimalSize
{
    Q_DECLARE_TR_FUNCTIONS(OptimalSize)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    SizeSettings settings() const;
    std::vector<double> logObjects() const;
    static void writeFigures(Output& output, const SizeStudy& study);

    CommonOptions m_common;
    OptionArguments m_options;
    std::vector<double> m_objects;
    std::vector<double> m_logObjects;
    std::vector<double> m_pinnedLambdas;
};

void OptimalSize::declareOptions(CLI::App& command)
{
    const Interval logLimits = SizeSettings::logObjectsLimits;
    auto* objects =
        addOption(command, "--objects", m_objects, "N,N,...", tr("The numbers of objects"),
                  {std::exp(logLimits.low), std::exp(logLimits.high)})
            ->delimiter(',');
    addOption(command, "--log-objects", m_logObjects, "X,X,...", tr("Or their natural logarithms"),
              logLimits)
        ->delimiter(',')
        ->excludes(objects);
    SizeSettings unused;
    m_options.declare(command, sizeOptions(unused));
    addOption(command, "--compare-lambda", m_pinnedLambdas, "X,X,...",
              tr("Further curves for the figures"), SizeSettings::lambdaLimits)
        ->delimiter(',');
    addCommonOptions(command, m_common);
}

SizeSettings OptimalSize::settings() const
{
    SizeSettings result;
    m_options.applyTo(sizeOptions(result));
    if (!result.isPossible()) {
        throw UsageError(SizeReport::whyImpossible(result));
    }
    return result;
}

std::vector<double> OptimalSize::logObjects() const
{
    std::vector<double> logs = m_logObjects;
    std::ranges::transform(m_objects, std::back_inserter(logs),
                           [](double objects) { return std::log(objects); });
    if (logs.empty()) {
        throw UsageError(tr("Give --objects or --log-objects."));
    }
    return logs;
}

void OptimalSize::writeFigures(Output& output, const SizeStudy& study)
{
    output.writeFigure(
        [&](const QLocale& locale) { return SizeFigures::staircase(study, {}, locale); });
    output.writeFigure([&](const QLocale& locale) {
        return SizeFigures::map(study, mapDepths(*study.staircase, output.progress()), locale);
    });
    for (const auto make :
         {SizeFigures::potential, SizeFigures::occupancy, SizeFigures::termsPerObject,
          SizeFigures::information, SizeFigures::fixedInformation, SizeFigures::approximationError,
          SizeFigures::approximationBounds}) {
        output.writeFigure([&](const QLocale& locale) { return make(study, locale); });
    }
}

void OptimalSize::run() const
{
    SizeSettings chosen = settings();
    const std::vector<double> logs = logObjects();
    Output output(m_common);
    const Staircase staircase(chosen, std::ranges::max(logs));

    const auto gas = [&](std::size_t row) {
        return staircase.gasAt(staircase.optimalDepth(logs[row]));
    };
    const Table points{
        u"points"_s,
        logs.size(),
        {dataColumn("log_objects", [&](auto row) { return logs[row]; }),
         dataColumn("depth", [&](auto row) { return gas(row).tree.depth; }),
         dataColumn("leaves", [&](auto row) { return gas(row).tree.leaves(); }),
         dataColumn("log_z", [&](auto row) { return gas(row).logZ; }),
         dataColumn("nbar", [&](auto row) { return gas(row).termsPerObject(); }),
         dataColumn("information", [&](auto row) { return gas(row).informationPerObject(); })}};
    const auto& steps = staircase.transitions();
    const Table transitions{
        u"transitions"_s,
        steps.size(),
        {dataColumn("log_objects", [&](auto row) { return steps[row].logObjects; }),
         dataColumn("from", [&](auto row) { return steps[row].from; }),
         dataColumn("to", [&](auto row) { return steps[row].to; })}};
    output.writeTable({}, points);
    output.writeTable({}, transitions);
    if (!m_common.figureFormats.empty()) {
        writeFigures(output, studySize(chosen, std::ranges::max(logs), m_pinnedLambdas));
    }

    QString text =
        SizeReport::settingsLine(chosen) + u'\n' + SizeReport::scalingLaw(chosen) + u"\n\n"_s;
    for (const double logObjects : logs) {
        text += SizeReport::optimum(staircase, logObjects) + u'\n';
    }
    ReportSection stairs{
        tr("Steps on the way"), {}, chosen.hold == Hold::Nbar ? SizeReport::whyFlat() : QString()};
    for (const Transition& step : steps) {
        stairs.rows.push_back(
            {tr("%1 to %2").arg(step.from).arg(step.to),
             tr("at log |O| = %1, |O| = %2")
                 .arg(fixedText(step.logObjects), numberText(std::exp(step.logObjects)))});
    }
    output.finish(jsonObject({{"settings", optionsJson(sizeOptions(chosen))},
                              {"growth_exponent", chosen.growthExponent()},
                              {"points", tableJson(points)},
                              {"transitions", tableJson(transitions)}}),
                  text + u'\n' + reportAsText({stairs}));
}

} // namespace

void addOptimalSizeCommand(CLI::App& app, Command& chosen)
{
    addCommand<OptimalSize>(
        app, "optimal-size",
        OptimalSize::tr("Find the optimal depth of a regular tree for a number of objects"),
        chosen);
}

} // namespace termfield
