// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/filter_arguments.h"

#include "model/core/strings.h"
#include "model/io/input_recipe.h"
#include "model/io/tables/cell_values.h"
#include "model/settings/restrictions.h"

namespace termfield {
namespace {

void append(std::vector<std::string>& list, const std::vector<std::string>& more)
{
    std::ranges::copy_if(more, std::back_inserter(list), [&](const std::string& entry) {
        return !entry.empty() && std::ranges::count(list, entry) == 0;
    });
}

} // namespace

void FilterArguments::declare(CLI::App& command, const std::string& prefix)
{
    const std::size_t first = command.get_options().size();
    const auto add = [&](const std::string& name, auto& value, const char* typeName,
                         const QString& help) {
        return addOption(command, ("--" + prefix + name).c_str(), value, typeName, help);
    };
    for (const Facet facet : allFacets) {
        const std::string name = Restrictions::keyword(facet).toStdString();
        ValueFilter& values = m_values[static_cast<std::size_t>(facet)];
        const bool isEvidence = facet == Facet::Evidence;
        add("only-" + name, values.only, "NAME,...",
            isEvidence ? tr("Codes, or experimental, high-throughput, phylogenetic, computational, "
                            "electronic")
                       : tr("Keep only these"))
            ->delimiter(',');
        add("exclude-" + name, values.excluded, "NAME,...",
            isEvidence ? tr("Leave these out, besides ND") : tr("Leave these out"))
            ->delimiter(',');
    }
    command.add_flag("--" + prefix + "keep-nd", m_keepsNoData,
                     tr("Count rows with the evidence ND").toStdString());
    const CLI::Validator isDate(
        [](const std::string& text) {
            return parseDate(text)
                       ? std::string()
                       : tr("Give a day that exists, written like 2024-01-31.").toStdString();
        },
        "");
    add("since", m_since, "YYYY-MM-DD", tr("Keep rows from this day on"))->check(isDate);
    add("until", m_until, "YYYY-MM-DD", tr("Keep rows up to this day"))->check(isDate);
    add("only-objects", m_objects, "FILE", tr("Keep the objects of this list"));
    add("exclude-term", m_excludedTerms, "ID,...", tr("Leave out these terms' direct rows"))
        ->delimiter(',');
    auto* drop = command.add_flag("--" + prefix + "drop-redundant", m_dropsRedundant,
                                  tr("Drop what a more specific annotation implies").toStdString());
    command
        .add_flag(
            "--" + prefix + "keep-redundant", m_keepsRedundant,
            tr("Fit annotations as they are, even if they include all ancestors").toStdString())
        ->excludes(drop);
    add("mask", m_mask, "default|none|FILE", tr("Terms to leave out of the fit and the tests"));
    add("mask-list", m_maskList, "FILE", tr("Also mask the terms of this list"));
    add("mask-subset", m_masks.subsets, "NAME,...", tr("Also mask these subsets"))->delimiter(',');
    add("mask-branch", m_masks.branchIds, "ID,...",
        tr("Also mask these terms and their descendants"))
        ->delimiter(',');
    add("mask-term", m_masks.termIds, "ID,...", tr("Also mask these terms alone"))->delimiter(',');
    const auto all = command.get_options();
    for (CLI::Option* option : std::span(all).subspan(first)) {
        option->group(prefix.empty() ? tr("Filters and masks").toStdString() : "");
    }
}

void FilterArguments::checkNames(const std::vector<const Ontology*>& ontologies) const
{
    for (const auto* ids : {&m_excludedTerms, &m_masks.branchIds, &m_masks.termIds}) {
        for (const std::string& id : *ids) {
            if (std::ranges::all_of(ontologies, [&](const Ontology* ontology) {
                    return ontology->resolve(id).term == noTerm;
                })) {
                throw UsageError(
                    tr("“%1” is not a current term of the ontology.").arg(excerpt(id)));
            }
        }
    }
    for (const std::string& subset : m_masks.subsets) {
        if (std::ranges::all_of(ontologies, [&](const Ontology* ontology) {
                return ontology->subset(subset).empty();
            })) {
            throw UsageError(tr("The ontology has no subset “%1”.").arg(excerpt(subset)));
        }
    }
}

void FilterArguments::applyTo(RowFilter& filter) const
{
    if (m_keepsNoData) {
        std::erase(filter.evidence.excluded, "ND");
    }
    for (const Facet facet : allFacets) {
        const ValueFilter& given = m_values[static_cast<std::size_t>(facet)];
        const auto expanded = [facet](const std::vector<std::string>& names) {
            return facet == Facet::Evidence ? expandEvidenceGroups(names) : names;
        };
        if (!given.only.empty()) {
            filter[facet].only = expanded(given.only);
        }
        for (const std::string& name : expanded(given.excluded)) {
            if (!name.empty()) {
                filter[facet].exclude(name);
            }
        }
    }
    filter.since = parseDate(m_since).value_or(filter.since);
    filter.until = parseDate(m_until).value_or(filter.until);
    if (filter.until != 0 && filter.since > filter.until) {
        throw UsageError(tr("--since is later than --until."));
    }
    if (m_objects) {
        if (m_objectList.empty()) {
            m_objectList = readObjectList(toPaths({*m_objects}).front());
        }
        filter.objects = {*m_objects, m_objectList};
    }
    append(filter.excludedTerms, m_excludedTerms);
    if (m_dropsRedundant || m_keepsRedundant) {
        filter.dropsRedundant = m_dropsRedundant;
        filter.keepsRedundant = m_keepsRedundant;
    }
}

void FilterArguments::applyTo(AnalysisOptions& options,
                              const std::vector<const Ontology*>& ontologies) const
{
    checkNames(ontologies);
    applyTo(options.filter);
    MaskOptions& mask = options.mask;
    const bool maskIsFile = !m_mask.empty() && m_mask != "default" && m_mask != "none";
    if (maskIsFile && m_maskList) {
        throw UsageError(tr("Give one list of terms: --mask FILE replaces the default masks, and "
                            "--mask-list adds to them."));
    }
    mask.standardSubsets = m_mask.empty() ? mask.standardSubsets : m_mask == "default";
    if (const std::string path = maskIsFile ? m_mask : m_maskList.value_or(""); !path.empty()) {
        mask.list = {path, readTermList(toPaths({path}).front(), *ontologies.back())};
    }
    append(mask.subsets, m_masks.subsets);
    append(mask.branchIds, m_masks.branchIds);
    append(mask.termIds, m_masks.termIds);
}

} // namespace termfield
