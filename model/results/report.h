// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>
#include <QUrl>

#include <vector>

namespace termfield {

/// Labelled figures in plain text, which the window and the command line both show.
struct ReportSection {
    struct Row {
        QString label;
        QString value;
        QString explanation = {};
    };

    QString title;
    std::vector<Row> rows;
    QString remark = {};
};

using Report = std::vector<ReportSection>;

/// Compact, for a terminal: without the rows' explanations.
QString reportAsText(const Report& report);
/// For Qt's rich text, with everything escaped. The explanations have the class "quiet".
QString reportAsHtml(const Report& report);
/// Likewise for a list under a heading. Empty if the list is.
QString listAsHtml(const QString& title, const QStringList& items);
// Pieces of a page in Qt's rich text. Each escapes its text, and ReportView styles its classes.
QString htmlHeading(const QString& text);
QString htmlLink(const QUrl& url, const QString& text);
/// Words on use, after the triangle and in the colour of the shift's direction.
QString htmlVerdict(double shift, const QString& text);

/// "label: value, explanation" for each row.
QStringList linesOf(const ReportSection& section);

} // namespace termfield
