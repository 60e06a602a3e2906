// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/manual_window.h"

#include "app/window/manual_page.h"
#include "model/core/strings.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/widgets.h"

#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QToolTip>

namespace termfield {
namespace {

QString manualText(const QUrl& page)
{
    QFile file(u':' + page.path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_pages(named(new QListWidget, "manualPages", tr("Pages"))),
      m_page(new ManualPage), m_query(lineEdit("manualSearch", tr("Search the manual")))
{
    setWindowTitle(tr("Termfield Manual (in English)"));
    m_page->setAccessibleName(windowTitle());
    m_pages->setSpacing(2);
    QPushButton* back = pushButton("manualBack", tr("Back"), {}, m_page, &QTextBrowser::backward);
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    listPages();
    m_pages->setFixedWidth(std::max(m_pages->sizeHintForColumn(0) + 30, 190));

    m_query->setFixedWidth(m_pages->width());
    setLayout(hbox({vbox({m_query, m_pages, back}), {m_page, 1}}));
    resize(QSize(1080, 820).boundedTo(screen()->availableSize() - QSize(60, 100)));

    addAction({}, QKeySequence::Find, m_query, [this] {
        m_query->setFocus();
        m_query->selectAll();
    });
    addAction({}, QKeySequence::FindNext, this, &ManualWindow::findNext);
    addAction({}, this, &QWidget::close)
        ->setShortcuts({QKeySequence::Cancel, Qt::CTRL | Qt::Key_W});
    connect(m_query, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_page->setSource(item->data(valueRole).toUrl());
    });
    connect(m_page, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        const QSignalBlocker blocker(m_pages);
        for (int row = 0; row < m_pages->count(); ++row) {
            if (m_pages->item(row)->data(valueRole).toUrl().path() == source.path()) {
                m_pages->setCurrentRow(row);
            }
        }
    });
}

/// As the README's table has them, so that there is one list.
void ManualWindow::listPages()
{
    const auto add = [this](const QString& title, const QString& path) {
        (new QListWidgetItem(title, m_pages))->setData(valueRole, ManualPage::urlOf(path));
    };
    add(u"Termfield"_s, u"README.md"_s);
    const QRegularExpression row(uR"(^\| \[([^\]]+)\]\((docs/[^)]+)\))"_s,
                                 QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match :
         row.globalMatch(manualText(ManualPage::urlOf(u"README.md"_s)))) {
        add(match.captured(1), match.captured(2));
    }
}

void ManualWindow::showPage(const QString& path)
{
    show();
    m_page->setSource(ManualPage::urlOf(path));
    m_page->setFocus();
    raise();
    activateWindow();
}

/// Further on in this page, or else in the next one that has it.
void ManualWindow::findNext()
{
    const QString query = m_query->text().trimmed();
    if (query.isEmpty() || m_page->find(query)) {
        return;
    }
    const int start = m_pages->currentRow();
    for (int step = 1; step <= m_pages->count(); ++step) {
        const int row = (start + step) % m_pages->count();
        if (manualText(m_pages->item(row)->data(valueRole).toUrl())
                .contains(query, Qt::CaseInsensitive)) {
            m_pages->setCurrentRow(row);
            m_page->moveCursor(QTextCursor::Start);
            if (m_page->find(query)) {
                return;
            }
        }
    }
    QToolTip::showText(m_query->mapToGlobal(m_query->rect().bottomLeft()), tr("No page has this."),
                       m_query);
}

} // namespace termfield
