// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/file_format.h"

#include <QRegularExpression>

#include <array>

namespace termfield {
namespace {

struct Detection {
    Q_DECLARE_TR_FUNCTIONS(Detection)
};

constexpr std::array names{std::pair(FileFormat::Obo, "obo"), std::pair(FileFormat::Gaf, "gaf"),
                           std::pair(FileFormat::Table, "table")};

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
        return Detection::tr("the file is empty.");
    }
    if (matches(head, R"(\A\xD0\xCF\x11\xE0)")) {
        return Detection::tr("this is a workbook or another office document. Save the sheet as "
                             "CSV, and open that.");
    }
    // Text with a stray zero byte is left to the reader, which can name the line.
    if (head.left(4096).count(QChar(u'\0')) > 2 || head.startsWith(u"%PDF-")) {
        return Detection::tr("this is a binary file, not text.");
    }
    if (head.startsWith(u"version https://git-lfs")) {
        return Detection::tr("this is a Git LFS pointer, not the file itself. Run “git lfs pull”, "
                             "or download the raw file.");
    }
    if (matches(
            head,
            R"(\A\s*(<\?xml[^>]*>\s*)?(<!--[\s\S]*?-->\s*)*<(!doctype\s+html|html|head|body)\b)")) {
        return Detection::tr("this is a web page (HTML), not a data file. Download the raw file "
                             "instead of the page that shows it.");
    }
    return std::nullopt;
}

std::optional<QString> whyNotSupported(const QString& head)
{
    if (matches(head,
                R"(\A\s*(<\?xml|<rdf:|<Ontology|<!DOCTYPE|[{\[]\s*["{]))"
                R"(|^(@prefix\s|@base\s|PREFIX\s+\S*:\s*<|Prefix\(|Ontology\(|<\S+> <\S+> ))")) {
        return Detection::tr("this looks like OWL, RDF or JSON, which Termfield does not read. "
                             "Use the ontology's OBO release.");
    }
    if (matches(head, R"(^!\s*(gpad?|gpi)-version)")) {
        return Detection::tr("this is a GPAD or GPI file, which Termfield does not read. Use the "
                             "GAF release of the same annotations.");
    }
    if (matches(head, R"(^#?(database_?id\tdisease_?name|tax_id\tGeneID|Format: tax_id GeneID))")) {
        return Detection::tr(
            "this is an HPO annotation or gene2go file, which Termfield does not read. Make a "
            "table of its objects and terms, without the negated rows.");
    }
    return std::nullopt;
}

} // namespace

QString formatName(FileFormat format)
{
    return QString::fromLatin1(
        std::ranges::find(names, format, &decltype(names)::value_type::first)->second);
}

std::optional<FileFormat> formatNamed(const QString& name)
{
    for (const auto& [format, text] : names) {
        if (name == QLatin1String(text)) {
            return format;
        }
    }
    return std::nullopt;
}

QStringList formatNames()
{
    QStringList all;
    for (const auto& [format, text] : names) {
        all << QString::fromLatin1(text);
    }
    return all;
}

FileFormat detectFormat(const LineReader& file)
{
    const QString head = QString::fromLatin1(file.head().substr(0, 1 << 16));
    if (const auto cause = whyNotData(head)) {
        throw InputError(file.name(), 0, *cause);
    }
    if (matches(head, R"(^[ \t]*(\[(Term|Typedef)\][ \t]*(!.*)?$|format-version:))")) {
        return FileFormat::Obo;
    }
    if (const auto cause = whyNotSupported(head)) {
        throw InputError(file.name(), 0, *cause);
    }
    // The version line may be missing: then a row has a term in column 5, an evidence code in
    // column 7 and an aspect in column 9.
    if (matches(
            head,
            R"(^"?!\s*gaf-version)"
            R"(|^([^\t\n]*\t){4}[^\t\n]+[:_][^\t\n]+\t[^\t\n]*\t *[A-Z]{2,3} *\t[^\t\n]*\t *[A-Z] *(\t|$))")) {
        return FileFormat::Gaf;
    }
    return FileFormat::Table;
}

} // namespace termfield
