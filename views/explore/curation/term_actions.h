// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/edit_preview.h"
#include "model/session/session.h"

class QAction;
class QMenu;
class QWidget;

namespace termfield {

/// The actions on the selected term, which all menus share.
class TermActions : public QObject
{
    Q_OBJECT

public:
    TermActions(Session& session, QWidget* parent);

    const QList<QAction*>& all() const { return m_actions; }
    /// The actions that preview an edit of the ontology.
    const QList<QAction*>& previews() const { return m_previews; }
    /// Puts a ticket for each of the terms on the clipboard.
    void copyTicket(const std::vector<Node>& nodes);
    JobRunner& jobs() { return m_jobs; }

Q_SIGNALS:
    void originRequested();
    void ticketRequested(termfield::Node node);

private:
    QAction* add(const char* name, const QString& text, const QString& help,
                 const std::function<void(Node)>& act);
    void addSeparator();
    void addIdTo(Node node, const std::function<std::vector<std::string>&(AnalysisOptions&)>& list);
    void update();
    void askForTarget(const Edit& edit, const QString& label);
    void preview(const Edit& edit);

    Session& m_session;
    QWidget* m_widget;
    QList<QAction*> m_actions;
    QList<QAction*> m_previews;
    QMenu* m_merges;
    JobRunner m_jobs;
};

} // namespace termfield
