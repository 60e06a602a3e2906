// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"

#include <cmath>

namespace termfield {
namespace {

using Kind = Column::Kind;
using Labels = ThesaurusLabels;

struct ScoreRow {
    Measure measure = Measure::Breadth2;
    double beta = 1;
    std::size_t corpus = 0;
    std::vector<RankedScore> rankedScores;
    // These three are the same for all rows of a measure.
    bool rankingChanges = false;
    int power = 0;
    int decimals = 0;

    QString heading(const QLocale& locale) const
    {
        QString raised;
        for (const QChar digit : QString::number(-power)) {
            raised += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
        }
        return Labels::title(measure, beta, locale) +
               (power == 0 ? QString() : u" (×10⁻%1)"_s.arg(raised));
    }
    QString digits(double value, const QLocale& locale) const
    {
        return fixedText(value / std::pow(10, power), decimals, locale);
    }
    /// Marks the best, and flags a runner-up that is too close to it to tell.
    Emphasis emphasis(std::size_t thesaurus) const
    {
        const RankedScore& own = rankedScores[thesaurus];
        const auto firsts = std::ranges::count(rankedScores, 1, &RankedScore::rank);
        if (own.rank == 1) {
            return firsts < std::ssize(rankedScores) ? Emphasis::Best : Emphasis::None;
        }
        const bool isClose = own.rank == firsts + 1 && own.isRankUnsure &&
                             std::ranges::any_of(rankedScores, [](const RankedScore& one) {
                                 return one.rank == 1 && one.isRankUnsure;
                             });
        return isClose ? Emphasis::Flagged : Emphasis::None;
    }
};

void addScoreGroup(std::vector<ScoreRow>& rows, const Comparison& comparison, Measure measure,
                   double beta, bool hasIntervals)
{
    std::vector<std::vector<RankedScore>> byCorpus;
    double largest = 0;
    double smallest = 1;
    double leastMargin = 1;
    for (const CorpusResult& result : comparison.corpora) {
        for (const auto& score : byCorpus.emplace_back(rankedScoresOf(result, measure, beta))) {
            largest = std::max(largest, score.value.value_or(0));
            smallest = score.value > 0 ? std::min(smallest, *score.value) : smallest;
            leastMargin = score.margin > 0 ? std::min(leastMargin, *score.margin) : leastMargin;
        }
    }
    const int power = Labels::commonPower(largest);
    // The smallest keeps two digits, unless it is next to nothing beside the largest.
    int decimals = std::clamp(1 + power - static_cast<int>(std::floor(std::log10(smallest))),
                              power == 0 ? 3 : 2, 5);
    // One more where a margin would read as none.
    decimals += hasIntervals && leastMargin < 0.5 * std::pow(10, power - decimals) ? 1 : 0;
    for (std::size_t corpus = 0; corpus < byCorpus.size(); ++corpus) {
        rows.push_back(
            {measure, beta, corpus, byCorpus[corpus], rankingChanges(byCorpus), power, decimals});
    }
}

std::vector<ScoreRow> scoreRows(const Comparison& comparison,
                                const ComparisonTables::ScoreChoices& choices)
{
    std::vector<ScoreRow> rows;
    for (const Measure measure : allMeasures()) {
        if (measure == Measure::DepthBeta) {
            for (const double beta : choices.betas) {
                addScoreGroup(rows, comparison, measure, beta, choices.hasIntervals);
            }
        } else if (choices.hasAllMeasures || measure <= Measure::Depth2Loss) {
            addScoreGroup(rows, comparison, measure, 1, choices.hasIntervals);
        }
    }
    return rows;
}

/// Set if the search for the fittest under both limits was not exact: the most that the loss can
/// be.
std::optional<double> lossBound(const Scores& scores, Measure measure)
{
    const bool isJoint = measure == Measure::JointBreadthLoss || measure == Measure::JointDepthLoss;
    return isJoint && !scores.isJointExact() ? scores.lossBound(measure) : std::nullopt;
}

void addScoreColumns(Table& table, const ComparisonPointer& comparison,
                     const std::shared_ptr<const std::vector<ScoreRow>>& rows,
                     std::size_t thesaurus, bool hasIntervals)
{
    const QString name = Labels::thesaurusName(*comparison, thesaurus);
    const auto rankedScore = [=](std::size_t row) -> const RankedScore& {
        return (*rows)[row].rankedScores[thesaurus];
    };
    const auto bound = [=](std::size_t row) {
        return lossBound(comparison->corpora[(*rows)[row].corpus].scores[thesaurus],
                         (*rows)[row].measure);
    };
    const auto [headwords, pairs] = comparison->merged.sizes[thesaurus];
    Column column{name.toStdString(), Labels::readable(name),
                  ComparisonTables::tr("%1: %2 headwords and %3 pairs are scored.")
                      .arg(name, countText(headwords), countText(pairs)),
                  Kind::Number, [=](std::size_t row) { return cellOf(rankedScore(row).value); }};
    column.phrase = [=](std::size_t row, const QLocale& locale) {
        const auto& [value, margin, rank, isRankUnsure] = rankedScore(row);
        if (!value) {
            return Labels::valueText(rankedScore(row), locale);
        }
        const QString text =
            (bound(row) ? u"≥ "_s : QString()) + (*rows)[row].digits(*value, locale);
        return hasIntervals && margin ? text + u" ± "_s + (*rows)[row].digits(*margin, locale)
                                      : text;
    };
    column.emphasis = [=](std::size_t row) { return (*rows)[row].emphasis(thesaurus); };
    column.tip = [=](std::size_t row) {
        QStringList lines{Labels::intervalRemark(comparison->corpora[(*rows)[row].corpus])};
        if (const auto most = bound(row)) {
            lines = QStringList(
                ComparisonTables::tr("The search for the fittest is not exact here. The "
                                     "loss is at most %L1.")
                    .arg(*most, 0, 'g', 6));
        }
        if (rankedScore(row).rank > 0) {
            lines.prepend(ComparisonTables::tr("%1, rank %2 of %3")
                              .arg(Labels::valueText(rankedScore(row), {}))
                              .arg(rankedScore(row).rank)
                              .arg(comparison->thesaurusCount()));
        }
        if (rankedScore(row).isRankUnsure) {
            lines << ComparisonTables::tr(
                "Other text of this kind could swap this rank with the next.");
        }
        return lines.join(u'\n');
    };
    column.width = hasIntervals ? 18 : 12;
    table.columns.push_back(column);
    table.columns.push_back(
        exportOnlyColumn(column.key + " margin", Kind::Number,
                         [=](std::size_t row) { return cellOf(rankedScore(row).margin); }));
    table.columns.push_back(
        exportOnlyColumn(column.key + " rank", Kind::Count, [=](std::size_t row) {
            return rankedScore(row).rank > 0 ? QVariant(rankedScore(row).rank) : QVariant();
        }));
}

} // namespace

Table ComparisonTables::scores(const ComparisonPointer& comparison, const ScoreChoices& choices)
{
    const auto rows =
        std::make_shared<const std::vector<ScoreRow>>(scoreRows(*comparison, choices));
    Table table{
        choices.hasAllMeasures ? u"scores"_s : u"main_scores"_s,
        rows->size(),
        {},
        [rows](std::size_t row) { return static_cast<std::uint32_t>((*rows)[row].measure); }};
    Column measure{"measure", tr("Measure"), tr("Click a row to have its measure explained."),
                   Kind::Text, [=](std::size_t row) {
                       const ScoreRow& shown = (*rows)[row];
                       return shown.measure == Measure::DepthBeta
                                  ? u"depth_beta=%1"_s.arg(shown.beta)
                                  : QString::fromLatin1(Labels::of(shown.measure).key);
                   }};
    measure.phrase = [rows](std::size_t row, const QLocale& locale) {
        return (*rows)[row].corpus == 0 ? (*rows)[row].heading(locale) : QString();
    };
    measure.tip = [rows](std::size_t row) {
        const QString help = Labels::of((*rows)[row].measure).help;
        return (*rows)[row].rankingChanges
                   ? help + u'\n' + tr("The order of the thesauri changes between the corpora.")
                   : help;
    };
    table.columns.push_back(measure);
    table.columns.push_back(
        {"corpus", tr("Corpus"), tr("The text that is scored against."), Kind::Text,
         [=](std::size_t row) { return Labels::corpusName(*comparison, (*rows)[row].corpus); },
         [=](std::size_t row) {
             return Labels::readable(Labels::corpusName(*comparison, (*rows)[row].corpus));
         }});
    for (std::size_t thesaurus = 0; thesaurus < comparison->thesaurusCount(); ++thesaurus) {
        addScoreColumns(table, comparison, rows, thesaurus, choices.hasIntervals);
    }
    if (comparison->corpora.size() > 1 && comparison->thesaurusCount() > 1) {
        table.columns.insert(table.columns.begin() + 2,
                             exportOnlyColumn("ranking", Kind::Text, [rows](std::size_t row) {
                                 return (*rows)[row].rankingChanges ? u"changes"_s : u"same"_s;
                             }));
    }
    return table;
}

} // namespace termfield
