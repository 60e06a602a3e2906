// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace termfield {

class TermActions;

/// The editor of the selected term's status and note, with its actions. It hides without a term.
class NoteEditor : public QWidget
{
    Q_OBJECT

public:
    NoteEditor(Session& session, const TermActions& actions, QWidget* parent = nullptr);

private:
    void showNote();
    void showDecisions(TermIndex term);
    void takeNote();

    Session& m_session;
    QLabel* m_decisions; ///< Those on the worklist's items about the term.
    QComboBox* m_status;
    QPlainTextEdit* m_text;
};

} // namespace termfield
