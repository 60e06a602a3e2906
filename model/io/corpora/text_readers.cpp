// SPDX-License-Identifier: GPL-3.0-only
// The formats of lines: plain text, PubTator, CoNLL-U and word_TAG.
#include "model/io/corpora/corpus_readers.h"
#include "model/support/ascii.h"
#include "model/thesaurus/part_of_speech.h"

#include <QFileInfo>

namespace termfield {
namespace {

bool isBlank(std::string_view line)
{
    return line.find_first_not_of(" \t\n\f") == npos;
}

bool isGutenbergMarker(std::string_view line, std::string_view words)
{
    line = trimmed(line);
    return line.starts_with("***") &&
           equalIgnoringCase(trimmed(line.substr(3)).substr(0, words.size()), words);
}

bool hasGutenbergStart(std::string_view head)
{
    for (std::size_t at = head.find("***"); at != npos; at = head.find("***", at + 3)) {
        const std::size_t lineStart = head.find_last_of('\n', at) + 1;
        if (isGutenbergMarker(head.substr(lineStart, 80), "START OF")) {
            return true;
        }
    }
    return false;
}

/// Unlike partsOf(), it does not trim: a token may itself be a space.
std::vector<std::string_view> splitAt(std::string_view line, std::string_view separators)
{
    std::vector<std::string_view> parts;
    while (!line.empty()) {
        if (const std::string_view part = takeUntilAny(line, separators); !part.empty()) {
            parts.push_back(part);
        }
    }
    return parts;
}

} // namespace

std::string documentName(const LineReader& file, const std::string& record)
{
    return QFileInfo(file.name()).fileName().toStdString() + (record.empty() ? "" : ": " + record);
}

void readText(LineReader& file, CorpusBuilder& corpus)
{
    corpus.beginDocument(documentName(file));
    bool isInside = !hasGutenbergStart(file.head());
    bool markerGoesOn = false;
    while (const auto piece = file.nextPiece()) {
        if (isGutenbergMarker(*piece, "START OF")) {
            corpus.beginDocument(documentName(file));
            isInside = true;
            markerGoesOn = piece->rfind("***") == piece->find("***");
        } else if (isGutenbergMarker(*piece, "END OF")) {
            isInside = false;
        } else if (std::exchange(markerGoesOn, false) && piece->find("***") != npos) {
            continue; // The rest of a long title.
        } else if (isBlank(*piece)) {
            corpus.endSentence();
        } else if (isInside) {
            corpus.addText(*piece);
        }
    }
}

void readLineDocuments(LineReader& file, CorpusBuilder& corpus)
{
    while (const auto line = file.next()) {
        corpus.beginDocument(documentName(file, std::to_string(file.lineNumber())));
        corpus.addText(*line);
    }
}

void readPubTator(LineReader& file, CorpusBuilder& corpus)
{
    std::string current;
    while (const auto line = file.next()) {
        const std::size_t mark = line->find_first_of("|\t");
        if (isBlank(*line) || (mark != npos && (*line)[mark] == '\t')) {
            continue; // A line with tabs annotates the text.
        }
        const std::size_t textStart = mark == npos ? npos : line->find('|', mark + 1);
        if (textStart == npos) {
            file.note(Io::tr("neither text nor an annotation of PubTator, so skipped."));
            continue;
        }
        if (line->substr(0, mark) != current) {
            current = line->substr(0, mark);
            corpus.beginDocument(documentName(file, current));
        }
        corpus.addParagraph(line->substr(textStart + 1));
    }
}

void readConllu(LineReader& file, CorpusBuilder& corpus)
{
    constexpr std::size_t columns = 10;
    corpus.beginDocument(documentName(file));
    while (const auto line = file.next()) {
        const auto cells = splitAt(*line, "\t");
        if (isBlank(*line)) {
            corpus.endSentence();
        } else if (line->starts_with("# newdoc")) {
            const std::size_t equals = std::min(line->find('='), line->size() - 1);
            corpus.beginDocument(
                documentName(file, std::string(trimmed(line->substr(equals + 1)))));
        } else if (line->starts_with('#')) {
            continue;
        } else if (cells.size() != columns) {
            file.note(Io::tr("not the ten columns of CoNLL-U, so skipped."));
        } else if (cells[0].find_first_of("-.") == npos) {
            // A range such as 1-2 repeats its words, and a node such as 1.1 is not in the text.
            corpus.addTagged(cells[1], partOfSpeechTagged(cells[3] == "_" ? cells[4] : cells[3]));
        }
    }
}

void readTagged(LineReader& file, CorpusBuilder& corpus)
{
    corpus.beginDocument(documentName(file));
    const char mark =
        std::ranges::count(file.head(), '_') >= std::ranges::count(file.head(), '/') ? '_' : '/';
    while (const auto piece = file.nextPiece()) {
        if (isBlank(*piece)) {
            corpus.endSentence();
        }
        for (const std::string_view token : splitAt(*piece, " \t\n")) {
            const std::size_t end = token.rfind(mark);
            const std::string_view word = token.substr(0, end);
            if (end == npos) {
                file.note(Io::tr("a word without a tag, so kept without a part of speech."));
            }
            // The Penn Treebank writes brackets as -LRB- and the like.
            const bool isBracket =
                word.size() == 5 && word.starts_with('-') && word.ends_with("B-");
            corpus.addTagged(isBracket ? "" : word,
                             partOfSpeechTagged(end == npos ? "" : token.substr(end + 1)));
            if (!word.empty() && word.find_first_not_of(".!?") == npos) {
                corpus.endSentence();
            }
        }
    }
}

} // namespace termfield
