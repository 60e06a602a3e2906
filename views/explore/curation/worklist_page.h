// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/worklist.h"
#include "views/explore/curation/review_page.h"

class QComboBox;

namespace termfield {

class TermActions;

/// The list of candidates. The rows or terms behind its current item stand in a table of their own.
/// A decision is on the selected rows there if there are any, and otherwise on the selected items.
class WorklistPage : public ReviewPage
{
    Q_OBJECT

public:
    WorklistPage(Session& session, const TermActions& actions);

    /// The table of what stands behind the current item, for the caller to place.
    TablePanel* details() const { return m_details; }
    /// Whether the selected term is that of an item which is selected here.
    bool hasSelectedTerm() const;
    void copyTicket() override;
    void showList(const QString& key);

Q_SIGNALS:
    void itemsChosen();

protected:
    void refresh() override;
    Notes chosenNotes() const override;
    Notes reopenedNotes() const override;
    TablePanel* decidingTable() const override;

private:
    void showItems();
    void showDetails();
    /// Gathers the item's evidence in the background, unless that is done or under way.
    void gatherEvidence(std::uint32_t item);
    std::vector<std::uint32_t> chosenItems() const;
    QStringList chosenObjects() const;
    Notes collectNotes(bool reopens) const;

    QComboBox* m_kind;
    QAction* m_showsDismissed;
    TablePanel* m_details;
    std::optional<Worklist> m_worklist;
    std::vector<std::uint32_t> m_items; ///< The item of each row of the list.
    std::optional<std::uint32_t> m_evidenceItem;
    std::optional<Table> m_evidence; ///< That of m_evidenceItem, once it is gathered.
    JobRunner m_jobs;
    JobRunner m_evidenceJobs;
    bool m_isRefilling = false;
    bool m_seeksSelectedTerm = false; ///< An item was selected in the list of the result before.
};

} // namespace termfield
