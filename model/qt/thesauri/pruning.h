// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/advice.h"

#include <QCoreApplication>

namespace termfield {

/// The fittest sub-thesaurus at a chosen size.
class Pruning
{
    Q_DECLARE_TR_FUNCTIONS(Pruning)

public:
    /// With a limit on headwords too, only pairs that occur are kept.
    Pruning(std::shared_ptr<const Advice> advice, std::size_t pairs,
            std::optional<std::size_t> headwords = {});

    std::size_t size() const { return m_size; }
    double breadth() const { return m_breadth; }
    /// What is kept of its size and of its breadth.
    QString summary() const;
    /// A Solr synonym file for "txt", or else a pair table as "tsv" or "csv".
    QByteArray fileContent(const QString& suffix) const;

private:
    std::shared_ptr<const Advice> m_advice;
    std::optional<std::vector<PairIndex>> m_chosen; ///< Otherwise the start of the ranking.
    std::size_t m_size;
    double m_breadth;
};

/// The corpus that the advice is for, or words for all of them.
QString scopeOf(const Advice& advice);

} // namespace termfield
