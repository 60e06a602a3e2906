// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/thesauri/pruning.h"

#include "model/io/thesauri/thesaurus_writer.h"
#include "model/qt/number_text.h"
#include "model/qt/thesauri/lexical_words.h"
#include "model/thesaurus/fittest.h"

namespace termfield {

Pruning::Pruning(std::shared_ptr<const Advice> advice, std::size_t pairs,
                 std::optional<std::size_t> headwords)
    : m_advice(std::move(advice)), m_size(std::min(pairs, m_advice->ranking.size())),
      m_breadth(m_advice->breadthAt(pairs))
{
    if (headwords) {
        Fittest fittest = fittestWithin(m_advice->occurring, {*headwords, pairs});
        m_size = fittest.pairs.size();
        m_breadth = fittest.breadth;
        m_chosen = std::move(fittest.pairs);
    }
}

QString Pruning::summary() const
{
    const std::size_t all = m_advice->ranking.size();
    const double whole = m_advice->breadthAt(all);
    const Comparison& comparison = *m_advice->comparison;
    const QString name = LexicalWords::thesaurusName(comparison, m_advice->thesaurus);
    const QString kept =
        whole > 0
            ? tr("The fittest %1 of the %2 pairs in %3 (%4%) keep %5% of its Breadth2 for %6.")
                  .arg(countText(m_size), countText(all), name, numberText(100.0 * m_size / all),
                       numberText(100 * m_breadth / whole), scopeOf(*m_advice))
            : tr("No pair of %1 occurs in %2, so there is nothing to prune by.")
                  .arg(name, scopeOf(*m_advice));
    const QString unscored = LexicalWords::unscoredRemark(comparison, m_advice->thesaurus);
    return unscored.isEmpty() ? kept : tr("%1 Also cut, unscored: %2.").arg(kept, unscored);
}

QByteArray Pruning::fileContent(const QString& suffix) const
{
    const Comparison& comparison = *m_advice->comparison;
    const auto pairs =
        spell(comparison, m_advice->thesaurus,
              m_chosen ? std::span(*m_chosen) : std::span(m_advice->ranking).first(m_size));
    if (suffix == u"txt") {
        return solrText(pairs, summary() + u' ' + tr("Every rule expands: it keeps its own word.") +
                                   u' ' + LexicalWords::provenance(comparison));
    }
    return pairTableText(pairs, suffix == u"csv" ? TableFormat::Csv : TableFormat::Tsv);
}

QString scopeOf(const Advice& advice)
{
    return advice.corpus || advice.comparison->corpora.size() == 1
               ? LexicalWords::corpusName(*advice.comparison, advice.corpus.value_or(0))
               : Pruning::tr("all the corpora");
}

} // namespace termfield
