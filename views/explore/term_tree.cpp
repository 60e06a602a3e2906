// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/term_tree.h"

#include "model/core/strings.h"
#include "views/common/field_delegate.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace termfield {

TermTree::TermTree(Session& session, QWidget* parent) : QTreeView(parent), m_session(session)
{
    setAccessibleName(tr("Ontology"));
    setModel(&m_model);
    setItemDelegate(new FieldDelegate(
        [this](const QModelIndex& index) {
            const Selection& selection = m_session.selection();
            return selection.single() == noNode && selection.contains(m_model.nodeAt(index));
        },
        this));
    setUniformRowHeights(true);
    setIndentation(12);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSortIndicator(0, Qt::AscendingOrder);
    setSortingEnabled(true);
    addTermActions();
    m_showsAllColumns = addAction(tr("Show All Columns"), this, &TermTree::fitColumns);
    m_showsAllColumns->setCheckable(true);

    connect(&m_model, &TermTreeModel::modelAboutToBeReset, this, &TermTree::rememberOpenBranches);
    connect(&m_model, &TermTreeModel::modelReset, this, &TermTree::restoreOpenBranches);
    connect(&session, &Session::resultChanged, this, &TermTree::onResultChanged);
    connect(&session.selection(), &Selection::changed, this, &TermTree::showSelection);
    connect(&session, &Session::termRevealed, this, [this] {
        if (!m_model.indexOf(m_session.selection().single()).isValid()) {
            Q_EMIT revealNeedsWholeTree();
        }
        showSelection();
    });
}

void TermTree::addTermActions()
{
    const auto withCurrentTerm = [this](const std::function<void(const Term&)>& act) {
        return [this, act] {
            if (const Node node = m_model.nodeAt(currentIndex()); node != noNode) {
                act(m_model.analysis()->term(node));
            }
        };
    };
    addAction(
        tr("Copy Id and Name"), QKeySequence::Copy, this, withCurrentTerm([](const Term& term) {
            QApplication::clipboard()->setText(
                guardedCell(toQString(term.id) + u' ' + withoutControls(toQString(term.name))));
        }))
        ->setShortcutContext(Qt::WidgetShortcut);

    addAction(tr("Collapse All"), this, &QTreeView::collapseAll);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void TermTree::onResultChanged()
{
    m_model.setAnalysis(m_session.analysis());
    fitColumns();
}

void TermTree::rememberOpenBranches()
{
    m_openBranches.clear();
    if (!m_model.analysis()) {
        return;
    }
    m_openBranchesOntology = m_model.analysis()->ontology;
    QModelIndexList indexes;
    for (int branch = -1; branch < indexes.size(); ++branch) {
        const QModelIndex parent = indexes.value(branch);
        for (int row = 0; row < m_model.rowCount(parent); ++row) {
            if (const QModelIndex child = m_model.index(row, 0, parent); isExpanded(child)) {
                indexes << child;
                m_openBranches.push_back(
                    {branch, m_model.analysis()->dag.term(m_model.nodeAt(child))});
            }
        }
    }
}

void TermTree::restoreOpenBranches()
{
    const auto& analysis = m_model.analysis();
    if (!analysis) {
        return;
    }
    if (m_openBranchesOntology.lock() != analysis->ontology) {
        m_openBranches.clear();
    }
    QModelIndexList indexes;
    for (const OpenBranch& branch : m_openBranches) {
        const QModelIndex parent = indexes.value(branch.parent);
        const bool parentSurvives = branch.parent < 0 || parent.isValid();
        indexes << (parentSurvives ? m_model.childIndex(parent, analysis->dag.node(branch.term))
                                   : QModelIndex());
        expand(indexes.back());
    }
    if (m_model.rowCount() == 1) {
        expand(m_model.index(0, 0));
    }
    if (m_model.showsOnlyFindings()) {
        for (const Finding& finding : analysis->subtrees.findings) {
            openPathTo(m_model.indexOf(finding.node));
        }
    }
    showSelection();
}

void TermTree::openPathTo(const QModelIndex& index)
{
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) {
        expand(above);
    }
}

void TermTree::showSelection()
{
    viewport()->update();
    if (m_isSynchronising) {
        return;
    }
    const QScopedValueRollback guard(m_isSynchronising, true);
    const Node node = m_session.selection().single();
    // A term may stand in several places; the one that the user chose stays.
    const QModelIndex index =
        m_model.nodeAt(currentIndex()) == node ? currentIndex() : m_model.indexOf(node);
    if (node == noNode || !index.isValid()) {
        clearSelection();
        return;
    }
    const int sideways = horizontalScrollBar()->value();
    openPathTo(index);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                 QItemSelectionModel::Rows);
    scrollTo(index, PositionAtCenter);
    horizontalScrollBar()->setValue(sideways);
}

void TermTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (m_isSynchronising) {
        return;
    }
    const QScopedValueRollback guard(m_isSynchronising, true);
    std::vector<Node> nodes;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            nodes.push_back(m_model.nodeAt(m_model.index(row, 0, range.parent())));
        }
    }
    m_session.selection().select(std::move(nodes));
}

/// As many columns are shown as leave the names readable, so that nothing needs a sideways scroll.
void TermTree::fitColumns()
{
    const int least = 48 * fontMetrics().averageCharWidth();
    int spare = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
    bool hasRoom = true;
    for (int section = 1; section < m_model.columnCount(); ++section) {
        const Analysis& analysis = *m_model.analysis();
        const Column& column = m_model.column(section);
        // Columns that would be all blank or all zero give way to the others.
        const bool isEmpty = column.key != "leaf_descendants" &&
                             (column.kind == Column::Kind::Count ? analysis.usage.annotations() == 0
                                                                 : !analysis.fit());
        const int needed = isEmpty ? 0 : usualWidth(column, fontMetrics());
        hasRoom = hasRoom && spare - needed >= least;
        setColumnHidden(section, isEmpty || (!hasRoom && !m_showsAllColumns->isChecked()));
        setColumnWidth(section, needed);
        spare -= hasRoom ? needed : 0;
    }
    setColumnWidth(0, spare);
}

void TermTree::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    scrollTo(currentIndex(), PositionAtCenter);
}

void TermTree::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (std::exchange(m_fittedWidth, width()) != width()) {
        fitColumns();
    }
}

} // namespace termfield
