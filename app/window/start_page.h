// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace termfield {

/// The first page, which offers the examples, the workspaces and the recent files.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    void showRecentFiles();

Q_SIGNALS:
    void exampleRequested();
    void openRequested();
    void sizeRequested();
    void classroomRequested();
    void thesauriRequested();
    void filesRequested(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

} // namespace termfield
