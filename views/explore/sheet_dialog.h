// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"

#include <QDialog>

class QListWidget;

namespace termfield {

/// The dialog that asks which sheet of a workbook to read.
class SheetDialog : public QDialog
{
    Q_OBJECT

public:
    SheetDialog(const ReadingQuestion& question, ReadingChoices choices, QWidget* parent);

    /// The choices that the dialog was given, with the user's answer added.
    ReadingChoices choices() const;

private:
    QString m_path;
    ReadingChoices m_choices;
    QListWidget* m_sheets;
};

} // namespace termfield
