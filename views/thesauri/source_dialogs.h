// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/thesauri/lexical_study.h"

#include <QWidget>

namespace termfield {

/// The non-blocking dialogs for how one thesaurus or corpus is named and read.
class SourceDialogs
{
    Q_DECLARE_TR_FUNCTIONS(SourceDialogs)

public:
    static void edit(QWidget* parent, const ThesaurusSource& source,
                     const std::function<void(const ThesaurusSource&)>& accepted);
    /// `knownFields` are offered for JSON.
    static void edit(QWidget* parent, const CorpusSource& source, const QStringList& knownFields,
                     const std::function<void(const CorpusSource&)>& accepted);
};

} // namespace termfield
