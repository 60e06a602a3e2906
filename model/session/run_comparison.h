// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/analysis_diff.h"
#include "model/session/job_runner.h"
#include "model/session/run.h"

namespace termfield {

/// The difference between any two runs, worked out in the background. The earlier run keeps its own
/// files, filters and masks, and follows the later one in every other option.
class RunComparison : public QObject
{
    Q_OBJECT

public:
    explicit RunComparison(QObject* parent = nullptr);

    /// Starts to compare two runs. Either may be null, which ends the comparison.
    void compare(const Run* before, const std::shared_ptr<const RunResult>& after);

    /// The difference; null without two runs, while it is worked out, and if that fails.
    const std::shared_ptr<const AnalysisDiff>& diff() const { return m_diff; }
    /// The earlier run's warnings, each marked as such. Empty without diff().
    const QStringList& warnings() const { return m_warnings; }
    /// Why there is no comparison, if it failed.
    const QString& remark() const { return m_remark; }

Q_SIGNALS:
    void changed();

private:
    std::shared_ptr<const RunResult> m_before; ///< Kept, since often only the later run changes.
    std::shared_ptr<const AnalysisDiff> m_diff;
    QStringList m_warnings;
    QString m_remark;
    JobRunner m_jobs;
};

} // namespace termfield
