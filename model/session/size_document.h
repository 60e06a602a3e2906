// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/job_runner.h"
#include "model/statmech/size/size_study.h"

namespace termfield {

/// The state of the Optimal size workspace. Its study follows each change at once.
class SizeDocument : public QObject
{
    Q_OBJECT

public:
    static constexpr std::size_t maxPinned = 5;

    /// The assessment of the user's ontology, which is shown beside the regular trees.
    struct OwnData {
        QString name;
        SizeAssessment assessment;
        std::shared_ptr<const Analysis> analysis;
    };

    explicit SizeDocument(QObject* parent = nullptr);

    const SizeStudy& study() const { return m_study; }
    const SizeSettings& settings() const { return m_study.settings(); }
    const std::vector<double>& pinnedLambdas() const { return m_pinnedLambdas; }
    /// Whether the last change asked for an impossible n-bar, which was lowered.
    bool wasNbarLowered() const { return m_wasNbarLowered; }
    const std::optional<OwnData>& ownData() const { return m_ownData; }

    void changeSettings(const std::function<void(SizeSettings&)>& edit);
    void setLogObjects(double logObjects);
    /// Sets the values of λ whose curves are kept. Beyond maxPinned, the oldest ones go.
    void setPinnedLambdas(std::vector<double> lambdas);
    /// Sets everything at once, and removes the user's data.
    void reset(const SizeSettings& settings, std::vector<double> pinnedLambdas);
    /// Assesses the analysis in the background, and then takes its values.
    void useData(std::shared_ptr<const Analysis> analysis);

    /// Assesses the analysis, which may be null, but leaves the settings as they are.
    void restoreOwnData(std::shared_ptr<const Analysis> analysis);
    /// Whether there is an assessment of the user's data, or one is being made.
    bool hasOwnData() const { return m_ownData || m_jobs.isBusy(); }
    /// The newest map, which may lag behind the settings; a fitting one is then on its way.
    const DepthMap& depthMap();
    JobRunner& jobs() { return m_jobs; }

Q_SIGNALS:
    void changed();
    void ownDataArrived();

private:
    void update(SizeSettings settings, double logObjects);

    SizeStudy m_study;
    std::vector<double> m_pinnedLambdas;
    bool m_wasNbarLowered = false;
    std::optional<OwnData> m_ownData;
    DepthMap m_map;
    JobRunner m_jobs;
    JobRunner m_mapJobs;
};

} // namespace termfield
