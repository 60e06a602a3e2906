// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/preview_report.h"

#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/results/sentences.h"

#include <QJsonArray>

#include <map>
#include <ranges>

namespace termfield {
namespace {

struct Figure {
    const char* key;
    QString label;
    std::optional<double> value;
    int decimals = 0;
};

std::vector<Figure> figuresOf(const Analysis& analysis)
{
    const auto& fit = analysis.fit();
    const auto fitted = [&](double Parameters::* member) {
        return fit ? std::optional(fit->parameters.*member) : std::nullopt;
    };
    return {{"terms", PreviewReport::tr("Terms"), analysis.dag.size()},
            {"annotations", PreviewReport::tr("Annotations"), analysis.usage.annotations()},
            {"lambda", PreviewReport::tr("λ"), fitted(&Parameters::lambda), 3},
            {"log_z", PreviewReport::tr("log z"), fitted(&Parameters::logZ), 3},
            {"sigma", PreviewReport::tr("σ"), fitted(&Parameters::sigma), 3},
            {"findings", PreviewReport::tr("Findings"),
             fit ? std::optional<double>(analysis.subtrees.findings.size()) : std::nullopt},
            {"beta_omega", PreviewReport::tr("βΩ*"),
             fit ? std::optional(analysis.potentials->betaOmega) : std::nullopt, 1}};
}

QJsonValue figuresJson(const Analysis* analysis)
{
    QJsonObject object;
    for (const Figure& figure : analysis ? figuresOf(*analysis) : std::vector<Figure>()) {
        object[QLatin1String(figure.key)] = jsonNumber(figure.value);
    }
    return analysis ? object : QJsonValue();
}

std::pair<QString, QString> keywordAndTitle(EditPreview::Child::Fate fate)
{
    using Fate = EditPreview::Child::Fate;
    return std::map<Fate, std::pair<QString, QString>>{
        {Fate::Orphaned, {u"orphaned"_s, PreviewReport::tr("orphaned")}},
        {Fate::LosesIsA, {u"loses-is-a"_s, PreviewReport::tr("loses its last is_a parent")}},
        {Fate::KeepsParent, {u"keeps-parent"_s, PreviewReport::tr("keeps another parent")}},
        {Fate::Moves, {u"moves"_s, PreviewReport::tr("moves up")}}}
        .at(fate);
}

std::pair<QString, QString> keywordAndTitle(Referrer::Kind kind)
{
    using enum Referrer::Kind;
    return std::map<Referrer::Kind, std::pair<QString, QString>>{
        {Relation, {u"relation"_s, {}}},
        {LogicalAxiom, {u"logical-axiom"_s, PreviewReport::tr("a logical axiom names")}},
        {TextDefinition, {u"text-definition"_s, PreviewReport::tr("its definition quotes")}},
        {Replacement, {u"replacement"_s, PreviewReport::tr("obsolete, and replaced by")}}}
        .at(kind);
}

} // namespace

ReportSection PreviewReport::rows(const EditPreview& preview)
{
    const bool merges = preview.edit.kind == Edit::Kind::Merge;
    ReportSection section{preview.edit.movesRows() ? tr("Rows that would move")
                                                   : tr("Rows that would need another term"),
                          {}};
    for (const auto& [source, rows, admitted, qualifying] : preview.sources) {
        const std::string_view name = preview.annotations->sources()[source];
        section.rows.push_back(
            {name.empty() ? tr("(no source)") : excerpt(name),
             qualifying == 0
                 ? countText(rows)
                 : tr("%1, of which %2 as a qualifier").arg(countText(rows), countText(qualifying)),
             rows == admitted ? QString()
                              : tr("The filters admit %1 of them.").arg(countText(admitted))});
    }
    QStringList remarks;
    if (const int below = merges ? 0 : static_cast<int>(preview.rowsBelow); below > 0) {
        remarks << tr("%Ln row(s) use terms under it that would stay.", nullptr, below);
    }
    if (preview.sources.empty()) {
        remarks << tr(
            "No row in these files uses a term that would go. Other files may have some.");
    } else if (preview.objectsLeftBare > 0) {
        remarks << tr("%Ln object(s) would have no annotation left here.", nullptr,
                      static_cast<int>(preview.objectsLeftBare));
    }
    section.remark = remarks.join(u' ');
    return section;
}

ReportSection PreviewReport::children(const EditPreview& preview)
{
    constexpr std::size_t mostListed = 200;
    ReportSection section{tr("Children that stay"),
                          {},
                          preview.children.empty() ? tr("None, so no term is orphaned.")
                                                   : QString()};
    for (const auto& [node, fate] : preview.children | std::views::take(mostListed)) {
        section.rows.push_back(
            {excerpt(preview.before->term(node).id), keywordAndTitle(fate).second, {}});
        section.rows.back().label += u' ' + excerpt(preview.before->term(node).name);
    }
    if (preview.children.size() > mostListed) {
        section.remark = tr("And %L1 more.").arg(preview.children.size() - mostListed);
    }
    return section;
}

ReportSection PreviewReport::ancestors(const EditPreview& preview)
{
    ReportSection section{tr("What its annotations would imply"),
                          {},
                          tr("%Ln row(s) use the subtree that would move. None needs another term.",
                             nullptr, static_cast<int>(preview.rowsBelow))};
    for (const auto& [nodes, change] : {std::pair(preview.lostAncestors, tr("no longer")),
                                        std::pair(preview.gainedAncestors, tr("newly"))}) {
        for (const Node node : nodes) {
            const Term& term = preview.before->term(node);
            section.rows.push_back({excerpt(term.id) + u' ' + excerpt(term.name), change});
        }
    }
    return section;
}

ReportSection PreviewReport::referrers(const EditPreview& preview)
{
    const Ontology& ontology = *preview.before->ontology;
    ReportSection section{tr("Other terms that refer to it"),
                          {},
                          preview.referrers.empty() ? tr("None in this ontology file.")
                                                    : tr("Each of these would need an edit too.")};
    for (const auto& [term, target, kind, relation] : preview.referrers) {
        const QString how = kind == Referrer::Kind::Relation
                                ? excerpt(ontology.relations()[relation])
                                : keywordAndTitle(kind).second;
        section.rows.push_back({excerpt(ontology[term].id) + u' ' + excerpt(ontology[term].name),
                                how + u' ' + excerpt(ontology[target].id)});
    }
    return section;
}

ReportSection PreviewReport::fits(const EditPreview& preview)
{
    ReportSection section{
        tr("The fit, before and after"),
        {},
        preview.after
            ? tr("A lower βΩ* is a better balance of information against complexity. It weighs "
                 "only these annotations, and nothing of what the terms mean.")
            : tr("No term would be left.")};
    const std::vector<Figure> before = figuresOf(*preview.before);
    const std::vector<Figure> after =
        preview.after ? figuresOf(*preview.after) : std::vector<Figure>();
    for (std::size_t index = 0; index < after.size(); ++index) {
        const auto text = [&](std::optional<double> value) {
            return value ? fixedText(*value, after[index].decimals) : tr("no fit");
        };
        QString value = tr("%1 → %2").arg(text(before[index].value), text(after[index].value));
        if (before[index].value && after[index].value &&
            text(before[index].value) != text(after[index].value)) {
            const double change = *after[index].value - *before[index].value;
            value += u"  (%1%2)"_s.arg(change > 0 ? u"+"_s : QString(), text(change));
        }
        section.rows.push_back({after[index].label, value});
    }
    return section;
}

Report PreviewReport::report(const EditPreview& preview)
{
    const Analysis& analysis = *preview.before;
    const QString name = tr("“%1” (%2)")
                             .arg(Sentences::termLabel(analysis, preview.edit.node),
                                  excerpt(analysis.term(preview.edit.node).id));
    ReportSection what{
        tr("If %1 were obsolete").arg(name), {}, tr("This is only a preview: no file is changed.")};
    if (preview.isOfPool) {
        what.remark +=
            u' ' + tr("An edit touches every set, so its numbers are those of the pool.");
    }
    if (preview.edit.kind == Edit::Kind::Merge) {
        what.title = tr("If %1 were merged into “%2”")
                         .arg(name, Sentences::termLabel(analysis, preview.edit.into));
    } else if (preview.edit.kind == Edit::Kind::Replace) {
        what.title = tr("If %1 were replaced by “%2”")
                         .arg(name, Sentences::termLabel(analysis, preview.edit.into));
    } else if (preview.edit.kind == Edit::Kind::Move) {
        what.title = tr("If %1 were moved under “%2”")
                         .arg(name, Sentences::termLabel(analysis, preview.edit.into));
        return {what, ancestors(preview), fits(preview)};
    } else if (preview.edit.kind == Edit::Kind::ObsoleteSubtree) {
        what.title = tr("If %1 and all its descendants were obsolete").arg(name);
    } else if (preview.edit.kind == Edit::Kind::ObsoleteBranch) {
        what.title = tr("If the branch %1 were obsolete").arg(name);
        what.remark.prepend(tr("%1 of its %2 terms would go; any others have a parent outside it.")
                                .arg(countText(preview.removed.size()),
                                     countText(analysis.dag.subtree(preview.edit.node).size())) +
                            u' ');
    }
    return {what, rows(preview), referrers(preview), children(preview), fits(preview)};
}

QJsonObject PreviewReport::json(const EditPreview& preview)
{
    const auto idOf = [&](Node node) {
        return node == noNode ? QJsonValue() : toQString(preview.before->term(node).id);
    };
    const auto idsOf = [&](const std::vector<Node>& nodes) {
        QJsonArray ids;
        std::ranges::transform(nodes, std::back_inserter(ids), idOf);
        return ids;
    };
    QJsonArray sources;
    for (const auto& [source, rows, admitted, qualifying] : preview.sources) {
        sources << jsonObject({{"source", jsonText(preview.annotations->sources()[source])},
                               {"rows", jsonCount(rows)},
                               {"admitted", jsonCount(admitted)},
                               {"qualifying", jsonCount(qualifying)}});
    }
    QJsonArray children;
    for (const auto& [node, fate] : preview.children) {
        children << jsonObject({{"id", idOf(node)}, {"fate", keywordAndTitle(fate).first}});
    }
    const Ontology& ontology = *preview.before->ontology;
    QJsonArray referrers;
    for (const auto& [term, target, kind, relation] : preview.referrers) {
        referrers << jsonObject(
            {{"id", toQString(ontology[term].id)},
             {"name", jsonText(ontology[term].name)},
             {"target", toQString(ontology[target].id)},
             {"kind", keywordAndTitle(kind).first},
             {"relation",
              jsonText(kind == Referrer::Kind::Relation ? ontology.relations()[relation] : "")}});
    }
    const std::map<Edit::Kind, QString> kinds{{Edit::Kind::ObsoleteTerm, u"obsolete-term"_s},
                                              {Edit::Kind::ObsoleteBranch, u"obsolete-branch"_s},
                                              {Edit::Kind::ObsoleteSubtree, u"obsolete-subtree"_s},
                                              {Edit::Kind::Merge, u"merge"_s},
                                              {Edit::Kind::Replace, u"replace"_s},
                                              {Edit::Kind::Move, u"move"_s}};
    return jsonObject({{"edit", kinds.at(preview.edit.kind)},
                       {"id", idOf(preview.edit.node)},
                       {"into", idOf(preview.edit.into)},
                       {"removed", idsOf(preview.removed)},
                       {"lost_ancestors", idsOf(preview.lostAncestors)},
                       {"gained_ancestors", idsOf(preview.gainedAncestors)},
                       {"sources", sources},
                       {"children", children},
                       {"referrers", referrers},
                       {"rows_below", jsonCount(preview.rowsBelow)},
                       {"objects_left_bare", jsonCount(preview.objectsLeftBare)},
                       {"before", figuresJson(preview.before.get())},
                       {"after", figuresJson(preview.after.get())}});
}

} // namespace termfield
