// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/rejected_rows.h"

#include "model/core/strings.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace termfield {
namespace {

struct RejectedRow {
    Q_DECLARE_TR_FUNCTIONS(RejectedRow)

public:
    RowLocation location;
    const AnnotationSet::Row* row = nullptr; ///< Null for a malformed one.
    std::string_view text;
};

} // namespace

Table rejectedRows(const Study& study)
{
    const Study& whole = study.whole();
    const auto set = whole.dataset.annotations;
    const auto ontology = whole.dataset.ontology;
    const auto rows = std::make_shared<std::vector<RejectedRow>>();
    for (std::size_t index = 0; const AnnotationSet::Row& row : set->rows()) {
        if (whole.tally.termOfId[row.termId] == noTerm) {
            rows->push_back({set->locationOf(index), &row, {}});
        }
        ++index;
    }
    for (const auto& [location, text] : set->malformed().examples) {
        rows->push_back({location, nullptr, text});
    }
    std::ranges::stable_sort(*rows, {}, [](const RejectedRow& one) {
        return std::pair(one.location.file, one.location.line);
    });

    const auto idOf = [=](std::size_t row) {
        return (*rows)[row].row ? set->termIds()[(*rows)[row].row->termId] : std::string_view();
    };
    const auto causeOf = [=](std::size_t row) {
        if (!(*rows)[row].row) {
            return std::pair(u"malformed"_s, RejectedRow::tr("malformed"));
        }
        return ontology->resolve(idOf(row)).route == Resolution::Route::Obsolete
                   ? std::pair(u"obsolete"_s, RejectedRow::tr("obsolete term"))
                   : std::pair(u"unknown"_s, RejectedRow::tr("unknown term"));
    };
    const auto text = [](const char* key, const QString& title, const auto& value) {
        return Column{key, title, title, Column::Kind::Text, value};
    };
    Table table{
        u"rejected_rows"_s,
        rows->size(),
        {text("cause", RejectedRow::tr("Cause"),
              [=](std::size_t row) { return causeOf(row).first; }),
         text("file", RejectedRow::tr("File"),
              [=](std::size_t row) {
                  return QFileInfo(toQString(set->files()[(*rows)[row].location.file])).fileName();
              }),
         {"line", RejectedRow::tr("Line"), RejectedRow::tr("Line"), Column::Kind::Count,
          [=](std::size_t row) { return static_cast<double>((*rows)[row].location.line); }},
         text("object", RejectedRow::tr("Object"),
              [=](std::size_t row) {
                  return (*rows)[row].row ? toQString(set->objects()[(*rows)[row].row->object])
                                          : QString();
              }),
         text("id", RejectedRow::tr("Id"), [=](std::size_t row) { return toQString(idOf(row)); }),
         text("consider", RejectedRow::tr("Consider"),
              [=](std::size_t row) { return toQStringList(ontology->alternativesTo(idOf(row))); }),
         text("text", RejectedRow::tr("Malformed text"),
              [=](std::size_t row) { return toQString((*rows)[row].text); })}};
    table.columns.front().word = [=](std::size_t row) { return causeOf(row).second; };
    return table;
}

} // namespace termfield
