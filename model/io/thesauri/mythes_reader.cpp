// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/tables/cell_values.h"
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <map>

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
        u"pojęcie (nad|pod)rzędne|(сходный|связанный) термин|kategória|kat\\.)\\z"_s);
    const QString word = toQString(marker).toLower();
    if (word.contains(antonym)) {
        return Closeness::Antonym;
    }
    if (word.contains(looser)) {
        return Closeness::Looser;
    }
    return word == u"синоним" || word == u"sinônimo" ||
                   partOfSpeechNamed(marker) != PartOfSpeech::Unknown
               ? std::optional(Closeness::Synonym)
               : std::nullopt;
}

/// Markers reads the words in brackets that qualify a meaning or one of its entries. Most are parts
/// of speech and registers, but one that is not known could mean "antonym", and so is reported.
class Markers
{
public:
    Closeness of(std::string_view text)
    {
        Closeness closeness = Closeness::Synonym;
        for (std::size_t open = text.find_first_of("(["); open != npos;
             open = text.find_first_of("([")) {
            text.remove_prefix(open + 1);
            const std::string_view marker = trimmed(takeUntilAny(text, ")]"));
            auto seen = m_seen.find(marker);
            if (seen == m_seen.end()) {
                seen = m_seen.emplace(marker, std::pair(closenessOf(marker), 0)).first;
            }
            ++seen->second.second;
            closeness = std::max(closeness, seen->second.first.value_or(Closeness::Synonym));
        }
        return closeness;
    }

    void noteUnknown(LineReader& file) const
    {
        std::multimap<int, std::string_view, std::greater<>> unknown;
        for (const auto& [marker, use] : m_seen) {
            if (!use.first && !marker.empty() && marker != "-") {
                unknown.emplace(use.second, marker);
            }
        }
        QStringList commonest;
        for (auto entry = unknown.begin(); entry != unknown.end() && commonest.size() < 8;
             ++entry) {
            commonest << u"%1 (%2)"_s.arg(excerpt(entry->second), QString::number(entry->first));
        }
        if (!unknown.empty()) {
            file.note(0, Io::tr("%Ln marker(s) in brackets are not known. They are taken for "
                                "remarks on grammar or style, and "
                                "their words for synonyms. The commonest, with their uses: %1.",
                                nullptr, static_cast<int>(unknown.size()))
                             .arg(commonest.join(u", ")));
        }
    }

private:
    std::map<std::string, std::pair<std::optional<Closeness>, int>, std::less<>> m_seen;
};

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
    const Closeness furthest = source.includesLooser ? Closeness::Looser : Closeness::Synonym;
    Markers markers;
    std::vector<std::string> headword;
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
            headword = {withoutNotes(first)};
            meaningsLeft = *count;
        } else if (meaningsLeft == 0 || first.size() == line->size()) {
            file.note(Io::tr("neither an entry nor one of its meanings, so skipped."));
        } else {
            const Closeness ofMeaning = markers.of(first);
            std::vector<std::string> words;
            for (const std::string_view item : partsOf(rest, "|")) {
                if (std::max(ofMeaning, markers.of(item)) <= furthest) {
                    words.push_back(withoutNotes(item));
                }
            }
            builder.addPairs(headword, words, partOfSpeechNamed(first));
            --meaningsLeft;
        }
    }
    if (meaningsLeft > 0) {
        file.note(Io::tr("the file ends inside an entry, so it may be cut off."));
    }
    markers.noteUnknown(file);
}

} // namespace termfield
