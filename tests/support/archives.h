// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QList>

#include <archive.h>
#include <archive_entry.h>

namespace termfield::testing {

/// Names with their contents.
using Members = QList<std::pair<QByteArray, QByteArray>>;

inline QByteArray packed(const Members& members, int filter, int format)
{
    QByteArray bytes;
    archive* writer = archive_write_new();
    archive_write_add_filter(writer, filter);
    archive_write_set_format(writer, format);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open(
        writer, &bytes, nullptr,
        [](archive*, void* client, const void* block, std::size_t size) {
            static_cast<QByteArray*>(client)->append(static_cast<const char*>(block),
                                                     static_cast<qsizetype>(size));
            return static_cast<la_ssize_t>(size);
        },
        nullptr);
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, content.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, content.constData(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

/// With the same content in each member.
inline QByteArray packed(const QByteArray& content, int filter, int format = ARCHIVE_FORMAT_RAW,
                         const QList<QByteArray>& names = {"data"})
{
    Members members;
    for (const QByteArray& name : names) {
        members.emplace_back(name, content);
    }
    return packed(members, filter, format);
}

} // namespace termfield::testing
