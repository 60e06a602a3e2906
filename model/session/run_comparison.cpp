// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/run_comparison.h"

#include "model/results/study_warnings.h"

namespace termfield {

RunComparison::RunComparison(QObject* parent) : QObject(parent)
{
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& message) {
        m_remark = tr("The baseline cannot be analysed in this way. %1").arg(message);
        Q_EMIT changed();
    });
}

void RunComparison::compare(const Run* before, const std::shared_ptr<const RunResult>& after)
{
    m_jobs.cancel();
    m_diff.reset();
    m_warnings.clear();
    m_remark.clear();
    Q_EMIT changed();
    if (!before || !after) {
        m_before.reset();
        return;
    }
    Run run = *before;
    run.options = baselineOptions(after->run.options, before->options, before->inputs->dataset);
    m_jobs.start({}, [this, run, after, known = m_before](const Progress& progress) {
        const auto earlier = known && known->run == run ? known : analyseRun(run, progress);
        const auto diff = std::make_shared<const AnalysisDiff>(explainingErrors(*run.inputs, [&] {
            return compareAnalyses(earlier->study, earlier->study.analyses.front(), after->study,
                                   after->study.analyses.front(), progress);
        }));
        return [this, earlier, diff] {
            m_before = earlier;
            m_diff = diff;
            for (const QString& warning : withoutFolders(earlier->warnings, earlier->inputs)) {
                m_warnings << tr("Baseline: %1").arg(warning);
            }
            Q_EMIT changed();
        };
    });
}

} // namespace termfield
