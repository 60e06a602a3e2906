// SPDX-License-Identifier: GPL-3.0-only
#include "model/thesaurus/word_shapes.h"

#include "model/support/ascii.h"

#include <utf8proc.h>

#include <array>
#include <map>
#include <memory>

namespace termfield {
namespace {

using TextPair = std::pair<std::string_view, std::string_view>;

bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

std::string withoutAccents(std::string_view text)
{
    utf8proc_uint8_t* mapped = nullptr;
    const auto size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                     static_cast<utf8proc_ssize_t>(text.size()), &mapped,
                     // NOLINTNEXTLINE(bugprone-*): the library's options are flags
                     static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return size > 0 ? std::string(reinterpret_cast<const char*>(mapped), size) : std::string(text);
}

bool hasOppositePrefix(std::string_view a, std::string_view b)
{
    constexpr auto prefixes = std::to_array<TextPair>(
        {{"", "un"},        {"", "in"},      {"", "im"},         {"", "ir"},
         {"", "il"},        {"", "dis"},     {"", "non"},        {"", "non-"},
         {"", "ab"},        {"", "anti"},    {"", "de"},         {"in", "de"},
         {"in", "ex"},      {"im", "ex"},    {"in", "out"},      {"up", "down"},
         {"over", "under"}, {"pre", "post"}, {"hyper", "hypo"},  {"homo", "hetero"},
         {"max", "min"},    {"endo", "exo"}, {"inter", "intra"}, {"intra", "extra"},
         {"en", "dis"}});
    return std::ranges::any_of(prefixes, [&](const TextPair& pair) {
        const auto fits = [&](std::string_view x, std::string_view y) {
            return x.starts_with(pair.first) && y.starts_with(pair.second) &&
                   x.substr(pair.first.size()) == y.substr(pair.second.size());
        };
        return fits(a, b) || fits(b, a);
    });
}

bool shareClosedSet(std::string_view a, std::string_view b)
{
    constexpr auto sets = std::to_array<std::string_view>(
        {"second minute hour day week fortnight month quarter year decade century morning noon "
         "afternoon evening night midnight spring summer autumn winter",
         "monday tuesday wednesday thursday friday saturday sunday yesterday today tomorrow",
         "january february march april may june july august september october november december",
         "hour day week fortnight month twelvemonth",
         "hourly daily weekly monthly quarterly yearly",
         "north south east west northeast northwest southeast southwest northern southern eastern "
         "western",
         "left right top bottom front back upper lower anterior posterior dorsal ventral medial "
         "lateral proximal distal horizontal vertical",
         "father mother son daughter brother sister uncle aunt nephew niece cousin husband wife "
         "grandfather grandmother grandson granddaughter",
         "man woman boy girl men women", "male female", "breakfast lunch dinner supper",
         "black white grey red orange yellow green blue purple pink brown",
         "dollar cent pound shilling penny pence farthing guinea euro franc mark yen yuan won rand "
         "baht peso lira rupee ringgit guilder",
         "inch inches foot feet yard mile metre kilometre ounce gram kilogram ton litre gallon "
         "barrel bushel"});
    static const auto setsOf = [&] {
        std::map<std::string, std::uint32_t, std::less<>> bits;
        for (std::uint32_t bit = 1; std::string_view set : sets) {
            while (!set.empty()) {
                const std::string word(takeUntil(set, ' '));
                bits[word] |= bit;
                bits[word + 's'] |= bit;
            }
            bit *= 2;
        }
        return bits;
    }();
    const auto first = setsOf.find(a);
    const auto second = first == setsOf.end() ? first : setsOf.find(b);
    return second != setsOf.end() && (first->second & second->second) != 0;
}

/// As "landlady" is of "landlord", and "hostess" of "host".
bool isFeminineOf(std::string_view feminine, std::string_view masculine)
{
    constexpr auto endings = std::to_array<TextPair>({{"lady", "lord"},
                                                      {"woman", "man"},
                                                      {"girl", "boy"},
                                                      {"mother", "father"},
                                                      {"ess", ""},
                                                      {"ess", "e"},
                                                      {"ress", "er"},
                                                      {"ress", "or"}});
    return std::ranges::any_of(endings, [&](const auto& ending) {
        const auto& [hers, his] = ending;
        return feminine.ends_with(hers) && masculine.ends_with(his) &&
               feminine.substr(0, feminine.size() - hers.size()) ==
                   masculine.substr(0, masculine.size() - his.size());
    });
}

} // namespace

bool isNumeral(std::string_view word)
{
    constexpr std::string_view numerals =
        " zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy "
        "eighty ninety hundred hundreds thousand thousands million millions billion billions "
        "trillion dozen first second third fourth fifth sixth seventh eighth ninth tenth twice ";
    if (word.empty() || isAsciiDigit(word.front()) || word.find_first_not_of("ivx") == npos) {
        return true;
    }
    // "twenty-one" is one, and "second-hand" is not.
    while (!word.empty()) {
        if (numerals.find(' ' + std::string(takeUntil(word, '-')) + ' ') == npos) {
            return false;
        }
    }
    return true;
}

bool hasInflection(std::string_view phrase, const SymbolTable& known)
{
    constexpr auto endings = std::to_array<TextPair>({{"s", ""},
                                                      {"es", ""},
                                                      {"ies", "y"},
                                                      {"ed", ""},
                                                      {"ed", "e"},
                                                      {"ied", "y"},
                                                      {"ing", ""},
                                                      {"ing", "e"},
                                                      {"est", "er"},
                                                      {"er", "est"}});
    while (!phrase.empty()) {
        const std::string_view word = takeUntil(phrase, ' ');
        const auto leadsToBase = [&](const TextPair& ending) {
            if (!word.ends_with(ending.first) || word.ends_with("ss")) {
                return false;
            }
            const std::string root(word.substr(0, word.size() - ending.first.size()));
            const bool isDoubled = root.size() > 3 && root.back() == root[root.size() - 2];
            return (root.size() > 2 && known.find(root + std::string(ending.second))) ||
                   (isDoubled && ending.second.empty() &&
                    known.find(root.substr(0, root.size() - 1)));
        };
        if (std::ranges::any_of(endings, leadsToBase)) {
            return true;
        }
    }
    return false;
}

std::string spellingKey(std::string_view phrase)
{
    std::string key = withoutAccents(phrase);
    std::erase_if(key, [](char c) { return c == ' ' || c == '-'; });
    constexpr auto irregular = std::to_array<TextPair>({{"grey", "gray"},
                                                        {"mould", "mold"},
                                                        {"plough", "plow"},
                                                        {"pyjamas", "pajamas"},
                                                        {"jewellery", "jewelry"},
                                                        {"aluminium", "aluminum"}});
    if (const auto* known = std::ranges::find(irregular, key, &TextPair::first);
        known != irregular.end()) {
        key = known->second;
    }
    // In short words, and near the start, the same letters tell words apart: "poet", "mourning".
    constexpr std::size_t shortest = 5;
    constexpr auto endings = std::to_array<TextPair>({{"our", "or"},
                                                      {"ise", "ize"},
                                                      {"isi", "izi"},
                                                      {"isa", "iza"},
                                                      {"yse", "yze"},
                                                      {"tre", "ter"},
                                                      {"bre", "ber"},
                                                      {"ence", "ense"},
                                                      {"ogue", "og"},
                                                      {"amme", "am"},
                                                      {"ell", "el"},
                                                      {"dgem", "dgm"},
                                                      {"aem", "em"},
                                                      {"oea", "ea"}});
    for (const auto& [british, american] : endings) {
        if (const std::size_t at = key.rfind(british);
            at != npos && at >= 2 && key.size() >= shortest) {
            key.replace(at, british.size(), american);
        }
    }
    return key;
}

bool isOneSlipApart(std::string_view a, std::string_view b)
{
    const auto start = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(start);
    b.remove_prefix(start);
    std::size_t end = 0;
    for (; !a.empty() && !b.empty() && a.back() == b.back(); ++end) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    const bool isSwap = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return start > 0 && std::ranges::none_of(a, isAsciiDigit) &&
           std::ranges::none_of(b, isAsciiDigit) &&
           (isSwap || (end > 0 && std::max(a.size(), b.size()) == 1));
}

bool isContraction(std::string_view shorter, std::string_view longer)
{
    if (shorter.size() < 2 || shorter.size() + 3 > longer.size() || shorter[0] != longer[0] ||
        longer.starts_with(shorter) ||
        shorter.find_first_not_of("bcdfghjklmnpqrstvwxz", 1) != npos) {
        return false;
    }
    for (const char c : longer) {
        shorter.remove_prefix(shorter.starts_with(c) ? 1 : 0);
    }
    return shorter.empty();
}

bool areContrasts(std::string_view a, std::string_view b)
{
    return hasOppositePrefix(a, b) || isFeminineOf(a, b) || isFeminineOf(b, a) ||
           shareClosedSet(a, b);
}

} // namespace termfield
