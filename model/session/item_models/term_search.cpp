// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/item_models/term_search.h"

#include "model/core/strings.h"

#include <QStringList>

#include <algorithm>
#include <tuple>

namespace termfield {
namespace {

enum class Match { Id, WholeName, WholeSynonym, NameStart, InName, InSynonym, InId, None };

class Matcher
{
public:
    explicit Matcher(const QString& query)
        : m_query(query.simplified()), m_words(m_query.split(u' '))
    {
    }

    std::pair<Match, QString> match(const Ontology& ontology, TermIndex term) const
    {
        const QString name = toQString(ontology[term].name);
        if (equals(name)) {
            return {Match::WholeName, {}};
        }
        std::pair<Match, QString> best{Match::None, {}};
        if (hasEveryWord(name)) {
            best.first =
                name.startsWith(m_query, Qt::CaseInsensitive) ? Match::NameStart : Match::InName;
        } else if (hasEveryWord(toQString(ontology[term].id))) {
            best.first = Match::InId;
        }
        for (const Synonym& synonym : ontology.synonymsOf(term)) {
            const QString text = toQString(synonym.text);
            const Match match = equals(text) ? Match::WholeSynonym : Match::InSynonym;
            if (match < best.first && hasEveryWord(text)) {
                best = {match, withoutControls(text)};
            }
        }
        return best;
    }

private:
    bool equals(const QString& text) const
    {
        return text.compare(m_query, Qt::CaseInsensitive) == 0;
    }
    bool hasEveryWord(const QString& text) const
    {
        return std::ranges::all_of(
            m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    }

    QString m_query;
    QStringList m_words;
};

} // namespace

SearchResult searchTerms(const Ontology& ontology, const QString& query,
                         const std::function<bool(TermIndex)>& isPreferred,
                         const Progress& progress)
{
    if (query.trimmed().isEmpty()) {
        return {};
    }
    const Matcher matcher(query);
    const Resolution byId = ontology.resolve(query.trimmed().toStdString());
    const QString oldId = byId.route == Resolution::Route::Remapped ? query.trimmed() : QString();

    std::vector<std::tuple<Match, bool, std::size_t, TermIndex, QString>> ranked;
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        progress.throwIfCancelled();
        const auto [match, foundAs] =
            term == byId.term ? std::pair(Match::Id, oldId) : matcher.match(ontology, term);
        if (match != Match::None && !ontology[term].obsolete) {
            ranked.emplace_back(match, !isPreferred(term), ontology[term].name.size(), term,
                                foundAs);
        }
    }
    SearchResult result;
    result.total = ranked.size();
    const auto end = ranked.begin() + std::min(ranked.size(), SearchResult::maxHits);
    std::partial_sort(ranked.begin(), end, ranked.end());
    for (auto hit = ranked.begin(); hit != end; ++hit) {
        result.hits.push_back({std::get<TermIndex>(*hit), std::get<QString>(*hit)});
    }
    return result;
}

} // namespace termfield
