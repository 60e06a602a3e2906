// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace termfield {

/// Whether a file of that path shows an archive to be a workbook, or another office document.
bool isPartOfOfficeDocument(const QString& path);

/// A Workbook collects the XML files of an .xlsx workbook, and gives its sheets. Throws InputError.
class Workbook
{
public:
    /// How much XML a workbook may hold, and how much text a sheet may give.
    static constexpr qsizetype maxBytes = 256 << 20;

    explicit Workbook(QString path) : m_path(std::move(path)) {}

    /// Whether the archive's file of that path has a share in the sheets' values.
    static bool needs(const QString& part);
    void append(const QString& part, QByteArrayView bytes);

    /// A sheet as tab-separated text, with a line for each row and dates as YYYY-MM-DD. `sheet` is
    /// a name or a number from 1, and may be empty if only one visible sheet has cells. Otherwise
    /// it throws ChoiceNeeded.
    QByteArray sheetAsText(const QString& sheet) const;

private:
    QString m_path;
    std::map<QString, QByteArray> m_parts;
    qsizetype m_bytes = 0;
};

} // namespace termfield
