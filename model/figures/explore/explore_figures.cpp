// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/explore/explore_figures.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/explore/curation_figures.h"
#include "model/figures/explore/distribution_figures.h"
#include "model/figures/explore/field_figures.h"
#include "model/io/output_file.h"
#include "model/results/curation/export_record.h"
#include "model/results/sentences.h"
#include "model/settings/keywords.h"

#include <QFileInfo>

namespace termfield {
namespace {

struct ExploreFigures {
    Q_DECLARE_TR_FUNCTIONS(ExploreFigures)
};

QString termDetails(const Analysis& analysis, Node node)
{
    QStringList lines{excerpt(analysis.term(node).id),
                      ExploreFigures::tr("Leaf descendants: %1")
                          .arg(countText(analysis.dag.leafDescendants(node)))};
    if (analysis.usage.annotations() > 0) {
        lines << ExploreFigures::tr("Direct annotations: %1")
                     .arg(countText(analysis.usage.direct[node]));
    }
    if (const TermResult* result = analysis.result(node)) {
        lines << ExploreFigures::tr("Expected: %1").arg(numberText(result->expected))
              << ExploreFigures::tr("Shrunken field: %1").arg(signedText(result->shrunkenField));
    }
    if (const SubtreeTest* test = analysis.subtreeTest(node); test && !analysis.dag.isLeaf(node)) {
        lines << ExploreFigures::tr("Subtree: %1 of %2 terms used, p = %3")
                     .arg(countText(analysis.totals[node].usedTerms),
                          countText(analysis.totals[node].terms), pValueText(test->log10P()));
    }
    return lines.join(u'\n');
}

QString changeDetails(const AnalysisDiff& change, Node node)
{
    const auto term = std::ranges::find(change.terms, node, &AnalysisDiff::OfTerm::after);
    if (term == change.terms.end()) {
        return termDetails(*change.after, node);
    }
    const Node old = term->before;
    const auto step = [](const QString& from, const QString& to) { return from + u" → "_s + to; };
    return QStringList{excerpt(change.after->term(node).id),
                       ExploreFigures::tr("Direct annotations: %1")
                           .arg(step(countText(change.before->usage.direct[old]),
                                     countText(change.after->usage.direct[node]))),
                       ExploreFigures::tr("Expected: %1")
                           .arg(step(numberText(change.before->result(old)->expected),
                                     numberText(change.after->result(node)->expected)))}
        .join(u'\n');
}

/// For a figure whose items are the analysis's nodes.
void describe(Figure& figure, const std::shared_ptr<const Analysis>& analysis, const Inputs& inputs)
{
    figure.name.prepend(filePrefixOf(*analysis));
    figure.provenance = ExportRecord::text(inputs, *analysis);
    figure.nameOf = [analysis](Item node) { return Sentences::termLabel(*analysis, node); };
    figure.detailsOf = [analysis](Item node) { return termDetails(*analysis, node); };
}

Figure contentOf(ExploreFigure kind, const Analysis& analysis)
{
    switch (kind) {
    case ExploreFigure::Usage:
        return FieldFigures::usage(analysis);
    case ExploreFigure::Icicle:
        return FieldFigures::icicle(analysis);
    case ExploreFigure::Volcano:
        return FieldFigures::volcano(analysis);
    case ExploreFigure::Zipf:
        return DistributionFigures::zipf(analysis);
    case ExploreFigure::Cumulative:
        return DistributionFigures::cumulative(analysis);
    case ExploreFigure::Leaves:
        break;
    }
    return DistributionFigures::leaves(analysis);
}

} // namespace

QString filePrefixOf(const Analysis& analysis)
{
    QString prefix;
    for (const auto& scope : {analysis.nameSpace, analysis.options.root}) {
        prefix += scope ? safeFileName(toQString(*scope)) + u'-' : QString();
    }
    return prefix;
}

Figure makeExploreFigure(ExploreFigure kind, const std::shared_ptr<const Analysis>& analysis,
                         const Inputs& inputs)
{
    Figure figure = contentOf(kind, *analysis);
    const bool needsAnnotations = kind != ExploreFigure::Icicle && kind != ExploreFigure::Leaves;
    if (needsAnnotations && analysis->counts.histogram.empty()) {
        figure.emptyMessage =
            inputs.annotationFiles.empty()
                ? ExploreFigures::tr(
                      "This plot needs annotations. Drop a GAF file or a table of objects "
                      "and terms on the window, or choose File → Open.")
                : ExploreFigures::tr(
                      "No annotation is counted on these terms. Try another namespace or "
                      "root, or leave out less evidence.");
    }
    figure.sortMarks();
    figure.title = ExploreFigures::tr("%1: %2").arg(figure.title, Sentences::scopeName(*analysis));
    describe(figure, analysis, inputs);
    return figure;
}

Figure makeGraphFigure(const std::shared_ptr<const Analysis>& analysis, Node node,
                       const Inputs& inputs)
{
    Figure figure = CurationFigures::neighbourhood(*analysis, node);
    describe(figure, analysis, inputs);
    return figure;
}

Figure makeChangeFigure(const std::shared_ptr<const AnalysisDiff>& change, const Inputs& before,
                        const Inputs& after)
{
    Figure figure = CurationFigures::fieldAgainstField(change.get());
    if (change) {
        describe(figure, change->after, after);
        figure.provenance = ExportRecord::text(before, after, *change);
        figure.detailsOf = [change](Item node) { return changeDetails(*change, node); };
    }
    return figure;
}

} // namespace termfield
