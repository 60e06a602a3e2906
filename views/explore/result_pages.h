// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/common/lazy_page.h"

namespace termfield {

class TermActions;

/// A page that shows one thing about the session's result, and only while it is in sight.
class ResultPage : public LazyPage
{
    Q_OBJECT

public:
    /// The branches against the sets.
    static ResultPage* sets(Session& session, const TermActions& actions);
    static ResultPage* terms(Session& session, const TermActions& actions);
    static ResultPage* subtrees(Session& session, const TermActions& actions);
    static ResultPage* notes(Session& session);
    static ResultPage* fit(Session& session);

protected:
    void refresh() override;

private:
    ResultPage(Session& session, QWidget* content, std::function<void()> fill);

    static ResultPage* ofTerms(Session& session, const TermActions& actions, const char* name,
                               const std::function<std::pair<Table, QString>()>& tableAndSummary);

    Session& m_session;
    std::function<void()> m_fill;
};

} // namespace termfield
