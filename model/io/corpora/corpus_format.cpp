// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/corpora/corpus_format.h"

#include "model/io/corpora/corpus_readers.h"
#include "model/io/file_format.h"
#include "model/io/head_lines.h"
#include "model/io/thesauri/pair_table.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace termfield {
namespace {

using CorpusLookup = FormatLookup<CorpusFormat, corpusRegistry>;

// A corpus can have a million files, so each pattern is compiled once and sees only their start.
QRegularExpression pattern(const char* text)
{
    return QRegularExpression(QLatin1String(text), QRegularExpression::MultilineOption);
}

bool hasObjectOnFirstLine(std::string_view head)
{
    const std::size_t start = head.find_first_not_of(" \t\n");
    const std::size_t end = head.find('\n', start);
    return end != npos && head.find_first_not_of(" \t\n", end) != npos &&
           QJsonDocument::fromJson(QByteArrayView(head.substr(0, end)).toByteArray()).isObject();
}

} // namespace

constinit const CorpusFormat CorpusFormat::Text = CorpusLookup::constant("text");
constinit const CorpusFormat CorpusFormat::Lines = CorpusLookup::constant("lines");
constinit const CorpusFormat CorpusFormat::Rows = CorpusLookup::constant("rows");
constinit const CorpusFormat CorpusFormat::Definitions = CorpusLookup::constant("definitions");
constinit const CorpusFormat CorpusFormat::Probabilities = CorpusLookup::constant("probabilities");

bool isPubMed(const CorpusHead& head)
{
    static const auto pubMed = pattern("<(PubmedArticleSet|PubmedArticle|MedlineCitation)[ >]");
    return head.isMarkup && head.start.contains(pubMed);
}

bool isPubTator(const CorpusHead& head)
{
    static const auto pubTator = pattern(R"(\A\s*\w+\|t\|)");
    return head.start.contains(pubTator);
}

bool isOneJsonValue(const CorpusHead& head)
{
    return head.isJson && !hasObjectOnFirstLine(head.file.head());
}

bool isJsonLines(const CorpusHead& head)
{
    static const auto jsonLinesAfterRemark = pattern(R"(\A((#|//|```).*\n)+\{\s*")");
    return head.isJson ? hasObjectOnFirstLine(head.file.head())
                       : head.start.contains(jsonLinesAfterRemark);
}

bool isConllu(const CorpusHead& head)
{
    static const auto conllu = pattern(R"(^1\t([^\t\n]+\t){8}[^\t\n]+$)");
    return head.start.contains(conllu);
}

bool isTagged(const CorpusHead& head)
{
    static const auto token = pattern(R"(\S+)");
    static const auto tagged =
        pattern(R"(^\S+(_(-?[A-Z][-A-Z0-9$+]*|\W+)|/([A-Za-z][-A-Za-z0-9$+*]{0,11}|\W+))$)");
    int tokens = 0;
    int misses = 0;
    for (auto matches = token.globalMatch(head.start); matches.hasNext() && misses < 12; ++tokens) {
        misses += matches.next().captured().contains(tagged) ? 0 : 1;
    }
    return tokens >= 2 && 10 * misses <= tokens;
}

bool holdsDefinitions(const CorpusHead& head)
{
    static const auto ontology = pattern(
        R"(^(format-version:|\[Term\]|@prefix |@base |PREFIX |Prefix\(|Ontology\(|<\S+> <\S+> ))");
    try {
        return (head.isMarkup || (head.isJson && head.start.contains(u"\"graphs\"")) ||
                head.start.contains(ontology)) &&
               isOntologyFormat(detectFormat(head.file));
    } catch (const InputError&) {
        return false;
    }
}

bool isWeightTable(const CorpusHead& head)
{
    static const auto weights = pattern(R"((?i)(^|[\t,;"])\s*(synonyms?|syn)\s*([\t,;"]|$))");
    const auto layout =
        head.start.contains(weights) ? pairTableLayout(head.file.head()) : std::nullopt;
    return layout && layout->f && layout->p;
}

std::vector<CorpusFormat> CorpusFormat::all()
{
    return {corpusRegistry.begin(), corpusRegistry.end()};
}

CorpusFormat detectCorpusFormat(const LineReader& file)
{
    static const auto json = pattern(R"(\A\s*(\{\s*"|\[\s*[{\["]))");
    static const auto markup =
        pattern(R"((?i)\A\s*<(\?xml|!doctype|!--|html|head|body|rdf:|Ontology))");

    const auto refuse = [&](const QString& cause) { return NotText(file.name(), cause); };
    const std::string_view bytes = file.head().substr(0, 4096);
    if (file.head().find_first_not_of(" \t\n") == npos) {
        throw refuse(Io::tr("the file is empty."));
    }
    if (isBinary(bytes)) {
        throw refuse(Io::tr("this is not plain text. Save or convert it as text."));
    }
    refuseOtherJson(file);
    const QString start = QString::fromLatin1(bytes);
    if (start.startsWith(u"version https://git-lfs")) {
        detectFormat(file); // It has the words for this, and a pointer must not just be skipped.
    }
    using Signature = CorpusEntry::Signature;
    const CorpusHead head{file, start, start.contains(markup), start.contains(json)};
    if (const auto format = CorpusLookup::detect(&Signature::document, head)) {
        return *format;
    }
    if (head.isMarkup) {
        throw refuse(Io::tr("this is a web page, or XML other than PubMed's. Save or "
                            "convert it as text."));
    }
    if (const auto format = CorpusLookup::detect(&Signature::lines, head)) {
        return *format;
    }
    return CorpusLookup::detect(&Signature::words, head).value_or(CorpusFormat::Text);
}

std::optional<QString> whyNotScoredByName(const QString& fileName)
{
    static const auto aboutTheCorpus = pattern(
        R"((?i)^(read_?me|licen[cs]e|copying|copyright|notice|changelog|changes|authors|citation)"
        R"(|contents|manifest|md5sums|sha\d*sums)([-_.][-_.\w]{0,12})?$|\.(copyright|licen[cs]e)$)");
    static const auto notProse =
        pattern(R"((?i)\.(csv|tsv|ann|a1|a2|log|bib|py|r|sh|js|css|ipynb|ya?ml|toml|cfg|ini|md5))"
                R"((\.(gz|bz2|xz|zst))?$)");
    if (fileName.startsWith(u'.')) {
        return Io::tr("a hidden file.");
    }
    if (fileName.contains(aboutTheCorpus)) {
        return Io::tr("a README, a licence or the like.");
    }
    return fileName.contains(notProse) ? std::optional(Io::tr("a table or a program."))
                                       : std::nullopt;
}

bool isList(std::string_view head)
{
    constexpr std::ptrdiff_t fewestLines = 40;
    if (std::ranges::count(head, '\n') < fewestLines) {
        return false;
    }
    const HeadLines lines(head);
    return lines.lines().size() >= fewestLines && lines.shareMatching(R"((\S+\s+){4}\S)") < 0.1 &&
           lines.shareMatching(R"([.!?,;:。，]\W*$)") < 0.05;
}

} // namespace termfield
