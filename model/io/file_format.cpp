// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/file_format.h"

#include "model/core/named_values.h"
#include "model/io/annotations/annotation_format.h"
#include "model/io/ontologies/parent_table_layout.h"

#include <QRegularExpression>

namespace termfield {
namespace {

using enum FileFormat;

struct Detection {
    Q_DECLARE_TR_FUNCTIONS(Detection)
};

constexpr NamedValues<FileFormat, 20> fileFormats{{{{Obo, "obo"},
                                                    {OboJson, "obo-json"},
                                                    {RdfXml, "rdf-xml"},
                                                    {Turtle, "turtle"},
                                                    {NTriples, "n-triples"},
                                                    {OwlXml, "owl-xml"},
                                                    {OwlFunctional, "owl-functional"},
                                                    {ParentTable, "parent-table"},
                                                    {NcbiTaxonomy, "ncbi-taxonomy"},
                                                    {WordNetHypernyms, "wordnet-hypernyms"},
                                                    {Gaf, "gaf"},
                                                    {Gpad, "gpad"},
                                                    {Gpi, "gpi"},
                                                    {Gene2Go, "gene2go"},
                                                    {Hpoa, "hpoa"},
                                                    {HpoGenes, "hpo-genes"},
                                                    {HpoTab, "hpo-tab"},
                                                    {Gmt, "gmt"},
                                                    {Table, "table"},
                                                    {Counts, "counts"}}}};

QString headOf(const LineReader& file)
{
    return QString::fromLatin1(file.head().substr(0, 1 << 16));
}

/// \A matches at the start of the file, and ^ at the start of any line.
bool matches(const QString& head, const char* pattern)
{
    using Regex = QRegularExpression;
    return head.contains(
        Regex(QString::fromLatin1(pattern), Regex::CaseInsensitiveOption | Regex::MultilineOption));
}

std::optional<QString> whyNotData(const QString& head)
{
    if (head.trimmed().isEmpty()) {
        return Detection::tr("the file is empty. Download, copy or export it again.");
    }
    if (matches(
            head,
            R"(\A\xD0\xCF\x11\xE0|\A\s*<[\s\S]{0,2000}(urn:schemas-microsoft-com:office:(spreadsheet|excel)|<office:document))")) {
        return Detection::tr("this is a workbook or another office document. Save the sheet as "
                             "CSV, and open that.");
    }
    // Text with a stray zero byte is left to the reader, which can name the line.
    if (head.left(4096).count(QChar(u'\0')) > 2 || head.startsWith(u"%PDF-") ||
        head.startsWith(u"{\\rtf")) {
        return Detection::tr("this is a binary file, not text. Export its content as plain text.");
    }
    if (head.startsWith(u"version https://git-lfs")) {
        return Detection::tr("this is a Git LFS pointer, not the file itself. Run “git lfs pull”, "
                             "or download the raw file.");
    }
    if (matches(
            head,
            R"(\A\s*(<\?xml[^>]*>\s*)?(?><!--[\s\S]*?-->\s*)*<(!doctype\s+html|html|head|body)[\s>])")) {
        return Detection::tr("this is a web page (HTML), not a data file. Download the raw file "
                             "instead of the page that shows it.");
    }
    return std::nullopt;
}

/// By the root element, which is the first tag outside comments and declarations.
FileFormat xmlFormatOf(const LineReader& file, QString head)
{
    head.remove(QRegularExpression(QStringLiteral(R"(<!--[\s\S]*?(-->|\z))")));
    const QString root = QRegularExpression(QStringLiteral(R"(<(?:[\w.-]+:)?([\w.-]+)[\s/>])"))
                             .match(head)
                             .captured(1);
    if (root == u"Ontology" && !matches(head, R"(<[\w:]*Ontology[^>]*\srdf:about)")) {
        return OwlXml;
    }
    if (root.isEmpty() || root == u"RDF" || head.contains(u"rdf:about")) {
        return RdfXml;
    }
    throw InputError(file.name(), 0,
                     Detection::tr("this is XML with the root element “%1”, not RDF/XML or "
                                   "OWL/XML. Use an OBO, OWL or SKOS release.")
                         .arg(root.left(40)));
}

/// N-Triples is Turtle too, but its reader can skip a bad line, and needs little memory.
bool hasOnlyWholeTriples(QString head)
{
    head.truncate(head.contains(u'\n') ? head.lastIndexOf(u'\n') : head.size());
    head.remove(QRegularExpression(
        QStringLiteral(
            R"re(^[ \t]*(#.*|(<[^\s>:]+:[^\s>]*>|_:\S+)[ \t]*(?2)[ \t]*)re"
            R"re(((?2)|"(?:[^"\\\n]++|\\.)*+"(@[\w-]+|\^\^(?2))?)[ \t]*\.[ \t]*(#.*)?)$)re"),
        QRegularExpression::MultilineOption));
    // What is left is either damage, or an abbreviation that only Turtle has.
    return !matches(head, R"(^[ \t]*(@|PREFIX\s|BASE\s)|[;,\[(>][ \t]*$|"""|\sa\s|<[^\s>:]*>)"
                          R"(|[>"][ \t]*([;,\[(']|\.\s*[<_])|>[ \t]+[-+\w.]+[ \t]*\.)");
}

std::optional<FileFormat> ontologySyntaxOf(const LineReader& file, const QString& head)
{
    if (matches(
            head,
            R"(\A\s*<(\?xml|!DOCTYPE|!--|[\w.-]+(:[\w.-]+)?\s+[\w:.-]+\s*=|rdf:RDF|Ontology>))")) {
        return xmlFormatOf(file, head);
    }
    if (matches(head, R"(\A\s*(\{\s*["}]|\[\s*[{\[]|[{\[]\s*\z))")) {
        return OboJson;
    }
    // What the file starts with counts, since a definition can quote any syntax.
    const QString start = head.mid(
        QRegularExpression(QStringLiteral(R"(\A(?>\s+|#.*)*)")).match(head).capturedLength());
    if (matches(start, R"(\A(Prefix|Ontology)\s*\(\s*([\w.-]*:\s*=|<|\w+\s*\(|\)|\z))")) {
        return OwlFunctional;
    }
    if (matches(start, R"(\A(@prefix\s|@base\s|PREFIX\s+\S*:\s*<|BASE\s*<))")) {
        return Turtle;
    }
    if (matches(start, R"(\A(<[^\s>]*>|_:\S+)\s*(<[^\s>]*>|a\s)\s*[<"_\[])")) {
        return hasOnlyWholeTriples(head) ? NTriples : Turtle;
    }
    if (matches(start, R"(\A(Prefix:\s+\S*:\s*<|Ontology:\s*<))")) {
        throw InputError(file.name(), 0,
                         Detection::tr("this is OWL in Manchester syntax, which Termfield does not "
                                       "read. Save it as RDF/XML or Turtle."));
    }
    if (matches(head, R"(^[ \t]*(\[(Term|Typedef)\][ \t]*(!.*)?$|format-version:))")) {
        return Obo;
    }
    return matches(head, R"(\A\d+\t\|[\t\n])") ? std::optional(NcbiTaxonomy) : std::nullopt;
}

} // namespace

QString formatName(FileFormat format)
{
    return fileFormats.nameOf(format);
}

std::optional<FileFormat> formatNamed(const QString& name)
{
    return fileFormats.valueNamed(name);
}

QStringList formatNames()
{
    return fileFormats.all();
}

void refuseProject(const LineReader& file)
{
    // Keys are sorted, so in a large project this one lies beyond the head.
    if (file.head().starts_with('{') &&
        (file.name().endsWith(u".termfield") ||
         file.head().find("\"termfield_project\":") != std::string_view::npos)) {
        throw NotText(file.name(), Detection::tr("this is a Termfield project. Open it in the "
                                                 "window, or give it to “report --project”."));
    }
}

void requireData(const LineReader& file)
{
    refuseProject(file);
    if (const auto cause = whyNotData(headOf(file))) {
        throw InputError(file.name(), 0, *cause);
    }
}

FileFormat detectFormat(const LineReader& file)
{
    requireData(file);
    if (const auto format = ontologySyntaxOf(file, headOf(file))) {
        return *format;
    }
    if (const auto format = annotationFormatOf(file.head())) {
        return *format;
    }
    if (isPlainlyParentTable(file.head())) {
        return ParentTable;
    }
    return looksLikeGmt(file.head()) ? Gmt : Table;
}

} // namespace termfield
