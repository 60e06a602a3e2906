// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/start_page.h"

#include "app/window/recent_files.h"
#include "model/session/item_models/item_roles.h"
#include "model/settings/example.h"
#include "views/common/widgets.h"

#include <QDir>
#include <QListWidget>
#include <QPushButton>

namespace termfield {
namespace {

QLabel* scaledLabel(const QString& text, double scale, bool bold)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(bold);
    label->setFont(font);
    label->setWordWrap(true);
    return label;
}

} // namespace

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), m_recentTitle(scaledLabel(tr("Recent"), 1, true)), m_recent(new QListWidget)
{
    auto* column = new QWidget;
    column->setFixedWidth(620);
    auto* layout = new QVBoxLayout(column);
    layout->addWidget(scaledLabel(tr("Termfield"), 2.8, true));
    layout->addWidget(
        scaledLabel(tr("Does an ontology fit the way it is used? See which of its subtrees are "
                       "used far more, or far less, than their place in it leads one to expect."),
                    1.25, false));
    layout->addSpacing(18);
    addChoice(layout, "openExample", tr("Open the Example"),
              tr("The whole Gene Ontology, with the annotations of human genes."),
              &StartPage::exampleRequested);
    addChoice(layout, "openFiles", tr("Open Your Own Files…"),
              tr("An ontology in OBO, OWL, JSON or SKOS, and annotations such as GAF or a table. "
                 "You can also drop them anywhere on this window."),
              &StartPage::openRequested);
    addChoice(layout, "openClassroom", tr("Learn the Model"),
              tr("Watch annotations come and go like a gas, in six short lessons."),
              &StartPage::classroomRequested);
    addChoice(layout, "openThesauri", tr("Score Thesauri"),
              tr("See which thesaurus fits your text, what it lacks, and what can be cut."),
              &StartPage::thesauriRequested);
    layout->addSpacing(12);
    layout->addWidget(m_recentTitle);
    layout->addWidget(m_recent);
    layout->addSpacing(12);
    layout->addWidget(quietLabel(exampleCredit()));

    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(m_recentTitle->text());
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);
    m_recent->setCursor(Qt::PointingHandCursor);
    const auto openRecent = [this](const QListWidgetItem* item) {
        Q_EMIT filesRequested(item->data(valueRole).toStringList());
    };
    connect(m_recent, &QListWidget::itemClicked, this, openRecent);
    connect(m_recent, &QListWidget::itemActivated, this, openRecent);

    // Stretches rather than an alignment, under which wrapped text would not get its height.
    layout->insertStretch(0, 2);
    layout->addStretch(3);
    auto* centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addWidget(column);
    centred->addStretch();
}

void StartPage::addChoice(QVBoxLayout* layout, const char* name, const QString& title,
                          const QString& description, void (StartPage::*signal)())
{
    auto* button = new QPushButton(title);
    button->setMinimumSize(210, 44);
    button->setAccessibleDescription(description);
    button->setObjectName(name);
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    connect(button, &QPushButton::clicked, this, signal);
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(button);
    row->addWidget(scaledLabel(description, 1, false), 1);
    layout->addLayout(row);
    layout->addSpacing(4);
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
