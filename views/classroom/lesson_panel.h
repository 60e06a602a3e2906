// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/lesson_player.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace termfield {

class FormulaView;

/// A panel that leads through a lesson: each step sets the controls, and may ask for a prediction.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    /// The `tools` stand under the list of lessons.
    LessonPanel(LessonPlayer& player, const std::array<QWidget*, 2>& tools);

    /// Adds a teacher's lesson and starts it. Opening a file again reads it again.
    void openLesson(const QString& path);
    /// The files of the teacher's lessons.
    QStringList lessonPaths() const;
    /// For a projector, it has no tools or notes, and its text is as large as fits.
    void setProjected(bool projected);
    /// Presses the button of a choice, from 0. Returns whether there is one.
    bool pressChoice(int choice);

Q_SIGNALS:
    void failed(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void chooseLesson(int index);
    void showLessons();
    void showStep();
    void showChoices(const QStringList& choicesHtml);
    void showFeedback();
    void fitText();

    LessonPlayer& m_player;
    bool m_isProjected = false;
    QComboBox* m_chooser;
    QWidget* m_tools;
    QScrollArea* m_scroller;
    QLabel* m_text;
    FormulaView* m_equation;
    QLabel* m_question;
    QWidget* m_choiceRows = nullptr;
    QVBoxLayout* m_choiceLayout;
    QButtonGroup* m_choices;
    QLabel* m_remarks;
    QWidget* m_feedback;
    QLabel* m_explanation;
    QPlainTextEdit* m_note;
    QLabel* m_position;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace termfield
