// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/common/lazy_page.h"

class QComboBox;

namespace termfield {

class TablePage;
class TermActions;

/// The page that lists places where the ontology or its annotations might be changed.
class CandidatesPage : public LazyPage
{
    Q_OBJECT

public:
    CandidatesPage(Session& session, const TermActions& actions);

protected:
    void refresh() override;

private:
    Session& m_session;
    QComboBox* m_kind;
    TablePage* m_table;
    JobRunner m_jobs;
};

} // namespace termfield
