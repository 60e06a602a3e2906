// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/restrictions.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/settings/filter_options.h"
#include "model/settings/model_options.h"

#include <QFileInfo>

#include <ranges>

namespace termfield {
namespace {

QString termName(const Ontology& ontology, const std::string& id)
{
    const TermIndex term = ontology.resolve(id).term;
    return excerpt(term == noTerm ? id : ontology[term].label());
}

/// With whole groups of evidence codes by their names.
QString listed(std::vector<std::string> values)
{
    QStringList names;
    for (const EvidenceGroup& group : evidenceGroups()) {
        const auto has = [&](const std::string& code) {
            return std::ranges::count(values, code) > 0;
        };
        if (group.codes.size() > 1 && std::ranges::all_of(group.codes, has)) {
            names << toQString(group.name);
            std::erase_if(values, [&](const std::string& code) {
                return std::ranges::count(group.codes, code) > 0;
            });
        }
    }
    std::ranges::transform(values, std::back_inserter(names), excerpt);
    return names.join(u", ");
}

QString fileNameOf(const std::string& path)
{
    return withoutControls(QFileInfo(toQString(path)).fileName());
}

/// Each term has an entry of its own.
void addFilterEntries(std::vector<Restrictions::Entry>& entries, const Option& option,
                      const Ontology& ontology)
{
    const auto add = [&](const QString& shown, const QStringList& remaining) {
        const QString text = option.phrase.isEmpty() ? option.label + u": %1"_s : option.phrase;
        const QString bare = option.phrase.isEmpty() ? option.label : option.phrase;
        entries.push_back({option.kind == Option::Kind::Switch ? bare : text.arg(shown),
                           [flag = option.flag, remaining](AnalysisOptions& edited) {
                               optionWithFlag(filterOptions(edited), flag).setValues(remaining);
                           }});
    };
    const QStringList values = option.values();
    if (option.argument == "ID,...") {
        for (const QString& id : values) {
            QStringList others = values;
            others.removeAll(id);
            add(termName(ontology, id.toStdString()), others);
        }
    } else {
        add(option.argument == "FILE" ? fileNameOf(values.value(0).toStdString())
                                      : listed(toStdStrings(values)),
            option.defaults);
    }
}

} // namespace

std::vector<Restrictions::Entry> Restrictions::of(const AnalysisOptions& options,
                                                  const Ontology& ontology)
{
    std::vector<Entry> entries;
    AnalysisOptions bound = options;
    for (const Option& option : filterOptions(bound)) {
        if (!option.isDefault() && !(option.phrase.isEmpty() && option.label.isEmpty())) {
            addFilterEntries(entries, option, ontology);
        }
    }
    const auto addMasks = [&](Mask::Kind kind, std::vector<std::string> MaskOptions::* names) {
        for (const std::string& name : options.mask.*names) {
            entries.push_back(
                {tr("masked: %1").arg(nameOf({kind, name, {}}, ontology)),
                 [=](AnalysisOptions& edited) { std::erase(edited.mask.*names, name); }});
        }
    };
    addMasks(Mask::Kind::Branch, &MaskOptions::branchIds);
    addMasks(Mask::Kind::Term, &MaskOptions::termIds);
    addMasks(Mask::Kind::Subset, &MaskOptions::subsets);
    if (!options.mask.list.entries.empty()) {
        entries.push_back(
            {tr("masked: %1").arg(nameOf({Mask::Kind::List, options.mask.list.path, {}}, ontology)),
             [](auto& edited) { edited.mask.list = {}; }});
    }
    return entries;
}

std::vector<Restrictions::Entry> Restrictions::ofModel(const AnalysisOptions& options,
                                                       const Ontology& ontology)
{
    std::vector<Entry> entries;
    AnalysisOptions bound = options;
    for (const Option& option : modelOptions(bound)) {
        // The window always shows the first three. A table of counts cannot do without the last.
        const std::array shown{"namespace", "show-set", "objects-are", "objects"};
        if (option.isDefault() || std::ranges::count(shown, option.flag) > 0) {
            continue;
        }
        const QString name = option.label.isEmpty() ? toQString(option.flag) : option.label;
        entries.push_back(
            {option.flag == "root"
                 ? tr("only the subtree “%1”").arg(termName(ontology, *options.root))
                 : tr("%1: %2").arg(name, excerpt(option.values().join(u", ").toStdString())),
             [flag = option.flag](AnalysisOptions& edited) {
                 const OptionList all = modelOptions(edited);
                 optionWithFlag(all, flag).setValues(optionWithFlag(all, flag).defaults);
             }});
    }
    return entries;
}

QString Restrictions::summary(const AnalysisOptions& options, const Ontology& ontology,
                              bool hasEvidence)
{
    QStringList parts;
    if (hasEvidence && !options.filter.evidence.admits("ND") &&
        options.filter.evidence.only.empty()) {
        parts << tr("without %1").arg(u"ND");
    }
    for (const Entry& entry : of(options, ontology)) {
        parts << entry.text;
    }
    if (options.mask.standardSubsets && hasBarredSubset(ontology)) {
        parts << tr("masked: the terms that GO bars from annotation");
    }
    for (const std::string& id : options.mask.standardSubsets
                                     ? qualifyingBranches(ontology, options.root)
                                     : std::vector<std::string>()) {
        parts << tr("masked: %1").arg(nameOf({Mask::Kind::QualifyingBranch, id, {}}, ontology));
    }
    return parts.isEmpty() ? tr("none") : parts.join(u"; ");
}

QStringList Restrictions::absentValues(const RowFilter& filter, const AnnotationSet& annotations)
{
    QStringList warnings;
    std::vector<Facet> facets(standardFacets.begin(), standardFacets.end());
    std::ranges::copy(filter.further | std::views::keys, std::back_inserter(facets));
    for (const Facet& facet : facets) {
        const auto isAbsent = [&](const std::string& name) {
            return std::ranges::none_of(valuesOf(annotations, facet),
                                        [&](auto cell) { return bearsName(cell, name); });
        };
        for (const auto* names : {&filter[facet].only, &filter[facet].excluded}) {
            // Few files have every code of a group.
            const QStringList given = listed(*names).split(u", "_s, Qt::SkipEmptyParts);
            for (const std::string& name : *names) {
                if ((facet != Facet::Evidence || given.contains(excerpt(name))) &&
                    RowFilter()[facet].admits(name) && isAbsent(name)) {
                    warnings << (facet == Facet::Evidence
                                     ? tr("No row has the evidence code “%1”.").arg(excerpt(name))
                                     : tr("%1: no row has “%2”.").arg(title(facet), excerpt(name)));
                }
            }
        }
    }
    return warnings;
}

QStringList Restrictions::warnings(const AnalysisOptions& options, const Ontology& ontology,
                                   const AnnotationSet& annotations)
{
    const RowFilter& filter = options.filter;
    QStringList warnings = absentValues(filter, annotations);
    if (filter.since != 0 || filter.until != 0) {
        if (const auto undated =
                std::ranges::count(annotations.rows(), 0U, &AnnotationSet::Row::date) +
                annotations.summedByValue().undated;
            undated > 0) {
            warnings << tr("%1 row(s) have no date, and so do not pass the filter of dates.",
                           nullptr, static_cast<int>(undated))
                            .arg(countText(undated, fileLocale()));
        }
    }
    if (!filter.objects.entries.empty()) {
        if (const auto unmatched = matchObjects(annotations, filter.objects.entries).unmatched;
            !unmatched.empty()) {
            warnings
                << tr("%1: of its %2 entries, %3 match no annotated object. The first is “%4”.")
                       .arg(fileNameOf(filter.objects.path),
                            countText(filter.objects.entries.size(), fileLocale()),
                            countText(unmatched.size(), fileLocale()), excerpt(unmatched.front()));
        }
    }
    std::vector<std::string> stale = options.mask.list.entries;
    std::erase_if(stale,
                  [&](const std::string& id) { return ontology.resolve(id).term != noTerm; });
    if (!stale.empty()) {
        warnings << tr("%1: %Ln id(s) are not current terms, and mask nothing. The first is “%2”.",
                       nullptr, static_cast<int>(stale.size()))
                        .arg(fileNameOf(options.mask.list.path), excerpt(stale.front()));
    }
    for (const auto* ids :
         {&filter.excludedTerms, &options.mask.termIds, &options.mask.branchIds}) {
        for (const std::string& id : *ids) {
            if (ontology.resolve(id).term == noTerm) {
                warnings << tr("“%1” is not a current term of this ontology, so its filter or mask "
                               "does nothing.")
                                .arg(excerpt(id));
            }
        }
    }
    for (const std::string& subset : options.mask.subsets) {
        if (ontology.subset(subset).empty()) {
            warnings << tr("This ontology has no subset “%1” to mask.").arg(excerpt(subset));
        }
    }
    return warnings;
}

QString Restrictions::title(const Facet& facet)
{
    return QStringList{tr("Evidence"), tr("Qualifier"), tr("Taxon"),
                       tr("Source"),   tr("Reference"), excerpt(facet.heading)}
        .at(facet.kind);
}

QString Restrictions::keyword(const Facet& facet)
{
    return facet.kind == Facet::Further ? u"column_"_s + toQString(facet.heading)
                                        : toQString(facetKeywords[facet.kind]);
}

QString Restrictions::nameOf(const Mask& mask, const Ontology& ontology)
{
    switch (mask.kind) {
    case Mask::Kind::Subset:
        return excerpt(mask.name);
    case Mask::Kind::QualifyingBranch:
    case Mask::Kind::Branch:
        return tr("the branch “%1”").arg(termName(ontology, mask.name));
    case Mask::Kind::Constraint:
        return (mask.constraint.kind == TaxonConstraint::Kind::OnlyIn
                    ? tr("“%1” (%2) is only in %3")
                    : tr("“%1” (%2) is never in %3"))
            .arg(excerpt(ontology[mask.constraint.term].label()),
                 excerpt(ontology[mask.constraint.term].id), excerpt(mask.name));
    case Mask::Kind::List:
        return tr("the terms of %1").arg(fileNameOf(mask.name));
    default:
        return tr("“%1”").arg(termName(ontology, mask.name));
    }
}

} // namespace termfield
