// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/explore/curation/review_page.h"

namespace termfield {

class TermActions;

/// The list of findings, in which a decision is a note on the finding's term.
class FindingsPage : public ReviewPage
{
    Q_OBJECT

public:
    FindingsPage(Session& session, TermActions& actions);

    /// Fills the list now, also while it is out of sight.
    void refresh() override;

protected:
    Notes chosenNotes() const override;
    void copyTicket() override;

private:
    std::vector<Node> chosenNodes() const;

    TermActions& m_actions;
};

} // namespace termfield
