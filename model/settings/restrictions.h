// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/statmech/analysis_options.h"

#include <QCoreApplication>

namespace termfield {

/// Restrictions puts filters and masks into plain words.
class Restrictions
{
    Q_DECLARE_TR_FUNCTIONS(Restrictions)

public:
    struct Entry {
        QString text;
        std::function<void(AnalysisOptions&)> lift;
    };

    /// The filters and masks that the user added, so not the standard masks or the exclusion of ND.
    static std::vector<Entry> of(const AnalysisOptions& options, const Ontology& ontology);
    /// Likewise for the root, and for each option of the model that is not at its default.
    static std::vector<Entry> ofModel(const AnalysisOptions& options, const Ontology& ontology);
    /// Every filter and mask in force, in one line. ND is named only if the rows have evidence
    /// codes.
    static QString summary(const AnalysisOptions& options, const Ontology& ontology,
                           bool hasEvidence);
    /// Warnings about names that match nothing in the data, and the like.
    static QStringList warnings(const AnalysisOptions& options, const Ontology& ontology,
                                const AnnotationSet& annotations);

    static QString title(const Facet& facet);
    /// The facet's name in options and files.
    static QString keyword(const Facet& facet);
    static QString nameOf(const Mask& mask, const Ontology& ontology);

private:
    static QStringList absentValues(const RowFilter& filter, const AnnotationSet& annotations);
};

} // namespace termfield
