// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/thesauri/pruning.h"

#include "model/core/number_text.h"
#include "model/io/thesauri/thesaurus_writer.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/thesaurus/fittest.h"

#include <set>

namespace termfield {

Pruning::Pruning(std::shared_ptr<const PruningSuggestions> suggestions, std::size_t pairs,
                 std::optional<std::size_t> headwords)
    : m_suggestions(std::move(suggestions)), m_size(std::min(pairs, m_suggestions->ranking.size())),
      m_breadth(m_suggestions->breadthAt(pairs))
{
    if (m_suggestions->breadths.empty()) {
        m_size = m_suggestions->ranking.size();
    } else if (headwords) {
        limitHeadwords({*headwords, pairs});
    }
}

const Thesaurus& Pruning::thesaurus() const
{
    return *m_suggestions->comparison->merged.thesauri[m_suggestions->thesaurus];
}

void Pruning::limitHeadwords(Thesaurus::Size limits)
{
    Fittest fittest = fittestWithin(m_suggestions->occurring, limits);
    const std::vector<WordPair>& all = m_suggestions->comparison->merged.pairs;
    std::set<Entry> headwords;
    for (const PairIndex pair : fittest.pairs) {
        headwords.insert(all[pair].headword);
    }
    // Pairs that do not occur fill the room that is left, as they do without this limit.
    for (const PairIndex pair :
         std::span(m_suggestions->ranking).subspan(m_suggestions->breadths.size())) {
        if (fittest.pairs.size() < limits.pairs &&
            (headwords.size() < limits.headwords || headwords.contains(all[pair].headword))) {
            headwords.insert(all[pair].headword);
            fittest.pairs.push_back(pair);
        }
    }
    m_size = fittest.pairs.size();
    m_breadth = fittest.breadth;
    m_chosen = std::move(fittest.pairs);
}

bool Pruning::keepsUsedPairs() const
{
    if (!m_chosen) {
        return m_size >= m_suggestions->usedPairs;
    }
    const std::set chosen(m_chosen->begin(), m_chosen->end());
    return std::ranges::all_of(std::span(m_suggestions->ranking).first(m_suggestions->usedPairs),
                               [&](PairIndex pair) { return chosen.contains(pair); });
}

QString Pruning::summary() const
{
    const std::size_t all = m_suggestions->ranking.size();
    const double whole = m_suggestions->breadthAt(all);
    const Comparison& comparison = *m_suggestions->comparison;
    const QString name = ThesaurusLabels::thesaurusName(comparison, m_suggestions->thesaurus);
    QString kept =
        whole > 0
            ? tr("The fittest %1 of the %2 pairs in %3 (%4%) keep %5% of its Breadth2 for %6.")
                  .arg(countText(m_size), countText(all), name, numberText(100.0 * m_size / all),
                       numberText(100 * m_breadth / whole), scopeOf(*m_suggestions))
            : tr("No pair of %1 occurs in %2, so there is nothing to prune by.")
                  .arg(name, scopeOf(*m_suggestions));
    const QString unscored = ThesaurusLabels::unscoredRemark(comparison, m_suggestions->thesaurus);
    if (!unscored.isEmpty()) {
        kept = tr("%1 Also kept, unscored: %2.").arg(kept, unscored);
    }
    if (!thesaurus().solrFile || m_size == all) {
        return kept;
    }
    kept = tr("%1 A Solr rule loses whole entries only, so it can keep more.").arg(kept);
    return keepsUsedPairs()
               ? kept
               : tr("%1 At this size, rules that apply to the text can be cut.").arg(kept);
}

QByteArray Pruning::fileContent(const QString& suffix) const
{
    return fileContent(suffix, thesaurus());
}

QByteArray Pruning::fileContent(const QString& suffix, const Thesaurus& latest,
                                const std::set<SynonymRule>& spared) const
{
    const Comparison& comparison = *m_suggestions->comparison;
    const auto kept =
        m_chosen ? std::span(*m_chosen) : std::span(m_suggestions->ranking).first(m_size);
    const TableFormat format = suffix == u"csv" ? TableFormat::Csv : TableFormat::Tsv;
    if (comparison.options.estimator == Estimator::Relations) {
        return pairTableText(labelledPairs(comparison.merged, kept), format);
    }
    CutPairs cut(comparison, m_suggestions->thesaurus, kept);
    cut.spare(spared);
    if (suffix != u"txt") {
        return pairTableText(cut.remainderOf(latest), format);
    }
    if (latest.solrFile) {
        return prunedSolrFile(*latest.solrFile, cut);
    }
    return solrText(cut.remainderOf(latest), summary() + u' ' +
                                                 tr("Every rule expands: it keeps its own word.") +
                                                 u' ' + ThesaurusLabels::provenance(comparison));
}

QString scopeOf(const PruningSuggestions& suggestions)
{
    return suggestions.corpus || suggestions.comparison->corpora.size() == 1
               ? ThesaurusLabels::corpusName(*suggestions.comparison,
                                             suggestions.corpus.value_or(0))
               : Pruning::tr("all the corpora");
}

} // namespace termfield
