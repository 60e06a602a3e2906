// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/constraint_file.h"

#include "model/core/strings.h"
#include "model/io/input_error.h"
#include "model/io/tables/table_rows.h"
#include "model/ontology/ontology_builder.h"
#include "model/ontology/taxon_id.h"
#include "model/support/ascii.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace termfield {
namespace {

TaxonConstraint::Kind kindOfTable(const InputFile& file)
{
    const QString name = QFileInfo(file.name).fileName().toLower();
    if (name.contains(u"never") == name.contains(u"only")) {
        throw InputError(file.name, 0,
                         Io::tr("a table does not say whether its terms are only in its taxa or "
                                "never in them. Put “only_in” or “never_in” in its name."));
    }
    return name.contains(u"never") ? TaxonConstraint::Kind::NeverIn : TaxonConstraint::Kind::OnlyIn;
}

/// The term is in the first column, and the taxon in the first one after it that holds a taxon's
/// id. The taxon's name may follow.
Ontology readConstraintTable(const InputFile& file)
{
    const TaxonConstraint::Kind kind = kindOfTable(file);
    OntologyBuilder builder;
    const TableFrame frame = TableSample(file.reader->head()).frame();
    TableRows rows(*file.reader, frame);
    bool mayBeHeading = true;
    bool hasHeading = false;
    for (TableRow row; rows.next(row);) {
        if (frame.firstColumn > 0 && row.cells.size() > 1) {
            row.cells.erase(row.cells.begin());
        }
        const auto taxon =
            std::find_if(row.cells.begin() + 1, row.cells.end(),
                         [](const std::string& cell) { return canonicalTaxon(cell).has_value(); });
        const std::string_view term = trimmed(row.cells.front());
        if (mayBeHeading && taxon == row.cells.end() && !looksLikeId(term)) {
            if (std::exchange(hasHeading, true)) {
                file.reader->note(row.line, Io::tr("taken as a title or header, not as data."));
            }
            continue;
        }
        mayBeHeading = false;
        if (taxon == row.cells.end() || term.empty()) {
            throw InputError(file.name, row.line,
                             Io::tr("a row needs a term in its first column, and then "
                                    "a taxon such as NCBITaxon:9606."));
        }
        builder.addTaxonConstraint(builder.declareTerm(term), kind, *taxon);
        if (taxon + 1 != row.cells.end()) {
            builder.setName(builder.declareTerm(*canonicalTaxon(*taxon)), trimmed(taxon[1]));
        }
    }
    return std::move(builder).build();
}

bool saysAnythingOfTaxa(const Ontology& ontology)
{
    return !ontology.taxonConstraints().empty() || !ontology.unionsOfTaxa().empty() ||
           std::ranges::any_of(ontology.links(), [&](const Link& link) {
               return isTaxonTerm(ontology[link.child].id);
           });
}

} // namespace

LoadedOntology loadConstraints(const QString& path, const FileChoices& choices,
                               const Progress& progress)
{
    InputFile file(path, choices);
    LoadedOntology loaded;
    if (isOntologyFormat(file.format)) {
        loaded = loadOntology(file, {}, progress);
    } else if (file.format == FileFormat::Table) {
        loaded.ontology = std::make_shared<const Ontology>(readConstraintTable(file));
        loaded.file = file.source();
    }
    if (!loaded.ontology || !saysAnythingOfTaxa(*loaded.ontology)) {
        throw InputError(file.name, 0,
                         Io::tr("it holds no taxon constraint, taxonomy or union of taxa. If it is "
                                "another release of the ontology, open it as that."));
    }
    return loaded;
}

bool mayHoldConstraints(const QString& path)
{
    try {
        const QString name = QFileInfo(path).fileName().toLower();
        return name.contains(u"only_in") || name.contains(u"never_in") ||
               isOntologyFormat(InputFile(path, {}).format);
    } catch (const Failure&) {
        return false;
    }
}

} // namespace termfield
