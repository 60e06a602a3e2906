// SPDX-License-Identifier: GPL-3.0-only
#include "model/curation/edit_preview.h"

#include "model/support/analysis_error.h"

namespace termfield {
namespace {

using Fate = EditPreview::Child::Fate;

std::vector<bool> nodesThatGo(const Dag& dag, const Edit& edit)
{
    std::vector<bool> goes(dag.size());
    goes[edit.node] = edit.kind != Edit::Kind::Move;
    for (const Node node : edit.kind == Edit::Kind::ObsoleteSubtree ? dag.subtree(edit.node)
                                                                    : std::span<const Node>()) {
        goes[node] = true;
    }
    for (const Node node :
         edit.kind == Edit::Kind::ObsoleteBranch ? dag.parentsFirst() : std::span<const Node>()) {
        const auto parents = dag.parents(node);
        goes[node] =
            goes[node] || (!parents.empty() &&
                           std::ranges::all_of(parents, [&](Node parent) { return goes[parent]; }));
    }
    return goes;
}

Fate fateOf(const Analysis& analysis, Node child, const std::vector<bool>& goes)
{
    const Dag& dag = analysis.dag;
    if (std::ranges::all_of(dag.parents(child), [&](Node parent) { return goes[parent]; })) {
        return Fate::Orphaned;
    }
    bool losesIsA = false;
    bool keepsIsA = false;
    for (const Link& link : analysis.ontology->linksFrom(dag.term(child))) {
        const Node parent = dag.node(link.parent);
        if (analysis.ontology->relations()[link.relation] == isARelation) {
            (parent != noNode && goes[parent] ? losesIsA : keepsIsA) = true;
        }
    }
    return losesIsA && !keepsIsA ? Fate::LosesIsA : Fate::KeepsParent;
}

std::vector<EditPreview::RowsOfSource> rowsAffected(const Study& study, const Dag& dag,
                                                    const std::vector<bool>& goes,
                                                    const Progress& progress)
{
    const AnnotationSet& annotations = *study.dataset.annotations;
    std::vector<EditPreview::RowsOfSource> sources(annotations.sources().size());
    const auto isGone = [&](TermIndex term) {
        return dag.node(term) != noNode && goes[dag.node(term)];
    };
    std::vector<bool> isQualified(annotations.rows().size());
    for (const AnnotationSet::QualifyingUse& use : annotations.qualifyingUses()) {
        if (isGone(study.tally.termOfQualifyingId[use.id])) {
            isQualified[use.row] = true;
        }
    }
    for (std::size_t index = 0; const AnnotationSet::Row& row : annotations.rows()) {
        progress.throwIfCancelled(index);
        if (const bool isDirect = isGone(study.tally.termOfId[row.termId]);
            isDirect || isQualified[index]) {
            const Symbol source = valueOf(annotations, row, Facet::Source);
            sources[source].source = source;
            ++sources[source].rows;
            sources[source].admitted += study.tally.isAdmitted[index] ? 1 : 0;
            sources[source].qualifying += isDirect ? 0 : 1;
        }
        ++index;
    }
    std::erase_if(sources, [](const auto& source) { return source.rows == 0; });
    std::ranges::stable_sort(sources, std::greater(), &EditPreview::RowsOfSource::rows);
    return sources;
}

std::size_t countRowsBelow(const Study& study, const Dag& dag, Node top,
                           const std::vector<bool>& goes, const Progress& progress)
{
    std::vector<bool> staysBelow(dag.size());
    for (const Node node : dag.subtree(top)) {
        staysBelow[node] = !goes[node];
    }
    std::size_t rows = 0;
    for (const auto& source : rowsAffected(study, dag, staysBelow, progress)) {
        rows += source.rows;
    }
    return rows;
}

std::vector<Referrer> otherReferrers(const Analysis& analysis, std::span<const Node> removed,
                                     const Progress& progress)
{
    const Ontology& ontology = *analysis.ontology;
    std::vector<bool> goes(ontology.size());
    for (const Node node : removed) {
        goes[analysis.dag.term(node)] = true;
    }
    std::vector<Referrer> referrers = referrersTo(ontology, goes, progress);
    std::erase_if(referrers, [&](const Referrer& referrer) {
        const Node child = analysis.dag.node(referrer.term);
        return referrer.kind == Referrer::Kind::Relation && child != noNode &&
               std::ranges::count(analysis.options.relations,
                                  ontology.relations()[referrer.relation]) > 0 &&
               std::ranges::count(analysis.dag.parents(child), analysis.dag.node(referrer.target)) >
                   0;
    });
    return referrers;
}

/// Each list with `from` replaced by `to`, and without repeats.
Adjacency redirected(const Adjacency& lists, TermIndex from, TermIndex to, const Progress& progress)
{
    Adjacency result;
    std::vector<TermIndex> terms;
    for (Adjacency::Index row = 0; row < lists.size(); ++row) {
        progress.throwIfCancelled();
        terms.assign(lists[row].begin(), lists[row].end());
        std::ranges::replace(terms, from, to);
        std::ranges::sort(terms);
        terms.erase(std::ranges::unique(terms).begin(), terms.end());
        result.appendRow(terms);
    }
    return result;
}

/// The hierarchy in which the term has the new parent instead of its is_a parents, or instead of
/// all if it has no such parent.
Hierarchy withMove(const Ontology& ontology, const Hierarchy& hierarchy, TermIndex term,
                   TermIndex parent)
{
    std::vector<TermIndex> parents(hierarchy.parents[term].begin(), hierarchy.parents[term].end());
    const auto isSuperclass = [&](TermIndex old) {
        return std::ranges::any_of(ontology.linksFrom(term), [&](const Link& link) {
            return link.parent == old && ontology.relations()[link.relation] == isARelation;
        });
    };
    if (std::erase_if(parents, isSuperclass) == 0) {
        parents.clear();
    }
    std::erase(parents, parent);
    parents.insert(std::ranges::lower_bound(parents, parent), parent);
    Hierarchy moved;
    for (TermIndex child = 0; child < hierarchy.parents.size(); ++child) {
        moved.parents.appendRow(child == term ? parents : hierarchy.parents[child]);
    }
    return moved;
}

/// Edges and annotations to terms outside a graph count for nothing, so obsoleting needs no more
/// than leaving the terms out.
Analysis analyseEdited(const Study& study, const Analysis& analysis, const Edit& edit,
                       std::vector<TermIndex> kept, const Progress& progress)
{
    AnalysisOptions options = analysis.options;
    options.objects = analysis.objects;
    options.areObjectsPooled = true;
    const auto analyseWith = [&](const Hierarchy& hierarchy, const Tally& tally) {
        return analyse(study.dataset, Dag(hierarchy, std::move(kept), progress), tally, options,
                       progress);
    };
    if (edit.into == noNode) {
        return analyseWith(study.hierarchy, study.tally);
    }

    const TermIndex from = analysis.dag.term(edit.node);
    const TermIndex to = analysis.dag.term(edit.into);
    if (edit.kind == Edit::Kind::Move) {
        return analyseWith(withMove(*analysis.ontology, study.hierarchy, from, to), study.tally);
    }
    Tally tally;
    tally.termsOfObject = redirected(study.tally.termsOfObject, from, to, progress);
    tally.hasPropagatedCounts = study.tally.hasPropagatedCounts;
    tally.countOfTerm = study.tally.countOfTerm;
    if (!tally.countOfTerm.empty()) {
        tally.countOfTerm[to] = std::min<std::uint64_t>(
            tally.countOfTerm[to] + tally.countOfTerm[from], analysis.objects);
    }
    if (edit.kind == Edit::Kind::Replace) {
        return analyseWith(study.hierarchy, tally);
    }
    return analyseWith({redirected(study.hierarchy.parents, from, to, progress), {}, {}}, tally);
}

} // namespace

bool Edit::allowsTarget(const Dag& dag, Node target) const
{
    if (kind == Kind::Merge) {
        return std::ranges::count(dag.parents(node), target) > 0;
    }
    return target != noNode && (kind == Kind::Move ? !dag.isWithin(target, node) : target != node);
}

EditPreview previewEdit(const Study& shownStudy, const std::shared_ptr<const Analysis>& shown,
                        const Edit& edit, const Progress& progress)
{
    const Study& study = shownStudy.whole();
    // An edit would break the rows that the filters leave out too, so those must be counted.
    if (study.dataset.annotations->readingFilter()) {
        throw AnalysisError(AnalysisError::Kind::RowsNotKept);
    }
    const auto& analysis = shownStudy.pool
                               ? study.analyses.at(std::ranges::find(shownStudy.analyses, shown) -
                                                   shownStudy.analyses.begin())
                               : shown;
    const Dag& dag = analysis->dag;
    const std::vector<bool> goes = nodesThatGo(dag, edit);
    EditPreview preview{
        edit, analysis, study.dataset.annotations, {}, rowsAffected(study, dag, goes, progress), {},
        0,    {}};
    preview.isOfPool = shownStudy.pool != nullptr;
    std::vector<TermIndex> kept;
    for (Node node = 0; node < dag.size(); ++node) {
        if (goes[node]) {
            preview.removed.push_back(node);
            continue;
        }
        kept.push_back(dag.term(node));
        if (std::ranges::any_of(dag.parents(node), [&](Node parent) { return goes[parent]; })) {
            preview.children.push_back({node, edit.kind == Edit::Kind::Merge
                                                  ? Fate::Moves
                                                  : fateOf(*analysis, node, goes)});
        }
    }
    std::ranges::stable_sort(preview.children, {}, &EditPreview::Child::fate);
    preview.referrers = otherReferrers(*analysis, preview.removed, progress);
    preview.rowsBelow = countRowsBelow(study, dag, edit.node, goes, progress);
    if (!kept.empty()) {
        preview.after = std::make_shared<const Analysis>(
            analyseEdited(study, *analysis, edit, std::move(kept), progress));
    }
    // A move keeps every term, and so the numbering of the nodes.
    for (Node node = 0; edit.kind == Edit::Kind::Move && node < dag.size(); ++node) {
        if (const bool was = dag.isWithin(edit.node, node);
            was != preview.after->dag.isWithin(edit.node, node)) {
            (was ? preview.lostAncestors : preview.gainedAncestors).push_back(node);
        }
    }
    if (!preview.annotations->holdsCounts()) {
        preview.objectsLeftBare = analysis->usage.annotatedObjects -
                                  (preview.after ? preview.after->usage.annotatedObjects : 0);
    }
    return preview;
}

} // namespace termfield
