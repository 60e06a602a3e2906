// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/start_page.h"

#include "app/window/recent_files.h"
#include "model/session/item_models/item_roles.h"
#include "model/session/project/project.h"
#include "model/settings/example.h"
#include "views/common/icons.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QDir>
#include <QListWidget>
#include <QStyleOptionButton>
#include <QStylePainter>

#include <span>

namespace termfield {
namespace {

/// A button that shows a picture of an example above its title and description.
class ExampleCard : public QPushButton
{
public:
    ExampleCard(const QString& picture, const QString& title, const QString& description)
        : QPushButton(title), m_picture(u":/pictures/%1.png"_s.arg(picture))
    {
        setAccessibleDescription(description);
        setAutoDefault(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        return {250, pictureHeight + 5 * fontMetrics().lineSpacing() + 22};
    }
    QSize minimumSizeHint() const override { return {170, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);

        const QRect frame(6, 6, width() - 12, pictureHeight);
        QImage shown = m_picture
                           .scaled(frame.size() * devicePixelRatio(), Qt::KeepAspectRatio,
                                   Qt::SmoothTransformation)
                           .convertToFormat(QImage::Format_ARGB32);
        const ThemeColors themed = ThemeColors::of(palette());
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(shown.bits()), shown.sizeInBytes() / sizeof(QRgb))) {
            pixel = themed(QColor::fromRgba(pixel)).rgba();
        }
        shown.setDevicePixelRatio(devicePixelRatio());
        painter.fillRect(frame, palette().base());
        painter.drawImage(QStyle::alignedRect(layoutDirection(), Qt::AlignCenter,
                                              shown.deviceIndependentSize().toSize(), frame)
                              .topLeft(),
                          shown);

        QRect box = rect().adjusted(12, frame.bottom() + 8, -10, -6);
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.drawText(box, Qt::AlignTop, text());
        box.setTop(box.top() + fontMetrics().lineSpacing() + 3);
        painter.setFont(font());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(box, Qt::TextWordWrap, accessibleDescription());
    }

private:
    static constexpr int pictureHeight = 140;

    QImage m_picture;
};

} // namespace

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), m_recentTitle(scaledLabel(tr("Recent projects and files"), 1.15, true)),
      m_recent(named(new QListWidget, "recent", tr("Recent projects and files")))
{
    QPushButton* open =
        pushButton("openFiles", tr("Open Your Own Files…"), {}, this, &StartPage::openRequested);
    open->setIcon(symbolIcon("open"));
    open->setMinimumSize(210, 40);
    open->setAutoDefault(true);
    const auto card = [this](const char* name, const char* picture, const QString& title,
                             const QString& description, void (StartPage::*signal)()) {
        QPushButton* button =
            named(new ExampleCard(QString::fromLatin1(picture), title, description), name);
        connect(button, &QPushButton::clicked, this, signal);
        return button;
    };
    QLayout* cards = hbox(
        {card("openExample", "explore", tr("Open the Example"),
              tr("The Gene Ontology, as it is used for human genes and in Swiss-Prot."),
              &StartPage::exampleRequested),
         card("openSize", "size", tr("Find the Best Depth"),
              tr("See how deep an ontology should be for the number of things that it describes."),
              &StartPage::sizeRequested),
         card("openClassroom", "classroom", tr("Learn the Model"),
              tr("Watch annotations come and go like a gas, in short lessons."),
              &StartPage::classroomRequested),
         card("openThesauri", "thesauri", tr("Score Thesauri"),
              tr("See which thesaurus fits your text, what it lacks, and what can be cut."),
              &StartPage::thesauriRequested)},
        {.between = 12});
    // Spacers rather than an alignment, under which wrapped text would not get its height.
    QWidget* column = widgetOf(vbox(
        {spacer(2),
         hbox({iconLabel(QIcon(u":/icons/termfield.svg"_s), 44),
               {scaledLabel(tr("Termfield"), 2.6, true), 1}},
              {.between = 12}),
         scaledLabel(tr("Does an ontology fit the way it is used? See which of its subtrees are "
                        "used far more, or far less, than their place in it leads one to expect."),
                     1.25, false),
         gap(8),
         hbox(
             {open,
              {quietLabel(tr(
                   "An ontology in OBO, OWL, JSON or SKOS, and annotations such as GAF or a table. "
                   "You can also drop them anywhere on this window.")),
               1}},
             {.between = 14}),
         gap(8), cards, gap(8), m_recentTitle, m_recent, gap(4), quietLabel(exampleCredit()),
         spacer(3)}));
    column->setMaximumWidth(1080);
    setLayout(hbox({spacer(), {column, 100}, spacer()}, {QMargins(16, 0, 16, 0)}));

    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(1);
    m_recent->setCursor(Qt::PointingHandCursor);
    const auto openRecent = [this](const QListWidgetItem* item) {
        Q_EMIT filesRequested(item->data(valueRole).toStringList());
    };
    connect(m_recent, &QListWidget::itemClicked, this, openRecent);
    connect(m_recent, &QListWidget::itemActivated, this, openRecent);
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
        auto* item = new QListWidgetItem(
            symbolIcon(paths.front().endsWith(Project::suffix) ? "explore" : "file"),
            titleOfFileSet(paths), m_recent);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(paths.join(u'\n'))));
        item->setData(valueRole, paths);
    }
    const int rowHeight = m_recent->sizeHintForRow(0) + 2 * m_recent->spacing();
    m_recent->setFixedHeight(m_recent->count() * rowHeight + 2 * m_recent->frameWidth() + 4);
    m_recent->setVisible(m_recent->count() > 0);
    m_recentTitle->setVisible(m_recent->count() > 0);
}

} // namespace termfield
