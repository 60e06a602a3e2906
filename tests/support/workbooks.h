// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "tests/support/archives.h"

namespace termfield::testing {

/// An .xlsx file with these sheets, each given by its name and its XML. Style 1 is a date,
/// and style 2 has three digits.
inline QByteArray workbookOf(const Members& sheets, const QByteArray& sharedStrings = {})
{
    Members parts{{"xl/sharedStrings.xml", "<sst>" + sharedStrings + "</sst>"},
                  {"xl/styles.xml",
                   "<styleSheet><numFmt numFmtId='164' "
                   "formatCode='000'/><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf "
                   "numFmtId='14'/><xf numFmtId='164'/></cellXfs></styleSheet>"}};
    QByteArray entries;
    QByteArray relations;
    for (const auto& [name, xml] : sheets) {
        const QByteArray id = 's' + QByteArray::number(parts.size());
        parts.emplace_back("xl/" + id + ".xml", "<worksheet>" + xml + "</worksheet>");
        entries += "<sheet name='" + name + "' r:id='" + id + "'/>";
        relations += "<Relationship Id='" + id + "' Target='" + id + ".xml'/>";
    }
    parts.emplace_back("xl/workbook.xml", "<workbook xmlns:r='r'>" + entries + "</workbook>");
    parts.emplace_back("xl/_rels/workbook.xml.rels",
                       "<Relationships>" + relations + "</Relationships>");
    return packed(parts, ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP);
}

/// The XML of a sheet with these lines of tab-separated text.
inline QByteArray sheetOf(const QString& text)
{
    QString xml;
    for (const QString& line : text.split('\n')) {
        xml += "<row>";
        for (const QString& cell : line.split('\t')) {
            xml += "<c t='inlineStr'><is><t>" + cell.toHtmlEscaped() + "</t></is></c>";
        }
        xml += "</row>";
    }
    return xml.toUtf8();
}

} // namespace termfield::testing
