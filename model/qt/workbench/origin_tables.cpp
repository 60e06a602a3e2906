// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/workbench/origin_tables.h"

#include "model/io/text.h"
#include "model/qt/number_text.h"
#include "model/qt/workbench/finding_tables.h"
#include "model/qt/workbench/restrictions.h"

#include <QFileInfo>

namespace termfield {
namespace {

using Kind = Column::Kind;

Column textColumn(const QString& key, const QString& title, int width,
                  const std::function<std::string_view(std::size_t)>& text)
{
    Column column{key.toStdString(), title, title, Kind::Text,
                  [text](std::size_t row) { return toQString(text(row)); }};
    column.width = width;
    return column;
}

Column countColumn(const char* key, const QString& title, const QString& help,
                   const OriginTables::Source& origin, const std::vector<Origin::Group>& groups,
                   std::size_t Origin::Group::* member)
{
    return {key, title, help, Kind::Count, [origin, rows = &groups, member](std::size_t row) {
                return static_cast<double>((*rows)[row].*member);
            }};
}

} // namespace

Table OriginTables::groups(const Source& origin, Facet facet)
{
    const std::vector<Origin::Group>& groups = origin->groups(facet);
    const auto valueOfRow = [=](std::size_t row) { return origin->groups(facet)[row].value; };
    Column name = textColumn(
        Restrictions::keyword(facet), Restrictions::title(facet), 12,
        [=](std::size_t row) { return valuesOf(*origin->annotations, facet)[valueOfRow(row)]; });
    name.word = [value = name.value](std::size_t row) {
        return value(row).toString().isEmpty() ? tr("(none)") : QString();
    };
    const auto share = [=](std::size_t row) {
        return static_cast<double>(origin->groups(facet)[row].rows) / origin->rows.size();
    };
    Column shares{"share",
                  tr("Share"),
                  tr("Of all the rows here."),
                  Kind::Number,
                  share,
                  [=](std::size_t row) { return tr("%1%").arg(fixedText(100 * share(row), 1)); }};
    shares.width = 6;
    return {
        u"by_"_s + Restrictions::keyword(facet),
        groups.size(),
        {name,
         countColumn("rows", tr("Rows"), tr("Rows that the filters admit, duplicates included."),
                     origin, groups, &Origin::Group::rows),
         shares,
         countColumn("objects", tr("Objects"), tr("Distinct objects in those rows."), origin,
                     groups, &Origin::Group::objects),
         countColumn("terms", tr("Terms"), tr("Distinct terms in those rows."), origin, groups,
                     &Origin::Group::terms)},
        valueOfRow};
}

Table OriginTables::objects(const Source& origin)
{
    const auto objectOf = [origin](std::size_t row) { return origin->objects[row].value; };
    return {
        u"objects"_s,
        origin->objects.size(),
        {textColumn(u"object"_s, tr("Object"), 20,
                    [=](std::size_t row) { return origin->annotations->objects()[objectOf(row)]; }),
         textColumn(
             u"name"_s, tr("Name"), 20,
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
    Table table =
        FindingTables::ofNodes(u"contributing_terms"_s, origin->analysis, std::move(nodes));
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
    const AnnotationSet* set = origin->annotations.get();
    const auto rowOf = [=](std::size_t row) { return set->rows()[origin->rows[row].index]; };
    const auto nodeOf = [origin](std::size_t row) { return origin->rows[row].node; };
    Table table{
        u"rows"_s,
        origin->rows.size(),
        {textColumn(u"object"_s, tr("Object"), 18,
                    [=](std::size_t row) { return set->objects()[rowOf(row).object]; }),
         textColumn(u"object_name"_s, tr("Name"), 10,
                    [=](std::size_t row) { return set->objectName(rowOf(row).object); }),
         textColumn(u"id"_s, tr("Id"), 11,
                    [=](std::size_t row) { return origin->analysis->term(nodeOf(row)).id; }),
         textColumn(u"name"_s, tr("Term"), 28,
                    [=](std::size_t row) { return origin->analysis->term(nodeOf(row)).label(); })},
        nodeOf};
    for (const auto& [facet, width] : {std::pair(Facet::Evidence, 5),
                                       {Facet::Source, 10},
                                       {Facet::Reference, 26},
                                       {Facet::Qualifier, 14},
                                       {Facet::Taxon, 11}}) {
        table.columns.push_back(textColumn(Restrictions::keyword(facet), Restrictions::title(facet),
                                           width, [=, facet = facet](std::size_t row) {
                                               return valuesOf(
                                                   *set, facet)[valueOf(*set, rowOf(row), facet)];
                                           }));
    }
    table.append(
        {{"date", tr("Date"), tr("Date"), Kind::Text,
          [=](std::size_t row) { return Restrictions::dateText(rowOf(row).date); }},
         {"file",
          {},
          {},
          Kind::Text,
          [=](std::size_t row) {
              return QFileInfo(
                         toQString(set->files()[set->locationOf(origin->rows[row].index).file]))
                  .fileName();
          }},
         {"line", tr("Line"), tr("In the annotation file."), Kind::Count,
          [=](std::size_t row) { return rowOf(row).line; }}});
    return table;
}

QString OriginTables::summary(const Origin& origin)
{
    if (origin.rows.empty()) {
        return tr("No row that the filters admit is on it.");
    }
    QStringList largest;
    for (const Facet facet : {Facet::Evidence, Facet::Source, Facet::Reference}) {
        const Origin::Group& group = origin.groups(facet).front();
        if (const std::string_view name = valuesOf(*origin.annotations, facet)[group.value];
            !name.empty()) {
            largest << tr("%1 %2 (%3%)")
                           .arg(Restrictions::title(facet), excerpt(name),
                                countText(100.0 * group.rows / origin.rows.size()));
        }
    }
    const QString rows = tr("%Ln row(s).", nullptr, static_cast<int>(origin.rows.size()));
    return largest.isEmpty() ? rows : tr("%1 The commonest: %2.").arg(rows, largest.join(u", "));
}

} // namespace termfield
