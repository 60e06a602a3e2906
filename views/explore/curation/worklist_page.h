// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/worklist.h"
#include "model/session/session.h"
#include "views/common/lazy_page.h"

class QCheckBox;
class QComboBox;

namespace termfield {

class TablePanel;
class TermActions;

/// The page on which an editor works through the candidates: a list on the left, and the rows or
/// terms behind its current item on the right. A decision is on the selected rows if there are any,
/// and otherwise on the selected items.
class WorklistPage : public LazyPage
{
    Q_OBJECT

public:
    WorklistPage(Session& session, const TermActions& actions);

protected:
    void refresh() override;

private:
    QLayout* makeButtons(const TermActions& actions);
    void showItems();
    void showDetails();
    void enableButtons();
    std::vector<std::uint32_t> chosenItems() const;
    QStringList chosenObjects() const;
    Notes chosenNotes() const;
    void decide(Note::Status status);
    void askForNote();
    void copyTicket();
    void exportAccepted();

    Session& m_session;
    QComboBox* m_kind;
    QCheckBox* m_showsDismissed;
    TablePanel* m_list;
    TablePanel* m_details;
    QList<QWidget*> m_needItem;
    QWidget* m_gap = nullptr;
    std::optional<Worklist> m_worklist;
    std::vector<std::uint32_t> m_items; ///< The item of each row of the list.
    JobRunner m_jobs;
};

} // namespace termfield
