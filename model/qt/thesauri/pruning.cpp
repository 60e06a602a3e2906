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
    const auto percent = [](double part, double of) {
        return numberText(of > 0 ? 100 * part / of : 100);
    };
    return tr("The fittest %1 of %2's %3 pairs (%4%) keep %5% of its Breadth2 for %6.")
        .arg(countText(m_size),
             LexicalWords::thesaurusName(*m_advice->comparison, m_advice->thesaurus),
             countText(all), percent(m_size, all), percent(m_breadth, whole), scopeOf(*m_advice));
}

QByteArray Pruning::fileContent(const QString& suffix) const
{
    const Comparison& comparison = *m_advice->comparison;
    const auto pairs =
        spell(comparison, m_advice->thesaurus,
              m_chosen ? std::span(*m_chosen) : std::span(m_advice->ranking).first(m_size));
    if (suffix == u"txt") {
        return solrText(pairs, summary() + u' ' + LexicalWords::provenance(comparison));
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
