// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/report_view.h"

#include "model/core/strings.h"
#include "views/common/theme.h"

#include <QDesktopServices>
#include <QEvent>
#include <QScrollBar>

namespace termfield {

ReportView::ReportView(const char* name, const QString& title)
{
    setObjectName(name);
    setAccessibleName(title);
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl& link) {
        if (link.scheme() == u"http" || link.scheme() == u"https") {
            QDesktopServices::openUrl(link);
        }
    });
}

void ReportView::showHtml(const QString& html)
{
    m_html = html;
    const auto points = [this](double scale) {
        return QString::number(qRound(scale * font().pointSizeF()));
    };
    document()->setDefaultStyleSheet(
        u"a { text-decoration: none } .quiet { color: %1 } .warning { background-color: %2 } "
        ".under { color: %3; font-weight: bold } .over { color: %4; font-weight: bold } "
        ".title { font-size: %5pt; font-weight: bold } .name { font-size: %6pt; font-weight: bold "
        "} "
        ".lead { font-size: %7pt; margin: 4px 0 } .figure { font-size: %7pt; font-weight: bold } "
        ".heading { font-weight: bold; margin: 14px 0 3px 0 } .tight { margin: 3px 0 }"_s.arg(
            palette().color(QPalette::PlaceholderText).name(),
            ThemeColors::of(palette())(QColor(0xfff3cd)).name(),
            directionColour(1, palette()).name(), directionColour(-1, palette()).name(),
            points(1.8), points(1.3), points(1.15)));
    setHtml(m_html);
}

void ReportView::replaceHtml(const QString& html)
{
    const int position = verticalScrollBar()->value();
    showHtml(html);
    verticalScrollBar()->setValue(position);
}

void ReportView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    // A document takes its colours when it is read.
    if (event->type() == QEvent::PaletteChange) {
        replaceHtml(m_html);
    }
}

} // namespace termfield
