// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/lexical_kind.h"

#include "model/core/strings.h"
#include "model/io/corpora/corpus_format.h"
#include "model/io/corpora/text_table_layout.h"
#include "model/io/format_registry.h"
#include "model/io/head_lines.h"
#include "model/io/thesauri/thesaurus_format.h"
#include "model/io/thesauri/thesaurus_readers.h"

#include <QFileInfo>

namespace termfield {
namespace {

/// Whether it is an ontology or annotations. OBO Graphs does not count: any JSON passes for it.
bool hasSignatureOfAnotherFormat(const LineReader& file)
{
    try {
        const FileFormat format = detectFormat(file);
        return format != FileFormat::Table && format != FileFormat::named(u"obo-json"_s);
    } catch (const InputError&) {
        return false;
    }
}

/// MeSH's tree numbers count as ids.
bool hasIds(const HeadLines& lines)
{
    return lines.shareMatching(R"([A-Za-z][:_]\d|\b[A-Z]\d\d\.\d)") > 0.3;
}

std::optional<LexicalKind> kindOfFile(const LineReader& file)
{
    if (hasSignatureOfAnotherFormat(file)) {
        return std::nullopt;
    }
    const auto guess = guessThesaurusFormat(file.head());
    if (guess && guess->format->signature.start && guess->hasSignature) {
        return LexicalKind::Thesaurus;
    }
    const CorpusFormat format = detectCorpusFormat(file);
    if (format == CorpusFormat::Definitions) {
        return std::nullopt;
    }
    if (format != CorpusFormat::Text) {
        return LexicalKind::Corpus;
    }
    if (guess && guess->hasSignature) {
        return LexicalKind::Thesaurus;
    }
    if (isQueryLog(file)) {
        return LexicalKind::Corpus;
    }
    // A few lines of words with spaces can as well be objects and their terms.
    HeadLines lines(file.head());
    lines.dropComments();
    return lines.isProse() && !hasIds(lines) ? std::optional(LexicalKind::Corpus) : std::nullopt;
}

} // namespace

std::optional<LexicalKind> lexicalKindOf(const QString& path)
{
    if (thesaurusFolderFormat(path)) {
        return LexicalKind::Thesaurus;
    }
    if (isCollection(path)) {
        return isTaxonomyDump(path) ? std::nullopt : std::optional(LexicalKind::Corpus);
    }
    try {
        return QFileInfo(path).isFile() ? kindOfFile(LineReader(path)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

LexicalKind likelierKindOf(const QString& path)
{
    if (const auto kind = lexicalKindOf(path)) {
        return *kind;
    }
    try {
        const LineReader file(path);
        const bool isThesaurus = detectCorpusFormat(file) == CorpusFormat::Definitions ||
                                 (guessThesaurusFormat(file.head()) && !hasCountedRows(file));
        return isThesaurus ? LexicalKind::Thesaurus : LexicalKind::Corpus;
    } catch (const InputError&) {
        return LexicalKind::Corpus; // Whose reader will say what is wrong.
    }
}

bool isListOfWords(const QString& path)
{
    if (!QFileInfo(path).isFile() || isCollection(path)) {
        return false;
    }
    try {
        const LineReader file(path);
        const HeadLines lines(file.head());
        const auto guess = guessThesaurusFormat(file.head());
        const auto separators = [&](const QString& line) {
            return line.count(guess->format == ThesaurusFormat::OpenThesaurus ? u';' : u',');
        };
        return guess && guess->format != ThesaurusFormat::Pairs && !hasIds(lines) &&
               !hasSignatureOfAnotherFormat(file) && !isQueryLog(file) &&
               detectCorpusFormat(file) == CorpusFormat::Text &&
               lines.shareMatching("[\"\\t]") == 0 &&
               // The rows of a table are equally long, and seldom have spaces after their commas.
               (lines.shareMatching("^#|, .*, ") == 1 ||
                std::ranges::adjacent_find(lines.lines(), std::not_equal_to(), separators) !=
                    lines.lines().end());
    } catch (const InputError&) {
        return false;
    }
}

bool isCollection(const QString& path)
{
    if (!QFileInfo(path).isFile()) {
        return QFileInfo(path).isDir();
    }
    try {
        ByteSource source(path, ByteSource::Archives::AsFolders);
        return source.isArchive() && source.nextMember() && source.nextMember();
    } catch (const InputError&) {
        return false;
    }
}

} // namespace termfield
