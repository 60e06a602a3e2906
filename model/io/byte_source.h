// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>
#include <QFile>

#include <memory>
#include <optional>
#include <span>

namespace termfield {

/// A ByteSource is a stream of a file's bytes, decompressed if they are gzip, bzip2, xz or zstd, or
/// a zip or tar archive. A workbook gives one sheet as text. Every failure is an InputError.
class ByteSource
{
    Q_DECLARE_TR_FUNCTIONS(ByteSource)

public:
    enum class Archives {
        OfOneFile, ///< An archive is read as its only file.
        AsFolders, ///< Its files are read one by one, through nextMember().
    };

    /// The limit on decompression bombs: a file that expands more than this is refused, once it has
    /// given freeBytes. Real files expand up to about 100 times.
    static constexpr std::size_t maxExpansion = 500;
    static constexpr std::size_t freeBytes = 64 << 20;

    explicit ByteSource(const QString& path, Archives archives = Archives::OfOneFile);
    ByteSource(const QString& path, const QString& sheet);
    ByteSource(ByteSource&&) noexcept;
    ~ByteSource();

    /// The path, or a plainer name for a built-in file.
    const QString& name() const { return m_name; }
    /// Fills the buffer unless the file ends first. Returns how much was filled.
    std::size_t read(std::span<char> buffer);
    /// The fraction of the stored, perhaps compressed, file that has been read.
    double fractionRead() const;

    /// Whether it has members to read, which requires Archives::AsFolders.
    bool isArchive() const { return m_archive != nullptr; }
    /// The archive's next file, which can be read until the following call.
    std::optional<ByteSource> nextMember();

private:
    struct File;
    class Stream;
    class Plain;
    class Gzip;
    class Archive;
    class Member;
    class Sheet;
    class ReadAhead;

    ByteSource(const ByteSource& archive, std::unique_ptr<Stream> member);
    ByteSource(const QString& path, Archives archives, const QString& sheet);
    void unwrap(Archives archives, const QString& sheet = {});
    /// Adds to the bytes unpacked, and throws if they are too many for the file.
    void countGiven(std::size_t bytes);
    QByteArray readSheet(Archive& container, const QString& sheet);

    QString m_name;
    std::shared_ptr<File> m_file;
    std::unique_ptr<Stream> m_stream;
    Archive* m_archive = nullptr;
    bool m_mayReadAhead = false;
    /// The bytes unpacked so far, shared with the members so that many small bombs add up.
    std::shared_ptr<std::size_t> m_bytesGiven = std::make_shared<std::size_t>(0);
};

} // namespace termfield
