// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QTabWidget>

namespace termfield {

/// The pages of the main window, with a rail of icons and names down their left side.
class NavigationRail : public QTabWidget
{
    Q_OBJECT

public:
    NavigationRail();

    /// `icon` is a name for symbolIcon().
    void addPage(QWidget* page, const char* icon, const QString& title);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace termfield
