// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QWidget>

class QPushButton;

namespace termfield {

class ReportView;

/// The warnings and the import report, with the means to read the files in another way.
class InputPage : public QWidget
{
    Q_OBJECT

public:
    explicit InputPage(Session& session, QWidget* parent = nullptr);

    void askForImports();

private:
    void showResult();
    void showRejectedRows();
    void chooseFileToReconsider();
    std::vector<ReadingQuestion> questions() const;

    Session& m_session;
    ReportView* m_report;
    QPushButton* m_reconsider;
    QPushButton* m_addImports;
    QPushButton* m_removeImports;
};

} // namespace termfield
