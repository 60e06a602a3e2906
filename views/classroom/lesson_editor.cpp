// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/lesson_editor.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/session/classroom/lesson_writer.h"
#include "views/classroom/gas_sliders.h"
#include "views/common/check_menu_button.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QDir>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace termfield {
namespace {

QPlainTextEdit* proseBox(const char* name, const QString& placeholder)
{
    QPlainTextEdit* box = named(new QPlainTextEdit, name, placeholder);
    box->setPlaceholderText(placeholder);
    box->setTabChangesFocus(true);
    box->setFixedHeight(4 * box->fontMetrics().lineSpacing() + 4);
    return box;
}

QStringList textsIn(const QJsonValue& list)
{
    return list.toVariant().toStringList();
}

} // namespace

LessonEditor::LessonEditor(ClassroomDocument& document, std::function<QStringList()> views)
    : m_document(document), m_views(std::move(views)),
      m_title(lineEdit("lessonTitle", tr("The lesson's title"))),
      m_text(proseBox("stepText", tr("The step's text, with formulas between dollar signs"))),
      m_equation(lineEdit("stepEquation", tr("An equation in LaTeX, if you like"))),
      m_question(lineEdit("stepQuestion", tr("A question, if you like"))),
      m_choices(proseBox("stepChoices", tr("The choices, one on each line"))),
      m_answer(named(new QSpinBox, "stepAnswer")),
      m_explanation(proseBox("stepExplanation", tr("The explanation that follows the answer"))),
      m_sliders(named(new CheckMenuButton, "stepSliders")),
      m_status(named(wrappedLabel(), "editorStatus"))
{
    m_status->setFixedHeight(2 * fontMetrics().lineSpacing());
    QPushButton* saving = pushButton("saveLesson", tr("Save…"), {}, this, &LessonEditor::save);
    QPushButton* done =
        pushButton("closeEditor", tr("Done"),
                   tr("Close the editor. The lesson stays in the list, and in the project."), this,
                   &LessonEditor::finish);
    setLayout(vbox({hbox({{m_title, 1}, saving, done}), makeButtons(), makeForm(), m_status},
                   {QMargins(0, 4, 0, 0), 4}));
    connect(&document.lessons(), &LessonPlayer::stepChanged, this, &LessonEditor::followPlayer);
}

QWidget* LessonEditor::makeMenuButton()
{
    QPushButton* button = menuButton("writeLesson", tr("Write"), tr("Write a lesson of your own."));
    button->menu()->addAction(tr("New Lesson"), this, [this] {
        if (QJsonObject step{{u"text"_s, tr("Type the text of this step.")}};
            capture(step, u"set"_s)) {
            begin({{u"title"_s, tr("My lesson")}, {u"steps"_s, QJsonArray{step}}}, 0, nullptr);
        }
    });
    QAction* edit =
        button->menu()->addAction(tr("Edit This Lesson"), this, &LessonEditor::editPresentLesson);
    QAction* remove =
        button->menu()->addAction(tr("Remove This Lesson…"), this, &LessonEditor::removeLesson);
    connect(button->menu(), &QMenu::aboutToShow, edit, [this, edit, remove] {
        const Lesson* lesson = m_document.lessons().lesson();
        edit->setEnabled(lesson && !isEditing());
        remove->setEnabled(lesson && !lesson->isBuiltIn());
    });
    return button;
}

void LessonEditor::editPresentLesson()
{
    const LessonPlayer& player = m_document.lessons();
    const Lesson& lesson = *player.lesson();
    QJsonObject json;
    try {
        json = withIndependentSteps(lesson);
    } catch (const Failure& failure) {
        showFailure(failure.message());
        return;
    }
    // Answers and notes stay with the steps on which they were given.
    const bool isCopy =
        lesson.isBuiltIn() || player.hasAnswersOrNotes(player.lessonIndex().value());
    if (isCopy) {
        json[u"title"] = tr("%1 (copy)").arg(lesson.title);
    }
    begin(json, player.stepIndex(), isCopy ? nullptr : &lesson);
}

void LessonEditor::removeLesson()
{
    LessonPlayer* player = &m_document.lessons();
    openMessageBox(parentWidget(), QMessageBox::Question,
                   tr("Remove “%1” from the list and the project, with its answers and notes? No "
                      "file is deleted.")
                       .arg(player->lesson()->title),
                   {{"removeLesson", tr("Remove"), QMessageBox::AcceptRole,
                     [player] { player->removeLesson(); }}},
                   QMessageBox::Cancel);
}

void LessonEditor::showFailure(const QString& message)
{
    openMessageBox(parentWidget(), QMessageBox::Warning, message, {}, QMessageBox::Ok);
}

QLayout* LessonEditor::makeButtons()
{
    QPushButton* add = pushButton(
        "addStep", tr("Add This as a Step"),
        tr("Add a step after this one, with the controls and the two views as they are now."), this,
        &LessonEditor::addStep);
    QPushButton* start = pushButton(
        "useAsStart", tr("Use as Start"),
        tr("This step begins with the controls and the two views as they are now. For one large "
           "view, choose the same one twice."),
        this, [this] { recapture(u"set"_s); });
    QPushButton* outcome =
        pushButton("useAsOutcome", tr("Use as Outcome"),
                   tr("Once the question is answered, the controls go to where they are now."),
                   this, [this] { recapture(u"then"_s); });
    QPushButton* more = menuButton("stepMenu", tr("Arrange"), tr("Move or remove this step."));
    more->menu()->addAction(tr("Move Earlier"), this, [this] { moveStep(-1); });
    more->menu()->addAction(tr("Move Later"), this, [this] { moveStep(1); });
    more->menu()->addAction(tr("Remove"), this, &LessonEditor::removeStep);
    m_needQuestion << outcome;
    return hbox({add, start, outcome, spacer(), more});
}

QLayout* LessonEditor::makeForm()
{
    const auto option = [this](const QString& key, const QString& text, const QString& help) {
        QCheckBox* box = withHelp(named(new QCheckBox(text), key), help);
        connect(box, &QCheckBox::toggled, this, &LessonEditor::readForm);
        return m_options[key] = box;
    };
    QCheckBox* theory =
        option(u"theory"_s, tr("Hide curves"), tr("Until the question is answered."));
    QCheckBox* points =
        option(u"measurements"_s, tr("Hide points"), tr("Until the question is answered."));
    QCheckBox* spared = option(u"spare_first_view"_s, tr("Hide on the right only"),
                               tr("Nothing is hidden in the first of two views."));
    QCheckBox* axes = option(u"hold_axes"_s, tr("Hold axes"),
                             tr("The axes take in both the start and the outcome."));
    QCheckBox* ghost =
        option(u"ghost"_s, tr("Keep a ghost"), tr("The earlier curve stays, in grey."));
    m_needQuestion << theory << points << m_answer;
    m_answer->setMinimum(1);
    m_sliders->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QLineEdit* line : {m_title, m_equation, m_question}) {
        connect(line, &QLineEdit::textChanged, this, &LessonEditor::readForm);
    }
    for (QPlainTextEdit* box : {m_text, m_choices, m_explanation}) {
        connect(box, &QPlainTextEdit::textChanged, this, &LessonEditor::readForm);
    }
    connect(m_answer, &QSpinBox::valueChanged, this, &LessonEditor::readForm);
    connect(m_sliders, &CheckMenuButton::chosenChanged, this, &LessonEditor::readSliders);
    return vbox(
        {m_text, m_equation,
         hbox({{m_question, 1},
               labelled(tr("Right choice"), m_answer, tr("Its line among the choices, from 1."))}),
         hbox({{m_choices, 2}, {m_explanation, 3}}),
         hbox({theory, points, spared, axes, ghost, spacer()}),
         hbox({plainLabel(tr("Sliders on the projector")), {m_sliders, 1}})},
        {.between = 4});
}

void LessonEditor::begin(const QJsonObject& lesson, std::size_t step, const Lesson* original)
{
    m_path = original ? original->path : QString();
    m_steps = lesson[u"steps"].toArray();
    m_step = static_cast<qsizetype>(step);
    {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_title->setText(lesson[u"title"].toString());
    }
    m_saved = original && original->isInFile ? draftOf(lessonJson()).json : QJsonObject();
    showForm();
    publish(original == nullptr);
    m_lesson = m_document.lessons().lessonIndex();
    m_document.lessons().setEditing(true);
    Q_EMIT editingChanged();
    m_text->setFocus();
    m_text->selectAll();
}

void LessonEditor::finish()
{
    m_lesson.reset();
    m_document.lessons().setEditing(false);
    Q_EMIT editingChanged();
}

void LessonEditor::followPlayer()
{
    const LessonPlayer& player = m_document.lessons();
    if (m_isUpdating || !isEditing()) {
        return;
    }
    // A file or a project may have put another lesson in its place.
    if (!player.isEditing()) {
        finish();
    } else {
        m_step = static_cast<qsizetype>(player.stepIndex());
        showForm();
        showProblem();
    }
}

bool LessonEditor::capture(QJsonObject& step, const QString& key)
{
    try {
        step[key] = changesJson(m_document.snapshot());
    } catch (const Failure& failure) {
        showFailure(failure.message());
        return false;
    }
    if (key == u"set") {
        step[u"views"] = QJsonArray::fromStringList(m_views());
    }
    return true;
}

void LessonEditor::addStep()
{
    if (QJsonObject step{{u"text"_s, tr("Type the text of this step.")}}; capture(step, u"set"_s)) {
        m_steps.insert(++m_step, step);
        showForm();
        publish();
        m_text->setFocus();
        m_text->selectAll();
    }
}

void LessonEditor::recapture(const QString& key)
{
    if (QJsonObject step = m_steps.at(m_step).toObject(); capture(step, key)) {
        m_steps[m_step] = step;
        publish();
        showStatus(this, key == u"set"
                             ? tr("The step now begins like this.")
                             : tr("The answer now leads here. Reset All returns to the start."));
    }
}

void LessonEditor::removeStep()
{
    if (m_steps.size() == 1) {
        showStatus(this, tr("A lesson needs at least one step."));
        return;
    }
    openMessageBox(this, QMessageBox::Question, tr("Remove step %1?").arg(m_step + 1),
                   {{"removeStep", tr("Remove"), QMessageBox::AcceptRole,
                     [this] {
                         m_steps.removeAt(m_step);
                         m_step = std::min(m_step, m_steps.size() - 1);
                         publish();
                         m_document.lessons().resetAll();
                     }}},
                   QMessageBox::Cancel);
}

void LessonEditor::moveStep(int by)
{
    const QJsonValue step = m_steps.takeAt(m_step);
    m_step = std::clamp<qsizetype>(m_step + by, 0, m_steps.size());
    m_steps.insert(m_step, step);
    publish();
}

void LessonEditor::showForm()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const QJsonObject step = m_steps.at(m_step).toObject();
    m_text->setPlainText(step[u"text"].toString());
    m_equation->setText(step[u"equation"].toString().simplified());
    m_question->setText(step[u"question"].toString().simplified());
    m_choices->setPlainText(textsIn(step[u"choices"]).replaceInStrings(u"\n", u" ").join(u'\n'));
    m_answer->setValue(step[u"answer"].toInt());
    m_explanation->setPlainText(step[u"explanation"].toString());
    for (const auto& [key, box] : m_options) {
        box->setChecked(step[key].toBool() || textsIn(step[u"hide"]).contains(key));
    }
    for (QWidget* widget : std::as_const(m_needQuestion)) {
        widget->setEnabled(step.contains(u"question"));
    }
    showSliders();
}

/// Until sliders are chosen, the lesson has those that the step moves.
void LessonEditor::showSliders()
{
    QStringList chosen;
    if (const LessonStep* step = m_document.lessons().step()) {
        for (const Control control : step->controls) {
            chosen << QLatin1String(specOf(control).key);
        }
    }
    std::map<QString, QString> titles;
    for (const ControlSpec& spec : controlSpecs()) {
        if (hasSlider(spec.control)) {
            titles[QLatin1String(spec.key)] = GasSliders::sliderOf(spec.control, false).label;
        }
    }
    m_sliders->setChoices(titles, chosen);
    // The button shortens its text for narrow panels, but here it has room for three names.
    QStringList names;
    for (const QString& key : m_sliders->chosen()) {
        names << titles[key];
    }
    if (!names.isEmpty()) {
        m_sliders->setText(fontMetrics().elidedText(names.join(u", "), Qt::ElideRight,
                                                    50 * fontMetrics().averageCharWidth()));
    }
}

void LessonEditor::readSliders()
{
    QJsonObject step = m_steps.at(m_step).toObject();
    step[u"controls"] = QJsonArray::fromStringList(m_sliders->chosen());
    m_steps[m_step] = step;
    publish();
}

void LessonEditor::readForm()
{
    if (m_isUpdating || !isEditing()) {
        return;
    }
    QJsonObject step = m_steps.at(m_step).toObject();
    const auto put = [&step](const QString& key, const QJsonValue& value, bool isWanted) {
        // Inserting an undefined value removes the key.
        step.insert(key, isWanted ? value : QJsonValue(QJsonValue::Undefined));
    };
    const bool asks =
        !(m_question->text() + m_choices->toPlainText() + m_explanation->toPlainText())
             .trimmed()
             .isEmpty();
    QJsonArray hidden;
    for (const auto& [key, box] : m_options) {
        if (!m_needQuestion.contains(box)) {
            put(key, true, box->isChecked());
        } else if (box->isChecked()) {
            hidden << key;
        }
    }
    put(u"text"_s, m_text->toPlainText(), true);
    put(u"equation"_s, m_equation->text(), !m_equation->text().isEmpty());
    put(u"question"_s, m_question->text(), asks);
    put(u"choices"_s,
        QJsonArray::fromStringList(m_choices->toPlainText().split(u'\n', Qt::SkipEmptyParts)),
        asks);
    put(u"answer"_s, m_answer->value(), asks);
    put(u"explanation"_s, m_explanation->toPlainText(), asks);
    put(u"hide"_s, hidden, asks && !hidden.isEmpty());
    m_steps[m_step] = step;
    for (QWidget* widget : std::as_const(m_needQuestion)) {
        widget->setEnabled(asks);
    }
    publish();
}

QJsonObject LessonEditor::lessonJson() const
{
    // The form keeps a step's outcome while its question is typed anew.
    QJsonArray steps;
    for (const QJsonValueConstRef entry : m_steps) {
        QJsonObject step = entry.toObject();
        if (!step.contains(u"question")) {
            step.remove(u"then");
        }
        steps << step;
    }
    return {{u"format"_s, u"termfield-lesson"_s},
            {u"version"_s, Lesson::formatVersion},
            {u"title"_s, m_title->text()},
            {u"steps"_s, steps}};
}

void LessonEditor::publish(bool isNew)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    // The controls were checked when they were captured, and a draft takes any text.
    Lesson lesson = draftOf(lessonJson());
    lesson.path = m_path;
    lesson.isInFile = lesson.json == m_saved;
    m_document.lessons().preview(std::move(lesson), m_step, isNew);
    showSliders();
    showProblem();
}

void LessonEditor::showProblem()
{
    const LessonPlayer& player = m_document.lessons();
    const QStringList problems = player.step()->problems + player.lesson()->problems();
    m_status->setText(
        problems.isEmpty()
            ? tr("The panel on the right is the preview. Its Back and Next choose the step.")
            : u"⚠ "_s + problems.front());
}

void LessonEditor::save()
{
    const auto write = [this](const QString& path) {
        const Lesson lesson = draftOf(lessonJson());
        try {
            writeFile(path, lessonFileContent(lesson));
        } catch (const Failure& failure) {
            showFailure(failure.message());
            return;
        }
        m_path = path;
        m_saved = lesson.json;
        publish();
        showStatus(this, tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    };
    FileDialogs::askToSave(this, tr("Save the Lesson"), safeFileName(m_title->text()),
                           {{tr("Lesson"), u"json"_s}}, write, m_path);
}

} // namespace termfield
