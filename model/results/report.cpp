// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/report.h"

#include "model/core/strings.h"

#include <QStringList>

namespace termfield {
namespace {

QString wrapped(const QString& paragraph)
{
    constexpr qsizetype width = 96;
    QString text;
    qsizetype lineStart = 0;
    for (const QString& word : paragraph.split(u' ')) {
        if (text.size() > lineStart && text.size() - lineStart + word.size() >= width) {
            text += u'\n';
            lineStart = text.size();
        }
        text += (text.size() == lineStart ? u"  "_s : u" "_s) + word;
    }
    return text + u'\n';
}

} // namespace

QString reportAsText(const Report& report)
{
    QString text;
    for (const ReportSection& section : report) {
        qsizetype labelWidth = 0;
        for (const auto& row : section.rows) {
            labelWidth = std::max(labelWidth, row.label.size());
        }
        text += section.title + u'\n';
        for (const auto& row : section.rows) {
            text += u"  "_s + row.label.leftJustified(labelWidth + 2) + row.value + u'\n';
        }
        text += (section.remark.isEmpty() ? QString() : wrapped(section.remark)) + u'\n';
    }
    return text;
}

QString reportAsHtml(const Report& report)
{
    QString html;
    for (const ReportSection& section : report) {
        html += u"<h4>%1</h4><table cellspacing='0' cellpadding='2'>"_s.arg(
            section.title.toHtmlEscaped());
        for (const auto& row : section.rows) {
            html += QStringLiteral("<tr><td style='white-space:nowrap; padding-right:12px'>%1</td>"
                                   "<td style='padding-right:12px; %4'><b>%2</b></td>"
                                   "<td class='quiet'>%3</td></tr>")
                        .arg(row.label.toHtmlEscaped(), row.value.toHtmlEscaped(),
                             row.explanation.toHtmlEscaped(),
                             row.value.size() < 40 ? u"white-space:nowrap" : u"");
        }
        html += u"</table>";
        if (!section.remark.isEmpty()) {
            html += u"<p>%1</p>"_s.arg(section.remark.toHtmlEscaped());
        }
    }
    return html;
}

QString listAsHtml(const QString& title, const QStringList& items)
{
    QString html;
    for (const QString& item : items) {
        html += u"<li>%1</li>"_s.arg(item.toHtmlEscaped());
    }
    return html.isEmpty() ? html : u"<h4>%1</h4><ul>%2</ul>"_s.arg(title.toHtmlEscaped(), html);
}

QString htmlHeading(const QString& text)
{
    return u"<p class='heading'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QString htmlLink(const QUrl& url, const QString& text)
{
    return u"<a href=\"%1\">%2</a>"_s.arg(QString::fromLatin1(url.toEncoded()).toHtmlEscaped(),
                                          text.toHtmlEscaped());
}

QString htmlVerdict(double shift, const QString& text)
{
    return (shift > 0 ? u"<span class='under'>▼&nbsp;%1</span>"_s
                      : u"<span class='over'>▲&nbsp;%1</span>"_s)
        .arg(text.toHtmlEscaped());
}

QStringList linesOf(const ReportSection& section)
{
    QStringList lines;
    for (const auto& [label, value, explanation] : section.rows) {
        lines << label + u": "_s + (explanation.isEmpty() ? value : value + u", "_s + explanation);
    }
    return lines;
}

} // namespace termfield
