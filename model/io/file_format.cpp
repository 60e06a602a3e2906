// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/file_format.h"

#include "model/io/format_registry.h"
#include "model/io/tables/headings.h"

#include <QRegularExpression>

#include <map>

namespace termfield {
namespace {

using FileFormats = FormatLookup<FileFormat, formatRegistry>;

constexpr qsizetype signatureBytes = 1 << 16;

QString headOf(const LineReader& file)
{
    return QString::fromLatin1(file.head().substr(0, signatureBytes));
}

std::optional<QString> whyNotData(const LineReader& file)
{
    const QString head = headOf(file);
    if (head.trimmed().isEmpty()) {
        return Io::tr("the file is empty. Download, copy or export it again.");
    }
    if (FileHead::matches(
            head,
            R"(\A\xD0\xCF\x11\xE0|\A\s*<[\s\S]{0,2000}(urn:schemas-microsoft-com:office:(spreadsheet|excel)|<office:document))")) {
        return Io::tr("this is an office document, but not an .xlsx workbook. Save the sheet as "
                      "that or as CSV.");
    }
    if (isBinary(file.head().substr(0, 4096))) {
        return Io::tr("this is a binary file, not text. Export its content as plain text.");
    }
    if (head.startsWith(u"version https://git-lfs")) {
        return Io::tr("this is a Git LFS pointer, not the file itself. Run “git lfs pull”, "
                      "or download the raw file.");
    }
    if (FileHead::matches(
            head,
            R"(\A\s*(<\?xml[^>]*>\s*)?(?><!--[\s\S]*?-->\s*)*<(!doctype\s+html|html|head|body)[\s>])")) {
        return Io::tr("this is a web page (HTML), not a data file. Download the raw file "
                      "instead of the page that shows it.");
    }
    return std::nullopt;
}

void refuseUnreadSyntax(const LineReader& file, const FileHead& head)
{
    if (head.xmlRoot) {
        file.fail(0, Io::tr("this is XML with the root element “%1”, not RDF/XML, "
                            "OWL/XML or MeSH. Use an OBO, OWL or SKOS release.")
                         .arg(head.xmlRoot->left(40)));
    }
    if (FileHead::matches(head.start, R"(\A(Prefix:\s+\S*:\s*<|Ontology:\s*<))")) {
        file.fail(0, Io::tr("this is OWL in Manchester syntax, which Termfield does not "
                            "read. Save it as RDF/XML or Turtle."));
    }
}

std::optional<FileFormat> formatOfVersionLine(std::string_view line)
{
    const std::string start = plainHeading(line.substr(0, 40));
    return FileFormats::find([&](const FormatEntry& entry) {
        return std::ranges::any_of(entry.signature.versionLines, [&](const char* words) {
            return words && start.starts_with(words);
        });
    });
}

/// The format with fixed columns that a file's version line, header or rows show, if any.
std::optional<FileFormat> formatOfColumns(std::string_view head)
{
    ColumnSplitter row(head);
    std::map<FileFormat, std::size_t> votes;
    std::size_t rows = 0;
    for (const std::string_view line : firstLines(head)) {
        row.split(line);
        const auto ofRow = FileFormats::detect(&FormatSignature::row, row);
        if (row.isComment() || (row.isTitleOrHeader() && !ofRow)) {
            const auto stated = row.isComment() ? formatOfVersionLine(line) : std::nullopt;
            if (const auto format =
                    stated ? stated
                           : FileFormats::detect(&FormatSignature::header, row.headings())) {
                return format;
            }
            continue;
        }
        ++rows;
        if (ofRow) {
            ++votes[*ofRow];
        }
    }
    const auto most = std::ranges::max_element(votes, {}, &decltype(votes)::value_type::second);
    return most != votes.end() && 4 * most->second >= rows ? std::optional(most->first)
                                                           : std::nullopt;
}

} // namespace

constinit const FileFormat FileFormat::ParentTable = FileFormats::constant("parent-table");
constinit const FileFormat FileFormat::Gmt = FileFormats::constant("gmt");
constinit const FileFormat FileFormat::Table = FileFormats::constant("table");
constinit const FileFormat FileFormat::Counts = FileFormats::constant("counts");

FileHead::FileHead(const LineReader& file) : text(headOf(file))
{
    if (matches(
            text,
            R"(\A\s*<(\?xml|!DOCTYPE|!--|[\w.-]+(:[\w.-]+)?\s+[\w:.-]+\s*=|rdf:RDF|(Ontology|DescriptorRecordSet)>))")) {
        text.remove(QRegularExpression(QStringLiteral(R"(<!--[\s\S]*?(-->|\z))")));
        xmlRoot = QRegularExpression(QStringLiteral(R"(<(?:[\w.-]+:)?([\w.-]+)[\s/>])"))
                      .match(text)
                      .captured(1);
    } else {
        static const QRegularExpression comments(QStringLiteral(R"(\A(?:\s++|#.*+)*+)"));
        const QString whole = QString::fromLatin1(file.head());
        start = whole.mid(comments.match(whole).capturedLength(), signatureBytes);
    }
}

bool FileHead::matches(const QString& subject, const char* pattern)
{
    using Regex = QRegularExpression;
    return subject.contains(
        Regex(QString::fromLatin1(pattern), Regex::CaseInsensitiveOption | Regex::MultilineOption));
}

std::vector<FileFormat> FileFormat::all()
{
    return {formatRegistry.begin(), formatRegistry.end()};
}

bool isOntologyFormat(FileFormat format)
{
    return format->kind() == FormatKind::Ontology;
}

bool isBinary(std::string_view start)
{
    const auto isControl = [](char c) { return c >= 0 && c < '\t' && c != '\2' && c != '\3'; };
    return start.starts_with("%PDF-") || start.starts_with("{\\rtf") ||
           std::ranges::count(start, '\0') > 2 ||
           50 * std::ranges::count_if(start, isControl) > std::ssize(start) + 100;
}

void refuseOtherJson(const LineReader& file)
{
    // Keys are sorted, so in a large project this one lies beyond the head.
    if (file.head().starts_with('{') && (file.name().endsWith(u".termfield") ||
                                         file.head().find("\"termfield_project\":") != npos)) {
        throw NotText(file.name(), Io::tr("this is a Termfield project. Open it in the "
                                          "window, or give it to “report --project”."));
    }
    // OBO Graphs may have a context too.
    if (const QString head = QString::fromLatin1(file.head().substr(0, 4096));
        head.contains(u"\"@") &&
        FileHead::matches(head, R"re(\A\s*[{\[][\s\S]*"@(context|graph|id)"\s*:)re") &&
        file.head().find("\"graphs\"") == npos) {
        throw NotText(
            file.name(),
            Io::tr("this is JSON-LD, which Termfield does not read. Download the Turtle or RDF/XML "
                   "release instead, or convert it, as with “riot --output=turtle”."));
    }
}

void requireData(const LineReader& file)
{
    refuseOtherJson(file);
    if (const auto cause = whyNotData(file)) {
        file.fail(0, *cause);
    }
}

std::optional<FileFormat> detectFolderFormat(const QString& path, std::optional<FileFormat> chosen)
{
    if (!chosen) {
        return FileFormats::detect(&FormatSignature::folder, path);
    }
    const auto isFolder = (*chosen)->signature.folder;
    return (*chosen)->isAlwaysFolder || (isFolder && isFolder(path)) ? chosen : std::nullopt;
}

FileFormat detectFormat(const LineReader& file)
{
    requireData(file);
    const FileHead head(file);
    // What the file starts with counts most, since a definition can quote any syntax.
    for (const auto test : {&FormatSignature::start, &FormatSignature::syntax}) {
        if (const auto format = FileFormats::detect(test, head)) {
            return *format;
        }
    }
    refuseUnreadSyntax(file, head);
    if (const auto format = FileFormats::detect(&FormatSignature::keyword, head)) {
        return *format;
    }
    if (const auto format = formatOfColumns(file.head())) {
        return *format;
    }
    if (head.start.isEmpty() && std::ssize(file.head()) > signatureBytes) {
        file.fail(0, Io::tr("its first %L1 kB are only comments, so its format cannot be told. "
                            "Remove them, or choose the format.")
                         .arg(file.head().size() / 1000));
    }
    return FileFormats::detect(&FormatSignature::shape, file.head()).value_or(FileFormat::Table);
}

} // namespace termfield
