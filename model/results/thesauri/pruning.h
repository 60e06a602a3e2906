// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/pruning_suggestions.h"
#include "model/thesaurus/synonym_rule.h"

#include <QCoreApplication>

namespace termfield {

/// The fittest sub-thesaurus at a chosen size.
class Pruning
{
    Q_DECLARE_TR_FUNCTIONS(Pruning)

public:
    /// Keeps the fittest pairs. If no pair occurs there is nothing to prune by, and all are kept.
    Pruning(std::shared_ptr<const PruningSuggestions> suggestions, std::size_t pairs,
            std::optional<std::size_t> headwords = {});

    std::size_t size() const { return m_size; }
    double breadth() const { return m_breadth; }
    /// A sentence on how much of its size and of its breadth is kept.
    QString summary() const;
    /// A Solr synonym file for "txt", or else a pair table as "tsv" or "csv".
    /// What was not scored is kept, and a thesaurus that is a Solr file is edited.
    QByteArray fileContent(const QString& suffix) const;
    /// The same for a later version of the thesaurus, whose new pairs were not scored. The
    /// spared rules are kept too.
    QByteArray fileContent(const QString& suffix, const Thesaurus& latest,
                           const std::set<SynonymRule>& spared = {}) const;

private:
    const Thesaurus& thesaurus() const;
    void limitHeadwords(Thesaurus::Size limits);
    bool keepsUsedPairs() const;

    std::shared_ptr<const PruningSuggestions> m_suggestions;
    std::optional<std::vector<PairIndex>> m_chosen; ///< Otherwise the start of the ranking.
    std::size_t m_size;
    double m_breadth;
};

/// The name of the corpus that the suggestions are for, or words for all of them.
QString scopeOf(const PruningSuggestions& suggestions);

} // namespace termfield
