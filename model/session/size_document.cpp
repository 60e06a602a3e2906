// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/size_document.h"

#include "model/core/failure.h"
#include "model/results/sentences.h"

namespace termfield {

SizeDocument::SizeDocument(QObject* parent)
    : QObject(parent), m_study(studySize({}, std::log(SizeSettings::usualObjects), {}))
{
}

void SizeDocument::update(SizeSettings settings, double logObjects)
{
    m_wasNbarLowered = !settings.isPossible();
    if (m_wasNbarLowered) {
        settings.nbar = settings.referenceDepth + 0.99;
    }
    m_study = studySize(settings, logObjects, m_pinnedLambdas, m_study);
    Q_EMIT changed();
}

void SizeDocument::changeSettings(const std::function<void(SizeSettings&)>& edit)
{
    SizeSettings edited = settings();
    edit(edited);
    update(edited, m_study.logObjects);
}

void SizeDocument::setLogObjects(double logObjects)
{
    update(settings(), SizeSettings::logObjectsLimits.clamp(logObjects));
}

void SizeDocument::setPinnedLambdas(std::vector<double> lambdas)
{
    lambdas.erase(lambdas.begin(), lambdas.end() - std::min(lambdas.size(), maxPinned));
    m_pinnedLambdas = std::move(lambdas);
    update(settings(), m_study.logObjects);
}

void SizeDocument::reset(const SizeSettings& settings, std::vector<double> pinnedLambdas)
{
    m_jobs.cancel();
    m_ownData.reset();
    m_pinnedLambdas = std::move(pinnedLambdas);
    update(settings, std::log(SizeSettings::usualObjects));
}

void SizeDocument::useData(std::shared_ptr<const Analysis> analysis)
{
    m_jobs.start(
        tr("Assessing…"), [this, analysis = std::move(analysis)](const Progress& progress) {
            const auto assessment = assessSize(*analysis, progress);
            if (!assessment) {
                throw Failure(analysis->fit() ? tr("This graph is too flat, too narrow or "
                                                   "too deep to stand for a regular tree.")
                                              : Sentences::whyNoFit(*analysis));
            }
            return [this, data = OwnData{Sentences::scopeName(*analysis), *assessment, analysis}] {
                m_ownData = data;
                SizeSettings taken = data.assessment.settings;
                taken.omega = settings().omega;
                update(taken, std::log(data.assessment.objects));
                Q_EMIT ownDataArrived();
            };
        });
}

void SizeDocument::restoreOwnData(std::shared_ptr<const Analysis> analysis)
{
    if (!analysis) {
        return;
    }
    m_jobs.start(
        tr("Assessing…"), [this, analysis = std::move(analysis)](const Progress& progress) {
            return [this, analysis, name = Sentences::scopeName(*analysis),
                    assessment = assessSize(*analysis, progress)] {
                m_ownData =
                    assessment ? std::optional(OwnData{name, *assessment, analysis}) : std::nullopt;
                Q_EMIT changed();
            };
        });
}

const DepthMap& SizeDocument::depthMap()
{
    // A running job is left to finish, so that the map keeps moving while a slider is dragged.
    if (!m_map.isFor(*m_study.staircase) && !m_mapJobs.isBusy()) {
        m_mapJobs.start({}, [this, staircase = m_study.staircase](const Progress& progress) {
            return [this, map = mapDepths(*staircase, progress)] {
                m_map = map;
                Q_EMIT changed();
            };
        });
    }
    return m_map;
}

} // namespace termfield
