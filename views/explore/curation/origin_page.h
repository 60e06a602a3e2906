// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/origin.h"
#include "model/session/session.h"
#include "views/common/lazy_page.h"

class QCheckBox;
class QComboBox;

namespace termfield {

class TablePanel;

/// The page of the annotation rows behind the selected term or subtree, in one of several views.
class OriginPage : public LazyPage
{
    Q_OBJECT

public:
    explicit OriginPage(Session& session);

protected:
    void refresh() override;

private:
    struct View {
        QString title;
        std::function<Table(const std::shared_ptr<const Origin>&)> table;
        bool namesTerms = false;
        std::optional<Facet> facet = {}; ///< Set if each row is a value of it.
    };

    void offerViews();
    void addFilterAction(const QString& text,
                         const std::function<void(ValueFilter&, const std::string&)>& edit);
    void showOrigin();

    Session& m_session;
    std::vector<View> m_views;
    QComboBox* m_view;
    QCheckBox* m_includesSubtree;
    TablePanel* m_table;
    QList<QAction*> m_filterActions;
    std::shared_ptr<const Origin> m_origin;
    JobRunner m_jobs;
};

} // namespace termfield
