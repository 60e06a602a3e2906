// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/common/lazy_page.h"

class QTableView;

namespace termfield {

class TablePanel;

/// The base of the two lists that an editor reviews. It has the decisions, with their keys and
/// buttons, and moves on to the next item after each.
class ReviewPage : public LazyPage
{
    Q_OBJECT

public:
    TablePanel* list() const { return m_list; }
    /// Gives the list the keyboard, and selects its first item once it is filled.
    void startReview();

protected:
    ReviewPage(Session& session, TablePanel* list, const char* cardColumn);

    /// The notes, as they now are, on which a decision would be made.
    virtual Notes chosenNotes() const = 0;
    /// The same with the status that takes a decision back.
    virtual Notes reopenedNotes() const;
    virtual void copyTicket() = 0;
    /// The table whose selected rows are being decided.
    virtual TablePanel* decidingTable() const;

    /// Lets the keys work in that view too.
    void addKeysTo(QTableView* view);
    /// The row of buttons. `more` follows the rarer decisions in the last one's menu.
    QLayout* makeButtons(const QList<QAction*>& more);
    void offerGap(bool isOffered);
    /// To be called whenever the list has been filled.
    void listFilled();

    Session& session() const { return m_session; }

private:
    QAction* addReviewAction(const char* name, const char* icon, const QString& text, Qt::Key key,
                             const QString& help, const std::function<void()>& act);
    void decide(Note::Status status);
    void askForNote();
    void exportAccepted();
    void enableActions();

    Session& m_session;
    TablePanel* m_list;
    QList<QAction*> m_actions; ///< Those that have buttons, and last the one that reopens.
    QAction* m_gap = nullptr;
    bool m_wantsFirstItem = false;
};

} // namespace termfield
