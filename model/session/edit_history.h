// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/note_merge.h"
#include "model/statmech/analysis_options.h"

namespace termfield {

/// The options and notes as they have been, for undo and redo.
class EditHistory
{
public:
    struct State {
        AnalysisOptions options;
        Notes notes;

        bool operator==(const State&) const = default;
    };

    void reset(State state)
    {
        m_states = {std::move(state)};
        m_place = 0;
        m_typedInto.clear();
    }

    /// Does nothing if the state is the present one. Typing on in one note makes one step.
    void record(State state, const QString& typedInto = {})
    {
        if (state == m_states[m_place]) {
            return;
        }
        const bool goesOn = !typedInto.isEmpty() && typedInto == m_typedInto;
        m_states.resize(goesOn ? m_place : ++m_place);
        m_states.push_back(std::move(state));
        m_typedInto = typedInto;
    }

    /// Merges someone else's notes into every state, so that undo takes back only our own changes.
    void rebaseNotes(const Notes& base, const Notes& theirs)
    {
        for (State& state : m_states) {
            state.notes = mergeNotes(base, state.notes, theirs).notes;
        }
    }

    bool canUndo() const { return m_place > 0; }
    bool canRedo() const { return m_place + 1 < m_states.size(); }

    /// One step back or forward, if there is one.
    const State& step(bool forward)
    {
        m_typedInto.clear();
        if (forward ? canRedo() : canUndo()) {
            m_place = forward ? m_place + 1 : m_place - 1;
        }
        return m_states[m_place];
    }

private:
    std::vector<State> m_states{1};
    std::size_t m_place = 0;
    QString m_typedInto;
};

} // namespace termfield
