// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/job_status.h"

#include "views/common/widgets.h"

#include <QProgressBar>
#include <QToolButton>

namespace termfield {

JobStatus::JobStatus(JobRunner& jobs, QWidget* parent) : QWidget(parent)
{
    QLabel* description = plainLabel();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(160, 12);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelJob");
    cancel->setText(tr("Cancel"));
    cancel->setShortcut(QKeySequence::Cancel);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(description);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    hide();

    connect(cancel, &QToolButton::clicked, &jobs, [this, &jobs] {
        jobs.cancel();
        showStatus(this, tr("Cancelled. Nothing has changed."));
    });
    connect(&jobs, &JobRunner::started, this, [=, this](const QString& text) {
        showStatus(this, {});
        description->setText(text);
        bar->setValue(0);
        show();
    });
    connect(&jobs, &JobRunner::progressed, bar,
            [bar](double fraction) { bar->setValue(qRound(fraction * bar->maximum())); });
    connect(&jobs, &JobRunner::becameIdle, this, &QWidget::hide);
}

} // namespace termfield
