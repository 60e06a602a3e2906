// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/manual_page.h"

#include "model/core/strings.h"

#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace termfield {
namespace {

constexpr int pageMargin = 18;

/// As the hosts of Markdown name a heading.
QString anchorOf(const QString& heading)
{
    return heading.toLower().remove(QRegularExpression(uR"([^\w\- ])"_s)).replace(u' ', u'-');
}

void forEachFragment(QTextDocument* document,
                     const std::function<void(QTextCursor&, QTextCharFormat)>& visit)
{
    // Changing a format may join fragments, so they are all found first.
    std::vector<std::pair<QTextCursor, QTextCharFormat>> fragments;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCursor cursor(document);
            cursor.setPosition(part.fragment().position());
            cursor.setPosition(cursor.position() + part.fragment().length(),
                               QTextCursor::KeepAnchor);
            fragments.emplace_back(cursor, part.fragment().charFormat());
        }
    }
    for (auto& [cursor, format] : fragments) {
        visit(cursor, format);
    }
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent)
{
    setObjectName("manualPage");
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const QUrl target = source().resolved(link); QFileInfo::exists(u':' + target.path())) {
            setSource(target);
        }
    });
}

QUrl ManualPage::urlOf(const QString& path)
{
    return {u"qrc:/manual/"_s + path};
}

QVariant ManualPage::loadResource(int type, const QUrl& name)
{
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, name);
    }
    return QImage(u':' + source().resolved(name).path());
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
    polish();
    if (name.hasFragment()) {
        scrollToAnchor(name.fragment());
    }
}

/// Qt's Markdown has no anchors, and sets tables and headings without any room around them.
void ManualPage::polish()
{
    QTextCursor edit(document());
    edit.beginEditBlock();
    document()->setDocumentMargin(pageMargin);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(palette().mid());
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    forEachFragment(document(), [this](QTextCursor& cursor, QTextCharFormat format) {
        QTextBlockFormat block = cursor.blockFormat();
        if (format.isAnchor() && block.headingLevel() == 0) {
            format.setForeground(palette().link());
        }
        if (block.headingLevel() > 0) {
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(cursor.block().text())});
            block.setTopMargin(block.headingLevel() > 1 ? 18 : 0);
            block.setBottomMargin(6);
        } else if (block.hasProperty(QTextFormat::BlockCodeLanguage)) {
            block.setBackground(palette().alternateBase());
            block.setNonBreakableLines(false);
        }
        cursor.setCharFormat(format);
        cursor.setBlockFormat(block);
    });
    edit.endEditBlock();
    fitImages();
}

void ManualPage::fitImages()
{
    forEachFragment(document(), [this](QTextCursor& cursor, const QTextCharFormat& format) {
        if (QTextImageFormat image = format.toImageFormat(); image.isValid()) {
            const int natural =
                QImageReader(u':' + source().resolved(image.name()).path()).size().width();
            image.setWidth(std::min(natural, width() - 4 * pageMargin));
            cursor.setCharFormat(image);
        }
    });
}

void ManualPage::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitImages();
}

void ManualPage::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        polish();
    }
}

} // namespace termfield
