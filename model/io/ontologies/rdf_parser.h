// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"

#include <functional>

namespace termfield {

enum class RdfSyntax { Xml, Turtle, NTriples };

struct RdfNode {
    enum class Kind { Iri, Blank, Literal };

    Kind kind = Kind::Iri;
    std::string_view text;
    std::string_view language;
};

struct RdfTriple {
    RdfNode subject;
    std::string_view predicate;
    RdfNode object;
    std::size_t line = 0; ///< 0 in Turtle, where the parser does not tell.
};

struct RdfListener {
    std::function<void(const RdfTriple&)> triple;
    std::function<void(std::string_view prefix, std::string_view iri)> prefix;
};

/// Parses RDF with raptor, reading no other file and nothing from the network. A syntax error is an
/// InputError, except in N-Triples and N-Quads, where the line is noted and skipped.
void parseRdf(LineReader& file, RdfSyntax syntax, const RdfListener& listener);

} // namespace termfield
