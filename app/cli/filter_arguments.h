// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/options.h"
#include "model/statmech/analysis_options.h"

namespace termfield {

/// The options for filters and masks.
class FilterArguments
{
    Q_DECLARE_TR_FUNCTIONS(FilterArguments)

public:
    /// With a prefix such as "before-", the options are left out of the help.
    void declare(CLI::App& command, const std::string& prefix = {});
    /// Adds to what the options have. Throws Failure, and UsageError for a term or subset that
    /// none of the ontologies has.
    void applyTo(AnalysisOptions& options, const std::vector<const Ontology*>& ontologies) const;

    /// The same for the filter alone.
    void applyTo(RowFilter& filter) const;

private:
    /// Each term and subset must be in one of them.
    void checkNames(const std::vector<const Ontology*>& ontologies) const;

    std::array<ValueFilter, allFacets.size()> m_values;
    bool m_keepsNoData = false;
    std::string m_since;
    std::string m_until;
    std::optional<std::string> m_objects;
    mutable std::vector<std::string> m_objectList; ///< Read once, since it may come from a pipe.
    std::vector<std::string> m_excludedTerms;
    bool m_dropsRedundant = false;
    bool m_keepsRedundant = false;
    std::string m_mask;
    std::optional<std::string> m_maskList;
    MaskOptions m_masks;
};

} // namespace termfield
