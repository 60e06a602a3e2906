// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QTextBrowser>

namespace termfield {

/// Shows the built-in copies of README.md and docs/*.md, and follows the links among them.
class ManualPage : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// From a path such as "docs/explore.md", which may have a fragment.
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
