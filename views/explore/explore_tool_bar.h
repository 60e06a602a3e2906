// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QDialog;
class QMenu;

namespace termfield {

class SearchBox;

/// Explore's one toolbar: the view, the set and the namespace, the ways to the filters, the masks
/// and the panels, and the search.
class ExploreToolBar : public QWidget
{
    Q_OBJECT

public:
    /// `views` stands first, and `panels` is the menu of the review's panels.
    ExploreToolBar(Session& session, QWidget* views, QMenu* panels);

    void focusSearch();

Q_SIGNALS:
    void dataRequested();
    void modelRequested();

private:
    void showFilters();
    void showOptions();
    void showSets();
    void showNamespaces();
    void chooseNamespace();

    Session& m_session;
    QComboBox* m_set;
    QComboBox* m_namespace;
    SearchBox* m_search;
    QPointer<QDialog> m_filters;
};

} // namespace termfield
