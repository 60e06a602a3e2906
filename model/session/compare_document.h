// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/curation/analysis_diff.h"
#include "model/session/explore_document.h"

namespace termfield {

/// A baseline, and how the analysis in Explore differs from it. The baseline has its own files,
/// filters and masks, and follows Explore in everything else.
class CompareDocument : public QObject
{
    Q_OBJECT

public:
    struct Baseline {
        Inputs inputs;
        RowFilter filter;
        MaskOptions mask;

        AnalysisOptions optionsBeside(AnalysisOptions present) const;
    };

    explicit CompareDocument(ExploreDocument& explore, QObject* parent = nullptr);

    /// Takes what Explore shows now, so that other filters or files can be compared with it.
    void pinPresent();
    /// An ontology with annotations, or annotations for the open ontology.
    void openBaseline(const QStringList& paths, const ReadingChoices& choices = {});
    /// Null for none.
    void setBaseline(std::shared_ptr<const Baseline> baseline);
    /// Gives the baseline the filters and masks that Explore has now.
    void shareRestrictions();

    const std::shared_ptr<const Baseline>& baseline() const { return m_baseline; }
    /// Null without a baseline, while it is worked out, and if that fails.
    const std::shared_ptr<const AnalysisDiff>& change() const { return m_change; }
    /// The baseline's warnings, each marked as such. Empty without change().
    const QStringList& warnings() const { return m_warnings; }
    /// Why there is no comparison, if it failed.
    const QString& remark() const { return m_remark; }
    JobRunner& jobs() { return m_jobs; }

Q_SIGNALS:
    void changed();
    /// The answer is a call of openBaseline().
    void choiceNeeded(const termfield::ExploreDocument::PendingFiles& files);

private:
    void compare();

    ExploreDocument& m_explore;
    std::shared_ptr<const Baseline> m_baseline;
    std::shared_ptr<const Study> m_earlier;
    std::shared_ptr<const AnalysisDiff> m_change;
    QStringList m_warnings;
    QString m_remark;
    JobRunner m_jobs;
    JobRunner m_comparing;
};

} // namespace termfield
