// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/thesauri/comparison_tables.h"

#include "model/core/strings.h"
#include "model/results/thesauri/thesaurus_labels.h"

namespace termfield {
namespace {

using Kind = Column::Kind;
using Labels = ThesaurusLabels;

} // namespace

Table ComparisonTables::overlaps(const ComparisonPointer& comparison, bool countsPairs)
{
    const std::size_t width = std::min<std::size_t>(comparison->thesaurusCount(), 3);
    auto rows = twosAndThrees(comparison->thesaurusCount());
    std::erase_if(rows, [width](const auto& chosen) { return chosen.size() != width; });
    Table table{countsPairs ? u"overlaps_of_pairs"_s : u"overlaps_of_headwords"_s, rows.size(), {}};
    const QString letters = u"XYZ"_s;
    for (std::size_t place = 0; place < width; ++place) {
        const QString letter = letters.mid(place, 1);
        table.columns.push_back({"name_" + letter.toLower().toStdString(),
                                 tr("Name %1").arg(letter), tr("A thesaurus."), Kind::Text,
                                 [=](std::size_t row) {
                                     return Labels::thesaurusName(*comparison, rows[row][place]);
                                 }});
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
            {parts.join(QString()).toLower().toStdString(), parts.join(u'∩'),
             help.arg(parts.join(tr(" and "))), Kind::Count, [=](std::size_t row) {
                 ThesaurusSet set = 0;
                 for (const std::size_t place : places) {
                     set |= 1U << rows[row][place];
                 }
                 const Thesaurus::Size shared = comparison->overlaps.sharedBy(set);
                 return static_cast<double>(countsPairs ? shared.pairs : shared.headwords);
             }});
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
        {{"name", tr("Corpus"), tr("Corpus"), Kind::Text,
          [=](std::size_t row) { return Labels::corpusName(*comparison, row); }},
         {"documents", tr("Documents"), tr("Files, abstracts or other records."), Kind::Count,
          ofText([](const Corpus& corpus) { return corpus.documents.size(); })},
         {"tokens", tr("Words"), tr("All words of the text, stop words included."), Kind::Count,
          ofText([](const Corpus& corpus) { return corpus.wordCount(); })},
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
        table.columns.push_back(
            {side == 0 ? "a" : "b", side == 0 ? tr("From") : tr("To"), tr("Corpus"), Kind::Text,
             [=](std::size_t row) { return Labels::corpusName(*comparison, rows[row][side]); }});
    }
    for (const Metric metric : allMetrics) {
        const auto [key, title, help] = Labels::of(metric);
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
                          return read(comparison->merged, (*rows)[row]);
                      }};
    };
    return {u"probabilities"_s,
            rows->size(),
            {column("headword", Kind::Text,
                    [](const MergedThesaurus& u, Row row) {
                        return toQString(u.labels[row.word->entry]);
                    }),
             column("synonym", Kind::Text,
                    [](const MergedThesaurus& u, Row row) {
                        return toQString(row.pair ? u.labels[u.pairs[row.pair->pair].synonym] : "");
                    }),
             column("pos", Kind::Text,
                    [](const MergedThesaurus& u, Row row) {
                        return toQString(keywordOf(u.parts[row.word->entry]));
                    }),
             column("f", Kind::Number, [](const MergedThesaurus&, Row row) { return row.word->f; }),
             column("p", Kind::Number, [](const MergedThesaurus&, Row row) {
                 return row.pair ? QVariant(row.pair->p) : QVariant();
             })}};
}

} // namespace termfield
