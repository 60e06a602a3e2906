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

    /// Those that the user has added: without the standard masks and the exclusion of ND.
    static std::vector<Entry> of(const AnalysisOptions& options, const Ontology& ontology);
    /// All of them in a line.
    static QString summary(const AnalysisOptions& options, const Ontology& ontology);
    /// About names that match nothing in the data, and the like.
    static QStringList warnings(const AnalysisOptions& options, const Ontology& ontology,
                                const AnnotationSet& annotations);

    static QString title(Facet facet);
    /// For options and files.
    static QString keyword(Facet facet);
    static QString nameOf(const Mask& mask, const Ontology& ontology);

private:
    static QStringList absentValues(const RowFilter& filter, const AnnotationSet& annotations);
};

} // namespace termfield
