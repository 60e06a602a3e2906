// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/classroom_document.h"
#include "model/session/classroom/lesson.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace termfield {

class FormulaView;

/// A panel that leads through a lesson: each step sets the controls, and may ask for a prediction.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LessonPanel(ClassroomDocument& document, QWidget* parent = nullptr);

    /// Adds a teacher's lesson and starts it. Opening a file again reads it again.
    void openLesson(const QString& path);
    /// The files of the teacher's lessons.
    QStringList lessonPaths() const;

Q_SIGNALS:
    void plotRequested(const QString& key);
    void failed(const QString& message);

private:
    void chooseLesson(int index);
    void goToStep(std::size_t step);
    void goOn();
    void showStep();
    void showChoices(const QStringList& choicesHtml);
    void predict(int choice);

    ClassroomDocument& m_document;
    std::vector<Lesson> m_lessons;
    std::optional<std::size_t> m_lesson;
    std::size_t m_step = 0;
    QComboBox* m_chooser;
    QLabel* m_text;
    FormulaView* m_equation;
    QLabel* m_question;
    QWidget* m_choiceRows = nullptr;
    QVBoxLayout* m_choiceLayout;
    QButtonGroup* m_choices;
    QLabel* m_explanation;
    QLabel* m_position;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace termfield
