// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/tables/headings.h"

#include "model/core/strings.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <numeric>
#include <ranges>

namespace termfield {
namespace {

using enum ColumnRole;

/// Whether the plain heading is in the list, which has a space before and after every word. "gene"
/// also stands for genes, gene_id and gene_ids.
bool isAmong(const std::string& heading, std::string_view words)
{
    return std::ranges::any_of(std::array{"", "s", "id", "ids"}, [&](std::string_view ending) {
        return heading.ends_with(ending) &&
               words.find(' ' + heading.substr(0, heading.size() - ending.size()) + ' ') != npos;
    });
}

std::optional<ColumnRole>
lookUp(const std::string& heading,
       std::initializer_list<std::pair<ColumnRole, std::string_view>> lists)
{
    const auto* found = std::ranges::find_if(
        lists, [&](const auto& list) { return isAmong(heading, list.second); });
    return found == lists.end() ? std::nullopt : std::optional(found->first);
}

} // namespace

std::string plainHeading(std::string_view heading)
{
    std::string plain = asciiLowered(heading);
    std::erase_if(plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return plain;
}

bool namesGenes(std::string_view heading)
{
    return isAmong(plainHeading(heading),
                   " dbobject gene genesymbol symbol genename geneproduct genestable ensemblgene "
                   "entrez entrezgene ncbigene protein proteinstable transcript transcriptstable "
                   "locus locustag orf uniprot entry accession query queryname qp seqname "
                   "sequencename coreenrichment bioentity hgncsymbol externalgenename "
                   "genestableidversion proteinaccession intersection ");
}

bool namesObjects(const Cells& header)
{
    return std::ranges::any_of(header, [](const std::string& heading) {
        return annotationRoleOf(heading) == Object && ontologyRoleOf(heading) != Child;
    });
}

bool namesOntology(std::string_view heading)
{
    const std::string plain = plainHeading(heading);
    return plain.starts_with("geneontology") ||
           isAmong(plain,
                   " go goterm goaccession gotermaccession goannotation interprogo hpo hpoterm ");
}

bool namesPlace(std::string_view heading)
{
    return isAmong(plainHeading(heading), " chr chrom chromosome chromosomename strand start end ");
}

bool namesRelatedTerms(std::string_view heading)
{
    return std::ranges::any_of(
        std::array{"parent", "ancestor", "slim", "withfrom", "extension"},
        [plain = plainHeading(heading)](const char* word) { return plain.find(word) != npos; });
}

std::optional<ColumnRole> annotationRoleOf(std::string_view heading)
{
    const std::string plain = plainHeading(heading);
    if (plain.ends_with("count") || plain.starts_with("countof") ||
        plain.starts_with("countdistinct") || plain.starts_with("numberof")) {
        return Count;
    }
    if (namesGenes(heading)) {
        return Object;
    }
    if (namesOntology(heading)) {
        return Term;
    }
    return lookUp(
        plain,
        {{Object, " object item document doc article paper record entity subject sample patient "
                  "disease tool product sku id identifier "},
         {Term, " term concept class leaf annotation keyword tag category subjecturi "},
         {Count, " count count1 cnt n freq frequency total use usage occurrence ngene nobject "
                 "numgene numobject "},
         {Qualifier, " qualifier negated negation not excluded absent "},
         {Evidence,
          " evidence evidencecode goevidence goevidencecode gotermevidencecode golinkagetype "},
         {Reference, " reference dbreference pubmed "},
         {Taxon, " taxon tax "},
         {Source, " source assignedby "},
         {Date, " date year publicationyear pubyear "},
         {Name,
          " name label termname termlabel goname gotermname hponame desc description definition "
          "gotermdefinition aspect goaspect godomain namespace ontology name1006 definition1006 "
          "namespace1003 "}});
}

std::optional<ColumnRole> ontologyRoleOf(std::string_view heading)
{
    const std::string plain = plainHeading(heading);
    // As in parent_category_id, but not parent_level.
    if (plain.starts_with("parent") && !plain.starts_with("parental") &&
        std::ranges::any_of(std::array{"parent",  "parents",  "id",       "ids",   "code",
                                       "codes",   "key",      "uri",      "iri",   "name",
                                       "names",   "term",     "terms",    "class", "classes",
                                       "concept", "concepts", "category", "tax",   "slug"},
                            [&](const char* ending) { return plain.ends_with(ending); })) {
        return Parent;
    }
    return lookUp(
        plain,
        {{Parent,
          " broader broaderterm superclass subclassof subtypeof isa skosbroader broaderuri "},
         {Child, " child childterm childname id term class concept subclass narrower "
                 "narrowerterm node code uri iri tax concepturi "},
         {Name, " name label preferredlabel preflabel termname title categoryname skospreflabel "
                "skospreflabelen "},
         {Synonyms, " synonym altlabel "},
         {Definition, " definition def description "},
         {Obsolete, " obsolete isobsolete deprecated "},
         {Relation, " relation relationship predicate "},
         {Namespace, " namespace "}});
}

std::optional<std::size_t> columnHeaded(const Cells& header, const char* pattern)
{
    const QRegularExpression wanted(QRegularExpression::anchoredPattern(toQString(pattern)));
    const auto found = std::ranges::find_if(
        header, [&](const std::string& cell) { return nameKey(cell).contains(wanted); });
    return found == header.end() ? std::nullopt : std::optional(found - header.begin());
}

QString columnNames(const Cells& header, std::span<const std::size_t> columns)
{
    QStringList names;
    for (const std::size_t column : columns | std::views::take(30)) {
        names << (cellAt(header, column).empty() ? QString::number(column + 1)
                                                 : u"“%1”"_s.arg(excerpt(header[column])));
    }
    return names.join(u", ");
}

// lupdate would take a leading “std::” for the context of the message.
size_t findColumn(const QString& choice, const Cells& header, std::size_t width,
                  const LineReader& file)
{
    if (const std::size_t number = choice.toUInt(); number >= 1 && number <= width) {
        return number - 1;
    }
    const std::string wanted = choice.toStdString();
    auto found = std::ranges::find(header, wanted);
    found = found == header.end() ? std::ranges::find(header, nameKey(wanted), nameKey) : found;
    if (found == header.end() && !plainHeading(wanted).empty()) {
        found = std::ranges::find(header, plainHeading(wanted), plainHeading);
    }
    if (found == header.end()) {
        std::vector<std::size_t> all(width);
        std::iota(all.begin(), all.end(), 0);
        file.fail(0, Io::tr("there is no column “%1”. The columns are %2.")
                         .arg(excerpt(wanted), columnNames(header, all)));
    }
    return found - header.begin();
}

} // namespace termfield
