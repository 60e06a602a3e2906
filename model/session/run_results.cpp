// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/run_results.h"

namespace termfield {

RunLookup RunResults::of(const Run& run)
{
    if (const auto found = std::ranges::find(m_entries, run, &Entry::run);
        found != m_entries.end()) {
        return (*found)->known;
    }
    m_entries.push_back(std::make_unique<Entry>(Entry{run, {}, std::make_unique<JobRunner>()}));
    Entry* entry = m_entries.back().get();
    connect(entry->job.get(), &JobRunner::failed, this,
            [entry](const QString& message) { entry->known.problem = message; });
    // Queued, because a listener may remove the run, and with it the sender.
    connect(entry->job.get(), &JobRunner::becameIdle, this, &RunResults::changed,
            Qt::QueuedConnection);
    entry->job->start({}, [entry, run](const Progress& progress) {
        return [entry, result = analyseRun(run, progress)] { entry->known.result = result; };
    });
    return {};
}

void RunResults::keepOnly(const RunList& list)
{
    std::erase_if(m_entries, [&](const std::unique_ptr<Entry>& entry) {
        return std::ranges::none_of(list.runs,
                                    [&](const auto& named) { return named.second == entry->run; });
    });
}

} // namespace termfield
