// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>
#include <QFile>

#include <memory>
#include <span>

namespace termfield {

/// A file's bytes, decompressed if its content is gzip, bzip2, xz or zstd, or a zip or tar archive
/// of one file. Every failure is an InputError.
class ByteSource
{
    Q_DECLARE_TR_FUNCTIONS(ByteSource)

public:
    explicit ByteSource(const QString& path);
    ~ByteSource();

    /// The path, or a plainer name for a built-in file.
    const QString& name() const { return m_name; }
    /// Fills the buffer unless the file ends first. Returns how much was filled.
    std::size_t read(std::span<char> buffer);
    /// Of the file as stored.
    double fractionRead() const;

private:
    class Stream;
    class Plain;
    class Gzip;
    class Archive;

    QString m_name;
    QFile m_file;
    std::unique_ptr<Stream> m_stream;
};

} // namespace termfield
