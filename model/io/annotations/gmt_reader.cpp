// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/gmt_reader.h"

#include "model/io/annotations/column_rows.h"
#include "model/io/tables/term_finder.h"

namespace termfield {
namespace {

struct GmtReader {
    Q_DECLARE_TR_FUNCTIONS(GmtReader)
};

std::string_view termOfSet(std::string_view name, std::string_view description, TermFinder& finder)
{
    // MSigDB's names, such as GOBP_CELL_CYCLE, start with their collection.
    const std::string_view withoutCollection = name.substr(name.find('_') + 1);
    const bool isLink = description.starts_with("http");
    for (const bool takesNames : {false, true}) {
        for (const std::string_view cell :
             {name, isLink ? description.substr(description.find_last_of("/=") + 1) : description,
              name.starts_with("GO") || name.starts_with("HP_") ? withoutCollection : ""}) {
            const TermCell& found = finder.find(cell);
            // An id of the ontology's kind is the set's term even if this release lacks it.
            if (found.terms.size() == 1 && found.foreign == 0 && (takesNames || found.names == 0)) {
                return found.terms.front();
            }
        }
    }
    return name;
}

} // namespace

void readGmt(LineReader& file, const Ontology* ontology, RowSink& sink)
{
    TermFinder finder(ontology);
    ColumnSplitter row(file.head());
    while (const auto line = file.next()) {
        row.split(*line);
        if (row.isBlank() || row.isComment()) {
            continue;
        }
        AnnotationRecord record;
        record.term = termOfSet(row[0], row[1], finder);
        bool hasObjects = false;
        for (std::size_t column = 2; column < row.size() && !record.term.empty(); ++column) {
            // Enrichr puts a weight after the gene.
            const std::string_view cell = row[column];
            record.object = cell.ends_with(",1.0") ? cell.substr(0, cell.size() - 4) : cell;
            if (!record.object.empty()) {
                hasObjects = true;
                sink.add(record, {}, file.lineNumber());
            }
        }
        if (!hasObjects) {
            sink.reject(
                file.lineNumber(), *line,
                GmtReader::tr("skipped, since it is not a term, a description and objects."));
        }
    }
}

} // namespace termfield
