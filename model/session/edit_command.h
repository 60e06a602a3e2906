// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QUndoCommand>

#include <functional>

namespace termfield {

/// An undo step for an edit that is already made when it is pushed. Edits of runs are analysed
/// first, so that one which fails never becomes a step.
template <typename Value>
class EditCommand : public QUndoCommand
{
public:
    using Apply = std::function<void(const Value& from, const Value& to)>;

    /// Edits that follow each other with the same `mergeKey` are one step, unless it is empty.
    EditCommand(const QString& title, Value before, Value after, Apply apply, QString mergeKey = {})
        : QUndoCommand(title), m_before(std::move(before)), m_after(std::move(after)),
          m_apply(std::move(apply)), m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override
    {
        m_wasUndone = true;
        m_apply(m_after, m_before);
    }
    void redo() override
    {
        if (m_wasUndone) {
            m_apply(m_before, m_after);
        }
    }
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = dynamic_cast<const EditCommand*>(command);
        if (!next || m_wasUndone || m_mergeKey.isEmpty() || next->m_mergeKey != m_mergeKey) {
            return false;
        }
        m_after = next->m_after;
        return true;
    }

private:
    Value m_before;
    Value m_after;
    Apply m_apply;
    QString m_mergeKey;
    bool m_wasUndone = false;
};

} // namespace termfield
