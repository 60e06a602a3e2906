// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/byte_source.h"

#include "model/core/strings.h"
#include "model/io/input_error.h"
#include "model/io/workbook_sheet.h"

#include <QDir>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <array>
#include <atomic>
#include <future>

namespace termfield {
namespace {

using SourceBlock = std::array<char, 1 << 16>;

[[noreturn]] void failUnreadable(const QString& name, const QFile& file)
{
    throw InputError(name, 0, ByteSource::tr("cannot be read: %1").arg(file.errorString()));
}

[[noreturn]] void failSeveralFiles(const QString& name)
{
    throw InputError(name, 0,
                     ByteSource::tr("this archive holds more than one file. Unpack it, and open "
                                    "the file that you want."));
}

[[noreturn]] void failDamaged(const QString& name)
{
    throw InputError(name, 0,
                     ByteSource::tr("the compressed data is damaged or cut off. Download or copy "
                                    "the file again."));
}

using ArchiveHandle = std::unique_ptr<archive, decltype(&archive_read_free)>;

ArchiveHandle newArchive()
{
    ArchiveHandle handle(archive_read_new(), &archive_read_free);
    // Not archive_read_support_filter_all, which would start other programs.
    archive_read_support_filter_bzip2(handle.get());
    archive_read_support_filter_compress(handle.get());
    archive_read_support_filter_xz(handle.get());
    archive_read_support_filter_zstd(handle.get());
    archive_read_support_format_tar(handle.get());
    archive_read_support_format_zip_streamable(handle.get());
    archive_read_support_format_empty(handle.get());
    archive_read_support_format_raw(handle.get());
    return handle;
}

/// Whether libarchive knows the head. Opening fails only if it has begun to unpack, and needs more.
bool isArchiveOrCompressed(std::string_view head)
{
    const ArchiveHandle probe = newArchive();
    archive_entry* entry = nullptr;
    return archive_read_open_memory(probe.get(), head.data(), head.size()) != ARCHIVE_OK ||
           archive_filter_code(probe.get(), 0) != ARCHIVE_FILTER_NONE ||
           (archive_read_next_header(probe.get(), &entry) != ARCHIVE_EOF &&
            archive_format(probe.get()) != ARCHIVE_FORMAT_RAW);
}

} // namespace

class ByteSource::Stream
{
public:
    explicit Stream(QString sourceName) : name(std::move(sourceName)) {}
    Stream(const Stream&) = delete;
    virtual ~Stream() = default;

    /// Returns 0 only at the end.
    virtual std::size_t readSome(std::span<char> buffer) = 0;

    std::size_t fill(std::span<char> buffer)
    {
        std::size_t filled = std::min(buffer.size(), m_peeked.size());
        m_peeked.copy(buffer.data(), filled);
        m_peeked.erase(0, filled);
        while (filled < buffer.size() && !m_ended) {
            const std::size_t count = readSome(buffer.subspan(filled));
            m_ended = count == 0;
            filled += count;
        }
        return filled;
    }

    /// The first bytes, which fill() will still deliver.
    std::string_view peek()
    {
        std::string head(512, '\0');
        head.resize(fill(head));
        m_peeked = std::move(head);
        return m_peeked;
    }

    const QString name;

private:
    std::string m_peeked;
    bool m_ended = false;
};

/// A File is a QFile that counts the bytes read, since a pipe has no position to ask for.
struct ByteSource::File : QFile {
    using QFile::QFile;
    std::atomic<std::size_t> bytesTaken = 0;
    std::size_t storedBytes = 0; ///< 0 for a pipe.
};

class ByteSource::Plain : public Stream
{
public:
    Plain(QString sourceName, File& file) : Stream(std::move(sourceName)), m_file(file) {}

    std::size_t readSome(std::span<char> buffer) override
    {
        const qint64 count = m_file.read(buffer.data(), static_cast<qint64>(buffer.size()));
        if (count < 0) {
            failUnreadable(name, m_file);
        }
        m_file.bytesTaken += count;
        return static_cast<std::size_t>(count);
    }

private:
    File& m_file;
};

/// Gzip decompresses with zlib, because libarchive does not check gzip's checksum, and would read a
/// damaged download as if it were sound.
class ByteSource::Gzip : public Stream
{
public:
    explicit Gzip(std::unique_ptr<Stream> input) : Stream(input->name), m_input(std::move(input))
    {
        constexpr int expectGzipHeader = 16;
        if (inflateInit2(&m_zlib, MAX_WBITS + expectGzipHeader) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~Gzip() override { inflateEnd(&m_zlib); }

    std::size_t readSome(std::span<char> buffer) override
    {
        m_zlib.next_out = reinterpret_cast<Bytef*>(buffer.data());
        m_zlib.avail_out = static_cast<uInt>(buffer.size());
        while (m_zlib.avail_out == buffer.size()) {
            if (m_zlib.avail_in == 0) {
                m_zlib.next_in = reinterpret_cast<Bytef*>(m_block.data());
                m_zlib.avail_in = static_cast<uInt>(m_input->fill(m_block));
            }
            if (m_status == Z_STREAM_END) {
                if (m_zlib.avail_in == 0) {
                    break;
                }
                // A tape or a tar file pads the last member with zeros.
                if (*m_zlib.next_in == 0) {
                    ++m_zlib.next_in;
                    --m_zlib.avail_in;
                    continue;
                }
                // Files that were joined with cat, or written by bgzip, have several members.
                inflateReset(&m_zlib);
            }
            m_status = inflate(&m_zlib, Z_NO_FLUSH);
            if (m_status != Z_OK && m_status != Z_STREAM_END) {
                failDamaged(name);
            }
        }
        return buffer.size() - m_zlib.avail_out;
    }

private:
    std::unique_ptr<Stream> m_input;
    SourceBlock m_block{};
    z_stream m_zlib{};
    int m_status = Z_OK;
};

class ByteSource::Archive : public Stream
{
public:
    Archive(std::unique_ptr<Stream> input, Archives archives)
        : Stream(input->name), m_input(std::move(input)), m_archives(archives)
    {
        check(archive_read_open(m_archive.get(), this, nullptr, &Archive::supply, nullptr));
        m_isExhausted = !advanceToFile();
    }

    /// Whether it is a zip or tar archive, and not just one compressed file.
    bool holdsFiles() const
    {
        return archive_format(m_archive.get()) != ARCHIVE_FORMAT_RAW &&
               archive_format(m_archive.get()) != ARCHIVE_FORMAT_EMPTY;
    }

    bool isOfficeDocument() const { return isPartOfOfficeDocument(m_filePath); }

    std::optional<QString> nextFile()
    {
        m_isExhausted =
            m_isExhausted || (std::exchange(m_firstFileTaken, true) && !advanceToFile());
        return m_isExhausted ? std::nullopt : std::optional(m_filePath);
    }

    std::size_t readFromFile(std::span<char> buffer)
    {
        const la_ssize_t count = archive_read_data(m_archive.get(), buffer.data(), buffer.size());
        check(count);
        return static_cast<std::size_t>(count);
    }

    std::size_t readSome(std::span<char> buffer) override
    {
        if (m_isExhausted) {
            return 0;
        }
        const std::size_t count = readFromFile(buffer);
        if (count == 0 && advanceToFile()) {
            failSeveralFiles(name);
        }
        return count;
    }

private:
    /// libarchive's read callback. An exception must not pass through it, and is kept for check().
    static la_ssize_t supply(archive*, void* client, const void** block)
    {
        auto* self = static_cast<Archive*>(client);
        *block = self->m_block.data();
        try {
            return static_cast<la_ssize_t>(self->m_input->fill(self->m_block));
        } catch (...) {
            self->m_inputFailure = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    void check(la_ssize_t status) const
    {
        if (m_inputFailure) {
            std::rethrow_exception(m_inputFailure);
        }
        if (status < 0) {
            failDamaged(name);
        }
    }

    bool advanceToFile()
    {
        archive_entry* entry = nullptr;
        for (;;) {
            const int status = archive_read_next_header(m_archive.get(), &entry);
            if (status == ARCHIVE_EOF) {
                return false;
            }
            // A warning here is about the encoding of the member's name.
            check(status == ARCHIVE_WARN ? ARCHIVE_OK : status);
            m_filePath = withoutControls(QString::fromUtf8(archive_entry_pathname(entry)));
            if (archive_entry_is_encrypted(entry) != 0) {
                throw InputError(
                    name, 0,
                    tr("this archive is protected by a password. Unpack it, and open the result."));
            }
            if (m_archives == Archives::AsFolders && isOfficeDocument()) {
                throw NotText(name, tr("this is an office document. Save it as plain text."));
            }
            const bool isMacMetadata = QFileInfo(m_filePath).fileName().startsWith(u"._");
            if (archive_entry_filetype(entry) == AE_IFREG && !isMacMetadata) {
                return true;
            }
        }
    }

    std::unique_ptr<Stream> m_input;
    SourceBlock m_block{};
    std::exception_ptr m_inputFailure;
    ArchiveHandle m_archive = newArchive();
    Archives m_archives;
    QString m_filePath;
    bool m_isExhausted = false;
    bool m_firstFileTaken = false;
};

class ByteSource::Member : public Stream
{
public:
    Member(QString sourceName, Archive& container)
        : Stream(std::move(sourceName)), m_container(container)
    {
    }
    std::size_t readSome(std::span<char> buffer) override
    {
        return m_container.readFromFile(buffer);
    }

private:
    Archive& m_container;
};

class ByteSource::Sheet : public Stream
{
public:
    Sheet(QString sourceName, QByteArray text)
        : Stream(std::move(sourceName)), m_text(std::move(text))
    {
    }

    std::size_t readSome(std::span<char> buffer) override
    {
        const std::size_t count = m_unread.copy(buffer.data(), buffer.size());
        m_unread.remove_prefix(count);
        return count;
    }

private:
    QByteArray m_text;
    std::string_view m_unread{m_text.constData(), static_cast<std::size_t>(m_text.size())};
};

/// Unpacks the next block on another thread while the last is parsed.
class ByteSource::ReadAhead : public Stream
{
public:
    explicit ReadAhead(std::unique_ptr<Stream> input)
        : Stream(input->name), m_input(std::move(input))
    {
        fetch();
    }

    std::size_t readSome(std::span<char> buffer) override
    {
        if (m_unread.empty() && m_fetching.valid()) {
            const std::size_t count = m_fetching.get();
            m_block.swap(m_nextBlock);
            m_unread = {m_block.data(), count};
            if (count > 0) {
                fetch();
            }
        }
        const std::size_t count = m_unread.copy(buffer.data(), buffer.size());
        m_unread.remove_prefix(count);
        return count;
    }

private:
    static constexpr std::size_t blockSize = 1 << 19;

    void fetch()
    {
        m_fetching = std::async(std::launch::async, [this] { return m_input->fill(m_nextBlock); });
    }

    std::unique_ptr<Stream> m_input;
    std::vector<char> m_block = std::vector<char>(blockSize);
    std::vector<char> m_nextBlock = std::vector<char>(blockSize);
    std::string_view m_unread;
    std::future<std::size_t> m_fetching; ///< Last, so that it is waited for first.
};

ByteSource::ByteSource(const QString& path, Archives archives) : ByteSource(path, archives, {}) {}

ByteSource::ByteSource(const QString& path, const QString& sheet)
    : ByteSource(path, Archives::OfOneFile, sheet)
{
}

ByteSource::ByteSource(const QString& path, Archives archives, const QString& sheet)
    : m_name(path.startsWith(u":/") ? QFileInfo(path).fileName() : QDir::toNativeSeparators(path)),
      m_file(std::make_shared<File>(path))
{
    if (QFileInfo(path).isDir()) {
        throw InputError(m_name, 0, tr("this is a folder. Choose a file in it."));
    }
    if (!m_file->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw InputError(m_name, 0, tr("cannot be opened: %1").arg(m_file->errorString()));
    }
    m_file->storedBytes = m_file->isSequential() ? 0 : static_cast<std::size_t>(m_file->size());
    m_stream = std::make_unique<Plain>(m_name, *m_file);
    const Stream* stored = m_stream.get();
    unwrap(archives, sheet);
    // Waiting for a pipe could not be cancelled.
    m_mayReadAhead = m_stream.get() != stored && !m_archive && m_file->storedBytes > 0;
}

ByteSource::ByteSource(const ByteSource& archive, std::unique_ptr<Stream> member)
    : m_name(member->name), m_file(archive.m_file), m_stream(std::move(member)),
      m_bytesGiven(archive.m_bytesGiven)
{
    unwrap(Archives::AsFolders);
}

QByteArray ByteSource::readSheet(Archive& container, const QString& sheet)
{
    Workbook workbook(m_file->fileName());
    SourceBlock block;
    while (const auto path = container.nextFile()) {
        while (const std::size_t count =
                   Workbook::needs(*path) ? container.readFromFile(block) : 0) {
            countGiven(count);
            workbook.append(*path, QByteArrayView(block.data(), static_cast<qsizetype>(count)));
        }
    }
    *m_bytesGiven = 0;
    return workbook.sheetAsText(sheet);
}

void ByteSource::unwrap(Archives archives, const QString& sheet)
{
    // Enough for a compressed file in a compressed archive.
    constexpr int maxLayers = 3;
    for (int layer = 0; layer < maxLayers && !m_archive; ++layer) {
        const std::string_view head = m_stream->peek();
        if (head.starts_with("\x1F\x8B")) {
            m_stream = std::make_unique<Gzip>(std::move(m_stream));
        } else if (isArchiveOrCompressed(head)) {
            auto opened = std::make_unique<Archive>(std::move(m_stream), archives);
            if (opened->isOfficeDocument()) {
                m_stream = std::make_unique<Sheet>(m_name, readSheet(*opened, sheet));
                return;
            }
            m_archive =
                archives == Archives::AsFolders && opened->holdsFiles() ? opened.get() : nullptr;
            m_stream = std::move(opened);
        } else {
            break;
        }
    }
}

ByteSource::ByteSource(ByteSource&&) noexcept = default;
ByteSource::~ByteSource() = default;

std::optional<ByteSource> ByteSource::nextMember()
{
    const auto path = m_archive->nextFile();
    if (!path) {
        return std::nullopt;
    }
    return ByteSource(*this, std::make_unique<Member>(
                                 QDir::toNativeSeparators(m_name + u'/' + *path), *m_archive));
}

std::size_t ByteSource::read(std::span<char> buffer)
{
    // Many files are opened only for a look at their head.
    constexpr std::size_t beyondHead = 1 << 19;
    if (*m_bytesGiven >= beyondHead && std::exchange(m_mayReadAhead, false)) {
        m_stream = std::make_unique<ReadAhead>(std::move(m_stream));
    }
    const std::size_t count = m_stream->fill(buffer);
    countGiven(count);
    return count;
}

void ByteSource::countGiven(std::size_t bytes)
{
    *m_bytesGiven += bytes;
    if (*m_bytesGiven > freeBytes && *m_bytesGiven / maxExpansion > m_file->bytesTaken) {
        throw InputError(m_name, 0,
                         tr("it unpacks to more than %1 times its size, as no real data does. If "
                            "you trust it, unpack it and open the result.")
                             .arg(maxExpansion));
    }
}

double ByteSource::fractionRead() const
{
    return m_file->storedBytes == 0
               ? 0
               : static_cast<double>(m_file->bytesTaken) / static_cast<double>(m_file->storedBytes);
}

} // namespace termfield
