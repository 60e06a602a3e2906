// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/thesauri/thesaurus_file.h"
#include "model/thesaurus/synonym_rule.h"

#include <set>

namespace termfield {

/// Visits each rule with its line. A rule is a line in a Solr, Moby or OpenThesaurus file or a
/// table of pairs, which is read again. In any other thesaurus it is a headword with its synonyms,
/// and its line is 0. Throws Failure and Cancelled.
void forEachRule(const ThesaurusFile& file, const Progress& progress,
                 const std::function<void(const SynonymRule&, std::size_t line)>& visit);

/// A ThesaurusEdit is a thesaurus's file as it now is, with some rules added and others removed.
/// Every other byte stays. For a format without lines to edit, it is a table of the changed pairs.
struct ThesaurusEdit {
    struct Line {
        bool isAdded = false;
        std::size_t number = 0; ///< In the old file if it is removed, and else in the new.
        QString text;
    };

    /// Pairs that the file has are not added again. Throws Cancelled, and Failure also if the
    /// result could not be read back.
    ThesaurusEdit(const ThesaurusFile& file, const std::set<SynonymRule>& added,
                  const std::set<SynonymRule>& removed, const Progress& progress = {});

    /// Writes the content to the thesaurus's own file. Throws Failure if that has changed since.
    void replaceFile() const;

    ThesaurusSource source;
    std::set<SynonymRule> addedRules;   ///< With those that the file had already.
    std::set<SynonymRule> removedRules; ///< Those that were found.
    std::set<SynonymRule> absentRules;  ///< Those that were to be removed, but are not in the file.
    /// The file's format, if its new content would be taken for another.
    std::optional<ThesaurusFormat> formatToState;
    std::vector<Line> diff;
    QByteArray before;
    QByteArray content;
    QString suffix = QStringLiteral("tsv"); ///< For a copy.
    bool isListOfChanges = false;
    /// False also for a file that is compressed, a workbook, built in or not writable.
    bool canReplaceFile = false;
};

} // namespace termfield
