// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/report_view.h"

#include "model/core/strings.h"

#include <QEvent>
#include <QScrollBar>

namespace termfield {

ReportView::ReportView(const char* name, const QString& title)
{
    setObjectName(name);
    setAccessibleName(title);
    setOpenLinks(false);
}

void ReportView::showHtml(const QString& html)
{
    m_html = html;
    document()->setDefaultStyleSheet(
        u".quiet { color: %1 }"_s.arg(palette().color(QPalette::PlaceholderText).name()));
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
