// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/curation/overview.h"
#include "model/session/session.h"
#include "views/common/lazy_page.h"

namespace termfield {

class Plot;
class ReportView;

/// The page that follows loading: what stands out in every namespace and set, beside their icicle.
class OverviewPage : public LazyPage
{
    Q_OBJECT

public:
    explicit OverviewPage(Session& session);

    Plot* plot() const { return m_plot; }
    JobRunner& jobs() { return m_jobs; }

Q_SIGNALS:
    /// A link was followed. The session is already on its way to the target's namespace and set.
    void targetChosen(const termfield::Overview::Target& target);

protected:
    void refresh() override;

private:
    void follow(const QUrl& link);

    Session& m_session;
    ReportView* m_text;
    Plot* m_plot;
    std::optional<Run> m_run; ///< What the overview is of, or will be.
    std::shared_ptr<Overview> m_overview;
    JobRunner m_jobs;
};

} // namespace termfield
