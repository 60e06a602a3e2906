// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/filter_options.h"

#include "model/io/inputs.h"
#include "model/io/list_files.h"
#include "model/settings/option_types.h"
#include "model/settings/restrictions.h"

namespace termfield {
namespace {

class FilterOptions
{
    Q_DECLARE_TR_FUNCTIONS(FilterOptions)

public:
    static OptionList all(AnalysisOptions& options);

private:
    static Option whereOption(RowFilter& filter, std::vector<std::string> ValueFilter::* list,
                              const OptionNames& names);
    static void addFacet(OptionList& list, ValueFilter& filter, const Facet& facet);
};

Option accumulating(Option option)
{
    option.accumulates = true;
    return option;
}

/// An option for a list in a file. A project keeps the entries with the path.
Option listFileOption(ListFromFile& list, std::vector<std::string> (*read)(const QString&),
                      const OptionNames& names)
{
    return {names, Option::Kind::Text,
            [&list] { return QStringList(list == ListFromFile() ? 0 : 1, toQString(list.path)); },
            [&list, read](const QStringList& paths) {
                list = {paths.value(0).toStdString(),
                        read && !paths.isEmpty() ? read(paths[0]) : std::vector<std::string>()};
            },
            [&list](ProjectFields& fields, const char* key) {
                fields.object(key, list, [](ProjectFields& inner, ListFromFile& described) {
                    inner.field("path", described.path);
                    inner.field("entries", described.entries);
                });
            }};
}

Option keepNoDataOption(std::vector<std::string>& excluded, const OptionNames& names)
{
    return {names, Option::Kind::Switch,
            [&excluded] {
                return QStringList(ValueFilter{{}, excluded}.admits("ND") ? 1 : 0, u"true"_s);
            },
            [&excluded](const QStringList& values) {
                std::erase(excluded, "ND");
                excluded.insert(excluded.begin(), values.isEmpty() ? 1 : 0, "ND");
            }};
}

/// An option for one of the lists of every further column, as pairs of HEADING=VALUE.
Option FilterOptions::whereOption(RowFilter& filter, std::vector<std::string> ValueFilter::* list,
                                  const OptionNames& names)
{
    const auto values = [&filter, list] {
        QStringList pairs;
        for (const auto& [facet, chosen] : filter.further) {
            for (const std::string& value : chosen.*list) {
                pairs << toQString(facet.heading + '=' + value);
            }
        }
        return pairs;
    };
    const auto setValues = [&filter, list](const QStringList& pairs) {
        for (auto& [facet, chosen] : filter.further) {
            (chosen.*list).clear();
        }
        for (const QString& pair : pairs) {
            if (pair.indexOf(u'=') < 1) {
                throw UsageError(tr("“%1” is not of the form COLUMN=VALUE.").arg(pair));
            }
            (filter[Facet(pair.section(u'=', 0, 0).toStdString())].*list)
                .push_back(pair.section(u'=', 1).toStdString());
        }
        std::erase_if(filter.further, [](const auto& entry) { return entry.second.isEmpty(); });
    };
    return {names, Option::Kind::Repeated, values, setValues,
            [=](ProjectFields& fields, const char* key) {
                QStringList pairs = values();
                fields.field(key, pairs);
                setValues(pairs);
            }};
}

/// A switch that turns the other one off when it is turned on.
Option eitherOption(bool& member, bool& other, const OptionNames& names, std::string excludes = {})
{
    Option option = switchOption(member, names);
    option.setValues = [&member, &other](const QStringList& values) {
        member = !values.isEmpty();
        other = other && !member;
    };
    option.excludes = std::move(excludes);
    return option;
}

/// The option --mask. A file in place of "default" or "none" replaces the standard masks.
Option standardMaskOption(MaskOptions& mask, const OptionNames& names)
{
    Option option = switchOption(mask.standardSubsets, names);
    option.kind = Option::Kind::Text;
    option.values = [&mask] {
        return QStringList(mask.standardSubsets ? u"default"_s : u"none"_s);
    };
    option.setValues = [&mask](const QStringList& values) {
        mask.standardSubsets = values[0] == u"default";
        if (!mask.standardSubsets && values[0] != u"none") {
            mask.list = {values[0].toStdString(), {}};
        }
    };
    return option;
}

void FilterOptions::addFacet(OptionList& list, ValueFilter& filter, const Facet& facet)
{
    const std::string name = Restrictions::keyword(facet).toStdString();
    const bool isEvidence = facet == Facet::Evidence;
    const auto expanded = [isEvidence](const QStringList& values) {
        return isEvidence ? expandEvidenceGroups(toStdStrings(values)) : toStdStrings(values);
    };
    Option only = listOption(
        filter.only,
        {"filter." + name + ".only",
         "only-" + name,
         "NAME,...",
         isEvidence ? tr("Codes, or experimental, high-throughput, phylogenetic, computational, "
                         "electronic")
                    : tr("Keep only these"),
         {},
         tr("only %1")});
    only.setValues = [&filter, expanded](const QStringList& values) {
        filter.only = expanded(values);
    };
    // What is left out by default is not among its values: --keep-nd decides about that.
    const auto isAdded = [usual = RowFilter()[facet]](const std::string& value) {
        return usual.admits(value);
    };
    Option excluded = listOption(
        filter.excluded, {"filter." + name + ".excluded",
                          "exclude-" + name,
                          "NAME,...",
                          isEvidence ? tr("Leave these out, besides ND") : tr("Leave these out"),
                          {},
                          tr("without %1")});
    excluded.values = [&filter, isAdded] {
        std::vector<std::string> added;
        std::ranges::copy_if(filter.excluded, std::back_inserter(added), isAdded);
        return toQStringList(added);
    };
    excluded.setValues = [&filter, isAdded, expanded](const QStringList& values) {
        std::erase_if(filter.excluded, isAdded);
        for (const std::string& value : expanded(values)) {
            filter.exclude(value);
        }
    };
    list.insert(list.end(), {only, accumulating(excluded)});
}

OptionList FilterOptions::all(AnalysisOptions& options)
{
    RowFilter& filter = options.filter;
    MaskOptions& mask = options.mask;
    OptionList list;
    for (const Facet::Kind facet : standardFacets) {
        addFacet(list, filter[facet], facet);
    }
    const OptionList others{
        whereOption(filter, &ValueFilter::only,
                    {"filter.where.only",
                     "only-where",
                     "COLUMN=VALUE",
                     tr("Keep rows with this value in a further column of a table"),
                     {},
                     tr("only %1")}),
        accumulating(whereOption(filter, &ValueFilter::excluded,
                                 {"filter.where.excluded",
                                  "exclude-where",
                                  "COLUMN=VALUE",
                                  tr("Leave out rows with this value there"),
                                  {},
                                  tr("without %1")})),
        keepNoDataOption(filter.evidence.excluded,
                         {"", "keep-nd", "", tr("Count rows with the evidence ND")}),
        dateOption(filter.since, {"filter.since",
                                  "since",
                                  "YYYY-MM-DD",
                                  tr("Keep rows from this day on"),
                                  {},
                                  tr("since %1")}),
        dateOption(filter.until,
                   {"filter.until",
                    "until",
                    "YYYY-MM-DD",
                    tr("Keep rows up to this day"),
                    {},
                    tr("until %1")},
                   true),
        listFileOption(filter.objects, readObjectList,
                       {"filter.objects",
                        "only-objects",
                        "FILE",
                        tr("Keep the objects of this list"),
                        {},
                        tr("only the objects of %1")}),
        accumulating(listOption(filter.excludedTerms, {"filter.excluded_terms",
                                                       "exclude-term",
                                                       "ID,...",
                                                       tr("Leave out these terms' direct rows"),
                                                       {},
                                                       tr("without the direct rows of “%1”")})),
        eitherOption(filter.dropsRedundant, filter.keepsRedundant,
                     {"filter.drop_redundant",
                      "drop-redundant",
                      "",
                      tr("Drop what a more specific annotation implies"),
                      {},
                      tr("without redundant annotations")}),
        eitherOption(filter.keepsRedundant, filter.dropsRedundant,
                     {"filter.keep_redundant",
                      "keep-redundant",
                      "",
                      tr("Fit annotations as they are, even if they include all ancestors"),
                      {},
                      tr("with redundant annotations")},
                     "drop-redundant"),
        standardMaskOption(mask, {"mask.standard", "mask", "default|none|FILE",
                                  tr("Terms to leave out of the fit and the tests")}),
        listFileOption(mask.list, nullptr,
                       {"mask.list", "mask-list", "FILE", tr("Also mask the terms of this list")}),
        accumulating(listOption(mask.subsets, {"mask.subsets", "mask-subset", "NAME,...",
                                               tr("Also mask these subsets")})),
        accumulating(
            listOption(mask.branchIds, {"mask.branches", "mask-branch", "ID,...",
                                        tr("Also mask these terms and their descendants")})),
        accumulating(listOption(mask.termIds, {"mask.terms", "mask-term", "ID,...",
                                               tr("Also mask these terms alone")})),
    };
    list.insert(list.end(), others.begin(), others.end());
    return list;
}

} // namespace

OptionList filterOptions(AnalysisOptions& options)
{
    return withDefaults(options, FilterOptions::all);
}

UnknownNames removeUnknownNames(AnalysisOptions& options,
                                const std::vector<const Ontology*>& ontologies)
{
    const auto remove = [&](std::vector<std::string>& names, std::vector<std::string>& removed,
                            bool areTerms) {
        const auto isUnknown = [&](const std::string& name) {
            return std::ranges::all_of(ontologies, [&](const Ontology* ontology) {
                return areTerms ? ontology->resolve(name).term == noTerm
                                : ontology->subset(name).empty();
            });
        };
        std::ranges::copy_if(names, std::back_inserter(removed), isUnknown);
        std::erase_if(names, isUnknown);
    };
    UnknownNames unknown;
    for (auto* ids :
         {&options.filter.excludedTerms, &options.mask.branchIds, &options.mask.termIds}) {
        remove(*ids, unknown.terms, true);
    }
    remove(options.mask.subsets, unknown.subsets, false);
    return unknown;
}

} // namespace termfield
