// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/ontology.h"

#include <QStringList>

#include <random>

namespace termfield::testing {

/// A term as the writers spell it. Its id is "Z:" and its place in the list.
struct PlainTerm {
    struct Parent {
        int term = 0;
        bool isWhole = false; ///< Over part_of.
    };

    QString name;
    QString synonym; ///< An exact one, or empty.
    bool obsolete = false;
    std::vector<Parent> parents;
};

using PlainOntology = std::vector<PlainTerm>;

/// With names that need every syntax's escapes.
PlainOntology randomPlainOntology(std::mt19937& random);

/// In a random order, and with statements that must make no edge. Triples can use SKOS instead of
/// OWL.
QByteArray writtenAs(const PlainOntology& ontology, const QString& format, bool asSkos,
                     std::mt19937& random);

// One sorted line for each fact, so that the two can be compared.
QStringList factsOf(const PlainOntology& ontology);
QStringList factsOf(const Ontology& ontology);

} // namespace termfield::testing
