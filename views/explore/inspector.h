// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/term_html.h"
#include "model/session/item_models/table_model.h"
#include "model/session/session.h"

#include <QStackedWidget>

class QLabel;

namespace termfield {

class ReportView;

/// The selected term in full, or the list of all selected terms.
class Inspector : public QStackedWidget
{
    Q_OBJECT

public:
    explicit Inspector(Session& session, QWidget* parent = nullptr);

private:
    void refresh();
    void showList();
    QString pageOf(Node node, const TermHtml::References& references) const;
    QString introduction() const;

    Session& m_session;
    ReportView* m_page;
    QWidget* m_listPage;
    QLabel* m_listTitle;
    TableModel m_list;
    JobRunner m_jobs;
};

} // namespace termfield
