// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/compare_document.h"

#include "model/io/input_recipe.h"
#include "model/results/study_warnings.h"

namespace termfield {

AnalysisOptions CompareDocument::Baseline::optionsBeside(AnalysisOptions present) const
{
    present.filter = filter;
    present.mask = mask;
    present.bootstrapReplicates = 0;
    return present;
}

CompareDocument::CompareDocument(ExploreDocument& explore, QObject* parent)
    : QObject(parent), m_explore(explore)
{
    connect(&explore, &ExploreDocument::contentChanged, this, &CompareDocument::compare);
    connect(&m_comparing, &JobRunner::failed, this, [this](const QString& message) {
        m_remark = tr("The baseline cannot be analysed in this way. %1").arg(message);
        Q_EMIT changed();
    });
}

void CompareDocument::pinPresent()
{
    const AnalysisOptions& options = m_explore.analysis()->options;
    setBaseline(std::make_shared<Baseline>(
        Baseline{m_explore.content().inputs, options.filter, options.mask}));
}

void CompareDocument::shareRestrictions()
{
    setBaseline(std::make_shared<Baseline>(
        Baseline{m_baseline->inputs, m_explore.options().filter, m_explore.options().mask}));
}

void CompareDocument::openBaseline(const QStringList& paths, const ReadingChoices& choices)
{
    m_jobs.start(tr("Reading…"),
                 [=, this, present = m_explore.content().inputs, options = m_explore.options()](
                     const Progress& progress) -> JobRunner::Completion {
                     auto loaded = loadOrAsk({paths, choices, {}}, &present, progress);
                     if (const auto* asked = std::get_if<ReadingQuestion>(&loaded)) {
                         return [=, this, question = *asked] {
                             Q_EMIT choiceNeeded({paths, choices, question});
                         };
                     }
                     auto& inputs = std::get<Inputs>(loaded);
                     if (inputs.annotationFiles.empty() && !present.annotationFiles.empty()) {
                         // Another release of the ontology, under the same annotations.
                         inputs.dataset.annotations = present.dataset.annotations;
                         inputs.annotationFiles = present.annotationFiles;
                         inputs.choices.files.insert(present.choices.files.begin(),
                                                     present.choices.files.end());
                         inputs.choices.objects = present.choices.objects;
                         Checksums sums = present.checksums;
                         sums.insert(inputs.checksums);
                         inputs.checksums = sums;
                     }
                     return [this, read = std::make_shared<Baseline>(
                                       Baseline{inputs, options.filter, options.mask})] {
                         setBaseline(read);
                     };
                 });
}

void CompareDocument::setBaseline(std::shared_ptr<const Baseline> baseline)
{
    m_baseline = std::move(baseline);
    m_earlier.reset();
    compare();
}

void CompareDocument::compare()
{
    m_comparing.cancel();
    m_change.reset();
    m_warnings.clear();
    m_remark.clear();
    Q_EMIT changed();
    if (!m_baseline || m_explore.isEmpty()) {
        return;
    }
    m_comparing.start({}, [this, baseline = m_baseline, known = m_earlier,
                           content = m_explore.sharedContent()](const Progress& progress) {
        const auto& after = content->study.analyses.front();
        const AnalysisOptions options = baseline->optionsBeside(after->options);
        try {
            const auto earlier = known && known->analyses.front()->options == options
                                     ? known
                                     : std::make_shared<const Study>(
                                           runStudy(baseline->inputs.dataset, options, progress));
            const auto change = std::make_shared<const AnalysisDiff>(compareAnalyses(
                *earlier, earlier->analyses.front(), content->study, after, progress));
            QStringList warnings = exportedWarnings(baseline->inputs, *earlier);
            for (QString& warning : warnings) {
                warning = tr("Baseline: %1").arg(warning);
            }
            return [this, earlier, change, warnings] {
                m_earlier = earlier;
                m_change = change;
                m_warnings = warnings;
                Q_EMIT changed();
            };
        } catch (const AnalysisError& error) {
            throw Failure(analysisErrorMessage(error, baseline->inputs));
        }
    });
}

} // namespace termfield
