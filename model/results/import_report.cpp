// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/import_report.h"

#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/settings/restrictions.h"

#include <QFileInfo>

namespace termfield {
namespace {

QString fileOf(const Study& study, const RowExample& example)
{
    const auto& files = study.dataset.annotations->files();
    return example.location.file < files.size() ? toQString(files[example.location.file])
                                                : QString();
}

} // namespace

std::vector<ImportReport::Fate> ImportReport::fatesOf(const Study& study)
{
    const RowCounts& rows = study.tally.rows;
    const RowExamples& shown = study.tally.examples;
    const AnnotationSet& annotations = *study.dataset.annotations;
    AnalysisOptions unmasked = study.analyses.front()->options;
    unmasked.mask = {false, {}, {}, {}, {}};
    const QString filters =
        (annotations.unwanted().count > 0 ? tr("Of another taxon, or by the filters: %1.")
                                          : tr("By the filters: %1."))
            .arg(Restrictions::summary(unmasked, *study.dataset.ontology,
                                       study.analyses.front()->hasEvidence));
    return {{"counted",
             tr("Counted"),
             study.tally.termsOfObject.entryCount() == 0 && annotations.holdsCounts()
                 ? tr("Terms with their counts.")
                 : tr("Distinct pairs of object and term."),
             rows.counted,
             {}},
            {"duplicate", tr("Duplicate"), tr("The same pair again, often with other evidence."),
             rows.duplicate, shown.duplicate},
            {"negated", tr("Negated"), tr("With the qualifier NOT, or stated to be absent."),
             rows.negated, shown.negated},
            {"filtered", tr("Filtered"), filters, rows.filtered, shown.filtered},
            {"obsolete_dropped", tr("Obsolete term"), tr("The term has no single replacement."),
             rows.obsoleteDropped, shown.obsoleteDropped},
            {"unknown_term", tr("Unknown term"), tr("The ontology lacks the id."), rows.unknownTerm,
             shown.unknownTerm},
            {"malformed", tr("Malformed"), tr("The row could not be understood."), rows.malformed,
             shown.malformed},
            {"remapped", tr("Remapped"),
             tr("Among the above: a secondary id or a replacement was followed."), rows.remapped,
             shown.remapped}};
}

ReportSection ImportReport::files(const Inputs& inputs)
{
    ReportSection section{tr("Files"), {}};
    const auto add = [&](const QString& label, const SourceFile& file) {
        QStringList reading{formatName(file.format)};
        const auto roles = file.question.value_or(ReadingQuestion()).roles;
        for (std::size_t column = 0; column < roles.size() && reading.size() < 12; ++column) {
            if (roles[column] != ColumnRole::Ignored) {
                reading << tr("%1 in column %2").arg(roleName(roles[column])).arg(column + 1);
            }
        }
        if (const QString taxon = inputs.choices.of(file.path).taxon; !taxon.isEmpty()) {
            reading << tr("taxon %1").arg(taxon);
        }
        section.rows.push_back(
            {label, file.name,
             file.path.isEmpty() ? QString() : tr("Read as %1.").arg(reading.join(u", "))});
    };
    add(tr("Ontology"), inputs.ontologyFile);
    if (const std::string& version = inputs.dataset.ontology->version(); !version.empty()) {
        section.rows.push_back({tr("Version"), withoutControls(toQString(version).left(120))});
    }
    for (const SourceFile& file : inputs.importFiles) {
        add(tr("Import"), file);
    }
    for (const SourceFile& file : inputs.annotationFiles) {
        add(file.set.isEmpty() ? tr("Annotations") : tr("Set “%1”").arg(file.set), file);
    }
    for (const SourceFile& file : inputs.constraintFiles) {
        add(tr("Constraints"), file);
    }
    if (inputs.classFile) {
        add(tr("Classes"), *inputs.classFile);
    }
    return section;
}

ReportSection ImportReport::rows(const Study& study, const QLocale& locale)
{
    ReportSection section{tr("Annotation rows, over all namespaces"),
                          {{tr("Read"), countText(study.tally.rows.read, locale)}}};
    for (const Fate& fate : fatesOf(study)) {
        section.rows.push_back({fate.label, countText(fate.count, locale), fate.explanation});
    }
    return section;
}

ReportSection ImportReport::examples(const Study& study)
{
    ReportSection section{tr("The first rows of each kind"), {}};
    for (const Fate& fate : fatesOf(study)) {
        for (const RowExample& example : fate.examples) {
            section.rows.push_back({&example == fate.examples.data() ? fate.label : QString(),
                                    tr("%1, line %2")
                                        .arg(QFileInfo(fileOf(study, example)).fileName(),
                                             QString::number(example.location.line)),
                                    withoutControls(toQString(example.text))});
        }
    }
    return section;
}

QString ImportReport::oneLine(const Study& study)
{
    QStringList parts;
    for (const Fate& fate : fatesOf(study)) {
        if (fate.count > 0) {
            parts << fate.label + u' ' + countText(fate.count);
        }
    }
    return tr("Rows: %1. For the report, see What Was Read under Data.")
        .arg(parts.join(numberSeparator()));
}

QJsonArray ImportReport::filesJson(std::span<const SourceFile> files)
{
    QJsonArray list;
    for (const SourceFile& file : files) {
        list << jsonObject({{"file", file.name}, {"format", formatName(file.format)}});
    }
    return list;
}

QJsonObject ImportReport::rowsJson(const Study& study)
{
    QJsonObject counts = jsonObject({{"read", jsonCount(study.tally.rows.read)}});
    for (const Fate& fate : fatesOf(study)) {
        counts[QLatin1String(fate.key)] = jsonCount(fate.count);
    }
    return counts;
}

QJsonObject ImportReport::examplesJson(const Study& study)
{
    QJsonObject all;
    for (const Fate& fate : fatesOf(study)) {
        QJsonArray list;
        for (const RowExample& example : fate.examples) {
            list << jsonObject({{"file", fileOf(study, example)},
                                {"line", jsonCount(example.location.line)},
                                {"text", toQString(example.text)}});
        }
        all[QLatin1String(fate.key)] = list;
    }
    all.remove(u"counted");
    return all;
}

} // namespace termfield
