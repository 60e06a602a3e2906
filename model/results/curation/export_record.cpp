// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/export_record.h"

#include "model/core/number_text.h"
#include "model/results/commands/command_text.h"
#include "model/results/data_words.h"
#include "model/results/sentences.h"
#include "model/settings/input_options.h"
#include "model/settings/keywords.h"
#include "model/settings/model_options.h"
#include "model/settings/restrictions.h"

#include <QFileInfo>

namespace termfield {
namespace {

/// A row for each option that has a label, and is not at its default.
ReportSection labelledOptions(const OptionList& options)
{
    ReportSection section;
    for (const Option& option : options) {
        if (option.label.isEmpty() || option.isDefault()) {
            continue;
        }
        QStringList values = option.values();
        if (option.kind == Option::Kind::Switch) {
            values = {ExportRecord::tr("yes")};
        } else if (option.argument.ends_with("FILE")) {
            values = {QFileInfo(values.value(0)).fileName()};
        }
        section.rows.push_back({option.label, withoutControls(values.join(u", "))});
    }
    return section;
}

} // namespace

ReportSection ExportRecord::files(const Inputs& inputs)
{
    ReportSection section{tr("Files"), {}};
    const auto add = [&](const QString& label, const SourceFile& file,
                         const QString& version = {}) {
        QStringList facts{withoutControls(QFileInfo(file.name).fileName()),
                          formatName(file.format)};
        if (!version.isEmpty()) {
            facts << tr("version %1").arg(version);
        }
        FileChoices choices = inputs.choices.of(file.path);
        facts << linesOf(labelledOptions(inputOptions(choices)));
        const QString sum = inputs.checksums.value(file.path);
        section.rows.push_back(
            {label, facts.join(u", "), sum.isEmpty() ? sum : tr("SHA-256 %1").arg(sum)});
    };
    add(tr("Ontology"), inputs.ontologyFile,
        withoutControls(toQString(inputs.dataset.ontology->version())));
    for (const SourceFile& file : inputs.importFiles) {
        add(tr("Import"), file);
    }
    for (const SourceFile& file : inputs.annotationFiles) {
        add(file.set.isEmpty() ? tr("Annotations") : tr("Set “%1”").arg(file.set), file,
            file.version);
    }
    for (const SourceFile& file : inputs.constraintFiles) {
        add(tr("Constraints"), file);
    }
    if (inputs.classFile) {
        add(tr("Classes"), *inputs.classFile);
    }
    return section;
}

ReportSection ExportRecord::options(const Analysis& analysis)
{
    AnalysisOptions chosen = analysis.options;
    QStringList relations;
    for (const std::string& name : chosen.relations) {
        relations << DataWords::relation(*analysis.ontology, name);
    }
    ReportSection section{
        tr("Options"),
        {{tr("Scope"), Sentences::scopeName(analysis)},
         {tr("Relations"), relations.join(u", ")},
         {tr("Filters and masks"),
          Restrictions::summary(chosen, *analysis.ontology, analysis.hasEvidence)},
         {tr("Model"), tr("%1, %2 prior, α = %3")
                           .arg(keyword(chosen.model), keyword(chosen.prior),
                                numberText(chosen.alpha, fileLocale()))}}};
    std::ranges::copy(labelledOptions(modelOptions(chosen)).rows, std::back_inserter(section.rows));
    if (!analysis.covariates.empty() && chosen.model == ModelKind::RandomField) {
        section.rows.push_back({tr("Covariates"), toQStringList(analysis.covariates).join(u", ")});
    }
    section.rows.push_back({tr("Fit"), Sentences::fitLine(analysis, nullptr, fileLocale())});
    return section;
}

QString ExportRecord::text(const Inputs& inputs, const Analysis& analysis)
{
    QStringList lines = linesOf(files(inputs)) + linesOf(options(analysis));
    if (const QString command =
            CommandText::analyze(inputs, analysis.options, CommandText::Paths::NamesOnly);
        !command.isEmpty()) {
        lines << tr("Command: %1").arg(command);
    }
    return lines.join(u'\n');
}

QString ExportRecord::text(const Inputs& before, const Inputs& after, const AnalysisDiff& change)
{
    return QStringList{tr("Before"), text(before, *change.before), tr("After"),
                       text(after, *change.after),
                       CommandText::compare(before, change.before->options, after,
                                            change.after->options, CommandText::Paths::NamesOnly)}
        .join(u'\n');
}

QStringList ExportRecord::fileLines(const Checksums& checksums)
{
    QStringList lines;
    for (const auto& [path, sum] : checksums.asKeyValueRange()) {
        lines << withoutControls(QFileInfo(path).fileName()) + u", "_s + tr("SHA-256 %1").arg(sum);
    }
    return lines;
}

} // namespace termfield
