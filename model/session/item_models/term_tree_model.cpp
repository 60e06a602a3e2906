// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/item_models/term_tree_model.h"

#include "model/results/analysis_tables.h"
#include "model/session/item_models/item_roles.h"

#include <unordered_map>

namespace termfield {

void TermTreeModel::setAnalysis(std::shared_ptr<const Analysis> analysis)
{
    beginResetModel();
    m_analysis = std::move(analysis);
    const Table terms = AnalysisTables::terms(m_analysis);
    m_columns.clear();
    for (const char* key : {"name", "beta_delta_v", "count", "expected", "propagated_count",
                            "leaf_descendants", "log10_q"}) {
        m_columns.push_back(terms.column(key));
    }
    m_columns.insert(m_columns.begin() + 1, AnalysisTables::ratioColumn(m_analysis, false));
    // The name carries the colour too, since a narrow tree has no other column.
    m_columns.front().tint = terms.column("beta_delta_v").tint;
    m_columns.front().finding = [source = m_analysis](std::size_t node) {
        const Finding* finding = source->finding(node);
        return finding ? std::optional(finding->test.shift) : std::nullopt;
    };
    m_leadsToFinding.assign(m_analysis->dag.size(), false);
    for (const Finding& finding : m_analysis->subtrees.findings) {
        for (const Node ancestor : m_analysis->dag.lineage(finding.node)) {
            m_leadsToFinding[ancestor] = true;
        }
    }
    m_places.assign(1, Place());
    endResetModel();
}

void TermTreeModel::setOnlyFindings(bool only)
{
    m_onlyFindings = only;
    rebuild();
}

void TermTreeModel::sort(int section, Qt::SortOrder order)
{
    m_sortSection = std::max(section, 0);
    m_sortOrder = order;
    rebuild();
}

void TermTreeModel::rebuild()
{
    beginResetModel();
    m_places.assign(1, Place());
    endResetModel();
}

std::span<const Node> TermTreeModel::candidatesUnder(const Place& place) const
{
    if (!m_analysis) {
        return {};
    }
    return place.node == noNode ? m_analysis->dag.roots() : m_analysis->dag.children(place.node);
}

bool TermTreeModel::isShownUnder(const Place& place, Node child) const
{
    return !m_onlyFindings || place.inFinding || m_leadsToFinding[child];
}

const TermTreeModel::Place& TermTreeModel::unfolded(const QModelIndex& index) const
{
    const std::size_t id = index.isValid() ? index.internalId() : 0;
    Place& place = m_places[id];
    if (place.childCount >= 0) {
        return place;
    }
    std::vector<Node> children;
    std::ranges::copy_if(candidatesUnder(place), std::back_inserter(children),
                         [&](Node child) { return isShownUnder(place, child); });
    if (!children.empty()) {
        m_columns[m_sortSection].sort(children, m_sortOrder);
    }
    place.firstChild = m_places.size();
    place.childCount = 0;
    for (const Node child : children) {
        const bool inFinding =
            place.inFinding || (m_leadsToFinding[child] && m_analysis->finding(child));
        m_places.push_back({child, id, place.childCount++, inFinding});
    }
    return place;
}

Node TermTreeModel::nodeAt(const QModelIndex& index) const
{
    return index.isValid() ? m_places[index.internalId()].node : noNode;
}

QModelIndex TermTreeModel::childIndex(const QModelIndex& parent, Node node) const
{
    const Place& place = unfolded(parent);
    for (int row = 0; row < place.childCount; ++row) {
        if (m_places[place.firstChild + row].node == node) {
            return index(row, 0, parent);
        }
    }
    return {};
}

QModelIndex TermTreeModel::indexOf(Node node) const
{
    if (!m_analysis || node == noNode) {
        return {};
    }
    // Breadth first towards the roots. In the pruned tree only paths through a finding are shown,
    // so the search first looks for one, and then goes on from there.
    const Dag& dag = m_analysis->dag;
    std::vector<Node> path{node};
    const auto climbUntil = [&](const auto& isGoal) {
        std::unordered_map<Node, Node> cameFrom{{path.back(), noNode}};
        for (std::deque<Node> open{path.back()}; !open.empty(); open.pop_front()) {
            if (isGoal(open.front())) {
                const auto end = std::ssize(path);
                for (Node step = open.front(); cameFrom[step] != noNode; step = cameFrom[step]) {
                    path.insert(path.begin() + end, step);
                }
                return true;
            }
            std::ranges::copy_if(
                dag.parents(open.front()), std::back_inserter(open),
                [&](Node parent) { return cameFrom.emplace(parent, open.front()).second; });
        }
        return false;
    };
    if (m_onlyFindings && !m_leadsToFinding[node] &&
        !climbUntil([this](Node ancestor) { return m_analysis->finding(ancestor) != nullptr; })) {
        return {};
    }
    climbUntil([&](Node ancestor) { return dag.parents(ancestor).empty(); });

    QModelIndex place;
    for (; !path.empty(); path.pop_back()) {
        place = childIndex(place, path.back());
    }
    return place;
}

QModelIndex TermTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, unfolded(parent).firstChild + row);
}

QModelIndex TermTreeModel::parent(const QModelIndex& index) const
{
    const std::size_t id = index.isValid() ? m_places[index.internalId()].parent : 0;
    return id == 0 ? QModelIndex() : createIndex(m_places[id].row, 0, id);
}

bool TermTreeModel::hasChildren(const QModelIndex& parent) const
{
    const Place& place = m_places[parent.isValid() ? parent.internalId() : 0];
    return parent.column() <= 0 && std::ranges::any_of(candidatesUnder(place), [&](Node child) {
               return isShownUnder(place, child);
           });
}

int TermTreeModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : unfolded(parent).childCount;
}

int TermTreeModel::columnCount(const QModelIndex&) const
{
    return static_cast<int>(m_columns.size());
}

QVariant TermTreeModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? cellData(m_columns[index.column()], nodeAt(index), role) : QVariant();
}

QVariant TermTreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && section >= 0 && section < columnCount()
               ? headingData(m_columns[section], role)
               : QVariant();
}

} // namespace termfield
