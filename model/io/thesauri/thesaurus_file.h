// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/thesauri/thesaurus_format.h"
#include "model/thesaurus/thesaurus.h"

namespace termfield {

/// A ThesaurusSource says where a thesaurus is, and how to read it.
struct ThesaurusSource {
    QString path;
    QString name = {};                          ///< By default, from the path.
    std::optional<ThesaurusFormat> format = {}; ///< By default, told from the content.
    /// Whether to read MyThes's generic, similar and related terms too, and an ontology's broad and
    /// narrow synonyms.
    bool includesLooser = false;
    bool expandsSolrLists = true;
    QString encoding = {}; ///< For text that is not UTF-8. By default, detected.
    QString sheet = {};    ///< Of a workbook: a name, or a number from 1.

    bool operator==(const ThesaurusSource&) const = default;
};

/// A ThesaurusFile is a loaded thesaurus, with the record of how it was read.
struct ThesaurusFile {
    ThesaurusSource source; ///< With the name filled in.
    QString formatName;
    QStringList notes;
    std::shared_ptr<const Thesaurus> thesaurus;
};

QString defaultName(const ThesaurusSource& source);
/// Throws Failure and Cancelled.
ThesaurusFile loadThesaurus(ThesaurusSource source, const Progress& progress = {});
/// The thesaurus as its file is now, or as it was read if that was a pipe or is gone. Throws
/// Failure.
std::shared_ptr<const Thesaurus> latestVersionOf(const ThesaurusFile& file);

/// The thesauri that the system's packages provide.
std::vector<ThesaurusSource> installedThesauri();

} // namespace termfield
