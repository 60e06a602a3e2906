// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/dataset.h"

#include <QCoreApplication>
#include <QLocale>

namespace termfield {

/// DataWords has the words that depend on the kind of data, so that a subject vocabulary is not
/// described in the terms of the Gene Ontology.
class DataWords
{
    Q_DECLARE_TR_FUNCTIONS(DataWords)

public:
    /// A heading, such as "Gene".
    static QString object(ObjectKind kind);
    /// A heading, such as "Genes".
    static QString objects(ObjectKind kind);
    /// A count, such as "3 genes". Sentences use it only as their subject, so that it needs no
    /// case.
    static QString counted(ObjectKind kind, std::uint64_t count, const QLocale& locale = {});

    /// A relation's name: its own in OBO and OWL, and "broader" for is_a elsewhere.
    static QString relation(const Ontology& ontology, std::string_view name);
    /// Whether taxa and taxon constraints could mean anything for these data.
    static bool concernsOrganisms(const Dataset& dataset);
    /// A subset, scheme or collection by its name, or by its first members if it has only an IRI.
    static QString subset(const Ontology& ontology, std::string_view name);
};

} // namespace termfield
