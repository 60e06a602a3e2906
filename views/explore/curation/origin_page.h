// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/origin.h"
#include "model/session/session.h"
#include "views/common/lazy_page.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace termfield {

class TablePanel;

/// The page of the annotation rows behind the selected term or subtree.
class OriginPage : public LazyPage
{
    Q_OBJECT

public:
    explicit OriginPage(Session& session);

protected:
    void refresh() override;

private:
    TablePanel* makeGroupTable(Facet facet);
    void showOrigin();

    Session& m_session;
    QComboBox* m_view;
    QCheckBox* m_includesSubtree;
    QLabel* m_summary;
    std::map<Facet, TablePanel*> m_groups;
    QWidget* m_allGroups = nullptr;
    TablePanel* m_details;
    std::shared_ptr<const Origin> m_origin;
    JobRunner m_jobs;
};

} // namespace termfield
