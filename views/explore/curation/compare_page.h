// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "views/common/lazy_page.h"

class QComboBox;

namespace termfield {

class TablePanel;

/// The page of the findings and terms that differ from a baseline.
class ComparePage : public LazyPage
{
    Q_OBJECT

public:
    ComparePage(Session& session);

protected:
    void refresh() override;

private:
    Session& m_session;
    QComboBox* m_view;
    TablePanel* m_table;
    QWidget* m_offer = nullptr;
};

} // namespace termfield
