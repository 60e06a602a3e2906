// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/core/failure.h"

#include <QStringList>

#include <vector>

namespace termfield {

/// Io is the translation context of the messages that free functions in model/io give.
struct Io {
    Q_DECLARE_TR_FUNCTIONS(Io)
};

/// An InputError says why a file cannot be used, and on which line.
class InputError : public Failure
{
public:
    InputError(const QString& file, std::size_t line, const QString& cause)
        : Failure(located(file, line, cause))
    {
    }
};

/// NotText is the error for a sound file that holds no text. Among many files, it can be skipped.
class NotText : public InputError
{
public:
    NotText(QString fileName, QString why)
        : InputError(fileName, 0, why), file(std::move(fileName)), cause(std::move(why))
    {
    }

    QString file;
    QString cause;
};

/// FileNotes collects a reader's warnings: what it skipped or had to assume in a usable file. Each
/// cause is reported once, with the first few lines on which it occurred.
class FileNotes
{
    Q_DECLARE_TR_FUNCTIONS(FileNotes)

public:
    explicit FileNotes(QString file) : m_file(std::move(file)) {}

    void add(std::size_t line, const QString& cause);
    QStringList messages() const;

private:
    struct Note {
        QString cause;
        std::vector<std::size_t> firstLines;
        std::size_t occurrences = 0;
    };

    QString m_file;
    std::vector<Note> m_notes;
};

} // namespace termfield
