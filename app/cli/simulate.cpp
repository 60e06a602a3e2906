// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/output.h"
#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/classroom/gas_figures.h"
#include "model/io/obo_writer.h"
#include "model/results/study_json.h"
#include "model/results/study_report.h"
#include "model/results/study_warnings.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>

#include <iostream>

namespace termfield {
namespace {

constexpr double mostTerms = 2e6;
constexpr double mostAnnotations = 1e8;
/// Some minutes of work.
constexpr double mostCellsDrawn = 2e9;

class Simulate
{
    Q_DECLARE_TR_FUNCTIONS(Simulate)

public:
    void declareOptions(CLI::App& command);
    void run() const;

private:
    SimulationLattice generatedLattice() const;
    SimulationLattice ontologyLattice(Output& output) const;
    GasSettings gasSettings(const SimulationLattice& lattice) const;
    static std::pair<Node, double> parsePlant(const std::string& text,
                                              const SimulationLattice& lattice);
    void refuseIfTooLarge(const SimulationLattice& lattice, const GasSettings& settings,
                          std::size_t sweeps) const;
    static void runSweeps(Experiment& experiment, std::size_t sweeps, const Progress& progress);
    QJsonObject truthJson(const Experiment& experiment) const;
    static Table truthTable(const Experiment& experiment);
    static void writeSample(Output& output, const Experiment& experiment);

    CommonOptions m_common;
    std::string m_graph = "regular";
    TreeRecipe m_tree{TreeRecipe::Kind::Regular, 2, 8};
    std::optional<std::string> m_ontology;
    AnalysisOptions m_scope;
    std::optional<std::size_t> m_objects;
    GasSettings m_gas{{0, -1, 0}, {}};
    std::optional<double> m_nbar;
    std::vector<std::string> m_plants;
    std::optional<std::size_t> m_sweeps;
};

void Simulate::declareOptions(CLI::App& command)
{
    auto* ontology = addOption(command, "--ontology", m_ontology, "FILE",
                               tr("Use this ontology's graph instead of a made-up tree"));
    addOption(command, "--namespace", m_scope.nameSpace, "NAME", tr("Of that ontology"))
        ->needs(ontology);
    addOption(command, "--root", m_scope.root, "ID", tr("Of that ontology"))->needs(ontology);
    addOption(command, "--relations", m_scope.relations, "NAME,...", tr("is_a,part_of by default"))
        ->delimiter(',')
        ->needs(ontology);
    addOption(command, "--graph", m_graph, "", tr("regular by default"))
        ->check(CLI::IsMember({"figure-2", "regular", "galton-watson"}))
        ->excludes(ontology);
    addOption(command, "--branching", m_tree.branching, "B",
              tr("Children of each term, or their mean; 2 by default"), {1, 1000})
        ->excludes(ontology);
    addOption(command, "--depth", m_tree.depth, "L", tr("8 by default"), {0, 60})
        ->excludes(ontology);
    addOption(command, "--objects", m_objects, "N", tr("10,000 by default, or 21 for figure-2"),
              {1, 1e7});
    addOption(command, "--lambda", m_gas.parameters.lambda, "X", tr("0 by default"),
              GivenParameters::lambdaLimits);
    auto* logZ = addOption(command, "--log-z", m_gas.parameters.logZ, "Y", tr("-1 by default"),
                           GivenParameters::logZLimits);
    addOption(command, "--nbar", m_nbar, "N", tr("Or the terms per object, which set z"),
              {1e-6, 1e6})
        ->excludes(logZ);
    addOption(command, "--sigma", m_gas.parameters.sigma, "S",
              tr("The spread of random fields; 0 by default"), GivenParameters::sigmaLimits);
    addOption(command, "--plant", m_plants, "ID=SHIFT",
              tr("Give a subtree this βΔv; positive means under-used. May be repeated"));
    addOption(command, "--mis-annotation", m_gas.betaH, "H",
              tr("βh, the field of cells that do not apply; infinite by default"), {0, 100});
    addOption(command, "--coupling", m_gas.betaJ, "J",
              tr("βJ, between a term and its parent; 0 by default"), {-20, 20});
    addOption(command, "--sweeps", m_sweeps, "N",
              tr("1 by default, which is exact, or 100 with a coupling"), {1, 1e7});
    addCommonOptions(command, m_common);
    command.get_option("--out")->required();
}

SimulationLattice Simulate::generatedLattice() const
{
    using Kind = TreeRecipe::Kind;
    TreeRecipe recipe = m_tree;
    recipe.kind = m_graph == "regular"    ? Kind::Regular
                  : m_graph == "figure-2" ? Kind::FigureTwo
                                          : Kind::GaltonWatson;
    if (recipe.kind == Kind::Regular && recipe.branching != std::round(recipe.branching)) {
        throw UsageError(tr("A regular tree needs a whole --branching."));
    }
    if (recipe.expectedTerms() > mostTerms) {
        throw UsageError(tr("That tree would have %1 terms, and the limit is %2.")
                             .arg(numberText(recipe.expectedTerms()), countText(mostTerms)));
    }
    return makeLattice(recipe, m_objects.value_or(recipe.kind == Kind::FigureTwo ? 21 : 10'000),
                       m_common.seed);
}

SimulationLattice Simulate::ontologyLattice(Output& output) const
{
    const Inputs inputs = loadInputs(toPaths({*m_ontology}));
    try {
        const Study study = runStudy(inputs.dataset, m_scope);
        if (study.analyses.size() > 1) {
            throw UsageError(
                tr("Choose one of the ontology's namespaces with --namespace: %1.")
                    .arg(withoutControls(
                        toQStringList(separateNamespaces(*inputs.dataset.ontology)).join(u", "))));
        }
        output.warn(studyWarnings(inputs, study));
        const auto& analysis = study.analyses.front();
        return makeLattice(analysis->ontology, {analysis, &analysis->dag},
                           m_objects.value_or(10'000), m_common.seed);
    } catch (const AnalysisError& error) {
        throwAsFailure(error, inputs);
    }
}

std::pair<Node, double> Simulate::parsePlant(const std::string& text,
                                             const SimulationLattice& lattice)
{
    const QString whole = toQString(text);
    const QString id = whole.section(u'=', 0, -2);
    bool isNumber = false;
    const double shift = whole.section(u'=', -1).toDouble(&isNumber);
    if (id.isEmpty() || !isNumber || !GivenParameters::logZLimits.contains(shift)) {
        throw UsageError(
            tr("--plant needs an id and a shift, as in SIM:0000005=1.5, not “%1”.").arg(whole));
    }
    const Node node = lattice.dag->node(lattice.ontology->resolve(id.toStdString()).term);
    if (node == noNode) {
        throw UsageError(tr("“%1” is not a term of the graph, whose ids look like “%2”.")
                             .arg(id, excerpt(lattice.term(0).id)));
    }
    return {node, shift};
}

GasSettings Simulate::gasSettings(const SimulationLattice& lattice) const
{
    GasSettings settings = m_gas;
    if (m_nbar) {
        if (*m_nbar >= mostTermsPerObject(lattice)) {
            throw UsageError(
                tr("On average only %1 terms apply to an object, so --nbar must be below that.")
                    .arg(numberText(mostTermsPerObject(lattice))));
        }
        settings.parameters.logZ =
            logZForTermsPerObject(lattice, settings.parameters.lambda, *m_nbar);
    }
    for (const std::string& plant : m_plants) {
        const auto [node, shift] = parsePlant(plant, lattice);
        settings.plantOnSubtree(*lattice.dag, node, shift);
    }
    return settings;
}

void Simulate::refuseIfTooLarge(const SimulationLattice& lattice, const GasSettings& settings,
                                std::size_t sweeps) const
{
    const SimulationForecast forecast = forecastOf(lattice, settings, m_common.seed, sweeps);
    if (forecast.annotations > mostAnnotations) {
        throw UsageError(tr("That would make about %1 annotations, and the limit is %2.")
                             .arg(numberText(forecast.annotations), countText(mostAnnotations)));
    }
    if (forecast.cellsDrawn > mostCellsDrawn) {
        throw UsageError(
            tr("That would draw about %1 cells, and the limit is %2. Each object would carry about "
               "%3 terms. Lower --objects, --sweeps, --depth or --coupling, or raise "
               "--mis-annotation.")
                .arg(numberText(forecast.cellsDrawn), countText(mostCellsDrawn),
                     numberText(forecast.annotations / lattice.objects())));
    }
}

void Simulate::runSweeps(Experiment& experiment, std::size_t sweeps, const Progress& progress)
{
    QElapsedTimer clock;
    clock.start();
    while (experiment.sweeps() < sweeps) {
        const double done = (experiment.sweeps() + 1 -
                             static_cast<double>(experiment.objectsLeftInSweep()) /
                                 experiment.lattice().objects()) /
                            sweeps;
        // A log shows no percentage, so it is told once.
        if (clock.isValid() && clock.hasExpired(3000) && done > 0 && done < 0.5) {
            std::cerr << '\r'
                      << tr("This will take about %1 s. Ctrl+C stops it, and nothing is written.")
                             .arg(countText(std::ceil(clock.elapsed() / done / 1000)))
                             .toStdString()
                      << '\n';
            clock.invalidate();
        }
        progress.report(done);
        experiment.run(std::min<std::size_t>(sweeps - experiment.sweeps(), 10), 1e5);
    }
}

QJsonObject Simulate::truthJson(const Experiment& experiment) const
{
    const SimulationLattice& lattice = experiment.lattice();
    const GasSettings& settings = experiment.settings();
    QJsonArray planted;
    for (const std::string& plant : m_plants) {
        const auto [node, shift] = parsePlant(plant, lattice);
        planted << jsonObject({{"id", toQString(lattice.term(node).id)},
                               {"beta_delta_v", shift},
                               {"terms", jsonCount(lattice.dag->subtree(node).size())}});
    }
    return jsonObject({{"lambda", settings.parameters.lambda},
                       {"log_z", settings.parameters.logZ},
                       {"sigma", settings.parameters.sigma},
                       {"nbar", termsPerObject(lattice, settings.parameters)},
                       {"beta_h", jsonNumber(settings.betaH)},
                       {"beta_j", settings.betaJ},
                       {"planted", planted},
                       {"seed", jsonCount(experiment.seed())},
                       {"sweeps", jsonCount(experiment.sweeps())}});
}

Table Simulate::truthTable(const Experiment& experiment)
{
    using Kind = Column::Kind;
    const SimulationLattice& lattice = experiment.lattice();
    const auto field = [&](Node node) {
        return experiment.baselineLaw(node).logOdds - experiment.gas().fields().logOdds[node];
    };
    return {u"truth"_s,
            lattice.dag->size(),
            {dataColumn(
                 "id", [&](auto node) { return toQString(lattice.term(node).id); }, Kind::Text),
             dataColumn("prior", [&](auto node) { return lattice.shares[node]; }),
             dataColumn(
                 "applicable_objects", [&](auto node) { return lattice.applicable[node]; },
                 Kind::Count),
             dataColumn("beta_delta_v", field),
             dataColumn("occupancy", [&](auto node) { return experiment.idealOccupancy(node); }),
             dataColumn("expected", [&](auto node) { return experiment.idealCount(node); }),
             dataColumn(
                 "count", [&](auto node) { return experiment.gas().count(node); }, Kind::Count)}};
}

void Simulate::writeSample(Output& output, const Experiment& experiment)
{
    const SimulationLattice& lattice = experiment.lattice();
    // Each term's cell is quoted once, since there can be 100 million rows.
    std::vector<QByteArray> rowEnds(lattice.dag->size());
    for (Node node = 0; node < rowEnds.size(); ++node) {
        rowEnds[node] =
            delimitedRow({{}, guardedCell(toQString(lattice.term(node).id))}, TableFormat::Tsv);
    }
    QByteArray annotations;
    QByteArray classes;
    for (std::size_t object = 0; object < lattice.objects(); ++object) {
        const QByteArray name = QByteArray::fromStdString(objectName(object));
        classes.append(name).append(rowEnds[lattice.leafOfObject[object]]);
        for (const Node node : experiment.gas().termsOf(object)) {
            annotations.append(name).append(rowEnds[node]);
        }
    }
    output.writeFile(u"ontology.obo"_s,
                     oboText(*lattice.ontology, *lattice.dag,
                             "The graph of a Termfield simulation, with every edge as is_a."));
    output.writeFile(u"annotations.tsv"_s, annotations);
    output.writeFile(u"classes.tsv"_s, classes);
    output.writeTable({}, truthTable(experiment));

    const Excerpt excerpt = excerptOf(lattice);
    for (const GasPlot& plot : GasFigures::plots()) {
        if (plot.leastSweepsToWrite && experiment.sweeps() >= *plot.leastSweepsToWrite) {
            output.writeFigure([&](const QLocale& locale) {
                return std::invoke(plot.draw, GasFigures(experiment, excerpt, {}, locale));
            });
        }
    }
}

void Simulate::run() const
{
    Output output(m_common);
    const auto lattice = std::make_shared<const SimulationLattice>(
        m_ontology ? ontologyLattice(output) : generatedLattice());
    const GasSettings settings = gasSettings(*lattice);
    const std::size_t sweeps = m_sweeps.value_or(m_gas.betaJ == 0 ? 1 : 100);
    refuseIfTooLarge(*lattice, settings, sweeps);
    Experiment experiment(lattice, settings, m_common.seed);
    runSweeps(experiment, sweeps, output.progress());

    const std::size_t annotations = experiment.annotations();
    const QJsonObject truth = truthJson(experiment);
    writeSample(output, experiment);
    output.writeFile(u"truth.json"_s, QJsonDocument(truth).toJson());

    ReportSection section = StudyReport::graph(lattice->dag->shape());
    section.title = tr("Simulated");
    section.rows.insert(section.rows.end(),
                        {{tr("Objects"), countText(lattice->objects())},
                         {tr("Annotations"), countText(annotations)},
                         {tr("λ"), fixedText(experiment.settings().parameters.lambda)},
                         {tr("log z"), fixedText(experiment.settings().parameters.logZ)}});
    section.remark = tr("To fit it, run in that folder: termfield analyze ontology.obo "
                        "annotations.tsv --classes classes.tsv");
    output.finish(jsonObject({{"objects", jsonCount(lattice->objects())},
                              {"annotations", jsonCount(annotations)},
                              {"truth", truth}},
                             shapeJson(lattice->dag->shape())),
                  reportAsText({section}));
}

} // namespace

void addSimulateCommand(CLI::App& app, Command& chosen)
{
    addCommand<Simulate>(
        app, "simulate",
        Simulate::tr("Draw annotations from the lattice gas, and write them with the truth"),
        chosen);
}

} // namespace termfield
