// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/explore/explore_figures.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/explore/curation_figures.h"
#include "model/figures/explore/distribution_figures.h"
#include "model/figures/explore/field_figures.h"
#include "model/figures/explore/icicle_figures.h"
#include "model/figures/explore/set_figures.h"
#include "model/io/output_file.h"
#include "model/results/curation/export_record.h"
#include "model/results/sentences.h"

#include <QJsonArray>

namespace termfield {
namespace {

struct ExploreFigures {
    Q_DECLARE_TR_FUNCTIONS(ExploreFigures)
};

QString changeDetails(const AnalysisDiff& change, Node node, const QLocale& locale)
{
    const auto term = std::ranges::find(change.terms, node, &AnalysisDiff::OfTerm::after);
    if (term == change.terms.end()) {
        return termDetails(*change.after, node, locale);
    }
    const Node old = term->before;
    const auto step = [](const QString& from, const QString& to) { return from + u" → "_s + to; };
    return QStringList{excerpt(change.after->term(node).id),
                       ExploreFigures::tr("Direct annotations: %1")
                           .arg(step(countText(change.before->usage.direct[old], locale),
                                     countText(change.after->usage.direct[node], locale))),
                       ExploreFigures::tr("Expected: %1")
                           .arg(step(numberText(change.before->result(old)->expected, locale),
                                     numberText(change.after->result(node)->expected, locale)))}
        .join(u'\n');
}

} // namespace

QString termDetails(const Analysis& analysis, Node node, const QLocale& locale)
{
    QStringList lines{excerpt(analysis.term(node).id),
                      ExploreFigures::tr("Leaf descendants: %1")
                          .arg(countText(analysis.leafDescendants(node), locale))};
    if (analysis.usage.annotations() > 0) {
        lines << ExploreFigures::tr("Direct annotations: %1")
                     .arg(countText(analysis.usage.direct[node], locale));
    }
    if (const TermResult* result = analysis.result(node)) {
        lines << ExploreFigures::tr("Expected: %1").arg(numberText(result->expected, locale))
              << ExploreFigures::tr("This term: %1")
                     .arg(Sentences::ratio(analysis.useRatio(node).value_or(0),
                                           analysis.isSubtreeUsed[node], locale));
    }
    if (const SubtreeTest* test = analysis.subtreeTest(node); test && !analysis.dag.isLeaf(node)) {
        const Finding* finding = analysis.finding(node);
        const SubtreeTest& shown = finding ? finding->test : *test;
        const QString ratio = Sentences::ratio(analysis, node, shown, locale);
        lines << ExploreFigures::tr("Its subtree: %1, with %2 of %3 terms in use (p = %4)")
                     .arg(finding ? Sentences::qualified(ratio, analysis, *finding) : ratio,
                          countText(analysis.totals[node].usedTerms, locale),
                          countText(analysis.totals[node].terms, locale),
                          pValueText(shown.log10P(), locale));
    }
    return lines.join(u'\n');
}

QString filePrefixOf(const Analysis& analysis)
{
    QString prefix;
    for (const auto& scope : {analysis.nameSpace, analysis.options.root}) {
        prefix += scope ? safeFileName(toQString(*scope)) + u'-' : QString();
    }
    return prefix;
}

QJsonObject scopeSettings(const Analysis& analysis)
{
    QJsonObject settings;
    if (analysis.options.nameSpace) {
        settings.insert(u"namespace", toQString(*analysis.options.nameSpace));
    }
    if (analysis.options.root) {
        settings.insert(u"root", toQString(*analysis.options.root));
    }
    return settings;
}

std::vector<ExplorePlot> explorePlots()
{
    std::vector<ExplorePlot> plots;
    for (const auto family : {IcicleFigures::plots, FieldFigures::plots, DistributionFigures::plots,
                              SetFigures::plots, CurationFigures::plots}) {
        std::ranges::move(family(), std::back_inserter(plots));
    }
    return plots;
}

std::vector<ExplorePlot> explorePlots(std::initializer_list<ExplorePlot::Subject> subjects)
{
    std::vector<ExplorePlot> plots = explorePlots();
    std::erase_if(plots, [&](const ExplorePlot& plot) {
        return std::ranges::count(subjects, plot.subject) == 0;
    });
    return plots;
}

Figure ExplorePlot::figure(const PlotSource& source) const
{
    const auto& analysis = source.analysis;
    Figure figure = draw(source);
    if (subject == Subject::Annotations && analysis->counts.histogram.empty()) {
        figure.emptyMessage =
            source.inputs.annotationFiles.empty()
                ? ExploreFigures::tr(
                      "This plot needs annotations. Drop a GAF file or a table of objects "
                      "and terms on the window, or choose File → Open.")
                : ExploreFigures::tr(
                      "No annotation is counted on these terms. Try another namespace or "
                      "root, or leave out less evidence.");
    }
    if (subject == Subject::Ontology || subject == Subject::Annotations) {
        figure.sortMarks();
        figure.title =
            ExploreFigures::tr("%1: %2").arg(figure.title, Sentences::scopeName(*analysis));
    }
    figure.name = filePrefixOf(*analysis) + (figure.name.isEmpty() ? key : figure.name);
    const auto idOf = [analysis](Item node) { return toQString(analysis->term(node).id); };
    figure.idOf = idOf;
    figure.recipe = {u"explore/"_s + key, scopeSettings(*analysis)};
    if (source.selected != noNode) {
        figure.recipe.settings.insert(u"term", idOf(source.selected));
    }
    if (source.study && source.study->pool) {
        figure.recipe.settings.insert(u"sets", QJsonArray{toQString(source.study->name())});
    }
    figure.nameOf = [analysis](Item node) { return Sentences::termLabel(*analysis, node); };
    if (subject == Subject::Comparison) {
        figure.provenance = ExportRecord::text(*source.inputsBefore, source.inputs, *source.change);
        figure.detailsOf = [change = source.change, locale = source.locale](Item node) {
            return changeDetails(*change, node, locale);
        };
    } else {
        figure.provenance = ExportRecord::text(source.inputs, *analysis);
        figure.detailsOf = [analysis, locale = source.locale](Item node) {
            return termDetails(*analysis, node, locale);
        };
    }
    return figure;
}

} // namespace termfield
