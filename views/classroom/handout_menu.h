// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/classroom_document.h"
#include "views/classroom/worksheet.h"
#include "views/common/file_dialogs.h"

#include <QPushButton>

namespace termfield {

/// A button whose menu saves what the Classroom can hand on: worksheets, answers and animations.
class HandoutMenu : public QPushButton
{
    Q_OBJECT

public:
    /// `views` gives the keys of the views in sight.
    HandoutMenu(ClassroomDocument& document, const std::function<QStringList()>& views);

private:
    using Maker = std::function<QByteArray(const Progress&)>;

    void saveAnswers();
    void saveWorksheet(WorksheetKind kind);
    /// Asks for a file, and makes its content on this thread, behind a dialog that can cancel it.
    void save(const QString& baseName, const FileDialogs::FileType& type, const Maker& make);

    ClassroomDocument& m_document;
    QString m_student;
};

} // namespace termfield
