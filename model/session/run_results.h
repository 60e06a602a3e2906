// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/job_runner.h"
#include "model/session/run_list.h"

namespace termfield {

/// What is known of a run's result. Both members are empty while it is being worked out.
struct RunLookup {
    std::shared_ptr<const RunResult> result;
    QString problem = {}; ///< Why there will be none.
};

/// The results of runs that are not shown. Each is worked out in the background when it is first
/// asked for, and kept for as long as its run is.
class RunResults : public QObject
{
    Q_OBJECT

public:
    RunLookup of(const Run& run);
    /// Forgets the results of all runs but these.
    void keepOnly(const RunList& list);

Q_SIGNALS:
    /// A result has arrived, or has failed.
    void changed();

private:
    struct Entry {
        Run run;
        RunLookup known;
        std::unique_ptr<JobRunner> job;
    };

    std::vector<std::unique_ptr<Entry>> m_entries;
};

} // namespace termfield
