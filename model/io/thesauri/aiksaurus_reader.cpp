// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/thesauri/thesaurus_readers.h"

#include <QDir>
#include <QtEndian>

namespace termfield {
namespace {

/// One of the two files, in which every record ends with big-endian 16-bit ids and then FFFF.
class Records
{
    Q_DECLARE_TR_FUNCTIONS(Records)

public:
    explicit Records(const QString& path) : m_source(path)
    {
        // Ids of 16 bits leave no room for a file near this size.
        constexpr std::size_t tooLarge = 16 << 20;
        m_bytes.resize(tooLarge);
        m_bytes.resize(m_source.read(m_bytes));
        if (m_bytes.empty() || m_bytes.size() == tooLarge) {
            fail();
        }
    }

    bool atEnd() const { return m_position == m_bytes.size(); }

    std::string takeWord()
    {
        const std::size_t end = m_bytes.find('\0', m_position);
        if (end == npos) {
            fail();
        }
        std::string word = m_bytes.substr(m_position, end - m_position);
        m_position = end + 1;
        std::ranges::replace(word, ':', ' ');
        return repairedUtf8(word);
    }

    /// They must be below `limit`.
    std::vector<std::size_t> takeIds(std::size_t limit)
    {
        constexpr std::size_t endMark = 0xFFFF;
        std::vector<std::size_t> ids;
        while (m_position + 2 <= m_bytes.size()) {
            const std::size_t id = qFromBigEndian<quint16>(&m_bytes[m_position]);
            m_position += 2;
            if (id == endMark) {
                return ids;
            }
            if (id >= limit) {
                break;
            }
            ids.push_back(id);
        }
        fail();
    }

private:
    [[noreturn]] void fail() const
    {
        throw InputError(m_source.name(), 0,
                         tr("damaged or cut off at byte %L1, or not a file of Aiksaurus. Copy "
                            "words.dat and meanings.dat again.")
                             .arg(m_position));
    }

    ByteSource m_source;
    std::string m_bytes;
    std::size_t m_position = 0;
};

} // namespace

std::optional<QString> aiksaurusFolder(const QString& path)
{
    const QStringList names{u"words.dat"_s, u"meanings.dat"_s};
    const QFileInfo info(path);
    const QDir folder(info.isDir() ? path : info.path());
    const bool isWhole = folder.exists(names[0]) && folder.exists(names[1]);
    return isWhole && (info.isDir() || names.contains(info.fileName()))
               ? std::optional(folder.path())
               : std::nullopt;
}

QStringList readAiksaurus(const QString& folder, const Progress& progress,
                          ThesaurusBuilder& builder)
{
    Records meanings(QDir(folder).filePath(u"meanings.dat"_s));
    Records wordFile(QDir(folder).filePath(u"words.dat"_s));
    std::vector<std::string> words;
    while (!wordFile.atEnd()) {
        words.push_back(wordFile.takeWord());
        wordFile.takeIds(std::numeric_limits<std::size_t>::max());
    }
    while (!meanings.atEnd()) {
        progress.throwIfCancelled();
        // The first two ids give the group its title, and are among its members too.
        std::vector<std::string> group;
        for (const std::size_t id : meanings.takeIds(words.size())) {
            group.push_back(words[id]);
        }
        builder.addGroup(group);
    }
    return {};
}

} // namespace termfield
