// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"

namespace termfield {
namespace {

using Kind = Column::Kind;
using Labels = ThesaurusLabels;

struct ScoreRow {
    Measure measure = Measure::Breadth2;
    std::size_t corpus = 0;
    std::vector<RankedScore> rankedScores;
    bool rankingChanges = false;
};

std::vector<ScoreRow> scoreRows(const Comparison& comparison, double beta)
{
    std::vector<ScoreRow> rows;
    for (const Measure measure : allMeasures()) {
        std::vector<std::vector<RankedScore>> byCorpus;
        byCorpus.reserve(comparison.corpora.size());
        for (const CorpusResult& result : comparison.corpora) {
            byCorpus.push_back(rankedScoresOf(result, measure, beta));
        }
        for (std::size_t corpus = 0; corpus < byCorpus.size(); ++corpus) {
            rows.push_back({measure, corpus, byCorpus[corpus], rankingChanges(byCorpus)});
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
                     std::size_t thesaurus)
{
    const QString name = Labels::thesaurusName(*comparison, thesaurus);
    const auto rankedScore = [=](std::size_t row) -> const RankedScore& {
        return (*rows)[row].rankedScores[thesaurus];
    };
    const auto bound = [=](std::size_t row) {
        return lossBound(comparison->corpora[(*rows)[row].corpus].scores[thesaurus],
                         (*rows)[row].measure);
    };
    const bool hasRivals = comparison->thesaurusCount() > 1;
    const auto [headwords, pairs] = comparison->merged.sizes[thesaurus];
    Column column{name.toStdString(), name,
                  ComparisonTables::tr("%1: %2 headwords and %3 pairs are scored.")
                      .arg(name, countText(headwords), countText(pairs)),
                  Kind::Number, [=](std::size_t row) { return cellOf(rankedScore(row).value); }};
    column.phrase = [=](std::size_t row, const QLocale& locale) {
        const QString value =
            (bound(row) ? u"≥ "_s : QString()) + Labels::valueText(rankedScore(row), locale);
        const int rank = rankedScore(row).rank;
        return rank == 0 || !hasRivals
                   ? value
                   : value +
                         u"   #%1%2"_s.arg(rank).arg(rankedScore(row).isRankUnsure ? u"?" : u"");
    };
    column.emphasis = [=](std::size_t row) {
        return hasRivals && rankedScore(row).rank == 1 ? Emphasis::Best : Emphasis::None;
    };
    column.tip = [=](std::size_t row) {
        QStringList lines{Labels::intervalRemark(comparison->corpora[(*rows)[row].corpus])};
        if (const auto most = bound(row)) {
            lines = QStringList(
                ComparisonTables::tr("The search for the fittest is not exact here. The "
                                     "loss is at most %L1.")
                    .arg(*most, 0, 'g', 6));
        }
        if (rankedScore(row).isRankUnsure) {
            lines << ComparisonTables::tr(
                "Other text of this kind could swap this rank with the next.");
        }
        return lines.join(u'\n');
    };
    column.width = 22;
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

Table ComparisonTables::scores(const ComparisonPointer& comparison, double beta)
{
    const auto rows = std::make_shared<const std::vector<ScoreRow>>(scoreRows(*comparison, beta));
    Table table{u"scores"_s, rows->size(), {}, [rows](std::size_t row) {
                    return static_cast<std::uint32_t>((*rows)[row].measure);
                }};
    Column measure{"measure",
                   tr("Measure"),
                   tr("Click a row to have its measure explained."),
                   Kind::Text,
                   [=](std::size_t row) {
                       const Measure shown = (*rows)[row].measure;
                       return shown == Measure::DepthBeta
                                  ? u"depth_beta=%1"_s.arg(beta)
                                  : QString::fromLatin1(Labels::of(shown).key);
                   },
                   [=](std::size_t row) { return Labels::title((*rows)[row].measure, beta); }};
    measure.tip = [rows](std::size_t row) { return Labels::of((*rows)[row].measure).help; };
    table.columns.push_back(measure);
    table.columns.push_back(
        {"corpus", tr("Corpus"), tr("The text that is scored against."), Kind::Text,
         [=](std::size_t row) { return Labels::corpusName(*comparison, (*rows)[row].corpus); }});
    for (std::size_t thesaurus = 0; thesaurus < comparison->thesaurusCount(); ++thesaurus) {
        addScoreColumns(table, comparison, rows, thesaurus);
    }
    if (comparison->corpora.size() > 1 && comparison->thesaurusCount() > 1) {
        Column ranking{
            "ranking",
            tr("Ranking"),
            tr("Whether the order of the thesauri on this measure changes between the corpora."),
            Kind::Text,
            [rows](std::size_t row) {
                return (*rows)[row].rankingChanges ? u"changes"_s : u"same"_s;
            },
            [rows](std::size_t row) {
                return (*rows)[row].rankingChanges ? tr("changes") : tr("same");
            }};
        ranking.emphasis = table.columns.front().emphasis = [rows](std::size_t row) {
            return (*rows)[row].rankingChanges ? Emphasis::Flagged : Emphasis::None;
        };
        table.columns.insert(table.columns.begin() + 2, ranking);
    }
    return table;
}

} // namespace termfield
