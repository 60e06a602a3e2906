// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/note_editor.h"

#include "model/core/strings.h"
#include "model/results/sentences.h"
#include "views/common/widgets.h"
#include "views/explore/curation/term_actions.h"

#include <QPlainTextEdit>

namespace termfield {

NoteEditor::NoteEditor(Session& session, const TermActions& actions, QWidget* parent)
    : QWidget(parent), m_session(session), m_decisions(named(wrappedLabel(), "termDecisions")),
      m_status(narrowComboBox("noteStatus", tr("Status"))),
      m_text(named(new QPlainTextEdit, "noteText", tr("Your note on this term")))
{
    for (const Note::Status status : Note::ofTerms) {
        m_status->addItem(Note::title(status), static_cast<int>(status));
    }
    withHelp(m_status, tr("Your verdict on this term. It is saved with the project."));
    m_text->setPlaceholderText(m_text->accessibleName());
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(2 * fontMetrics().lineSpacing() + 14);
    QPushButton* more =
        menuButton("termActions", tr("Actions"),
                   tr("Trace it, mask it, try an edit, or copy it for a ticket."), actions.all());
    setLayout(
        vbox({m_decisions, hbox({{m_status, 1}, {more, 1}}), m_text}, {QMargins(2, 3, 3, 2), 3}));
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
    showDecisions(analysis.dag.term(node));
    m_status->setCurrentIndex(m_status->findData(static_cast<int>(note.status)));
    // Setting the same text would move the cursor of whoever is typing it.
    if (note.text != m_text->toPlainText()) {
        const QSignalBlocker blocker(m_text);
        m_text->setPlainText(note.text);
    }
}

void NoteEditor::showDecisions(TermIndex term)
{
    QStringList decisions;
    for (const auto& [key, note] : m_session.notes()) {
        const NoteSubject subject = NoteSubject::fromKey(key);
        if (!subject.list.isEmpty() &&
            m_session.analysis()->ontology->resolve(subject.id.toStdString()).term == term) {
            decisions << (note.text.isEmpty() ? Note::title(note.status)
                                              : tr("%1, “%2”")
                                                    .arg(Note::title(note.status),
                                                         excerpt(note.text.toStdString())));
        }
    }
    decisions.removeDuplicates();
    m_decisions->setText(tr("On the worklist: %1").arg(decisions.mid(0, 3).join(u"; ")));
    m_decisions->setVisible(!decisions.isEmpty());
}

void NoteEditor::takeNote()
{
    const Analysis& analysis = *m_session.analysis();
    const Node node = m_session.selection().single();
    m_session.setNote(noteIdOf(m_session.notes(), *analysis.ontology, analysis.dag.term(node)),
                      {Sentences::termLabel(analysis, node),
                       static_cast<Note::Status>(m_status->currentData().toInt()),
                       m_text->toPlainText()});
}

} // namespace termfield
