// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QDoubleSpinBox;
class QLabel;
class QTableWidget;

namespace termfield {

/// The dialog that shows the first rows of a table, and asks what each column holds.
class ColumnDialog : public QDialog
{
    Q_OBJECT

public:
    ColumnDialog(ReadingQuestion question, ReadingChoices choices, QWidget* parent);

    /// The choices that the dialog was given, with the user's answer added.
    ReadingChoices choices() const;

private:
    static QString roleTitle(ColumnRole role);
    void fillPreview();
    void offerRoles();
    void checkAnswer();
    FileFormat format() const;
    std::size_t columnsWith(ColumnRole role) const;
    QString whatIsMissing() const;

    ReadingQuestion m_question;
    ReadingChoices m_choices;
    QComboBox* m_kind;
    QTableWidget* m_preview;
    std::vector<QComboBox*> m_roles;
    QWidget* m_objectsRow;
    QDoubleSpinBox* m_objects;
    QLabel* m_missing;
    QDialogButtonBox* m_buttons;
};

/// The question as "genes.csv: cause", or the file's name alone if nothing is in doubt.
QString questionText(const ReadingQuestion& question);

} // namespace termfield
