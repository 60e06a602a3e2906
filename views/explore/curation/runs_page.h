// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/common/lazy_page.h"

namespace termfield {

class TablePanel;

/// The page that lists the session's runs, and adds, shows, compares, renames and removes them.
class RunsPage : public LazyPage
{
    Q_OBJECT

public:
    explicit RunsPage(Session& session);

Q_SIGNALS:
    /// The user has chosen a baseline, and wants to see the comparison.
    void comparisonRequested();

protected:
    void refresh() override;

private:
    QAction* addRunAction(const char* name, const char* icon, const QString& text,
                          const QString& help, const std::function<void()>& act);
    void enableActions();
    /// Asks for a name that no run has, unless it is the offered one.
    void askForName(const QString& title, const QString& offered,
                    const std::function<void(RunList&, const QString&)>& edit);

    Session& m_session;
    TablePanel* m_table;
    QString m_chosen;             ///< The name of the selected run.
    QList<QAction*> m_ofOtherRun; ///< The actions that do not apply to the current run.
};

} // namespace termfield
