// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace termfield {

class ManualPage;

/// The manual in a window of its own, with its pages on the left.
class ManualWindow : public QWidget
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Shows the window at a page such as "docs/explore.md".
    void showPage(const QString& path);

private:
    void listPages();
    void findNext();

    QListWidget* m_pages;
    ManualPage* m_page;
    QLineEdit* m_query;
};

} // namespace termfield
