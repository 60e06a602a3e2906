// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/tables/cell_values.h"
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <deque>
#include <map>
#include <ranges>

namespace termfield {
namespace {

enum class Closeness { Synonym, Looser, Antonym };

/// What a marker means, in the languages of LibreOffice's thesauri. Nothing if it is not known.
std::optional<Closeness> closenessOf(std::string_view marker)
{
    using Regex = QRegularExpression;
    // The Spanish file has its accent garbled.
    static const Regex antonym(
        u"\\A(ant|ant\\S{1,3}n[iy]me?o?|gegenteil|gegenwort|антоним|антонім|andheiti|protipomenka|ellentét)\\z"_s);
    static const Regex looser(
        u"\\A((generic|similar|related) "
        u"term|(ober|unter)begriff|(over|under)begreb|(yfir|undir)heiti|(nad|pod)pomenka|"
        u"pojęcie (nad|pod)rzędne|(сходный|связанный) термин|hiperònim|kategória|kat\\.)\\z"_s);
    // The German file lists several in one bracket.
    static const Regex registers(
        u"\\A((ugs\\.|geh\\.|derb|vulg\\.|salopp|abwertend|ironisch|scherzhaft|veralte(t|nd)|"
        u"(прост|простор|ирон|шуточн|бранн)\\.)(, |\\z))+\\z"_s);
    const QString word = toQString(marker).toLower();
    if (word.contains(antonym)) {
        return Closeness::Antonym;
    }
    if (word.contains(looser)) {
        return Closeness::Looser;
    }
    return word == u"-" || word == u"синоним" || word == u"sinônimo" || word.contains(registers) ||
                   partOfSpeechNamed(marker) != PartOfSpeech::Unknown
               ? std::optional(Closeness::Synonym)
               : std::nullopt;
}

/// A Marker is a word or two in brackets that qualify a meaning or one of its words. Most are parts
/// of speech and registers, but one that is not known could mean "antonym". The file itself tells
/// them apart. Its entries open with synonyms, and it states a synonym in both directions.
struct Marker {
    std::size_t uses = 0;
    std::size_t usesAsSynonym = 0;
    std::size_t wordsLeftOut = 0;

    /// In LibreOffice's files the share is 0 for antonyms, and under 0.08 for nearly all looser
    /// terms.
    bool marksSynonyms() const { return 8 * usesAsSynonym >= uses; }
};

/// The texts in brackets.
std::vector<std::string_view> bracketsIn(std::string_view text)
{
    std::vector<std::string_view> brackets;
    while (text.find_first_of("([") != npos) {
        takeUntilAny(text, "([");
        brackets.push_back(trimmed(takeUntilAny(text, ")]")));
    }
    return brackets;
}

std::size_t hashOfPair(std::string_view headword, std::string_view word)
{
    return std::hash<std::string>()(asciiLowered(trimmed(headword)) + '|' +
                                    asciiLowered(trimmed(word)));
}

/// Meanings adds the words of each meaning to a thesaurus. Those with a marker that is not known
/// wait until the whole file has shown how it is used.
class Meanings
{
public:
    Meanings(ThesaurusBuilder& builder, Closeness furthest)
        : m_builder(builder), m_furthest(furthest)
    {
    }

    void add(const std::string& headword, std::string_view label, std::string_view items,
             bool opensEntry);
    void finish(LineReader& file);

private:
    using Markers = std::map<std::string, Marker, std::less<>>;
    struct Waiting {
        std::string headword;
        std::string word;
        PartOfSpeech part;
        Marker* ofMeaning;
        Marker* ofWord;
    };

    std::optional<Closeness> known(std::string_view marker);
    bool isTooFar(std::string_view text);
    Marker* takeMarkers(std::string_view& item);

    ThesaurusBuilder& m_builder;
    Closeness m_furthest;
    std::map<std::string, std::optional<Closeness>, std::less<>> m_closeness;
    Markers m_ofMeanings;
    Markers m_ofWords;
    std::vector<std::size_t> m_unmarkedPairs;
    std::deque<Waiting> m_waiting;
};

std::optional<Closeness> Meanings::known(std::string_view marker)
{
    const auto seen = m_closeness.find(marker);
    return (seen == m_closeness.end() ? m_closeness.emplace(marker, closenessOf(marker)).first
                                      : seen)
        ->second;
}

bool Meanings::isTooFar(std::string_view text)
{
    return std::ranges::any_of(
        bracketsIn(text), [this](std::string_view marker) { return known(marker) > m_furthest; });
}

/// Takes the brackets off the end of an item, and returns the unknown markers among them as one. A
/// bracket of three words is a gloss, as is one before or inside the word.
Marker* Meanings::takeMarkers(std::string_view& item)
{
    std::string markers;
    while (item.ends_with(')') || item.ends_with(']')) {
        const std::size_t open = item.rfind(item.ends_with(')') ? " (" : " [");
        if (open == npos) {
            break;
        }
        const std::string_view marker = trimmed(item.substr(open + 2, item.size() - open - 3));
        if (!known(marker) && std::ranges::count(marker, ' ') < 2) {
            markers.insert(0, markers.empty() ? "" : ", ").insert(0, marker);
        }
        item = trimmed(item.substr(0, open));
    }
    return markers.empty() ? nullptr : &m_ofWords[markers];
}

void Meanings::add(const std::string& headword, std::string_view label, std::string_view items,
                   bool opensEntry)
{
    if (isTooFar(label)) {
        return;
    }
    // A gloss may follow the part of speech.
    Marker* ofMeaning = nullptr;
    if (const std::vector brackets = bracketsIn(label);
        !brackets.empty() && !known(brackets.front())) {
        ofMeaning =
            &m_ofMeanings[std::string(brackets.front().substr(0, brackets.front().find(' ')))];
        ++ofMeaning->uses;
        ofMeaning->usesAsSynonym += opensEntry ? 1 : 0;
    }
    const PartOfSpeech part = partOfSpeechNamed(label);
    std::vector<std::string> words;
    for (std::string_view item : partsOf(items, "|")) {
        if (isTooFar(item)) {
            continue;
        }
        const std::size_t size = item.size();
        Marker* ofWord = takeMarkers(item);
        std::string word = withoutNotes(item);
        if (item.size() == size) {
            m_unmarkedPairs.push_back(hashOfPair(headword, word));
        }
        if (ofMeaning || ofWord) {
            m_waiting.push_back({headword, std::move(word), part, ofMeaning, ofWord});
        } else {
            words.push_back(std::move(word));
        }
    }
    m_builder.addPairs(std::vector{headword}, words, part);
}

void Meanings::finish(LineReader& file)
{
    std::ranges::sort(m_unmarkedPairs);
    for (const Waiting& pair : m_waiting) {
        if (pair.ofWord) {
            ++pair.ofWord->uses;
            pair.ofWord->usesAsSynonym +=
                std::ranges::binary_search(m_unmarkedPairs, hashOfPair(pair.word, pair.headword))
                    ? 1
                    : 0;
        }
    }
    int leftOut = 0;
    for (const Waiting& pair : m_waiting) {
        file.progress().throwIfCancelled();
        Marker* doubt =
            pair.ofMeaning && !pair.ofMeaning->marksSynonyms() ? pair.ofMeaning : pair.ofWord;
        if (doubt && !doubt->marksSynonyms()) {
            ++doubt->wordsLeftOut;
            ++leftOut;
        } else {
            m_builder.addPair(pair.headword, pair.word, pair.part);
        }
    }
    std::multimap<std::size_t, std::string_view, std::greater<>> doubts;
    for (const Markers* markers : {&m_ofMeanings, &m_ofWords}) {
        for (const auto& [text, marker] : *markers) {
            doubts.emplace(marker.wordsLeftOut, text);
        }
    }
    doubts.erase(0);
    QStringList commonest;
    for (const auto& [words, text] : doubts | std::views::take(8)) {
        commonest << u"%1 (%2)"_s.arg(excerpt(text), QString::number(words));
    }
    if (leftOut > 0) {
        file.note(0, Io::tr("%Ln word(s) are left out, since their marker in brackets is not known "
                            "and could mean "
                            "“antonym”. Remove a marker from the file to have its words read. The "
                            "commonest: %1.",
                            nullptr, leftOut)
                         .arg(commonest.join(u", ")));
    }
}

/// The n of a line "entry|n".
std::optional<std::size_t> meaningCount(std::string_view line)
{
    const std::size_t bar = line.find('|');
    return bar == npos ? std::nullopt : parseDigits(trimmed(line.substr(bar + 1)));
}

void useStatedEncoding(LineReader& file)
{
    const std::string_view first = file.head().substr(0, file.head().find('\n'));
    QByteArray name = QByteArrayView(trimmed(first)).toByteArray().toUpper();
    name.replace("MICROSOFT-", "").replace("ISCII-DEVANAGARI", "x-iscii-de");
    const bool isKnown = file.setStatedEncoding(QString::fromLatin1(name));
    file.next();
    if (!isKnown) {
        file.fail(Io::tr("“%1” is no encoding that Termfield knows. A MyThes file names its "
                         "encoding on its first line; UTF-8 always works.")
                      .arg(excerpt(name.constData())));
    }
}

} // namespace

void readMyThes(LineReader& file, const ThesaurusSource& source, ThesaurusBuilder& builder)
{
    useStatedEncoding(file);
    Meanings meanings(builder, source.includesLooser ? Closeness::Looser : Closeness::Synonym);
    std::string headword;
    bool opensEntry = false;
    std::size_t meaningsLeft = 0;
    while (const auto line = file.next()) {
        if (trimmed(*line).empty()) {
            continue;
        }
        std::string_view rest = *line;
        const std::string_view first = takeUntil(rest, '|');
        // "(noun)|12" is a meaning, not an entry with twelve meanings.
        const auto count = meaningCount(*line);
        if (meaningsLeft == 0 && count) {
            headword = withoutNotes(first);
            opensEntry = true;
            meaningsLeft = *count;
        } else if (meaningsLeft == 0 || first.size() == line->size()) {
            file.note(Io::tr("neither an entry nor one of its meanings, so skipped."));
        } else {
            meanings.add(headword, first, rest, std::exchange(opensEntry, false));
            --meaningsLeft;
        }
    }
    if (meaningsLeft > 0) {
        file.note(Io::tr("the file ends inside an entry, so it may be cut off."));
    }
    meanings.finish(file);
}

} // namespace termfield
