// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/note_editor.h"

#include "model/results/sentences.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/widgets.h"
#include "views/explore/curation/term_actions.h"

#include <QComboBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace termfield {

NoteEditor::NoteEditor(Session& session, const TermActions& actions, QWidget* parent)
    : QWidget(parent), m_session(session), m_status(new QComboBox), m_text(new QPlainTextEdit)
{
    for (int status = 0; status < Note::statusCount; ++status) {
        m_status->addItem(Note::title(static_cast<Note::Status>(status)));
    }
    m_status->setObjectName("noteStatus");
    m_status->setAccessibleName(tr("Status"));
    m_status->setToolTip(
        plainToolTip(tr("Your verdict on this term. It is saved with the project.")));
    m_text->setObjectName("noteText");
    m_text->setPlaceholderText(tr("Your note"));
    m_text->setAccessibleName(m_text->placeholderText());
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(2 * fontMetrics().lineSpacing() + 14);
    QPushButton* more = pushButton("termActions", tr("Actions"),
                                   tr("Trace it, mask it, try an edit, or copy it for a ticket."));
    more->setMenu(new QMenu(more));
    more->menu()->addActions(actions.all());

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(2, 3, 3, 2);
    layout->setSpacing(3);
    layout->addWidget(m_status, 0, 0);
    layout->addWidget(more, 0, 1);
    layout->addWidget(m_text, 1, 0, 1, 2);
    hide();

    connect(m_status, &QComboBox::activated, this, &NoteEditor::takeNote);
    connect(m_text, &QPlainTextEdit::textChanged, this, &NoteEditor::takeNote);
    connect(&session.selection(), &Selection::changed, this, &NoteEditor::showNote);
    connect(&session, &Session::resultChanged, this, &NoteEditor::showNote);
    connect(&session, &Session::notesChanged, this, &NoteEditor::showNote);
}

void NoteEditor::showNote()
{
    const Node node = m_session.selection().single();
    setVisible(node != noNode);
    if (node == noNode) {
        return;
    }
    const Analysis& analysis = *m_session.analysis();
    const Note note = noteOn(m_session.notes(), *analysis.ontology, analysis.dag.term(node));
    m_status->setCurrentIndex(static_cast<int>(note.status));
    // Setting the same text would move the cursor of whoever is typing it.
    if (note.text != m_text->toPlainText()) {
        const QSignalBlocker blocker(m_text);
        m_text->setPlainText(note.text);
    }
}

void NoteEditor::takeNote()
{
    const Analysis& analysis = *m_session.analysis();
    const Node node = m_session.selection().single();
    m_session.setNote(noteIdOf(m_session.notes(), *analysis.ontology, analysis.dag.term(node)),
                      {Sentences::termLabel(analysis, node),
                       static_cast<Note::Status>(m_status->currentIndex()), m_text->toPlainText()});
}

} // namespace termfield
