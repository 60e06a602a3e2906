// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/lesson_panel.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "views/classroom/formula_view.h"
#include "views/common/banner.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QButtonGroup>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace termfield {
namespace {

QLabel* richLabel(const char* name, QLabel* label = new QLabel)
{
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    return label;
}

/// The text beside a button, which by itself can neither wrap nor show a formula.
class ChoiceLabel : public QLabel
{
public:
    explicit ChoiceLabel(QAbstractButton* button) : m_button(button) {}

protected:
    void mousePressEvent(QMouseEvent*) override { m_button->click(); }

private:
    QAbstractButton* m_button;
};

} // namespace

LessonPanel::LessonPanel(LessonPlayer& player, const std::array<QWidget*, 2>& tools)
    : m_player(player), m_chooser(narrowComboBox("lessons", tr("Lesson"))),
      m_tools(widgetOf(hbox({tools[0], tools[1]}, {QMargins()}))), m_scroller(new QScrollArea),
      m_text(richLabel("lessonText")), m_equation(new FormulaView),
      m_question(richLabel("question")), m_choiceLayout(new QVBoxLayout),
      m_choices(new QButtonGroup(this)), m_remarks(named(wrappedLabel(), "lessonRemarks")),
      m_feedback(new Banner(QColor(0xff, 0xf6, 0xdd))), m_explanation(richLabel("explanation")),
      m_note(named(new QPlainTextEdit, "lessonNote", tr("Your notes on this step"))),
      m_position(plainLabel()), m_back(pushButton("back", tr("Back"), tr("Page Up does the same."),
                                                  &player, &LessonPlayer::goBack)),
      m_next(pushButton("next", {}, tr("Page Down shows the answer, and then goes on."), &player,
                        &LessonPlayer::goOn))
{
    m_chooser->setMaxVisibleItems(20);
    QWidget* page =
        widgetOf(vbox({m_text, m_equation, m_question, m_choiceLayout, m_remarks, spacer(1)}));
    page->setBackgroundRole(QPalette::Base);
    m_scroller->setWidget(page);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The feedback stands outside the page, so that it is never scrolled out of sight.
    m_feedback->setLayout(vbox({m_explanation}));
    m_note->setPlaceholderText(m_note->accessibleName());
    m_note->setTabChangesFocus(true);
    m_note->setFixedHeight(3 * fontMetrics().lineSpacing());
    QLayout* navigation = hbox({m_back, {m_position, 1, Qt::AlignCenter}, m_next});
    setLayout(vbox({m_chooser, m_tools, {m_scroller, 1}, m_feedback, m_note, navigation},
                   {QMargins(2, 0, 6, 0), 4}));

    connect(m_chooser, &QComboBox::activated, this, &LessonPanel::chooseLesson);
    connect(m_choices, &QButtonGroup::idClicked, &player, &LessonPlayer::reveal);
    connect(m_note, &QPlainTextEdit::textChanged, this,
            [this] { m_player.setNote(m_note->toPlainText()); });
    connect(&player, &LessonPlayer::stepChanged, this, &LessonPanel::showStep);
    connect(&player, &LessonPlayer::revealed, this, &LessonPanel::showFeedback);
    connect(m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int end) {
        m_scroller->verticalScrollBar()->setValue(m_feedback->isHidden() ? 0 : end);
    });
    showStep();
}

void LessonPanel::chooseLesson(int index)
{
    if (index == m_chooser->count() - 1) {
        showLessons();
        FileDialogs::askToOpen(this, tr("Open a Lesson"), Choose::File,
                               [this](const QStringList& paths) { openLesson(paths.front()); });
    } else {
        m_player.choose(index == 0 ? std::nullopt : std::optional<std::size_t>(index - 1));
    }
}

void LessonPanel::openLesson(const QString& path)
{
    try {
        m_player.start(readLesson(path));
    } catch (const Failure& failure) {
        Q_EMIT failed(failure.message());
    }
}

QStringList LessonPanel::lessonPaths() const
{
    QStringList paths;
    for (const Lesson& lesson : m_player.lessons()) {
        if (!lesson.isBuiltIn() && !lesson.path.isEmpty()) {
            paths << lesson.path;
        }
    }
    return paths;
}

void LessonPanel::setProjected(bool projected)
{
    m_isProjected = projected;
    m_tools->setVisible(!projected);
    showStep();
}

bool LessonPanel::pressChoice(int choice)
{
    QAbstractButton* button = m_choices->button(choice);
    if (button) {
        button->click();
    }
    return button != nullptr;
}

void LessonPanel::showLessons()
{
    m_chooser->clear();
    m_chooser->addItem(tr("No lesson"));
    for (std::size_t lesson = 0; lesson < m_player.lessons().size(); ++lesson) {
        m_chooser->addItem(m_player.titleOf(lesson));
    }
    m_chooser->addItem(tr("Open a lesson file…"));
    m_chooser->setCurrentIndex(m_player.lesson() ? static_cast<int>(*m_player.lessonIndex()) + 1
                                                 : 0);
}

void LessonPanel::showStep()
{
    LessonStep welcome;
    welcome.textHtml =
        tr("This is the paper's Fig. 2, alive. Each row of the lattice is an object, each column a "
           "term, and each particle an annotation.<br><br>Move the sliders as you like, or let "
           "the short lessons lead the way.");
    const Lesson* lesson = m_player.lesson();
    const LessonStep& step = lesson ? *m_player.step() : welcome;
    showLessons();
    m_text->setText(step.textHtml);
    m_equation->setFormula(step.equation);
    m_question->setText(
        step.questionHtml.isEmpty() ? QString() : tr("<b>Predict:</b> %1").arg(step.questionHtml));
    showChoices(step.choicesHtml);
    m_note->setPlainText(m_player.note());
    m_note->setVisible(lesson && !m_isProjected && !m_player.isEditing());
    m_chooser->setEnabled(!m_player.isEditing());

    const std::size_t number = m_player.stepIndex() + 1;
    m_position->setText(lesson ? tr("%1 of %2").arg(number).arg(lesson->steps.size()) : QString());
    m_next->setEnabled(m_player.canGoOn());
    if (!lesson) {
        m_next->setText(tr("First Lesson"));
    } else if (number < lesson->steps.size() || m_player.isEditing()) {
        m_next->setText(tr("Next"));
    } else {
        m_next->setText(lesson == &m_player.lessons().back() ? tr("Finish") : tr("Next Lesson"));
    }
    showFeedback();
}

void LessonPanel::showChoices(const QStringList& choicesHtml)
{
    delete m_choiceRows;
    m_choiceRows = new QWidget;
    auto* rows = new QGridLayout(m_choiceRows);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setColumnStretch(1, 1);
    for (int choice = 0; choice < choicesHtml.size(); ++choice) {
        QToolButton* button =
            named(new QToolButton, u"choice%1"_s.arg(choice + 1),
                  QTextDocumentFragment::fromHtml(choicesHtml[choice]).toPlainText());
        button->setText(choiceLetter(choice));
        button->setCheckable(true);
        QLabel* label = richLabel("choiceText", new ChoiceLabel(button));
        label->setText(choicesHtml[choice]);
        m_choices->addButton(button, choice);
        rows->addWidget(button, choice, 0);
        rows->addWidget(label, choice, 1);
    }
    m_choiceLayout->addWidget(m_choiceRows);
    m_choiceRows->show();
}

void LessonPanel::showFeedback()
{
    const QString feedback = m_player.feedbackHtml();
    m_explanation->setText(feedback);
    m_feedback->setVisible(!feedback.isEmpty());
    m_back->setEnabled(m_player.canGoBack());
    const LessonStep* step = m_player.step();
    if (!feedback.isEmpty()) {
        const QList<QLabel*> labels = m_choiceRows->findChildren<QLabel*>();
        labels.at(step->answer)
            ->setText(u"<b>%1</b>&nbsp;✓"_s.arg(step->choicesHtml[step->answer]));
        // On a projector the feedback takes the place of the other choices.
        for (int choice = 0; choice < labels.size(); ++choice) {
            const bool stays =
                !m_isProjected || choice == step->answer || choice == m_player.choice();
            labels[choice]->setVisible(stays);
            m_choices->button(choice)->setVisible(stays);
        }
    }
    QStringList remarks;
    if (const auto first = m_player.firstChoice(); first && first != m_player.choice()) {
        remarks
            << tr("Your first answer, %1, is the one that is recorded.").arg(choiceLetter(*first));
    }
    for (const QString& problem : step ? step->problems : QStringList()) {
        remarks << u"⚠ "_s + problem;
    }
    m_remarks->setText(remarks.join(u'\n'));
    m_remarks->setVisible(!remarks.isEmpty() && !m_isProjected && !m_player.isEditing());
    fitText();
}

void LessonPanel::fitText()
{
    const auto setText = [this](const QFont& text) {
        m_scroller->widget()->setFont(text);
        m_feedback->setFont(text);
    };
    if (!m_isProjected) {
        setText({});
        return;
    }
    const int inner = width() - 12;
    const int room = height() - m_chooser->sizeHint().height() - m_next->sizeHint().height() - 20;
    QFont text = QApplication::font();
    const double least = text.pointSizeF();
    for (int size = qRound(least * room / 300); size >= least; --size) {
        text.setPointSize(size);
        setText(text);
        const int feedback = m_feedback->isHidden() ? 0 : m_feedback->heightForWidth(inner);
        if (m_scroller->widget()->heightForWidth(inner) + feedback <= room) {
            break;
        }
    }
}

void LessonPanel::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitText();
}

} // namespace termfield
