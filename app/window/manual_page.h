// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QTextBrowser>

namespace termfield {

/// A browser for the built-in copies of README.md and docs/*.md, and the links among them.
class ManualPage : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// The URL of a page such as "docs/explore.md", which may have a fragment.
    static QUrl urlOf(const QString& path);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void polish();
    void fitImages();
};

} // namespace termfield
