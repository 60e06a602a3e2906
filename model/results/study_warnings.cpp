// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/study_warnings.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/curation/origin.h"
#include "model/ontology/taxon_rules.h"
#include "model/results/sentences.h"
#include "model/settings/restrictions.h"

#include <QDir>

#include <ranges>

namespace termfield {
namespace {

constexpr std::size_t examplesShown = 5;

struct Warnings {
    Q_DECLARE_TR_FUNCTIONS(Warnings)
};

template <typename Items, typename Describe>
QString firstFew(const Items& items, const Describe& describe, std::size_t shown = examplesShown)
{
    QStringList examples;
    for (std::size_t index = 0; index < std::min(shown, items.size()); ++index) {
        examples << describe(items[index]);
    }
    const QString list = examples.join(u", ");
    return items.size() > shown ? Warnings::tr("%1 and %2 more")
                                      .arg(list, countText(items.size() - shown, fileLocale()))
                                : list;
}

QString namesIn(const SymbolTable& table)
{
    std::vector<std::string_view> names;
    std::ranges::remove_copy(table, std::back_inserter(names), std::string_view());
    return names.empty() ? Warnings::tr("none") : firstFew(names, excerpt, 20);
}

bool coversTerm(const WarningScope* scope, TermIndex term)
{
    return !scope || scope->terms.contains(term);
}

bool coversSet(const WarningScope* scope, const std::string& set)
{
    return !scope || scope->sets.contains(set) || scope->sets.contains(std::string(poolName));
}

QStringList rowWarnings(const Study& study)
{
    const AnnotationSet& annotations = *study.dataset.annotations;
    const auto withLocation = [&](Symbol id) {
        const RowLocation use = annotations.firstUseOf(id);
        return Warnings::tr("%1 (%2, line %3)")
            .arg(excerpt(annotations.termIds()[id]), toQString(annotations.files()[use.file]),
                 QString::number(use.line));
    };
    const RowCounts& rows = study.tally.rows;
    QStringList warnings;
    if (rows.unknownTerm > 0) {
        warnings << Warnings::tr("%1 row(s) are not counted, since the term is not in the "
                                 "ontology: %2.",
                                 nullptr, static_cast<int>(rows.unknownTerm))
                        .arg(countText(rows.unknownTerm, fileLocale()),
                             firstFew(study.tally.unknownIds, withLocation, 3));
    }
    if (rows.obsoleteDropped > 0) {
        warnings << Warnings::tr("%1 row(s) are not counted, since the term is obsolete and has "
                                 "no single replacement: %2.",
                                 nullptr, static_cast<int>(rows.obsoleteDropped))
                        .arg(countText(rows.obsoleteDropped, fileLocale()),
                             firstFew(study.tally.obsoleteIds, withLocation, 3));
    }
    // A single such row in a small table is more likely a typing mistake.
    if (const std::size_t lost = rows.unknownTerm + rows.obsoleteDropped;
        lost > 1 && 20 * lost > rows.read - annotations.unwanted().count) {
        warnings << Warnings::tr(
            "More than 5% of the rows have an unknown or obsolete term. The "
            "ontology and the annotations are probably of different releases.");
    }
    return warnings;
}

/// Says why constraints decide less than the user may think.
QStringList constraintWarnings(const Dataset& dataset, const WarningScope* scope)
{
    const TaxonRules rules(dataset);
    const bool wasAsked = !dataset.constraints.empty();
    QStringList warnings;
    if (const int stray = static_cast<int>(rules.strayConstraints()); stray > 0) {
        warnings << Warnings::tr("%1 taxon constraint(s) are on ids that are no current terms of "
                                 "this ontology, and are not used.",
                                 nullptr, stray)
                        .arg(countText(stray, fileLocale()));
    }
    if (rules.isEmpty()) {
        return wasAsked ? warnings << Warnings::tr(
                              "There is no taxon constraint on any term of this ontology.")
                        : warnings;
    }
    bool decidesAny = false;
    for (const NamedSet& set : dataset.sets) {
        decidesAny |= rules.knowsLineage(set.taxon);
        if (dataset.sets.size() > 1 && !coversSet(scope, set.name)) {
            continue;
        }
        if (set.taxon.empty() && wasAsked && !set.annotations->holdsCounts()) {
            warnings << Warnings::tr(
                            "The set “%1” has no single taxon, so no constraint applies to it. "
                            "Give one in the Data panel, or with --species or --set-taxon.")
                            .arg(excerpt(set.name));
        } else if (!set.taxon.empty() && !rules.knowsLineage(set.taxon)) {
            warnings << Warnings::tr(
                            "No taxonomy here has %1, so no constraint applies to the set “%2”. "
                            "Add a taxonomy that has it, as one more file of constraints.")
                            .arg(excerpt(set.taxon), excerpt(set.name));
        }
    }
    if (const auto unknown = rules.unknownTaxa(); decidesAny && !unknown.empty()) {
        warnings << Warnings::tr(
                        "The taxonomy lacks these taxa, so constraints on them decide nothing: %1.")
                        .arg(firstFew(unknown, excerpt));
    }
    return warnings;
}

QStringList analysisWarnings(const Analysis& analysis, bool hasAnnotations,
                             const WarningScope* scope)
{
    QStringList warnings;
    if (!analysis.fit() && hasAnnotations) {
        warnings << Sentences::whyNoFit(analysis);
    }
    // These two are about the whole namespace, and change nothing that is said of a branch.
    if (!scope && analysis.fit() && analysis.fit()->isLambdaSurelyNegative()) {
        warnings << Warnings::tr("λ is below zero over its whole interval: annotators favour "
                                 "general terms, so the ontology may be more detailed than they "
                                 "can use (section 5.5 of Hoyle and Brass).");
    }
    if (!scope && analysis.subtrees.truncated) {
        warnings << Sentences::findingsSummary(analysis, fileLocale());
    }
    if (const auto misplaced = analysis.prior.misplacedAnnotations; misplaced > 0) {
        warnings << Warnings::tr(
                        "%1 annotation(s) do not fit the classes: the object has no class, "
                        "or its class is not under the term. They are counted all the same.",
                        nullptr, static_cast<int>(misplaced))
                        .arg(countText(misplaced, fileLocale()));
    }
    std::vector<Node> usedThoughMasked;
    std::vector<Node> inapplicable;
    for (const Violation& violation : violationsOf(analysis)) {
        if (coversTerm(scope, analysis.dag.term(violation.node))) {
            (analysis.applies(violation.node) ? usedThoughMasked : inapplicable)
                .push_back(violation.node);
        }
    }
    if (!inapplicable.empty()) {
        warnings << Warnings::tr("Annotations to these terms break a taxon constraint: %1.")
                        .arg(firstFew(inapplicable,
                                      [&](Node node) { return excerpt(analysis.term(node).id); }));
    }
    std::ranges::sort(usedThoughMasked);
    if (!usedThoughMasked.empty()) {
        warnings << Warnings::tr("These terms are masked, yet annotations use them: %1.")
                        .arg(firstFew(usedThoughMasked,
                                      [&](Node node) { return excerpt(analysis.term(node).id); }));
    }
    for (QString& warning : warnings) {
        warning = Warnings::tr("%1: %2").arg(Sentences::scopeName(analysis), warning);
    }
    return warnings;
}

} // namespace

void WarningScope::add(const std::shared_ptr<const Analysis>& analysis, Node node,
                       const std::string& set)
{
    if (std::ranges::count(analyses, analysis) == 0) {
        analyses.push_back(analysis);
    }
    for (const Node member : analysis->dag.subtree(node)) {
        terms.insert(analysis->dag.term(member));
    }
    sets.insert(set);
}

QStringList hierarchyWarnings(const SourceFile& file, const Ontology& ontology,
                              const Hierarchy& hierarchy, const WarningScope* scope)
{
    QStringList warnings = file.notes;
    const auto idOf = [&](TermIndex term) { return excerpt(ontology[term].id); };
    const auto isCovered = std::bind_front(coversTerm, scope);
    std::vector<DanglingLink> dangling;
    std::ranges::copy_if(hierarchy.danglingLinks, std::back_inserter(dangling), isCovered,
                         &DanglingLink::child);
    if (!dangling.empty()) {
        const auto describe = [&](const DanglingLink& link) {
            const QString edge = u"%1 → %2"_s.arg(idOf(link.child), excerpt(link.target));
            return link.line == 0
                       ? edge
                       : Warnings::tr("%1 (line %2)").arg(edge, QString::number(link.line));
        };
        warnings << located(
            file.name, 0,
            Warnings::tr("%1 edge(s) are dropped, since the parent is undeclared "
                         "or obsolete: %2.",
                         nullptr, static_cast<int>(dangling.size()))
                .arg(countText(dangling.size(), fileLocale()), firstFew(dangling, describe)));
    }
    constexpr std::size_t cyclesShown = 20;
    std::vector<Cycle> cycles;
    std::ranges::copy_if(hierarchy.cycles, std::back_inserter(cycles), [&](const Cycle& cycle) {
        return std::ranges::any_of(cycle.terms, isCovered);
    });
    for (const Cycle& cycle : std::span(cycles).first(std::min(cycles.size(), cyclesShown))) {
        const auto describe = [&](const Edge& edge) {
            return u"%1 → %2"_s.arg(idOf(edge.child), idOf(edge.parent));
        };
        warnings << located(
            file.name, 0,
            Warnings::tr("%1 form a cycle, which is broken by dropping %2.")
                .arg(firstFew(cycle.terms, idOf, 10), firstFew(cycle.dropped, describe)));
    }
    if (cycles.size() > cyclesShown) {
        warnings << located(file.name, 0,
                            Warnings::tr("%1 cycles are broken in all.")
                                .arg(countText(cycles.size(), fileLocale())));
    }
    return warnings;
}

QStringList studyWarnings(const Inputs& inputs, const Study& study, const WarningScope* scope)
{
    QStringList warnings =
        hierarchyWarnings(inputs.ontologyFile, *study.dataset.ontology, study.hierarchy, scope);
    for (const std::vector files = inputs.files();
         const SourceFile& file : std::span(files).subspan(1)) {
        warnings << file.notes;
    }
    for (const auto& set : study.sets) {
        for (const QString& warning :
             coversSet(scope, set->name()) ? rowWarnings(*set) : QStringList()) {
            warnings << Warnings::tr("%1: %2").arg(excerpt(set->name()), warning);
        }
    }
    warnings << (study.sets.empty() ? rowWarnings(study) : QStringList());
    warnings << Restrictions::warnings(study.analyses.front()->options, *study.dataset.ontology,
                                       *study.dataset.annotations)
             << constraintWarnings(inputs.dataset, scope);
    // Ancestors in any set bear on the pool and the worklist.
    const Study& whole = study.whole();
    const AnalysisOptions& options = study.analyses.front()->options;
    const QString propagated = firstFew(whole.tally.propagatedFiles, [&](std::size_t file) {
        return toQString(whole.dataset.annotations->files()[file]);
    });
    if (whole.tally.ancestorRows > 0) {
        warnings.prepend(
            located(propagated, 0,
                    Warnings::tr("these annotations seem to include the ancestors of their terms, "
                                 "and the model is of direct "
                                 "annotations. So only each object's most specific terms are "
                                 "counted, which leaves out %1 "
                                 "row(s). To count them, keep redundant annotations under Filters, "
                                 "or give --keep-redundant.",
                                 nullptr, static_cast<int>(whole.tally.ancestorRows))
                        .arg(countText(whole.tally.ancestorRows, fileLocale()))));
    } else if (!whole.tally.propagatedFiles.empty() && !study.dataset.isSimulated &&
               !options.filter.dropsRedundant &&
               (options.filter.keepsRedundant || options.prior == PriorKind::Classes)) {
        warnings.prepend(located(
            propagated, 0,
            Warnings::tr("these annotations seem to include the ancestors of their terms, and are "
                         "fitted as they "
                         "are. If a tool added those ancestors, the findings mean nothing.")));
    }
    for (const auto& analysis : scope ? scope->analyses : study.analyses) {
        warnings << analysisWarnings(*analysis, study.tally.rows.read > 0, scope);
    }
    return warnings;
}

QStringList withoutFolders(QStringList warnings, QStringList paths)
{
    // One path may be the end of another.
    std::ranges::sort(paths, std::greater(), &QString::size);
    for (const QString& path : std::as_const(paths)) {
        if (const QString name = QFileInfo(QDir::cleanPath(path)).fileName();
            !name.isEmpty() && !name.startsWith(u'.')) {
            warnings.replaceInStrings(QDir::toNativeSeparators(path), name);
        }
    }
    return warnings;
}

QStringList withoutFolders(QStringList warnings, const Inputs& inputs)
{
    QStringList paths;
    std::ranges::transform(inputs.files(), std::back_inserter(paths), &SourceFile::path);
    return withoutFolders(std::move(warnings), paths);
}

QStringList exportedWarnings(const Inputs& inputs, const Study& study, const WarningScope* scope)
{
    return withoutFolders(studyWarnings(inputs, study, scope), inputs);
}

QString warningLines(const QStringList& warnings)
{
    QString lines;
    for (const QString& warning : warnings) {
        lines += Warnings::tr("Warning: %1").arg(withoutControls(warning)) + u'\n';
    }
    return lines;
}

QString analysisErrorMessage(const AnalysisError& error, const Inputs& inputs)
{
    using Kind = AnalysisError::Kind;
    const QString subject = excerpt(error.subject());
    const Ontology& ontology = *inputs.dataset.ontology;
    const QString classFile = inputs.classFile ? inputs.classFile->name : QString();
    switch (error.kind()) {
    case Kind::UnknownNamespace:
        return Warnings::tr("No current term is in the namespace “%1”. The ontology has: %2.")
            .arg(subject, namesIn(ontology.namespaces()));
    case Kind::UnknownRelation:
        return Warnings::tr("The ontology has no relation “%1”. It has: %2.")
            .arg(subject, namesIn(ontology.relations()));
    case Kind::UnknownTerm:
        return Warnings::tr("“%1” is not a current term of the ontology.").arg(subject);
    case Kind::UnknownSet:
        return Warnings::tr("There is no set “%1”. The sets are: %2.")
            .arg(subject, firstFew(
                              inputs.dataset.sets,
                              [](const NamedSet& set) { return excerpt(set.name); }, 20));
    case Kind::RootOutsideNamespace:
        return Warnings::tr("The root “%1” is not in the chosen namespace.").arg(subject);
    case Kind::TooFewObjects:
        return Warnings::tr("The number of objects cannot be below the %1 that are annotated.")
            .arg(subject);
    case Kind::RowsNotKept:
        return Warnings::tr("This needs rows that were left out when the files were opened. Open "
                            "the files again, with wider filters or with none.");
    case Kind::ClassesMissing:
        return Warnings::tr("The classes prior needs a table of objects and their leaves.");
    case Kind::PriorNeedsObjects:
        return Warnings::tr("This prior needs each object's terms, which counts do not give. Use "
                            "the uniform prior.");
    case Kind::ClassNotLeaf:
        return located(classFile, error.line(),
                       Warnings::tr("the class of “%1” has children, but a class must be a leaf.")
                           .arg(subject));
    case Kind::SecondClass:
        return located(
            classFile, error.line(),
            Warnings::tr("“%1” is given a second class, but an object has only one.").arg(subject));
    case Kind::GraphTooLarge:
        break;
    }
    return located(inputs.ontologyFile.name, 0,
                   Warnings::tr("the graph is too deep or too tangled to analyse: the limit is %L1 "
                                "pairs of a term and its ancestor. Choose fewer relations or a "
                                "lower root.")
                       .arg(Dag::maxClosureSize));
}

} // namespace termfield
