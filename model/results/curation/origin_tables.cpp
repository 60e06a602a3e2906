// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/origin_tables.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/results/curation/finding_tables.h"
#include "model/results/data_words.h"
#include "model/settings/option_types.h"
#include "model/settings/restrictions.h"

#include <QFileInfo>

#include <map>

namespace termfield {
namespace {

using Kind = Column::Kind;

Column textColumn(const QString& key, const QString& title,
                  const std::function<std::string_view(std::size_t)>& text)
{
    return {key.toStdString(), title, title, Kind::Text,
            [text](std::size_t row) { return toQString(text(row)); }};
}

Column countColumn(const char* key, const QString& title, const QString& help,
                   const OriginTables::Source& origin, const std::vector<Origin::Group>& groups,
                   std::size_t Origin::Group::* member)
{
    return {key, title, help, Kind::Count, [origin, rows = &groups, member](std::size_t row) {
                return static_cast<double>((*rows)[row].*member);
            }};
}

/// The columns that say where a row comes from. `indexOf` leads from the table to the set.
std::vector<Column> provenanceColumns(const OriginTables::Source& origin,
                                      const std::function<std::uint32_t(std::size_t)>& indexOf)
{
    const AnnotationSet* set = origin->annotations.get();
    const auto rowOf = [=](std::size_t row) { return set->rows()[indexOf(row)]; };
    std::vector<Column> columns;
    const auto add = [&](const Facet& facet) {
        const QString title = hasFacet(*set, facet) ? Restrictions::title(facet) : QString();
        columns.push_back(textColumn(Restrictions::keyword(facet), title, [=](std::size_t row) {
            return valuesOf(*set, facet)[valueOf(*set, rowOf(row), facet)];
        }));
    };
    std::ranges::for_each(std::array{Facet::Evidence, Facet::Source, Facet::Reference,
                                     Facet::Qualifier, Facet::Taxon},
                          add);
    columns.push_back({"date", OriginTables::tr("Date"), OriginTables::tr("Date"), Kind::Text,
                       [=](std::size_t row) { return dateText(rowOf(row).date); }});
    columns.push_back(exportOnlyColumn("file", Kind::Text, [=](std::size_t row) {
        return QFileInfo(toQString(set->files()[set->locationOf(indexOf(row)).file])).fileName();
    }));
    columns.push_back({"line", OriginTables::tr("Line"),
                       OriginTables::tr("In the annotation file."), Kind::Count,
                       [=](std::size_t row) { return rowOf(row).line; }});
    columns.back().width = 9;
    columns.push_back(textColumn(u"with_from"_s, OriginTables::tr("With/from"),
                                 [=](std::size_t row) { return set->withFrom(indexOf(row)); }));
    if (origin->isOfPool) {
        columns.push_back(
            textColumn(u"set"_s, OriginTables::tr("Set"), [=](std::size_t row) -> std::string_view {
                return origin->sets[origin->setOfRow(indexOf(row))].name;
            }));
    }
    for (const AnnotationSet::FurtherColumn& column : set->furtherColumns()) {
        add(Facet(column.heading));
    }
    return columns;
}

/// A table of the origin's rows or qualifying rows, as far as their objects and terms.
template <typename Row>
Table objectsAndTerms(const QString& name, const OriginTables::Source& origin,
                      std::vector<Row> Origin::* rows)
{
    const AnnotationSet* set = origin->annotations.get();
    const auto objectOf = [=](std::size_t row) {
        return set->rows()[((*origin).*rows)[row].index].object;
    };
    const auto nodeOf = [=](std::size_t row) { return ((*origin).*rows)[row].node; };
    return {
        name,
        ((*origin).*rows).size(),
        {textColumn(u"object"_s, DataWords::object(origin->analysis->objectKind),
                    [=](std::size_t row) { return set->objects()[objectOf(row)]; }),
         textColumn(u"object_name"_s, OriginTables::tr("Name"),
                    [=](std::size_t row) { return set->objectName(objectOf(row)); }),
         textColumn(u"id"_s, OriginTables::tr("Id"),
                    [=](std::size_t row) { return origin->analysis->term(nodeOf(row)).id; }),
         textColumn(u"name"_s, OriginTables::tr("Term"),
                    [=](std::size_t row) { return origin->analysis->term(nodeOf(row)).label(); })},
        nodeOf};
}

} // namespace

Table OriginTables::groups(const Source& origin, const Facet& facet)
{
    const std::vector<Origin::Group>& groups = origin->groups(facet);
    const auto valueOfRow = [=](std::size_t row) { return origin->groups(facet)[row].value; };
    Column name =
        textColumn(Restrictions::keyword(facet), Restrictions::title(facet), [=](std::size_t row) {
            return valuesOf(*origin->annotations, facet)[valueOfRow(row)];
        });
    name.word = [value = name.value](std::size_t row) {
        return value(row).toString().isEmpty() ? tr("(none)") : QString();
    };
    const auto share = [=](std::size_t row) {
        return static_cast<double>(origin->groups(facet)[row].rows) / origin->rows.size();
    };
    Column shares{"share", tr("Share"), tr("Of all the rows here."), Kind::Number, share};
    shares.phrase = [=](std::size_t row, const QLocale& locale) {
        return tr("%1%").arg(fixedText(100 * share(row), 1, locale));
    };
    shares.width = 6;
    return {
        u"by_"_s + safeFileName(Restrictions::keyword(facet)),
        groups.size(),
        {name,
         countColumn("rows", tr("Rows"), tr("Rows that the filters admit, duplicates included."),
                     origin, groups, &Origin::Group::rows),
         shares,
         countColumn("objects", DataWords::objects(origin->analysis->objectKind),
                     tr("Distinct objects in those rows."), origin, groups,
                     &Origin::Group::objects),
         countColumn("terms", tr("Terms"), tr("Distinct terms in those rows."), origin, groups,
                     &Origin::Group::terms)},
        valueOfRow};
}

Table OriginTables::sets(const Source& origin)
{
    return {
        u"by_set"_s,
        origin->bySet.size(),
        {textColumn(u"set"_s, tr("Set"),
                    [=](std::size_t row) -> std::string_view {
                        return origin->sets[origin->bySet[row].value].name;
                    }),
         countColumn("rows", tr("Rows"), tr("Rows that the filters admit, duplicates included."),
                     origin, origin->bySet, &Origin::Group::rows),
         countColumn("terms", tr("Terms"), tr("Distinct terms in those rows."), origin,
                     origin->bySet, &Origin::Group::terms)}};
}

Table OriginTables::objects(const Source& origin)
{
    const auto objectOf = [origin](std::size_t row) { return origin->objects[row].value; };
    return {
        u"objects"_s,
        origin->objects.size(),
        {textColumn(u"object"_s, DataWords::object(origin->analysis->objectKind),
                    [=](std::size_t row) { return origin->annotations->objects()[objectOf(row)]; }),
         textColumn(
             u"name"_s, tr("Name"),
             [=](std::size_t row) { return origin->annotations->objectName(objectOf(row)); }),
         countColumn("rows", tr("Rows"), tr("Rows that the filters admit, duplicates included."),
                     origin, origin->objects, &Origin::Group::rows),
         countColumn("terms", tr("Terms"), tr("Distinct terms in those rows."), origin,
                     origin->objects, &Origin::Group::terms)},
        objectOf};
}

Table OriginTables::contributions(const Source& origin)
{
    std::vector<Node> nodes(origin->contributions.size());
    std::ranges::transform(origin->contributions, nodes.begin(), &Origin::Contribution::node);
    Table table = FindingTables::ofNodes(origin->analysis, std::move(nodes));
    table.name = u"contributing_terms"_s;
    const auto nodeOf = table.item;
    table.append(
        {{"count", tr("Direct"), tr("The objects annotated directly to the term."), Kind::Count,
          [=](std::size_t row) { return origin->analysis->usage.direct[nodeOf(row)]; }},
         {"expected", tr("Expected"), tr("The direct count that the model expects."), Kind::Number,
          [=](std::size_t row) { return origin->analysis->result(nodeOf(row))->expected; }},
         {"statistic", tr("Contribution"),
          tr("The term's part of the subtree's test statistic. A negative one speaks against the "
             "finding."),
          Kind::Number,
          [origin](std::size_t row) { return origin->contributions[row].statistic; }}});
    return table;
}

Table OriginTables::rows(const Source& origin)
{
    Table table = objectsAndTerms(u"rows"_s, origin, &Origin::rows);
    table.append(
        provenanceColumns(origin, [origin](std::size_t row) { return origin->rows[row].index; }));
    return table;
}

Table OriginTables::qualifyingRows(const Source& origin)
{
    const auto indexOf = [origin](std::size_t row) { return origin->qualifyingRows[row].index; };
    const std::map<QualifyingRole, std::pair<QString, QString>> keywordsAndTitles{
        {QualifyingRole::Frequency, {u"frequency"_s, tr("frequency")}},
        {QualifyingRole::Onset, {u"onset"_s, tr("onset")}},
        {QualifyingRole::Modifier, {u"modifier"_s, tr("modifier")}},
        {QualifyingRole::Extension, {u"extension"_s, tr("extension")}}};
    const auto roleOf = [=](std::size_t row) {
        return keywordsAndTitles.at(origin->qualifyingRows[row].role);
    };
    Table table = objectsAndTerms(u"qualifying_rows"_s, origin, &Origin::qualifyingRows);
    table.append({{"role", tr("Used as"), tr("The column of the row in which the term stands."),
                   Kind::Text, [=](std::size_t row) { return roleOf(row).first; },
                   [=](std::size_t row) { return roleOf(row).second; }},
                  textColumn(u"annotated_id"_s, tr("Annotation to"), [=](std::size_t row) {
                      return origin->annotations
                          ->termIds()[origin->annotations->rows()[indexOf(row)].termId];
                  })});
    table.append(provenanceColumns(origin, indexOf));
    return table;
}

std::vector<Facet> OriginTables::explainingFacets(const Origin& origin)
{
    std::vector<Facet> facets = facetsOf(*origin.annotations);
    std::erase_if(facets, [](const Facet& facet) {
        return facet == Facet::Qualifier || facet == Facet::Taxon;
    });
    return facets;
}

QString OriginTables::summary(const Origin& origin)
{
    const QString qualifying =
        origin.qualifyingRows.empty()
            ? QString()
            : u' ' + tr("Its terms qualify other annotations %Ln time(s): see Qualifying uses.",
                        nullptr, static_cast<int>(origin.qualifyingRows.size()));
    if (origin.rows.empty()) {
        return tr("No row that the filters admit is annotated to it.") + qualifying;
    }
    QStringList largest;
    for (const Facet& facet : explainingFacets(origin)) {
        const Origin::Group& group = origin.groups(facet).front();
        if (const std::string_view name = valuesOf(*origin.annotations, facet)[group.value];
            !name.empty()) {
            largest << tr("%1 %2 (%3%)")
                           .arg(Restrictions::title(facet), excerpt(name),
                                countText(100.0 * group.rows / origin.rows.size()));
        }
    }
    const QString rows = tr("%Ln row(s).", nullptr, static_cast<int>(origin.rows.size()));
    return (largest.isEmpty() ? rows : tr("%1 The commonest: %2.").arg(rows, largest.join(u", "))) +
           qualifying;
}

} // namespace termfield
