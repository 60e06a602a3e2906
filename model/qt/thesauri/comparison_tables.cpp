// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/thesauri/comparison_tables.h"

#include "model/io/text.h"
#include "model/qt/number_text.h"
#include "model/qt/thesauri/lexical_words.h"

namespace termfield {
namespace {

using Kind = Column::Kind;
using Words = LexicalWords;

QVariant cellOf(std::optional<double> value)
{
    return value ? QVariant(*value) : QVariant();
}

Column widened(Column column, int characters)
{
    column.width = characters;
    return column;
}

Column wordColumn(const char* key, const QString& title, const ComparisonPointer& comparison,
                  const std::function<Entry(std::size_t)>& entryOf)
{
    return widened(
        {key, title, title, Kind::Text,
         [=](std::size_t row) { return Words::label(comparison->lineUp, entryOf(row)); }},
        17);
}

struct ScoreRow {
    Measure measure = Measure::Breadth2;
    std::size_t corpus = 0;
    std::vector<Standing> standings;
    bool rankingChanges = false;
};

std::vector<ScoreRow> scoreRows(const Comparison& comparison, double beta)
{
    std::vector<ScoreRow> rows;
    for (const Measure measure : allMeasures()) {
        std::vector<std::vector<Standing>> byCorpus;
        byCorpus.reserve(comparison.corpora.size());
        for (const CorpusResult& result : comparison.corpora) {
            byCorpus.push_back(standingsOf(result, measure, beta));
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
    const QString name = Words::thesaurusName(*comparison, thesaurus);
    const auto standing = [=](std::size_t row) -> const Standing& {
        return (*rows)[row].standings[thesaurus];
    };
    const auto bound = [=](std::size_t row) {
        return lossBound(comparison->corpora[(*rows)[row].corpus].scores[thesaurus],
                         (*rows)[row].measure);
    };
    const bool hasRivals = comparison->thesaurusCount() > 1;
    const auto [headwords, pairs] = comparison->lineUp.sizes[thesaurus];
    Column column{name.toStdString(), name,
                  ComparisonTables::tr("%1: %2 headwords and %3 pairs are scored.")
                      .arg(name, countText(headwords), countText(pairs)),
                  Kind::Number, [=](std::size_t row) { return cellOf(standing(row).value); }};
    column.word = [=](std::size_t row) {
        const QString value = (bound(row) ? u"≥ "_s : QString()) + Words::valueText(standing(row));
        const int rank = standing(row).rank;
        return rank == 0 || !hasRivals
                   ? value
                   : value + u"   #%1%2"_s.arg(rank).arg(standing(row).isRankUnsure ? u"?" : u"");
    };
    column.emphasis = [=](std::size_t row) {
        return hasRivals && standing(row).rank == 1 ? Emphasis::Best : Emphasis::None;
    };
    column.tip = [=](std::size_t row) {
        QStringList lines{Words::intervalRemark(comparison->corpora[(*rows)[row].corpus])};
        if (const auto most = bound(row)) {
            lines = QStringList(
                ComparisonTables::tr("The search for the fittest is not exact here. The "
                                     "loss is at most %L1.")
                    .arg(*most, 0, 'g', 6));
        }
        if (standing(row).isRankUnsure) {
            lines << ComparisonTables::tr(
                "Other text of this kind could swap this rank with the next.");
        }
        return lines.join(u'\n');
    };
    table.columns.push_back(widened(column, 22));
    table.columns.push_back({column.key + " margin", {}, {}, Kind::Number, [=](std::size_t row) {
                                 return cellOf(standing(row).margin);
                             }});
    table.columns.push_back({column.key + " rank", {}, {}, Kind::Count, [=](std::size_t row) {
                                 return standing(row).rank > 0 ? QVariant(standing(row).rank)
                                                               : QVariant();
                             }});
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
                                  : QString::fromLatin1(Words::of(shown).key);
                   },
                   [=](std::size_t row) { return Words::title((*rows)[row].measure, beta); }};
    measure.tip = [rows](std::size_t row) { return Words::of((*rows)[row].measure).help; };
    table.columns.push_back(widened(measure, 18));
    table.columns.push_back(widened(
        {"corpus", tr("Corpus"), tr("The text that is scored against."), Kind::Text,
         [=](std::size_t row) { return Words::corpusName(*comparison, (*rows)[row].corpus); }},
        18));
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
        table.columns.insert(table.columns.begin() + 2, widened(ranking, 9));
    }
    return table;
}

Table ComparisonTables::overlaps(const ComparisonPointer& comparison, bool countsPairs)
{
    const std::size_t width = std::min<std::size_t>(comparison->thesaurusCount(), 3);
    auto rows = twosAndThrees(comparison->thesaurusCount());
    std::erase_if(rows, [width](const auto& chosen) { return chosen.size() != width; });
    Table table{countsPairs ? u"overlaps_of_pairs"_s : u"overlaps_of_headwords"_s, rows.size(), {}};
    const QString letters = u"XYZ"_s;
    for (std::size_t place = 0; place < width; ++place) {
        const QString letter = letters.mid(place, 1);
        table.columns.push_back(
            {"name_" + letter.toLower().toStdString(), tr("Name %1").arg(letter),
             tr("A thesaurus."), Kind::Text,
             [=](std::size_t row) { return Words::thesaurusName(*comparison, rows[row][place]); }});
    }
    for (const std::vector<std::size_t>& places :
         std::vector<std::vector<std::size_t>>{{0}, {1}, {2}, {0, 1}, {1, 2}, {0, 2}, {0, 1, 2}}) {
        if (places.back() >= width) {
            continue;
        }
        QStringList parts;
        for (const std::size_t place : places) {
            parts << letters.mid(place, 1);
        }
        const QString help =
            countsPairs ? tr("The pairs that are in %1.") : tr("The headwords that are in %1.");
        table.columns.push_back(
            widened({parts.join(QString()).toLower().toStdString(), parts.join(u'∩'),
                     help.arg(parts.join(tr(" and "))), Kind::Count,
                     [=](std::size_t row) {
                         ThesaurusSet set = 0;
                         for (const std::size_t place : places) {
                             set |= 1U << rows[row][place];
                         }
                         const Thesaurus::Size shared = comparison->overlaps.sharedBy(set);
                         return static_cast<double>(countsPairs ? shared.pairs : shared.headwords);
                     }},
                    10));
    }
    return table;
}

Table ComparisonTables::corpora(const ComparisonPointer& comparison)
{
    const auto ofText = [comparison](auto read) {
        return [=](std::size_t row) {
            const Corpus& corpus = *comparison->corpora[row].corpus;
            return corpus.isImported() ? QVariant() : static_cast<double>(read(corpus));
        };
    };
    return {
        u"corpora"_s,
        comparison->corpora.size(),
        {widened({"name", tr("Corpus"), tr("Corpus"), Kind::Text,
                  [=](std::size_t row) { return Words::corpusName(*comparison, row); }},
                 18),
         {"documents", tr("Documents"), tr("Files, abstracts or other records."), Kind::Count,
          ofText([](const Corpus& corpus) { return corpus.documents.size(); })},
         widened({"tokens", tr("Words"), tr("All words of the text, stop words included."),
                  Kind::Count, ofText([](const Corpus& corpus) { return corpus.wordCount(); })},
                 11),
         {"occurring_pairs", tr("Pairs that occur"), tr("Of the pairs of all the thesauri."),
          Kind::Count,
          [=](std::size_t row) {
              return static_cast<double>(comparison->corpora[row].profile.pairs.size());
          }},
         {"breadth2_ceiling", tr("Ceiling"),
          tr("The Breadth2 of all the thesauri together. It is below 1 because some headwords "
             "occur without any of their synonyms."),
          Kind::Number,
          [=](std::size_t row) { return comparison->corpora[row].profile.ceiling(); }},
         {"entropy", tr("Entropy"),
          tr("In bits: how evenly the text spreads over the synonyms of a headword. A richer or "
             "more ambiguous language has more."),
          Kind::Number,
          [=](std::size_t row) { return comparison->corpora[row].profile.entropy(); }}}};
}

Table ComparisonTables::distances(const ComparisonPointer& comparison)
{
    auto rows = twosAndThrees(comparison->corpora.size());
    std::erase_if(rows, [](const auto& chosen) { return chosen.size() != 2; });
    Table table{u"distances"_s, rows.size(), {}};
    for (const std::size_t side : {0, 1}) {
        table.columns.push_back(widened(
            {side == 0 ? "a" : "b", side == 0 ? tr("From") : tr("To"), tr("Corpus"), Kind::Text,
             [=](std::size_t row) { return Words::corpusName(*comparison, rows[row][side]); }},
            18));
    }
    for (const Metric metric : allMetrics) {
        const auto [key, title, help] = Words::of(metric);
        table.columns.push_back(
            {key, title, help, Kind::Number, [=](std::size_t row) {
                 return comparison->distances.between[rows[row][0]][rows[row][1]][metric];
             }});
    }
    return table;
}

Table ComparisonTables::probabilities(const ComparisonPointer& comparison, std::size_t corpus)
{
    struct Row {
        const Profile::Word* word = nullptr;
        const Profile::Pair* pair = nullptr;
    };
    const Profile& profile = comparison->corpora[corpus].profile;
    const auto rows = std::make_shared<std::vector<Row>>();
    for (const Profile::Word& word : profile.words) {
        const auto pairs = profile.pairsOf(word.entry);
        if (word.f > 0 && pairs.empty()) {
            rows->push_back({&word, nullptr});
        }
        for (const Profile::Pair& pair : pairs) {
            rows->push_back({&word, &pair});
        }
    }
    const auto column = [&](const char* key, Kind kind, auto read) {
        return Column{key, QLatin1String(key), {}, kind, [=](std::size_t row) -> QVariant {
                          return read(comparison->lineUp, (*rows)[row]);
                      }};
    };
    return {u"probabilities"_s,
            rows->size(),
            {column("headword", Kind::Text,
                    [](const LineUp& u, Row row) { return toQString(u.labels[row.word->entry]); }),
             column("synonym", Kind::Text,
                    [](const LineUp& u, Row row) {
                        return toQString(row.pair ? u.labels[u.pairs[row.pair->pair].synonym] : "");
                    }),
             column("pos", Kind::Text,
                    [](const LineUp& u, Row row) {
                        return toQString(keywordOf(u.parts[row.word->entry]));
                    }),
             column("f", Kind::Number, [](const LineUp&, Row row) { return row.word->f; }),
             column("p", Kind::Number, [](const LineUp&, Row row) {
                 return row.pair ? QVariant(row.pair->p) : QVariant();
             })}};
}

Table ComparisonTables::differentHeadwords(const ComparisonPointer& comparison, Metric metric,
                                           double minCount)
{
    const auto rows = std::make_shared<const std::vector<Entry>>(
        comparison->mostDifferentHeadwords(metric, minCount));
    const auto entryOf = [rows](std::size_t row) { return (*rows)[row]; };
    Table table{u"different_headwords"_s, rows->size(), {}, entryOf};
    table.columns.push_back(
        widened(wordColumn("headword", tr("Headword"), comparison, entryOf), 13));
    table.columns.push_back(
        {"distance", tr("Distance"),
         tr("Summed over every two corpora. %1").arg(Words::of(metric).help), Kind::Number,
         [=](std::size_t row) { return comparison->distances.ofHeadword[entryOf(row)][metric]; }});
    for (std::size_t corpus = 0; corpus < comparison->corpora.size(); ++corpus) {
        const QString name = Words::corpusName(*comparison, corpus);
        table.columns.push_back(
            {"likeliest in " + name.toStdString(), name,
             tr("The likeliest synonym in %1.").arg(name), Kind::Text, [=](std::size_t row) {
                 const auto pairs = comparison->corpora[corpus].profile.pairsOf(entryOf(row));
                 const PairIndex likeliest = std::ranges::max(pairs, {}, &Profile::Pair::p).pair;
                 return toQString(
                     comparison->lineUp.labels[comparison->lineUp.pairs[likeliest].synonym]);
             }});
    }
    return table;
}

Table ComparisonTables::synonyms(const ComparisonPointer& comparison, Entry headword)
{
    const auto rows =
        std::make_shared<const std::vector<PairIndex>>(comparison->pairsByProbability(headword));
    const auto entryOf = [=](std::size_t row) {
        return comparison->lineUp.pairs[(*rows)[row]].synonym;
    };
    Table table{u"synonyms"_s, rows->size(), {}, entryOf};
    table.columns.push_back(widened(wordColumn("synonym", tr("Synonym"), comparison, entryOf), 12));
    for (std::size_t corpus = 0; corpus < comparison->corpora.size(); ++corpus) {
        const QString name = Words::corpusName(*comparison, corpus);
        table.columns.push_back(
            {"p in " + name.toStdString(), name,
             tr("The probability of this synonym, among the headword's, in %1.").arg(name),
             Kind::Number, [=](std::size_t row) {
                 const Profile::Pair* pair = comparison->corpora[corpus].profile.find((*rows)[row]);
                 return pair ? pair->p : 0.0;
             }});
    }
    for (std::size_t thesaurus = 0; thesaurus < comparison->thesaurusCount(); ++thesaurus) {
        const QString name = Words::thesaurusName(*comparison, thesaurus);
        const auto lists = [=](std::size_t row) {
            return includes(comparison->lineUp.pairs[(*rows)[row]].flags, thesaurus);
        };
        table.columns.push_back(widened(
            {"in " + name.toStdString(), name, tr("Whether %1 lists this synonym.").arg(name),
             Kind::Count, [=](std::size_t row) { return lists(row) ? 1 : 0; },
             [=](std::size_t row) { return lists(row) ? u"✓"_s : u" "_s; }},
            3));
    }
    return table;
}

Table ComparisonTables::missingPairs(const std::shared_ptr<const Advice>& advice,
                                     std::size_t mostRows)
{
    const ComparisonPointer& comparison = advice->comparison;
    const auto pairOf = [advice](std::size_t row) {
        return advice->comparison->lineUp.pairs[advice->missing[row].pair];
    };
    const auto headwordOf = [=](std::size_t row) { return pairOf(row).headword; };
    return {
        u"missing_pairs"_s,
        std::min(advice->missing.size(), mostRows),
        {wordColumn("headword", tr("Headword"), comparison, headwordOf),
         wordColumn("synonym", tr("Synonym"), comparison,
                    [=](std::size_t row) { return pairOf(row).synonym; }),
         {"gain", tr("Gain"), tr("The Breadth2 that adding this pair would gain."), Kind::Number,
          [advice](std::size_t row) { return advice->missing[row].weight; }},
         {"probability", tr("Probability"), tr("Of this synonym among the headword's."),
          Kind::Number, [advice](std::size_t row) { return advice->missing[row].p; }},
         widened({"listed_by", tr("Listed by"), tr("The thesauri that have this pair."), Kind::Text,
                  [=](std::size_t row) {
                      return Words::thesaurusNames(*comparison, pairOf(row).flags);
                  }},
                 20)},
        headwordOf};
}

Table ComparisonTables::deadWeight(const std::shared_ptr<const Advice>& advice)
{
    const auto headwordOf = [advice](std::size_t row) { return advice->deadWeight[row].headword; };
    const auto count = [advice](auto member) {
        return
            [=](std::size_t row) { return static_cast<double>(advice->deadWeight[row].*member); };
    };
    return {u"dead_weight"_s,
            advice->deadWeight.size(),
            {wordColumn("headword", tr("Headword"), advice->comparison, headwordOf),
             {"dead_pairs", tr("Dead pairs"),
              tr("Its pairs that do not occur, and so add size but no breadth."), Kind::Count,
              count(&Advice::DeadWeight::deadPairs)},
             {"pairs", tr("All pairs"), tr("Its pairs in this thesaurus."), Kind::Count,
              count(&Advice::DeadWeight::pairs)},
             {"mentions", tr("Mentions"), tr("How often the headword itself occurs."), Kind::Count,
              count(&Advice::DeadWeight::mentions)}},
            headwordOf};
}

} // namespace termfield
