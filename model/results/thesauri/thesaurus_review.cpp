// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/thesauri/thesaurus_review.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/io/thesauri/thesaurus_edit.h"
#include "model/results/thesauri/suggestion_tables.h"
#include "model/thesaurus/concordance.h"
#include "model/thesaurus/cut_pairs.h"
#include "model/thesaurus/vocabulary.h"
#include "model/thesaurus/words.h"

namespace termfield {
namespace {

/// MentionCounter tells how often all the corpora mention entries as a file writes them.
class MentionCounter
{
public:
    explicit MentionCounter(const Comparison& comparison)
        : m_phrases(comparison.merged.phrases), m_counts(m_phrases.size()),
          m_forms(comparison.options.stopWords, comparison.options.stemming)
    {
        for (const auto [phrase, entry] : comparison.merged.spellings) {
            for (const CorpusResult& result : comparison.corpora) {
                // A table of probabilities has shares, but no counts.
                const auto word = result.profile.word(entry);
                m_counts[phrase] += result.corpus->isImported() ? word.f : word.count;
            }
        }
    }

    double operator()(std::span<const std::string> entries)
    {
        std::set<Symbol> seen;
        double sum = 0;
        for (const std::string& entry : entries) {
            const auto phrase = m_phrases.find(phraseOf(entry, m_forms));
            sum += phrase && seen.insert(*phrase).second ? m_counts[*phrase] : 0;
        }
        return sum;
    }

private:
    const SymbolTable& m_phrases;
    std::vector<double> m_counts;
    WordForms m_forms;
};

/// The headwords, and then the synonyms that are none of them.
std::vector<std::string> wordsOfRule(const SynonymRule& rule)
{
    std::vector<std::string> words = rule.headwords;
    std::ranges::copy_if(rule.synonyms, std::back_inserter(words), [&](const std::string& word) {
        return std::ranges::count(rule.headwords, word) == 0;
    });
    return words;
}

CutPairs deadPairsOf(const Comparison& comparison, std::size_t thesaurus)
{
    std::vector<PairIndex> occurring;
    for (const CorpusResult& result : comparison.corpora) {
        std::ranges::transform(result.profile.pairs, std::back_inserter(occurring),
                               &Profile::Pair::pair);
    }
    return {comparison, thesaurus, occurring};
}

struct ConcordanceRow {
    KeywordLines::Line line;
    std::uint32_t keyword = 0;
};

std::vector<ConcordanceRow> concordanceRows(const Comparison& comparison,
                                            std::optional<std::size_t> corpus,
                                            const SynonymRule& rule, const Progress& progress)
{
    constexpr std::size_t mostKeywords = 40;
    constexpr std::size_t mostLines = 30;
    std::vector<std::string> words = wordsOfRule(rule);
    words.resize(std::min(words.size(), mostKeywords));
    std::multimap<std::size_t, ConcordanceRow> byTurn;
    for (std::size_t index = 0; index < comparison.corpora.size(); ++index) {
        if (corpus.value_or(index) != index || comparison.corpora[index].corpus->isImported()) {
            continue;
        }
        const auto found = keywordsInContext(comparison, index, words, mostLines, progress);
        for (std::uint32_t keyword = 0; keyword < found.size(); ++keyword) {
            for (std::size_t turn = 0; const KeywordLines::Line& line : found[keyword].lines) {
                byTurn.insert({turn++, {line, keyword}});
            }
        }
    }
    std::vector<ConcordanceRow> rows;
    std::ranges::copy(byTurn | std::views::values, std::back_inserter(rows));
    return rows;
}

} // namespace

QString ThesaurusReview::text(const SynonymRule& rule)
{
    const auto list = [](const std::vector<std::string>& words) {
        return withoutControls(toQStringList(words).join(u", "));
    };
    return rule.isGroup() ? list(rule.headwords)
                          : list(rule.headwords) + u" → "_s + list(rule.synonyms);
}

auto ThesaurusReview::suggestions(const LexicalStudy& study, std::size_t thesaurus,
                                  std::size_t corpus, const RuleDecisions& decisions,
                                  const Progress& progress) -> List
{
    constexpr std::size_t offered = 500;
    const auto found =
        suggestSynonyms(*study.comparison, corpus, offered + decisions.size(), progress);
    const ThesaurusSource& source = study.thesauri[thesaurus].source;
    // A decision holds for the pair in either direction and in any inflection.
    WordForms stemmer = stemmerFor(study.comparison->options);
    const auto stems = [&](const std::string& a, const std::string& b) {
        return std::set{stemsOf(a, stemmer), stemsOf(b, stemmer)};
    };
    std::set<std::set<std::string>> known;
    for (const RuleChange& change : decisions | std::views::keys) {
        if (change.isFor(source)) {
            change.rule.forEachPair(
                [&](const auto& a, const auto& b) { known.insert(stems(a, b)); });
        }
    }
    List list;
    for (const SynonymSuggestion& one : found[thesaurus]) {
        // In alphabetical order, a pair is the same whichever word a corpus has more often.
        const auto [first, second] = std::minmax(one.headword, one.synonym);
        const RuleChange change{source.path, false,
                                one.reason == SynonymSuggestion::Reason::Misspelling
                                    ? SynonymRule{{one.synonym}, {one.headword}}
                                    : SynonymRule{{first, second}, {first, second}},
                                source.sheet};
        if (!known.contains(stems(first, second)) && list.items.size() < offered) {
            list.items.push_back({change, SuggestionTables::reason(*study.comparison, one),
                                  SuggestionTables::evidence(one)});
        }
    }
    list.summary =
        list.items.empty()
            ? tr("There are no new suggestions. They need text with words that recur.")
            : tr("%Ln pair(s) to consider, the likeliest first. Accept or Protect adds one.",
                 nullptr, static_cast<int>(list.items.size()));
    return list;
}

auto ThesaurusReview::deadRules(const LexicalStudy& study, std::size_t thesaurus,
                                const RuleDecisions& decisions, const Progress& progress) -> List
{
    constexpr std::size_t mostListed = 5000;
    const ThesaurusFile& file = study.thesauri[thesaurus];
    CutPairs dead = deadPairsOf(*study.comparison, thesaurus);
    dead.spare(DecidedRules(decisions, file.source).spared);
    MentionCounter mentions(*study.comparison);
    const auto removal = [&](const SynonymRule& rule) {
        return RuleChange{file.source.path, true, rule, file.source.sheet};
    };
    std::map<SynonymRule, std::size_t> lineOf;
    forEachRule(file, progress, [&](const SynonymRule& rule, std::size_t line) {
        if (dead.containsAll(rule) && mentions(rule.headwords) == 0 &&
            !decisions.contains(removal(rule))) {
            lineOf.emplace(rule, line);
        }
    });
    std::vector<std::tuple<double, std::size_t, const SynonymRule*>> ranked;
    for (const auto& [rule, line] : lineOf) {
        progress.throwIfCancelled();
        ranked.emplace_back(mentions(rule.synonyms), line, &rule);
    }
    std::ranges::stable_sort(
        ranked, {}, [](const auto& one) { return std::pair(std::get<0>(one), std::get<1>(one)); });
    List list;
    for (const auto& [ofSynonyms, line, rule] : ranked | std::views::take(mostListed)) {
        Item item{removal(*rule), tr("Never applies"), {}};
        item.evidence << (ofSynonyms > 0 ? tr("Only the words that it leads to occur.")
                                         : tr("None of its words occurs."));
        if (line > 0) {
            item.evidence << tr("Line %1.").arg(countText(line));
        }
        list.items.push_back(std::move(item));
    }
    list.summary = tr("The text never uses %Ln rule(s). Accept removes one.", nullptr,
                      static_cast<int>(ranked.size()));
    if (ranked.size() > mostListed) {
        list.summary += u' ' + tr("The %1 least used are listed.").arg(countText(mostListed));
    }
    return list;
}

auto ThesaurusReview::decided(const ThesaurusSource& source, const RuleDecisions& decisions) -> List
{
    List list;
    for (const auto& [change, decision] : decisions) {
        if (change.isFor(source)) {
            list.items.push_back({change,
                                  change.removes ? tr("In the thesaurus") : tr("Suggestion"),
                                  {tr("Reopen takes the decision back.")}});
        }
    }
    list.summary = tr("%Ln decision(s) on this thesaurus, kept in the project.", nullptr,
                      static_cast<int>(list.items.size()));
    return list;
}

QString ThesaurusReview::status(const RuleChange& change, const RuleDecisions& decisions)
{
    const auto found = decisions.find(change);
    if (found == decisions.end()) {
        return {};
    }
    if (found->second == RuleDecision::Accepted) {
        return change.removes ? tr("To remove") : tr("To add");
    }
    if (found->second == RuleDecision::Protected) {
        return change.removes ? tr("Protected") : tr("To add, protected");
    }
    return tr("Rejected");
}

Table ThesaurusReview::table(const std::shared_ptr<const List>& list,
                             const RuleDecisions& decisions)
{
    const auto card = [list,
                       made = std::make_shared<const RuleDecisions>(decisions)](std::size_t row) {
        const auto& [change, verdict, evidence] = list->items[row];
        return Card{.title = text(change.rule),
                    .verdict = verdict,
                    .details = evidence,
                    .status = status(change, *made),
                    .isMuted = made->contains(change)};
    };
    const auto column = [card](const char* key, const QString& title, const auto& read) {
        return Column{key, title, title, Column::Kind::Text,
                      [=](std::size_t row) { return QVariant(std::invoke(read, card(row))); }};
    };
    return {u"review"_s,
            list->items.size(),
            {column("rule", tr("Rule"), &Card::title),
             column("decision", tr("Decision"), &Card::status),
             column("reason", tr("Reason"), &Card::verdict),
             column("evidence", tr("Evidence"),
                    [](const Card& one) { return one.details.join(u' '); })},
            [](std::size_t row) { return static_cast<std::uint32_t>(row); },
            card};
}

Table ThesaurusReview::concordance(const Comparison& comparison, std::optional<std::size_t> corpus,
                                   const SynonymRule& rule, const Progress& progress)
{
    const auto rows = std::make_shared<const std::vector<ConcordanceRow>>(
        concordanceRows(comparison, corpus, rule, progress));
    const auto part = [rows](const char* key, const QString& title, std::string Quote::* member,
                             bool KeywordLines::Line::* isShared = nullptr) {
        Column column{key, title, title, Column::Kind::Text, [=](std::size_t row) {
                          return toQString((*rows)[row].line.quote.*member).simplified();
                      }};
        column.emphasis = [=](std::size_t row) {
            return isShared && (*rows)[row].line.*isShared ? Emphasis::Flagged : Emphasis::None;
        };
        column.tip = [=](std::size_t row) {
            const Quote& quote = (*rows)[row].line.quote;
            return withoutControls(
                toQString(quote.before + quote.mention + quote.after + " — " + quote.document));
        };
        return column;
    };
    return {u"concordance"_s,
            rows->size(),
            {part("before", tr("Left context"), &Quote::before, &KeywordLines::Line::sharesBefore),
             part("keyword", tr("Keyword"), &Quote::mention),
             part("after", tr("Right context"), &Quote::after, &KeywordLines::Line::sharesAfter),
             {"times", tr("Times"), tr("The mentions with the same two words on each side."),
              Column::Kind::Count,
              [rows](std::size_t row) { return qulonglong{(*rows)[row].line.times}; }},
             part("document", {}, &Quote::document)},
            [rows](std::size_t row) { return (*rows)[row].keyword; }};
}

} // namespace termfield
