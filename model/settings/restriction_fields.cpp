// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/restriction_fields.h"

#include "model/io/tables/cell_values.h"
#include "model/settings/restrictions.h"

namespace termfield {
namespace {

void date(ProjectFields& fields, const char* key, std::uint32_t& value)
{
    QString text = Restrictions::dateText(value);
    fields.field(key, text);
    value = parseDate(text.toStdString()).value_or(0);
    if (value == 0 && !text.isEmpty()) {
        fields.fail(key, ProjectFields::tr("a date like 2024-01-31"));
    }
}

void describeList(ProjectFields& fields, ListFromFile& list)
{
    fields.field("path", list.path);
    fields.field("entries", list.entries);
}

} // namespace

void describeRestrictions(ProjectFields& fields, AnalysisOptions& options)
{
    fields.object("filter", options.filter, [](ProjectFields& inner, RowFilter& filter) {
        for (const Facet facet : allFacets) {
            inner.object(Restrictions::keyword(facet).toLatin1().constData(), filter[facet],
                         [](ProjectFields& of, ValueFilter& values) {
                             of.field("only", values.only);
                             of.field("excluded", values.excluded);
                         });
        }
        date(inner, "since", filter.since);
        date(inner, "until", filter.until);
        inner.object("objects", filter.objects, describeList);
        inner.field("excluded_terms", filter.excludedTerms);
        inner.field("drop_redundant", filter.dropsRedundant);
        inner.field("keep_redundant", filter.keepsRedundant);
    });
    fields.object("mask", options.mask, [](ProjectFields& inner, MaskOptions& mask) {
        inner.field("standard", mask.standardSubsets);
        inner.field("subsets", mask.subsets);
        inner.field("branches", mask.branchIds);
        inner.field("terms", mask.termIds);
        inner.object("list", mask.list, describeList);
    });
}

QJsonObject restrictionsJson(AnalysisOptions options)
{
    ProjectFields fields;
    describeRestrictions(fields, options);
    return fields.written();
}

} // namespace termfield
