// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/start_page.h"

#include "app/window/recent_files.h"
#include "model/session/item_models/item_roles.h"
#include "model/settings/example.h"
#include "views/common/widgets.h"

#include <QDir>
#include <QListWidget>

namespace termfield {
namespace {

QLabel* scaledLabel(const QString& text, double scale, bool bold)
{
    QLabel* label = wrappedLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(bold);
    label->setFont(font);
    return label;
}

} // namespace

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), m_recentTitle(scaledLabel(tr("Recent"), 1, true)),
      m_recent(named(new QListWidget, "recent", tr("Recent")))
{
    // Spacers rather than an alignment, under which wrapped text would not get its height.
    QLayout* column = vbox(
        {spacer(2), scaledLabel(tr("Termfield"), 2.8, true),
         scaledLabel(tr("Does an ontology fit the way it is used? See which of its subtrees are "
                        "used far more, or far less, than their place in it leads one to expect."),
                     1.25, false),
         gap(18),
         choice("openExample", tr("Open the Example"),
                tr("The whole Gene Ontology, with the annotations of human genes."),
                &StartPage::exampleRequested),
         choice("openFiles", tr("Open Your Own Files…"),
                tr("An ontology in OBO, OWL, JSON or SKOS, and annotations such as GAF or a table. "
                   "You can also drop them anywhere on this window."),
                &StartPage::openRequested),
         choice("openClassroom", tr("Learn the Model"),
                tr("Watch annotations come and go like a gas, in six short lessons."),
                &StartPage::classroomRequested),
         choice("openThesauri", tr("Score Thesauri"),
                tr("See which thesaurus fits your text, what it lacks, and what can be cut."),
                &StartPage::thesauriRequested),
         gap(12), m_recentTitle, m_recent, gap(12), quietLabel(exampleCredit()), spacer(3)});
    setLayout(hbox({spacer(), widgetOf(column, 620), spacer()}));

    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);
    m_recent->setCursor(Qt::PointingHandCursor);
    const auto openRecent = [this](const QListWidgetItem* item) {
        Q_EMIT filesRequested(item->data(valueRole).toStringList());
    };
    connect(m_recent, &QListWidget::itemClicked, this, openRecent);
    connect(m_recent, &QListWidget::itemActivated, this, openRecent);
}

QLayout* StartPage::choice(const char* name, const QString& title, const QString& description,
                           void (StartPage::*signal)())
{
    QPushButton* button = pushButton(name, title, {}, this, signal);
    button->setMinimumSize(210, 44);
    button->setAccessibleDescription(description);
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    return hbox({button, {scaledLabel(description, 1, false), 1}}, {QMargins(0, 0, 0, 4), 14});
}

void StartPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    showRecentFiles();
}

void StartPage::showRecentFiles()
{
    m_recent->clear();
    for (const QStringList& paths : recentFileSets()) {
        auto* item = new QListWidgetItem(titleOfFileSet(paths), m_recent);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(paths.join(u'\n'))));
        item->setData(valueRole, paths);
    }
    const int rowHeight = m_recent->sizeHintForRow(0) + 2 * m_recent->spacing();
    m_recent->setFixedHeight(m_recent->count() * rowHeight + 2 * m_recent->frameWidth() + 4);
    m_recent->setVisible(m_recent->count() > 0);
    m_recentTitle->setVisible(m_recent->count() > 0);
}

} // namespace termfield
