// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/common/lazy_page.h"

namespace termfield {

class TablePage;
class TermActions;

/// The page with the table of branches against sets.
class SetsPage : public LazyPage
{
    Q_OBJECT

public:
    SetsPage(Session& session, const TermActions& actions);

protected:
    void refresh() override;

private:
    Session& m_session;
    TablePage* m_table;
};

} // namespace termfield
