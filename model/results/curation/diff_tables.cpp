// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/diff_tables.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/sentences.h"
#include "model/settings/keywords.h"

#include <map>

namespace termfield {
namespace {

using Kind = Column::Kind;
using Status = AnalysisDiff::Status;

template <typename RowOf>
std::vector<Column> nameColumns(const DiffTables::Source& change, const RowOf& rowOf)
{
    const auto termOf = [=](std::size_t row) {
        return rowOf(row).after == noNode ? change->before->term(rowOf(row).before)
                                          : change->after->term(rowOf(row).after);
    };
    return {{"id", DiffTables::tr("Id"),
             DiffTables::tr("In the later ontology, if the term is still there."), Kind::Text,
             [=](std::size_t row) { return toQString(termOf(row).id); }},
            exportOnlyColumn("id_before", Kind::Text,
                             [=](std::size_t row) {
                                 return rowOf(row).before == noNode
                                            ? QVariant()
                                            : toQString(change->before->term(rowOf(row).before).id);
                             }),
            {"name", DiffTables::tr("Term"), DiffTables::tr("The term's name."), Kind::Text,
             [=](std::size_t row) { return toQString(termOf(row).label()); }}};
}

void addStepColumns(Table& table, const std::string& quantity, const QString& help,
                    const std::function<AnalysisDiff::Steps(std::size_t)>& stepsOf)
{
    const auto add = [&](std::string key, const QString& title, const QString& explanation,
                         auto read) {
        table.columns.push_back({std::move(key), title, explanation, Kind::Field,
                                 [=](std::size_t row) { return std::invoke(read, stepsOf(row)); }});
    };
    add(quantity + "_before", DiffTables::tr("Before"), help, &AnalysisDiff::Steps::before);
    add(quantity + "_after", DiffTables::tr("After"), help, &AnalysisDiff::Steps::after);
    add("due_to_ontology", DiffTables::tr("By ontology"),
        DiffTables::tr("The part of the change that comes from putting the earlier annotations "
                       "on the later ontology."),
        &AnalysisDiff::Steps::byOntology);
    add("due_to_annotations", DiffTables::tr("By annotations"),
        DiffTables::tr("The rest: what then changing the annotations, filters and masks adds."),
        &AnalysisDiff::Steps::byAnnotations);
}

QString remarkOn(const AnalysisDiff& change, const AnalysisDiff::OfFinding& finding)
{
    if (finding.before == noNode) {
        return DiffTables::tr("a new term");
    }
    if (finding.after == noNode) {
        return DiffTables::tr("the term is gone");
    }
    if (finding.isMarginal) {
        return DiffTables::tr("only crept over the threshold");
    }
    if (const Term& old = change.before->term(finding.before);
        old.id != change.after->term(finding.after).id) {
        return DiffTables::tr("merged from %1").arg(excerpt(old.id));
    }
    if (change.after->totals[finding.after].terms == 0) {
        return DiffTables::tr("masked now");
    }
    return {};
}

std::pair<QString, QString> keywordAndTitle(Status status)
{
    return std::map<Status, std::pair<QString, QString>>{
        {Status::Appeared, {u"appeared"_s, DiffTables::tr("appeared")}},
        {Status::Reversed, {u"reversed"_s, DiffTables::tr("reversed")}},
        {Status::Vanished, {u"vanished"_s, DiffTables::tr("vanished")}},
        {Status::Shifted, {u"shifted"_s, DiffTables::tr("shifted")}},
        {Status::Stayed, {u"stayed"_s, DiffTables::tr("stayed")}}}
        .at(status);
}

std::pair<QString, QString> keywordAndTitle(AnalysisDiff::OfTerm::Cause cause)
{
    using Cause = AnalysisDiff::OfTerm::Cause;
    return std::map<Cause, std::pair<QString, QString>>{
        {Cause::MoreUse, {u"more-use"_s, DiffTables::tr("used more now")}},
        {Cause::LessUse, {u"less-use"_s, DiffTables::tr("used less now")}},
        {Cause::Expectation, {u"expectation"_s, DiffTables::tr("expectation changed")}}}
        .at(cause);
}

std::pair<QString, QString> keywordAndTitle(TermChange::Kind kind)
{
    return std::array{std::pair(u"added"_s, DiffTables::tr("added")),
                      std::pair(u"retired"_s, DiffTables::tr("retired")),
                      std::pair(u"merged"_s, DiffTables::tr("merged")),
                      std::pair(u"renamed"_s, DiffTables::tr("renamed")),
                      std::pair(u"moved"_s, DiffTables::tr("moved"))}
        .at(static_cast<std::size_t>(kind));
}

QString namedTerm(const Analysis& analysis, Node node)
{
    return u"%1 (%2)"_s.arg(Sentences::termLabel(analysis, node), excerpt(analysis.term(node).id));
}

QString detailsOfEdit(const AnalysisDiff& change, const TermChange& edit)
{
    if (edit.kind == TermChange::Kind::Merged || edit.kind == TermChange::Kind::Renamed) {
        return DiffTables::tr("was %1").arg(namedTerm(*change.before, edit.before));
    }
    if (edit.kind == TermChange::Kind::Moved && (edit.before == noNode || edit.after == noNode)) {
        return edit.before == noNode ? DiffTables::tr("came into this scope")
                                     : DiffTables::tr("left this scope");
    }
    QStringList parts;
    for (const Node parent : edit.lostParents) {
        parts << DiffTables::tr("from %1").arg(namedTerm(*change.before, parent));
    }
    for (const Node parent : edit.gainedParents) {
        parts << DiffTables::tr("to %1").arg(namedTerm(*change.after, parent));
    }
    return parts.join(u", ");
}

/// Names the largest moves, and counts the other edits.
QStringList editsBehind(const AnalysisDiff& change, const AnalysisDiff::OfFinding& finding,
                        const QLocale& locale)
{
    constexpr qsizetype mostNamed = 5;
    QStringList sentences;
    std::map<TermChange::Kind, int> others;
    for (const TermChange* edit : change.editsBehind(finding)) {
        if (edit->kind != TermChange::Kind::Moved || edit->before == noNode ||
            edit->after == noNode || sentences.size() == mostNamed) {
            ++others[edit->kind];
        } else {
            const bool cameIn =
                finding.after != noNode && change.after->dag.isWithin(edit->after, finding.after);
            sentences << (cameIn ? DiffTables::tr("%1 moved in.") : DiffTables::tr("%1 moved out."))
                             .arg(namedTerm(*change.after, edit->after));
        }
    }
    for (const auto& [kind, count] : others) {
        sentences << DiffTables::tr("Other terms %1: %2.")
                         .arg(keywordAndTitle(kind).second, countText(count, locale));
    }
    return sentences;
}

} // namespace

QString DiffTables::causeName(AnalysisDiff::OfTerm::Cause cause)
{
    return keywordAndTitle(cause).second;
}

Table DiffTables::findings(const Source& change)
{
    const auto rowOf = [change](std::size_t row) { return change->findings[row]; };
    Column status{"status",
                  tr("Change"),
                  tr("Shifted: the subtree is significant on both sides, but on one an overlapping "
                     "finding took its place."),
                  Kind::Text,
                  [=](std::size_t row) { return keywordAndTitle(rowOf(row).status).first; },
                  [=](std::size_t row) { return keywordAndTitle(rowOf(row).status).second; }};
    status.emphasis = [=](std::size_t row) {
        return rowOf(row).isNew() ? Emphasis::Flagged : Emphasis::None;
    };
    Table table{u"changed_findings"_s, change->findings.size(), nameColumns(change, rowOf),
                [=](std::size_t row) { return rowOf(row).after; }};
    table.columns.insert(table.columns.begin(), status);
    const auto directionOn = [=](bool isAfter) {
        return [=](std::size_t row) -> QVariant {
            const Finding* finding = isAfter ? change->after->finding(rowOf(row).after)
                                             : change->before->finding(rowOf(row).before);
            return finding ? directionKeyword(finding->test) : QVariant();
        };
    };
    table.columns.push_back(exportOnlyColumn("direction_before", Kind::Text, directionOn(false)));
    table.columns.push_back(exportOnlyColumn("direction_after", Kind::Text, directionOn(true)));
    addStepColumns(table, "signal",
                   tr("The subtree's signal in standard errors: positive for under-use, negative "
                      "for over-use."),
                   [=](std::size_t row) { return rowOf(row).signal; });
    table.columns.push_back({"remark", tr("Remark"), tr("What became of the term itself."),
                             Kind::Text,
                             [=](std::size_t row) { return remarkOn(*change, rowOf(row)); }});
    table.columns.push_back(exportOnlyColumn("is_new", Kind::Text,
                                             [=](std::size_t row) { return rowOf(row).isNew(); }));
    table.columns.push_back(sentencesColumn(
        "edits", tr("Edits behind it"),
        tr("The edits of the ontology that brought terms into the subtree, or took them out."),
        [=](std::size_t row, const QLocale& locale) {
            return editsBehind(*change, rowOf(row), locale);
        }));
    return table;
}

Table DiffTables::terms(const Source& change)
{
    const auto rows = std::make_shared<std::vector<AnalysisDiff::OfTerm>>(change->terms);
    std::ranges::stable_sort(*rows, std::greater(), [](const auto& term) {
        return std::abs(term.field.after - term.field.before);
    });
    const auto rowOf = [rows](std::size_t row) { return (*rows)[row]; };
    Table table{u"changed_terms"_s, rows->size(), nameColumns(change, rowOf),
                [=](std::size_t row) { return rowOf(row).after; }};
    const QString direct = tr("The objects annotated directly to the term.");
    table.append(
        {{"count_before", tr("Direct before"), direct, Kind::Count,
          [=](std::size_t row) { return change->before->usage.direct[rowOf(row).before]; }},
         {"count_after", tr("Direct after"), direct, Kind::Count,
          [=](std::size_t row) { return change->after->usage.direct[rowOf(row).after]; }}});
    addStepColumns(table, "field", tr("The term's shrunken field: positive for under-use."),
                   [=](std::size_t row) { return rowOf(row).field; });
    table.columns.push_back(
        {"cause", tr("Cause"),
         tr("What moved the field most. A term's count can stay the same while the ontology or "
            "the other terms change what is expected of it."),
         Kind::Text, [=](std::size_t row) { return keywordAndTitle(rowOf(row).cause).first; },
         [=](std::size_t row) { return causeName(rowOf(row).cause); }});
    return table;
}

Table DiffTables::termChanges(const Source& change)
{
    const auto rowOf = [change](std::size_t row) -> const TermChange& {
        return change->termChanges[row];
    };
    Table table{u"ontology_changes"_s, change->termChanges.size(), nameColumns(change, rowOf),
                [=](std::size_t row) { return rowOf(row).after; }};
    table.columns.insert(
        table.columns.begin(),
        {"change", tr("Change"), tr("A term that has another set of parents has moved."),
         Kind::Text, [=](std::size_t row) { return keywordAndTitle(rowOf(row).kind).first; },
         [=](std::size_t row) { return keywordAndTitle(rowOf(row).kind).second; }});
    table.columns.push_back(
        {"details", tr("Details"), tr("Its earlier name, or the parents that it lost and gained."),
         Kind::Text, [=](std::size_t row) { return detailsOfEdit(*change, rowOf(row)); }});
    return table;
}

Table DiffTables::hitRates(const Source& change)
{
    const auto rate = [change](std::size_t row) {
        return row == 0 ? change->retirement : change->splitting;
    };
    const auto share = [](const char* key, const QString& title, const QString& help,
                          const std::function<std::optional<double>(std::size_t)>& value) {
        return Column{.key = key,
                      .title = title,
                      .help = help,
                      .value = [=](std::size_t row) { return cellOf(value(row)); },
                      .phrase =
                          [=](std::size_t row, const QLocale& locale) {
                              return value(row)
                                         ? tr("%1%").arg(fixedText(100 * *value(row), 1, locale))
                                         : QString();
                          }};
    };
    return {
        u"hit_rates"_s,
        change->before->ontology == change->after->ontology ? 0U : 2U,
        {{"list", tr("Earlier candidates"),
          tr("The first 500 terms of the unused branches, and the first 50 heavily used leaves."),
          Kind::Text, [](std::size_t row) { return row == 0 ? u"unused"_s : u"heavy_leaves"_s; },
          [](std::size_t row) {
              return row == 0 ? tr("Unused terms that were retired or merged")
                              : tr("Heavily used leaves that were given children");
          }},
         {"tried", tr("Candidates"), tr("Candidates"), Kind::Count,
          [=](std::size_t row) { return static_cast<double>(rate(row).tried); }},
         {"hits", tr("Hits"), tr("Hits"), Kind::Count,
          [=](std::size_t row) { return static_cast<double>(rate(row).hits); }},
         share("rate", tr("Hit rate"), tr("The share of hits among the candidates."),
               [=](std::size_t row) {
                   return rate(row).tried == 0
                              ? std::nullopt
                              : std::optional(1.0 * rate(row).hits / rate(row).tried);
               }),
         share("chance", tr("By chance"), tr("The same share among all terms, or all leaves."),
               [=](std::size_t row) { return rate(row).chance; })}};
}

QString DiffTables::summary(const AnalysisDiff& change, const QLocale& locale)
{
    for (const auto& [analysis, side] :
         {std::pair(change.before, tr("Before")), std::pair(change.after, tr("After"))}) {
        if (!analysis->fit()) {
            return tr("%1: %2").arg(side, Sentences::whyNoFit(*analysis));
        }
    }
    const auto count = [&](Status status) { return countText(change.count(status), locale); };
    QString text = tr("Findings: %1 appeared, %2 reversed, %3 vanished, %4 shifted, %5 stayed.")
                       .arg(count(Status::Appeared), count(Status::Reversed),
                            count(Status::Vanished), count(Status::Shifted), count(Status::Stayed));
    if (const auto& sets = change.differingSets) {
        text.prepend(tr("This compares different sets: “%1” before, and “%2” after.")
                         .arg(excerpt(sets->first), excerpt(sets->second)) +
                     u' ');
    }
    if (const auto crept =
            std::ranges::count_if(change.findings, &AnalysisDiff::OfFinding::isMarginal);
        crept > 0) {
        text += u' ' + tr("Of those that appeared or reversed, %Ln only crept over the threshold.",
                          nullptr, static_cast<int>(crept));
    }
    if (change.addedTerms + change.removedTerms + change.mergedTerms > 0) {
        text += u' ' + tr("Terms: %1 new, %2 gone, %3 merged.")
                           .arg(countText(change.addedTerms, locale),
                                countText(change.removedTerms, locale),
                                countText(change.mergedTerms, locale));
    }
    if (!change.termChanges.empty()) {
        const auto edits = [&](TermChange::Kind kind) {
            return countText(std::ranges::count(change.termChanges, kind, &TermChange::kind),
                             locale);
        };
        text += u' ' + tr("%1 were renamed and %2 moved.")
                           .arg(edits(TermChange::Kind::Renamed), edits(TermChange::Kind::Moved));
    }
    return text;
}

} // namespace termfield
