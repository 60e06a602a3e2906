// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/thesauri/suggestion_tables.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/thesauri/thesaurus_labels.h"

namespace termfield {

Table SuggestionTables::of(const ComparisonPointer& comparison, SynonymSuggestions suggestions)
{
    const auto rows = std::make_shared<const SynonymSuggestions>(std::move(suggestions));
    Table table{u"suggestions"_s, rows->size(), {}};
    const auto add = [&](const char* key, Column::Kind kind,
                         const std::function<QVariant(const SynonymSuggestion&)>& read) {
        table.columns.push_back(
            exportOnlyColumn(key, kind, [=](std::size_t row) { return read((*rows)[row]); }));
    };
    using enum Column::Kind;
    add("headword", Text, [](const auto& one) { return toQString(one.headword); });
    add("synonym", Text, [](const auto& one) { return toQString(one.synonym); });
    add("score", Number, &SynonymSuggestion::score);
    add("reason", Text, [](const auto& one) {
        constexpr std::array keys{"listed",   "contexts",    "no_entry",
                                  "spelling", "misspelling", "abbreviation"};
        return toQString(keys[static_cast<std::size_t>(one.reason)]);
    });
    add("listed_by", Text, [comparison](const auto& one) {
        return ThesaurusLabels::thesaurusNames(*comparison, one.listedBy);
    });
    add("cosine", Number, &SynonymSuggestion::cosine);
    add("overlap", Number, &SynonymSuggestion::overlap);
    add("nearness", Number, &SynonymSuggestion::nearness);
    add("headword_mentions", Count, [](const auto& one) { return qulonglong{one.mentions[0]}; });
    add("synonym_mentions", Count, [](const auto& one) { return qulonglong{one.mentions[1]}; });
    // The tables for people have the four columns that a reader needs.
    for (std::size_t column = 0;
         const QString& title : {tr("Headword"), tr("Synonym"), tr("Score"), tr("Reason")}) {
        table.columns[column++].title = title;
    }
    table.columns[3].word = [=](std::size_t row) { return reason(*comparison, (*rows)[row]); };
    return table;
}

QString SuggestionTables::reason(const Comparison& comparison, const SynonymSuggestion& suggestion)
{
    using enum SynonymSuggestion::Reason;
    switch (suggestion.reason) {
    case Listed:
        return tr("In %1").arg(ThesaurusLabels::thesaurusNames(comparison, suggestion.listedBy));
    case Contexts:
        return tr("Used alike");
    case NoEntry:
        return tr("Used alike, no entry");
    case Spelling:
        return tr("Spelling variant");
    case Misspelling:
        return tr("Misspelling");
    case Abbreviation:
        break;
    }
    return tr("Abbreviation");
}

QStringList SuggestionTables::evidence(const SynonymSuggestion& suggestion)
{
    QStringList sentences{
        tr("Score %1.").arg(numberText(suggestion.score)),
        u"“%1” %2×, “%3” %4×."_s.arg(excerpt(suggestion.headword),
                                     countText(suggestion.mentions[0]), excerpt(suggestion.synonym),
                                     countText(suggestion.mentions[1])),
        tr("Their contexts have a cosine of %1.").arg(fixedText(suggestion.cosine))};
    if (suggestion.overlap > 0) {
        sentences
            << tr("Their listed synonyms overlap by %1%.").arg(countText(100 * suggestion.overlap));
    }
    return sentences;
}

} // namespace termfield
