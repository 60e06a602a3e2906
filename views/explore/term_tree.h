// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/item_models/term_tree_model.h"
#include "model/session/session.h"

#include <QTreeView>

namespace termfield {

/// The ontology as a tree that follows the shared selection, and keeps its open branches open
/// when the analysis is replaced.
class TermTree : public QTreeView
{
    Q_OBJECT

public:
    explicit TermTree(Session& session, QWidget* parent = nullptr);

    TermTreeModel& treeModel() { return m_model; }

Q_SIGNALS:
    /// The user asked for a term that is hidden while only branches with findings are shown.
    void revealNeedsWholeTree();

protected:
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// An open branch, whose parent is an earlier one, or -1 at the top.
    struct OpenBranch {
        int parent;
        TermIndex term;
    };

    void onResultChanged();
    void rememberOpenBranches();
    void restoreOpenBranches();
    void openPathTo(const QModelIndex& index);
    void showSelection();
    void fitColumns();
    void addTermActions();

    Session& m_session;
    TermTreeModel m_model;
    std::vector<OpenBranch> m_openBranches;
    std::weak_ptr<const Ontology> m_openBranchesOntology;
    int m_fittedWidth = 0;
    bool m_isSynchronising = false;
    QAction* m_showsAllColumns = nullptr;
};

} // namespace termfield
