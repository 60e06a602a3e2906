// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QTextBrowser>

namespace termfield {

/// A text browser in the colours of the theme. Secondary text has the CSS class "quiet". A click on
/// a link to the web hands it to the user's browser.
class ReportView : public QTextBrowser
{
    Q_OBJECT

public:
    /// `name` is the object name, and `title` what a screen reader calls it.
    ReportView(const char* name, const QString& title);

    void showHtml(const QString& html);
    /// Shows the HTML and keeps the scroll position.
    void replaceHtml(const QString& html);

protected:
    void changeEvent(QEvent* event) override;

private:
    QString m_html;
};

} // namespace termfield
