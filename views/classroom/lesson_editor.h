// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/lesson_player.h"

#include <QJsonArray>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace termfield {

class CheckMenuButton;

/// A form for writing a lesson. Each change goes to the player at once, so the rest of the
/// Classroom is its preview. Whatever is typed is kept, as a draft if it must be, and the form says
/// what is wrong with it.
class LessonEditor : public QWidget
{
    Q_OBJECT

public:
    /// `views` gives the keys of the views in sight.
    LessonEditor(ClassroomDocument& document, std::function<QStringList()> views);

    /// The button whose menu begins a new lesson, or edits the present one.
    QWidget* makeMenuButton();
    bool isEditing() const { return m_lesson.has_value(); }

Q_SIGNALS:
    void editingChanged();

private:
    QLayout* makeButtons();
    QLayout* makeForm();
    /// Edits `lesson` in the place of `original`, or as a new one if that is null.
    void begin(const QJsonObject& lesson, std::size_t step, const Lesson* original);
    void editPresentLesson();
    void removeLesson();
    void finish();
    void showFailure(const QString& message);
    void followPlayer();
    /// Puts the present controls under that key of the step, and with "set" the views too. It fails
    /// with a message if no lesson can hold them.
    bool capture(QJsonObject& step, const QString& key);
    void addStep();
    void recapture(const QString& key);
    void removeStep();
    void moveStep(int by);
    void showForm();
    void showSliders();
    void showProblem();
    void readForm();
    void readSliders();
    QJsonObject lessonJson() const;
    void publish(bool isNew = false);
    void save();

    ClassroomDocument& m_document;
    std::function<QStringList()> m_views;
    std::optional<std::size_t> m_lesson; ///< In the player's list.
    QString m_path;
    QJsonArray m_steps;
    QJsonObject m_saved; ///< The state that the file holds.
    qsizetype m_step = 0;
    bool m_isUpdating = false;
    QList<QWidget*> m_needQuestion;
    QLineEdit* m_title;
    QPlainTextEdit* m_text;
    QLineEdit* m_equation;
    QLineEdit* m_question;
    QPlainTextEdit* m_choices;
    QSpinBox* m_answer;
    QPlainTextEdit* m_explanation;
    CheckMenuButton* m_sliders;
    std::map<QString, QCheckBox*> m_options; ///< By their word in the file.
    QLabel* m_status;
};

} // namespace termfield
