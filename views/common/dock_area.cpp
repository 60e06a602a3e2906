// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/dock_area.h"

#include "model/core/strings.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"

#include <QDockWidget>
#include <QResizeEvent>
#include <QSettings>

#include <algorithm>

namespace termfield {
namespace {

bool isBeside(Qt::DockWidgetArea side)
{
    return side == Qt::LeftDockWidgetArea || side == Qt::RightDockWidgetArea;
}

int extentOn(Qt::DockWidgetArea side, QSize size)
{
    return isBeside(side) ? size.width() : size.height();
}

} // namespace

DockArea::DockArea(const char* name, std::map<Qt::DockWidgetArea, double> shares)
    : m_usualShares(std::move(shares)), m_movable(new QAction(tr("&Move Panels"), this))
{
    setObjectName(name);
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setDocumentMode(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_movable->setObjectName("movePanels");
    m_movable->setStatusTip(
        tr("Give each panel a title bar, by which it can be dragged, floated or closed."));
    m_movable->setCheckable(true);
    connect(m_movable, &QAction::toggled, this, &DockArea::showTitleBars);
}

void DockArea::addPanel(const char* name, const QString& title, QWidget* content,
                        Qt::DockWidgetArea side, bool startsOpen)
{
    // Without a layout of its own size, a panel never forces its neighbours aside.
    QWidget* holder = widgetOf(vbox({content}, flush));
    holder->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    holder->setMinimumSize(200, 90);
    QDockWidget* dock =
        named(new QDockWidget(title, this), QLatin1String(name) + u"Panel"_s, title);
    dock->setWidget(holder);
    dock->setTitleBarWidget(new QWidget);
    // Qt would show it before the first layout, and so fill even a panel that starts closed.
    dock->hide();
    // Qt moves a panel behind another tab off the screen, where it would go on working.
    content->hide();
    connect(dock, &QDockWidget::visibilityChanged, content, [this, content](bool isInSight) {
        if (m_deferredVisibility) {
            (*m_deferredVisibility)[content] = isInSight;
        } else {
            content->setVisible(isInSight);
        }
    });
    connect(dock, &QDockWidget::visibilityChanged, this, &DockArea::panelsChanged,
            Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &DockArea::showTitleBars,
            Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, [this, dock] { m_shares.erase(dock); });
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    m_panels.push_back({dock, content, side, startsOpen});
}

QDockWidget* DockArea::dockOf(QWidget* content) const
{
    return std::ranges::find(m_panels, content, &Panel::content)->dock;
}

void DockArea::showPanel(QWidget* content)
{
    if (!m_isLaidOut) {
        m_awaitedPanel = content;
        return;
    }
    dockOf(content)->show();
    layout()->activate();
    raisePanel(content);
}

void DockArea::showPanelOf(const QAction* action)
{
    for (const Panel& panel : m_panels) {
        if (panel.dock->toggleViewAction() == action) {
            showPanel(panel.content);
        }
    }
}

void DockArea::raisePanel(QWidget* content)
{
    if (!content->isVisible()) {
        dockOf(content)->raise();
    }
}

void DockArea::setPanelTitle(QWidget* content, const QString& title)
{
    dockOf(content)->setWindowTitle(title);
}

QList<QAction*> DockArea::panelActions() const
{
    QList<QAction*> actions;
    for (const Panel& panel : m_panels) {
        actions << panel.dock->toggleViewAction();
    }
    return actions << m_movable;
}

/// Beside its tab, a title bar would only say the same again.
void DockArea::showTitleBars()
{
    for (const Panel& panel : m_panels) {
        QWidget* blank = panel.dock->titleBarWidget();
        if (const bool needsBar = m_movable->isChecked() || panel.dock->isFloating();
            needsBar == (blank != nullptr)) {
            panel.dock->setTitleBarWidget(needsBar ? nullptr : new QWidget);
            delete blank;
        }
    }
}

void DockArea::resetLayout()
{
    m_isLaidOut = isVisible();
    QSettings().remove(settingsKey());
    if (m_isLaidOut) {
        layOut({});
    }
}

/// Every panel passes through sight on the way, and must not fill itself for that moment.
void DockArea::layOut(const QByteArray& saved)
{
    m_deferredVisibility.emplace();
    arrangeAsUsual();
    const bool isRestored = restoreState(saved);
    if (m_awaitedPanel) {
        showPanel(std::exchange(m_awaitedPanel, nullptr));
    }
    layout()->activate();
    const auto inSight = std::exchange(m_deferredVisibility, std::nullopt);
    for (const auto& [content, isInSight] : *inSight) {
        content->setVisible(isInSight);
    }
    if (isRestored) {
        noteShares();
    }
}

void DockArea::arrangeAsUsual()
{
    m_shares.clear();
    std::map<Qt::DockWidgetArea, QDockWidget*> firsts;
    for (const Panel& panel : m_panels) {
        panel.dock->setFloating(false);
        removeDockWidget(panel.dock);
    }
    for (const Panel& panel : m_panels) {
        addDockWidget(panel.side, panel.dock);
        panel.dock->show();
        if (QDockWidget* first = firsts.emplace(panel.side, panel.dock).first->second;
            first != panel.dock) {
            tabifyDockWidget(first, panel.dock);
        }
    }
    for (const Panel& panel : m_panels) {
        panel.dock->setVisible(panel.startsOpen);
    }
    layout()->activate();
    for (const auto& [side, first] : firsts) {
        first->raise();
        m_shares[first] = m_usualShares.at(side);
    }
    applyShares();
}

void DockArea::applyShares()
{
    for (const auto& [dock, share] : m_shares) {
        const Qt::DockWidgetArea side = dockWidgetArea(dock);
        resizeDocks({dock}, {qRound(share * extentOn(side, size()))},
                    isBeside(side) ? Qt::Horizontal : Qt::Vertical);
    }
    layout()->activate();
}

QString DockArea::settingsKey() const
{
    return u"panes/"_s + objectName();
}

void DockArea::showEvent(QShowEvent* event)
{
    QMainWindow::showEvent(event);
    if (!m_isLaidOut) {
        m_isLaidOut = true;
        layOut(QSettings().value(settingsKey()).toByteArray());
    }
}

void DockArea::hideEvent(QHideEvent* event)
{
    if (m_isLaidOut) {
        QSettings().setValue(settingsKey(), saveState());
    }
    QMainWindow::hideEvent(event);
}

/// Qt would give all new room to the central widget, so the panels' shares are kept here.
bool DockArea::event(QEvent* event)
{
    if (event->type() == QEvent::Resize && m_isLaidOut) {
        applyShares();
    }
    const bool isHandled = QMainWindow::event(event);
    // A drag of a separator ends in this way.
    if (event->type() == QEvent::MouseButtonRelease) {
        noteShares();
    }
    return isHandled;
}

void DockArea::noteShares()
{
    m_shares.clear();
    for (const Panel& panel : m_panels) {
        const Qt::DockWidgetArea side = dockWidgetArea(panel.dock);
        if (panel.content->isVisible() && !panel.dock->isFloating()) {
            m_shares[panel.dock] =
                1.0 * extentOn(side, panel.dock->size()) / extentOn(side, size());
        }
    }
}

} // namespace termfield
