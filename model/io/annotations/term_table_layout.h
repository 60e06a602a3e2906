// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/tables/headings.h"
#include "model/io/tables/table_rows.h"
#include "model/io/tables/term_finder.h"

namespace termfield {

/// A TermTableFrame is the frame of a table of terms with their objects or counts. It has rows.
struct TermTableFrame : TableFrame {
    std::optional<std::uint32_t> statedObjects = {}; ///< From a line such as "# objects: 120".
    /// The columns of a program that writes no headings, if the rows are plainly its own.
    std::vector<ColumnChoice> knownColumns = {};
    /// The columns of ids without their prefix, each with a whole id as the pattern.
    std::map<std::size_t, std::string_view> bareIds = {};

    /// Gives the row's bare ids their prefix and their leading zeros.
    void completeIds(Cells& cells, TermFinder& finder) const;
};

/// Throws InputError if no row has a term or a known heading.
TermTableFrame frameTermTable(LineReader& file, TermFinder& finder,
                              std::span<const ColumnChoice> chosen);

/// What the user has said about a table of terms with their objects or counts.
struct TermTableChoices {
    std::vector<ColumnChoice> columns;
    /// Nothing: the headings and the cells decide between objects and counts.
    std::optional<bool> holdsCounts;
    std::optional<std::uint32_t> objects;
};

/// A TermTableLayout is a frame together with the role of each column.
struct TermTableLayout : TermTableFrame {
    /// The role of each column; none where neither a heading nor most of the rows account for it.
    std::vector<std::optional<ColumnRole>> roles = {};
    /// Set if a cell lists the objects of its row's term.
    std::string_view objectSeparators = {};
    std::optional<std::uint32_t> objects = {}; ///< |O|, which is set exactly if it holds counts.
    /// The columns without a role whose values are kept, each with its heading.
    std::vector<std::pair<std::size_t, std::string>> further = {};
    // The first rows decide what is ignored, so the reader checks that later ones bear it out.
    std::vector<std::size_t> impliedColumns = {}; ///< They repeated the terms or their ancestors.
    std::vector<std::size_t> emptyColumns = {};
    std::vector<std::size_t> furtherQualifiers = {};

    /// The first column with that role, or npos.
    std::size_t columnOf(ColumnRole role) const { return termfield::columnOf(roles, role); }
    /// The preview, with the roles as far as they are known.
    ReadingQuestion question() const;
};

/// Detects the layout from the first rows. Throws ChoiceNeeded where several layouts fit, and
/// InputError where none does.
TermTableLayout detectTermTable(LineReader& file, TermFinder& finder,
                                const TermTableChoices& choices);

} // namespace termfield
