// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/thesauri/pruning.h"

#include "model/io/thesauri/solr_pruning.h"
#include "model/io/thesauri/thesaurus_writer.h"
#include "model/qt/number_text.h"
#include "model/qt/thesauri/lexical_words.h"
#include "model/thesaurus/fittest.h"

#include <set>

namespace termfield {

Pruning::Pruning(std::shared_ptr<const Advice> advice, std::size_t pairs,
                 std::optional<std::size_t> headwords)
    : m_advice(std::move(advice)), m_size(std::min(pairs, m_advice->ranking.size())),
      m_breadth(m_advice->breadthAt(pairs))
{
    if (m_advice->breadths.empty()) {
        m_size = m_advice->ranking.size();
    } else if (headwords) {
        limitHeadwords({*headwords, pairs});
    }
}

const Thesaurus& Pruning::thesaurus() const
{
    return *m_advice->comparison->lineUp.thesauri[m_advice->thesaurus];
}

void Pruning::limitHeadwords(Thesaurus::Size limits)
{
    Fittest fittest = fittestWithin(m_advice->occurring, limits);
    const std::vector<WordPair>& all = m_advice->comparison->lineUp.pairs;
    std::set<Entry> headwords;
    for (const PairIndex pair : fittest.pairs) {
        headwords.insert(all[pair].headword);
    }
    // Pairs that do not occur fill the room that is left, as they do without this limit.
    for (const PairIndex pair : std::span(m_advice->ranking).subspan(m_advice->breadths.size())) {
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

QString Pruning::summary() const
{
    const std::size_t all = m_advice->ranking.size();
    const double whole = m_advice->breadthAt(all);
    const Comparison& comparison = *m_advice->comparison;
    const QString name = LexicalWords::thesaurusName(comparison, m_advice->thesaurus);
    QString kept =
        whole > 0
            ? tr("The fittest %1 of the %2 pairs in %3 (%4%) keep %5% of its Breadth2 for %6.")
                  .arg(countText(m_size), countText(all), name, numberText(100.0 * m_size / all),
                       numberText(100 * m_breadth / whole), scopeOf(*m_advice))
            : tr("No pair of %1 occurs in %2, so there is nothing to prune by.")
                  .arg(name, scopeOf(*m_advice));
    const QString unscored = LexicalWords::unscoredRemark(comparison, m_advice->thesaurus);
    if (!unscored.isEmpty()) {
        kept = tr("%1 Also kept, unscored: %2.").arg(kept, unscored);
    }
    return thesaurus().solrFile && m_size < all
               ? tr("%1 A Solr rule loses whole entries only, so it can keep more.").arg(kept)
               : kept;
}

QByteArray Pruning::fileContent(const QString& suffix) const
{
    return fileContent(suffix, thesaurus());
}

QByteArray Pruning::fileContent(const QString& suffix, const Thesaurus& latest) const
{
    const Comparison& comparison = *m_advice->comparison;
    const auto kept = m_chosen ? std::span(*m_chosen) : std::span(m_advice->ranking).first(m_size);
    const TableFormat format = suffix == u"csv" ? TableFormat::Csv : TableFormat::Tsv;
    if (comparison.options.estimator == Estimator::Relations) {
        return pairTableText(labelledPairs(comparison.lineUp, kept), format);
    }
    const CutPairs cut(comparison, m_advice->thesaurus, kept);
    if (suffix != u"txt") {
        return pairTableText(cut.remainderOf(latest), format);
    }
    if (latest.solrFile) {
        return prunedSolrFile(*latest.solrFile, cut);
    }
    return solrText(cut.remainderOf(latest), summary() + u' ' +
                                                 tr("Every rule expands: it keeps its own word.") +
                                                 u' ' + LexicalWords::provenance(comparison));
}

QString scopeOf(const Advice& advice)
{
    return advice.corpus || advice.comparison->corpora.size() == 1
               ? LexicalWords::corpusName(*advice.comparison, advice.corpus.value_or(0))
               : Pruning::tr("all the corpora");
}

} // namespace termfield
