// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"
#include "model/statmech/analysis.h"

#include <QAbstractItemModel>

#include <deque>

namespace termfield {

/// A tree model of the graph, in which a term stands under each of its parents. The full tree can
/// be exponentially large, so rows are made only when a view asks for them.
class TermTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void setAnalysis(std::shared_ptr<const Analysis> analysis);
    const std::shared_ptr<const Analysis>& analysis() const { return m_analysis; }
    /// Keeps the findings, what is under them, and the paths that lead to them.
    void setOnlyFindings(bool only);
    bool showsOnlyFindings() const { return m_onlyFindings; }

    const Column& column(int section) const { return m_columns[section]; }
    Node nodeAt(const QModelIndex& index) const;
    /// The place of a term that is nearest to a root. Invalid if the term is pruned away.
    QModelIndex indexOf(Node node) const;
    /// The row of a term among the children of `parent`. Invalid if it is not one of them.
    QModelIndex childIndex(const QModelIndex& parent, Node node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Orders each term's children.
    void sort(int section, Qt::SortOrder order) override;

private:
    /// One appearance of a term. Its id is its position in m_places; place 0 is above the roots.
    struct Place {
        Node node = noNode;
        std::size_t parent = 0;
        int row = 0;
        bool inFinding = false;
        std::size_t firstChild = 0;
        int childCount = -1; ///< Until the children are made.
    };

    void rebuild();
    std::span<const Node> candidatesUnder(const Place& place) const;
    bool isShownUnder(const Place& place, Node child) const;
    const Place& unfolded(const QModelIndex& index) const;

    std::shared_ptr<const Analysis> m_analysis;
    std::vector<Column> m_columns;
    bool m_onlyFindings = false;
    std::vector<bool> m_leadsToFinding;
    int m_sortSection = 0;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    mutable std::deque<Place> m_places{Place()};
};

} // namespace termfield
