// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/checksums.h"
#include "model/io/corpora/corpus_files.h"
#include "model/io/thesauri/thesaurus_file.h"
#include "model/thesaurus/comparison.h"

namespace termfield {

/// Everything that the user has chosen for a comparison.
struct LexicalRequest {
    std::vector<ThesaurusSource> thesauri;
    std::vector<CorpusSource> corpora;
    ScoringOptions options;
    QString stopWordFile; ///< If set, it replaces the options' stop words.

    /// The files and folders that it names.
    QStringList paths() const;
};

/// A comparison with the files that it came from.
struct LexicalStudy {
    LexicalRequest request; ///< With distinct names filled in.
    std::vector<ThesaurusFile> thesauri;
    std::vector<CorpusFiles> corpora;
    ComparisonPointer comparison = std::make_shared<Comparison>();
    QStringList warnings;
    Checksums checksums; ///< Filled in only by the window.

    bool isEmpty() const { return thesauri.empty() && corpora.empty(); }
    bool hasScores() const { return !thesauri.empty() && !corpora.empty(); }
};

/// Reads the files that `earlier` has not read alike, and compares. Throws Failure and Cancelled.
LexicalStudy runLexicalStudy(LexicalRequest request, const LexicalStudy& earlier = {},
                             const Progress& progress = {});

/// The thesauri and corpora that are compiled into the program.
LexicalRequest lexicalExample();
QString lexicalExampleCredit();

} // namespace termfield
