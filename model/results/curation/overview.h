// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"
#include "model/results/curation/worklist.h"

#include <QUrl>

namespace termfield {

/// An Overview sums up every namespace and set in a few sentences and one table, with links to
/// the places where each can be reviewed.
class Overview
{
    Q_DECLARE_TR_FUNCTIONS(Overview)

public:
    /// A Target is where a link of the page leads.
    struct Target {
        enum class Kind { Findings, List, Term, Data, Input };

        Kind kind = Kind::Data;
        std::size_t analysis = 0; ///< Its index in the study.
        QString name = {};        ///< A set's name for findings, a list's key, or a term's id.

        QUrl url() const;
        static Target fromUrl(const QUrl& url);
    };

    /// Analyses the namespaces that `shown` lacks, and runs the search of every list. Throws
    /// Failure and Cancelled.
    Overview(Inputs inputs, const Study& shown, const AnalysisOptions& options,
             const Progress& progress);

    const Inputs& inputs() const { return m_inputs; }
    const Study& study() const { return m_study; }

    /// The page, with everything from files escaped. Its lists count the items that are undecided.
    QString html(const Notes& notes);

private:
    QString summary() const;
    QString leadingFindings() const;
    QString warnings() const;
    QString findingRows() const;
    QString listRows(const Notes& notes);

    Inputs m_inputs;
    Study m_study;
    QStringList m_warnings;
    std::vector<std::vector<Worklist>> m_lists; ///< By list, and then by analysis.
};

} // namespace termfield
