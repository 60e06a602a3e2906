// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/job_runner.h"

#include <QWidget>

namespace termfield {

/// What a JobRunner is doing, how far it is, and a button to cancel. Hidden while it is idle.
class JobStatus : public QWidget
{
    Q_OBJECT

public:
    explicit JobStatus(JobRunner& jobs, QWidget* parent = nullptr);
};

} // namespace termfield
