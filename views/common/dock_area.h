// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QMainWindow>

#include <map>

class QDockWidget;

namespace termfield {

/// A DockArea holds panels around a central widget, and remembers where the user put them. The
/// panels of one side start as its tabs.
class DockArea : public QMainWindow
{
    Q_OBJECT

public:
    /// The name must be unique. `shares` gives each side's default part of the width or height.
    DockArea(const char* name, std::map<Qt::DockWidgetArea, double> shares);

    /// Adds a panel. Its content is visible only while it is in sight, and not behind another tab.
    void addPanel(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea side,
                  bool startsOpen = true);
    /// Opens the panel of that content, and brings it to the front.
    void showPanel(QWidget* content);
    /// The same for one of panelActions(). It does nothing for the last.
    void showPanelOf(const QAction* action);
    /// Brings it to the front, unless the user has closed it.
    void raisePanel(QWidget* content);
    void setPanelTitle(QWidget* content, const QString& title);

    /// An action for each panel, and one that unlocks them for moving.
    QList<QAction*> panelActions() const;
    void resetLayout();

Q_SIGNALS:
    /// A panel has come into sight, or gone out of it.
    void panelsChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Panel {
        QDockWidget* dock;
        QWidget* content;
        Qt::DockWidgetArea side;
        bool startsOpen;
    };

    QDockWidget* dockOf(QWidget* content) const;
    /// Takes the saved state if it is valid, and otherwise the usual layout.
    void layOut(const QByteArray& saved);
    void arrangeAsUsual();
    void showTitleBars();
    void noteShares();
    void applyShares();
    QString settingsKey() const;

    std::map<Qt::DockWidgetArea, double> m_usualShares;
    std::map<QDockWidget*, double> m_shares;
    std::vector<Panel> m_panels;
    QAction* m_movable;
    bool m_isLaidOut = false;
    /// Set while the panels are laid out: which contents are to be in sight afterwards.
    std::optional<std::map<QWidget*, bool>> m_deferredVisibility;
    QWidget* m_awaitedPanel = nullptr; ///< Asked for before the first layout.
};

} // namespace termfield
