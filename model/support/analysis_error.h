// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <exception>
#include <string>
#include <utility>

namespace termfield {

/// A request that the engine cannot carry out. The engine has no words for users, so it gives
/// the kind and the facts, and a higher layer writes the message.
class AnalysisError : public std::exception
{
public:
    enum class Kind {
        UnknownNamespace,
        UnknownRelation,
        UnknownTerm,
        UnknownSet,
        RootOutsideNamespace,
        GraphTooLarge,
        TooFewObjects, ///< The subject is the number of annotated objects.
        RowsNotKept,   ///< They were filtered out while they were read.
        ClassesMissing,
        PriorNeedsObjects, ///< The annotations are counts.
        ClassNotLeaf,      ///< With the line of the class table.
        SecondClass,       ///< With the line of the class table; the subject is the object.
    };

    explicit AnalysisError(Kind kind, std::string subject = {}, std::size_t line = 0)
        : m_kind(kind), m_subject(std::move(subject)), m_line(line)
    {
    }

    const char* what() const noexcept override { return "refused"; }
    Kind kind() const { return m_kind; }
    const std::string& subject() const { return m_subject; }
    std::size_t line() const { return m_line; }

private:
    Kind m_kind;
    std::string m_subject;
    std::size_t m_line;
};

} // namespace termfield
