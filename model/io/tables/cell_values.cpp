// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/tables/cell_values.h"

#include "model/core/strings.h"
#include "model/support/ascii.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <functional>
#include <ranges>

namespace termfield {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Whether the text is digits in groups of three, with this between them.
bool isGrouped(std::string_view text, std::string_view separator)
{
    const std::size_t first = text.find(separator);
    if (first > 3 || !isDigits(text.substr(0, first))) {
        return false;
    }
    for (text.remove_prefix(first); !text.empty(); text.remove_prefix(separator.size() + 3)) {
        if (!text.starts_with(separator) || text.size() < separator.size() + 3 ||
            !isDigits(text.substr(separator.size(), 3))) {
            return false;
        }
    }
    return true;
}

struct EcoClass {
    std::uint32_t number;
    std::string_view code;
};

/// Ascending.
constexpr auto ecoClasses = std::to_array<EcoClass>({
#include "model/io/tables/eco_table.inc"
});

} // namespace

std::size_t filledCount(const Cells& cells)
{
    return cells.size() - std::ranges::count(cells, std::string());
}

std::size_t usedWidth(const Cells& cells)
{
    return std::ranges::find_if_not(cells | std::views::reverse, &std::string::empty).base() -
           cells.begin();
}

std::string_view cellAt(const Cells& cells, std::size_t column)
{
    return column < cells.size() ? cells[column] : std::string_view();
}

std::vector<std::string_view> partsOf(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        if (const std::string_view part = trimmed(takeUntilAny(text, separators)); !part.empty()) {
            parts.push_back(part);
        }
    }
    return parts;
}

std::vector<std::string_view> itemsOf(std::string_view list, std::string_view separators)
{
    list.remove_prefix(list.starts_with("c(") && list.ends_with(')') ? 1 : 0);
    for (const std::string_view brackets : {"[]", "{}", "()"}) {
        if (list.starts_with(brackets[0]) && list.ends_with(brackets[1])) {
            list = list.substr(1, list.size() - 2);
        }
    }
    std::vector<std::string_view> items = partsOf(list, separators);
    for (std::string_view& item : items) {
        if (item.size() > 2 && item.front() == item.back() && (item[0] == '"' || item[0] == '\'')) {
            item = item.substr(1, item.size() - 2);
        }
    }
    return items;
}

std::string_view withoutPointZero(std::string_view cell)
{
    const bool isWhole =
        cell.ends_with(".0") && cell.find_first_not_of("-0123456789") == cell.size() - 2;
    return cell.substr(0, cell.size() - (isWhole ? 2 : 0));
}

QString nameKey(std::string_view name)
{
    return toQString(name)
        .replace(u'_', u' ')
        .normalized(QString::NormalizationForm_KC)
        .simplified()
        .toCaseFolded();
}

QString wordsKey(std::string_view name)
{
    static const QRegularExpression punctuation(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    return nameKey(name).replace(punctuation, u" "_s).trimmed();
}

bool isPlaceholder(std::string_view cell)
{
    static constexpr auto placeholders = std::to_array<std::string_view>(
        {"-",    "--",       ".",   "NA",    "N/A",          "n/a",         "#N/A",
         "<NA>", "---NA---", "NaN", "NULL",  "null",         "None",        "\\N",
         "[]",   "()",       "{}",  "set()", "character(0)", "no GO terms", "no IPS match"});
    // This is asked of every cell, and most are empty or end like an id.
    return !cell.empty() && !isDigit(cell.back()) && std::ranges::count(placeholders, cell) > 0;
}

bool isDigits(std::string_view cell)
{
    return !cell.empty() && std::ranges::all_of(cell, isDigit);
}

bool hasOnlyNumerals(std::string_view cell)
{
    return cell.find_first_not_of("0123456789.,") == npos;
}

std::optional<std::size_t> parseDigits(std::string_view cell, int base)
{
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value, base);
    return error == std::errc() && end == cell.data() + cell.size() ? std::optional(value)
                                                                    : std::nullopt;
}

bool looksLikeId(std::string_view cell)
{
    const std::size_t separator = cell.find_first_of(":_");
    if (separator == npos || separator == 0 || isDigit(cell.front()) ||
        cell.find_first_of(" \t,;|\"()[]{}~%'^`") != npos) {
        return false;
    }
    const std::string_view local = cell.substr(separator + 1);
    return cell.find(':') == npos ? isDigits(local)
                                  : local.starts_with("//") || std::ranges::any_of(local, isDigit);
}

std::string prefixOf(std::string_view id)
{
    if (id.find("://") != npos) {
        const std::size_t last = id.find_last_of("/#");
        if (id.find_first_of(":_", last) == npos) {
            return asciiLowered(id.substr(0, last));
        }
        id.remove_prefix(last + 1);
    }
    return asciiLowered(id.substr(0, id.find_first_of(":_")));
}

bool areIdsOfOneKind(std::string_view one, std::string_view other)
{
    return looksLikeId(one) && looksLikeId(other) && prefixOf(one) == prefixOf(other);
}

bool isEvidenceCode(std::string_view cell)
{
    constexpr std::array codes{"EXP", "IDA", "IPI", "IMP", "IGI", "IEP", "HTP", "HDA", "HMP", "HGI",
                               "HEP", "IBA", "IBD", "IKR", "IRD", "ISS", "ISO", "ISA", "ISM", "IGC",
                               "RCA", "TAS", "NAS", "IC",  "ND",  "IEA", "NR",  "PCS", "ICE"};
    return std::ranges::any_of(codes,
                               [cell](const char* code) { return equalIgnoringCase(cell, code); });
}

bool isNegated(std::string_view qualifiers)
{
    // Most qualifiers are told at once, which matters for every row of a large file.
    constexpr std::string_view start = "no";
    if (std::ranges::search(qualifiers, start, {}, asciiLower).empty()) {
        return false;
    }
    while (!qualifiers.empty()) {
        if (equalIgnoringCase(takeUntilAny(qualifiers, "|,;_ "), "NOT")) {
            return true;
        }
    }
    return false;
}

bool isAffirmative(std::string_view cell)
{
    return std::ranges::any_of(std::array{"true", "t", "yes", "y", "1", "x"},
                               [cell](const char* word) { return equalIgnoringCase(cell, word); });
}

std::optional<std::uint32_t> parseDate(std::string_view cell)
{
    // find_first_of() would call memchr for every character of every row.
    cell = cell.substr(0, std::ranges::find_if(cell, [](char c) { return c == 'T' || c == ' '; }) -
                              cell.begin());
    std::uint32_t date = 0;
    std::size_t digits = 0;
    const bool hyphenated = cell.size() == 10 && cell[4] == '-' && cell[7] == '-';
    for (const char c : cell) {
        if (isDigit(c)) {
            date = date * 10 + static_cast<std::uint32_t>(c - '0');
            ++digits;
        }
    }
    // A year alone stands for its first day.
    if (digits == 4 && cell.size() == 4 && date >= 1000) {
        return date * 10'000 + 101;
    }
    using namespace std::chrono;
    const bool exists =
        (year(static_cast<int>(date / 10'000)) / month(date / 100 % 100) / day(date % 100)).ok();
    return digits == 8 && exists && (hyphenated || cell.size() == 8) ? std::optional(date)
                                                                     : std::nullopt;
}

std::optional<std::uint32_t> parseCount(std::string_view cell)
{
    QByteArray text = QByteArrayView(cell).toByteArray();
    for (const char* separator : {",", ".", " ", "'", "\xC2\xA0", "\xE2\x80\xAF"}) {
        if (isGrouped(cell, separator)) {
            if ((*separator == ',' || *separator == '.') && text.count(separator) == 1) {
                return std::nullopt;
            }
            text.replace(separator, "");
        }
    }
    bool isNumber = false;
    const double value = text.replace(',', '.').toDouble(&isNumber);
    const bool isCount = isNumber && value >= 0 && value <= 4e9 && value == std::floor(value);
    return isCount ? std::optional(static_cast<std::uint32_t>(value)) : std::nullopt;
}

std::string_view taxonNumber(std::string_view taxon)
{
    // A second taxon is the organism that is interacted with.
    taxon = taxon.substr(0, taxon.find('|'));
    return withoutPointZero(taxon.substr(taxon.find_last_of(":_") + 1));
}

std::string_view evidenceCodeOf(std::string_view ecoId)
{
    const auto number = prefixOf(ecoId) == "eco"
                            ? parseCount(ecoId.substr(ecoId.find_last_of(":_") + 1))
                            : std::nullopt;
    const auto found =
        std::ranges::equal_range(ecoClasses, number.value_or(0), {}, &EcoClass::number);
    return found.empty() ? std::string_view() : found.front().code;
}

} // namespace termfield
