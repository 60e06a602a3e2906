// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/analysis_tables.h"

#include "model/core/strings.h"
#include "model/results/sentences.h"
#include "model/settings/keywords.h"

namespace termfield {
namespace {

using Kind = Column::Kind;

Node sameAsRow(std::size_t row)
{
    return static_cast<Node>(row);
}

/// Unused and saturated terms have no value, but they belong at the two ends of a sorted column.
QVariant sortableField(const Analysis& analysis, Node node)
{
    const TermResult* result = analysis.result(node);
    if (!result) {
        return {};
    }
    return result->betaDeltaV.value_or(analysis.states[node] == TermState::Unused ? infinity
                                                                                  : -infinity);
}

} // namespace

std::vector<Column> AnalysisTables::nameColumns(const Source& analysis, const NodeOfRow& node)
{
    return {{"id", tr("Id"), tr("The term's identifier."), Kind::Text,
             [=](auto row) { return toQString(analysis->term(node(row)).id); }},
            {"name", tr("Term"), tr("The term's name."), Kind::Text,
             [=](auto row) { return toQString(analysis->term(node(row)).label()); }}};
}

std::vector<Column> AnalysisTables::testColumns(const Source& analysis, const NodeOfRow& node,
                                                const TestOfRow& test)
{
    const auto total = [=](auto member) {
        return [=](std::size_t row) {
            return static_cast<double>(analysis->totals[node(row)].*member);
        };
    };
    const auto tested = [=](auto read) {
        return [=](std::size_t row) {
            return test(row) ? QVariant(std::invoke(read, *test(row))) : QVariant();
        };
    };
    const auto unboundedShift = [=](std::size_t row) {
        if (!test(row) || std::isfinite(test(row)->shift)) {
            return QString();
        }
        return Sentences::stateName(test(row)->isUnused() ? TermState::Unused
                                                          : TermState::Saturated,
                                    analysis->isSubtreeUsed[node(row)]);
    };
    return {
        exportOnlyColumn("direction", Kind::Text, tested(directionKeyword)),
        exportOnlyColumn("state", Kind::Text, tested(stateKeyword)),
        {"beta_delta_v", tr("βΔv"),
         tr("The shift in log-odds that best explains the counts of the whole subtree. Positive "
            "means under-used, negative over-used."),
         Kind::Field, tested(&SubtreeTest::shift), unboundedShift,
         [=](auto row) { return test(row) ? std::optional(test(row)->shift) : std::nullopt; }},
        {"log10_p", tr("p"),
         tr("The chance of a shift this large if the subtree were ordinary. A finding needs p "
            "below α divided by the number of terms."),
         Kind::Log10P, tested(&SubtreeTest::log10P)},
        exportOnlyColumn("statistic", Kind::Number, tested(&SubtreeTest::statistic)),
        {"terms", tr("Terms"), tr("The term and its distinct descendants, less masked ones."),
         Kind::Count, total(&SubtreeTotals::terms)},
        {"terms_used", tr("Used"), tr("How many of those terms have a direct annotation."),
         Kind::Count, total(&SubtreeTotals::usedTerms)},
        {"annotations", tr("Annotations"),
         tr("Direct annotations, summed over those terms. A few very large counts can dominate "
            "this sum, while the test is about the typical term."),
         Kind::Count, total(&SubtreeTotals::annotations)}};
}

Column AnalysisTables::ratioColumn(const Source& analysis, bool ofSubtrees)
{
    const auto ratio = [=](std::size_t row) {
        if (!ofSubtrees) {
            return analysis->useRatio(row);
        }
        const SubtreeTest* test = analysis->subtreeTest(row);
        return test ? std::optional(analysis->useRatio(row, *test)) : std::nullopt;
    };
    return {
        .key = "use_ratio",
        .title = tr("Use"),
        .help =
            ofSubtrees
                ? tr("How much the subtree's typical term is used, against what the model expects.")
                : tr("The term's direct count, against what the model expects."),
        .value = [=](std::size_t row) { return cellOf(ratio(row)); },
        .tint =
            [=](std::size_t row) {
                return ofSubtrees ? analysis->subtreeTint(row) : analysis->tint(row);
            },
        .phrase =
            [=](std::size_t row, const QLocale& locale) {
                return ratio(row)
                           ? Sentences::ratio(*ratio(row), analysis->isSubtreeUsed[row], locale)
                           : QString();
            },
        .width = 13};
}

Table AnalysisTables::findings(const Source& analysis)
{
    const auto finding = [=](std::size_t row) { return &analysis->subtrees.findings[row]; };
    const auto node = [=](std::size_t row) { return finding(row)->node; };
    const auto test = [=](std::size_t row) { return &finding(row)->test; };
    Table table{u"findings"_s, analysis->subtrees.findings.size(), {}, node};
    table.columns = {{"rank", tr("#"), tr("Findings are taken strongest first."), Kind::Count,
                      [](auto row) { return static_cast<double>(row + 1); }}};
    for (Column column : nameColumns(analysis, node)) {
        column.title.clear();
        table.columns.push_back(column);
    }
    table.columns.push_back(phraseColumn(
        "summary", tr("Finding"),
        tr("A subtree that is used more or less than its place in the ontology leads one to "
           "expect."),
        [=](auto row, const auto& locale) {
            return Sentences::finding(*analysis, *finding(row), locale);
        }));
    table.columns.back().finding = [=](auto row) { return test(row)->shift; };
    table.append(testColumns(analysis, node, test));
    return table;
}

Table AnalysisTables::subtrees(const Source& analysis)
{
    Table table{u"subtrees"_s, analysis->dag.size(), nameColumns(analysis, sameAsRow), sameAsRow};
    table.append(
        testColumns(analysis, sameAsRow, [=](auto row) { return analysis->subtreeTest(row); }));

    return table;
}

Table AnalysisTables::terms(const Source& analysis)
{
    const auto modelled = [=](auto member) {
        return [=](std::size_t row) {
            const TermResult* result = analysis->result(row);
            return result ? cellOf(result->*member) : QVariant();
        };
    };
    const auto tint = [=](std::size_t row) { return analysis->tint(row); };
    const auto namedState = [=](std::size_t row) {
        if (!analysis->applies(row)) {
            return tr("inapplicable");
        }
        const TermState state = analysis->states[row];
        return state == TermState::Measured || !analysis->fit()
                   ? QString()
                   : Sentences::stateName(state, analysis->isSubtreeUsed[row]);
    };

    Table table{u"terms"_s, analysis->dag.size(), nameColumns(analysis, sameAsRow), sameAsRow};
    table.append(
        {{"leaf_descendants", tr("LD"),
          tr("Leaf descendants: the distinct leaves under the term. A leaf has 1."), Kind::Count,
          [=](auto row) { return analysis->leafDescendants(row); }},
         {"count", tr("Direct"),
          tr("The objects annotated directly to the term. This is the count that is fitted."),
          Kind::Count, [=](auto row) { return analysis->usage.direct[row]; }},
         {"propagated_count", tr("Total"),
          tr("The propagated count: objects annotated to the term or to any term under it."),
          Kind::Count,
          [=](auto row) {
              const auto count = analysis->usage.propagatedCount(row);
              return count ? QVariant(*count) : QVariant();
          }},
         {"expected", tr("Expected"),
          tr("The direct count that the model expects. Under the random field it is a typical "
             "count, not the mean."),
          Kind::Number, modelled(&TermResult::expected)},
         exportOnlyColumn("state", Kind::Text,
                          [=](auto row) { return keyword(analysis->states[row]); }),
         {"beta_delta_v", tr("βΔv"),
          tr("The term's own field, in log-odds: positive means under-used, negative over-used. It "
             "has no value for a term without direct use, or for a saturated one, which is used on "
             "at least as many objects as it should apply to. The colour is the shrunken field."),
          Kind::Field, [=](auto row) { return sortableField(*analysis, row); }, namedState, tint},
         {"shrunken_field",
          tr("Shrunken field"),
          tr("The term's field, drawn towards 0 where its count says little. Every term has one, "
             "so it serves for colour and ranking. Positive means under-used."),
          Kind::Field,
          modelled(&TermResult::shrunkenField),
          {},
          tint},
         {"log10_p", tr("p"), tr("The chance of a count this far from the expected, two-sided."),
          Kind::Log10P, modelled(&TermResult::log10P)},
         {"log10_q", tr("q"),
          tr("Significance: p adjusted for testing every term (Benjamini-Hochberg). The term is "
             "significant if q is at most α."),
          Kind::Log10P, modelled(&TermResult::log10Q)},
         {"prior", tr("Prior N"), tr("The chance that the term applies to an object (equation 2)."),
          Kind::Number, [=](auto row) { return analysis->prior.share[row]; }},
         {"delta_v", tr("Δv"), tr("βΔv divided by |λ|. It grows without bound as λ nears 0."),
          Kind::Field, modelled(&TermResult::deltaV)},
         {"delta_v_thresholded", tr("Δv if significant"),
          tr("Equation 20: Δv for a significant term, and otherwise 0."), Kind::Field,
          modelled(&TermResult::thresholdedDeltaV)},
         {"v_estimated", tr("Estimated v"),
          tr("The whole field that the count implies (equation 11)."), Kind::Field,
          modelled(&TermResult::estimatedField)},
         {"v_intrinsic", tr("Intrinsic v"),
          tr("The part of the field that the ontology's shape explains (equation 17)."),
          Kind::Field, modelled(&TermResult::intrinsicField)}});
    return table;
}

} // namespace termfield
