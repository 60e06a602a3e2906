// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/row_filter.h"

#include <QCoreApplication>

#include <map>

namespace termfield {

/// The choices that the window offers for filtering rows.
class FilterChoices
{
    Q_DECLARE_TR_FUNCTIONS(FilterChoices)

public:
    /// A ready-made filter of evidence codes.
    struct Preset {
        std::string_view key;
        QString title;
        QString help;
        ValueFilter evidence;
    };
    using CountedValue = std::pair<std::size_t, std::string_view>;

    static std::vector<Preset> evidencePresets();
    /// The values of each facet that the rows have, except Reference, by their number of rows
    /// without NOT, descending.
    static std::map<Facet, std::vector<CountedValue>> values(const AnnotationSet& annotations);
    /// Changes the filter so that it admits the value. A list of the only values admitted stays
    /// such a list, and so goes on keeping out the values that the window does not show.
    static void admit(ValueFilter& filter, const std::string& value);
    /// The name of a much-studied species, since files give only NCBI numbers; otherwise empty.
    static QString speciesName(const QString& taxon);
};

} // namespace termfield
