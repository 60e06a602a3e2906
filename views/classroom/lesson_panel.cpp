// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/lesson_panel.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "views/classroom/formula_view.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"

#include <QButtonGroup>
#include <QMouseEvent>
#include <QRadioButton>
#include <QScrollArea>
#include <QTextDocumentFragment>

namespace termfield {
namespace {

QLabel* richLabel(const char* name, QLabel* label = new QLabel)
{
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    return label;
}

/// The text of a radio button, which by itself can neither wrap nor show a formula.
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

LessonPanel::LessonPanel(ClassroomDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document),
      m_chooser(comboBox("lessons", {tr("No lesson")}, tr("Lesson"))),
      m_text(richLabel("lessonText")), m_equation(new FormulaView),
      m_question(richLabel("question")), m_choiceLayout(new QVBoxLayout),
      m_choices(new QButtonGroup(this)), m_explanation(richLabel("explanation")),
      m_position(plainLabel()),
      m_back(pushButton("back", tr("Back"), {}, this, [this] { goToStep(m_step - 1); })),
      m_next(pushButton("next", {}, {}, this, &LessonPanel::goOn))
{
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QString& path : builtInLessonPaths()) {
        m_lessons.push_back(readLesson(path));
        m_chooser->addItem(tr("%1. %2").arg(m_lessons.size()).arg(m_lessons.back().title));
    }
    m_chooser->addItem(tr("Open a lesson file…"));

    QWidget* page =
        widgetOf(vbox({m_text, m_equation, m_question, m_choiceLayout, m_explanation, spacer()}));
    page->setBackgroundRole(QPalette::Base);
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLayout* navigation = hbox({m_back, {m_position, 1, Qt::AlignCenter}, m_next});
    setLayout(vbox({m_chooser, {scroller, 1}, navigation}, {QMargins(2, 0, 6, 0)}));

    connect(m_chooser, &QComboBox::activated, this, &LessonPanel::chooseLesson);
    connect(m_choices, &QButtonGroup::idClicked, this, &LessonPanel::predict);
    showStep();
}

void LessonPanel::chooseLesson(int index)
{
    if (index == m_chooser->count() - 1) {
        m_chooser->setCurrentIndex(m_lesson ? static_cast<int>(*m_lesson) + 1 : 0);
        FileDialogs::askToOpen(this, tr("Open a Lesson"), Choose::File,
                               [this](const QStringList& paths) { openLesson(paths.front()); });
        return;
    }
    m_chooser->setCurrentIndex(index);
    m_lesson = index == 0 ? std::nullopt : std::optional<std::size_t>(index - 1);
    m_lesson ? goToStep(0) : showStep();
}

void LessonPanel::openLesson(const QString& path)
{
    try {
        const Lesson lesson = readLesson(path);
        int index = m_chooser->findData(path);
        if (index < 0) {
            m_lessons.emplace_back();
            index = static_cast<int>(m_lessons.size());
            m_chooser->insertItem(index, QString(), path);
        }
        m_lessons[index - 1] = lesson;
        m_chooser->setItemText(index, lesson.title);
        chooseLesson(index);
    } catch (const Failure& failure) {
        Q_EMIT failed(failure.message());
    }
}

QStringList LessonPanel::lessonPaths() const
{
    QStringList paths;
    for (int index = 0; index < m_chooser->count(); ++index) {
        paths << m_chooser->itemData(index).toString();
    }
    paths.removeAll(QString());
    return paths;
}

void LessonPanel::goOn()
{
    if (m_lesson && m_step + 1 < m_lessons[*m_lesson].steps.size()) {
        goToStep(m_step + 1);
    } else {
        const std::size_t next = m_lesson ? *m_lesson + 1 : 0;
        chooseLesson(next < m_lessons.size() ? static_cast<int>(next) + 1 : 0);
    }
}

void LessonPanel::goToStep(std::size_t step)
{
    // From the start each time, so that a step's text holds whatever was done to the sliders.
    m_step = step;
    m_document.startOver();
    for (std::size_t index = 0; index <= step; ++index) {
        const LessonStep& passed = m_lessons[*m_lesson].steps[index];
        m_document.apply(passed.before);
        if (index < step) {
            m_document.apply(passed.after);
        }
        if (!passed.plot.isEmpty()) {
            Q_EMIT plotRequested(passed.plot);
        }
    }
    m_document.setPlaying(true);
    showStep();
}

void LessonPanel::showStep()
{
    LessonStep welcome;
    welcome.textHtml =
        tr("This is the paper's Fig. 2, alive. Each row of the lattice is an object, each column a "
           "term, and each particle an annotation.<br><br>Move the sliders as you like, or let "
           "the short lessons lead the way.");
    const LessonStep& step = m_lesson ? m_lessons[*m_lesson].steps[m_step] : welcome;
    m_text->setText(step.textHtml);
    m_equation->setFormula(step.equation);
    m_question->setText(
        step.choicesHtml.isEmpty() ? QString() : tr("<b>Predict:</b> %1").arg(step.questionHtml));
    showChoices(step.choicesHtml);
    m_explanation->clear();

    const std::size_t steps = m_lesson ? m_lessons[*m_lesson].steps.size() : 0;
    m_position->setText(m_lesson ? tr("%1 of %2").arg(m_step + 1).arg(steps) : QString());
    m_back->setEnabled(m_lesson && m_step > 0);
    if (!m_lesson) {
        m_next->setText(tr("First Lesson"));
    } else if (m_step + 1 < steps) {
        m_next->setText(tr("Next"));
    } else {
        m_next->setText(*m_lesson + 1 < m_lessons.size() ? tr("Next Lesson") : tr("Finish"));
    }
}

void LessonPanel::showChoices(const QStringList& choicesHtml)
{
    delete m_choiceRows;
    m_choiceRows = new QWidget;
    auto* rows = new QGridLayout(m_choiceRows);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setColumnStretch(1, 1);
    for (int choice = 0; choice < choicesHtml.size(); ++choice) {
        QRadioButton* button =
            named(new QRadioButton, u"choice%1"_s.arg(choice + 1),
                  QTextDocumentFragment::fromHtml(choicesHtml[choice]).toPlainText());
        QLabel* label = richLabel("choiceText", new ChoiceLabel(button));
        label->setText(choicesHtml[choice]);
        m_choices->addButton(button, choice);
        rows->addWidget(button, choice, 0, Qt::AlignTop);
        rows->addWidget(label, choice, 1);
    }
    m_choiceLayout->addWidget(m_choiceRows);
}

void LessonPanel::predict(int choice)
{
    const LessonStep& step = m_lessons[*m_lesson].steps[m_step];
    const QString verdict =
        choice == step.answer
            ? tr("<b>Right.</b>")
            : tr("<b>Not quite. The answer is:</b> %1.").arg(step.choicesHtml[step.answer]);
    m_explanation->setText(verdict + u' ' + step.explanationHtml);
    m_document.apply(step.after);
    m_document.setPlaying(true);
}

} // namespace termfield
