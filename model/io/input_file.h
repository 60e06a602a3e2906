// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"

namespace termfield {

/// A SourceFile is the record of a file that was read.
struct SourceFile {
    QString path;
    QString name; ///< For messages.
    FileFormat format = FileFormat::Table;
    QStringList notes;
    /// Set if its columns or its taxon could have been chosen otherwise.
    std::optional<ReadingQuestion> question = {};
    QString version = {}; ///< The date or version in an annotation file's header, if it has one.
};

/// An InputFile is a file or folder whose format is known, and that is yet to be read. It is opened
/// only once, so that a pipe can be read too.
struct InputFile {
    /// Throws InputError.
    InputFile(QString filePath, FileChoices fileChoices);

    /// The record of this file, once it has been read.
    SourceFile source(const QStringList& otherNotes = {},
                      std::optional<ReadingQuestion> question = {}) const;
    /// The user's choices of columns that apply to this file's format.
    std::vector<ColumnChoice> chosenColumns() const;

    QString path;
    QString name;
    FileChoices choices;
    QString version;
    FileFormat format = FileFormat::Table;
    std::unique_ptr<LineReader> reader; ///< Null for a folder, and for an archive of several files.
};

} // namespace termfield
