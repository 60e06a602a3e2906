// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/gaf_reader.h"

#include "model/support/ascii.h"

#include <array>
#include <charconv>

namespace termfield {
namespace {

struct GafReader {
    Q_DECLARE_TR_FUNCTIONS(GafReader)
};

// The columns that are kept, counted from 0. Later ones differ between versions and are not used.
constexpr std::size_t databaseColumn = 0;
constexpr std::size_t idColumn = 1;
constexpr std::size_t qualifierColumn = 3;
constexpr std::size_t termColumn = 4;
constexpr std::size_t referenceColumn = 5;
constexpr std::size_t evidenceColumn = 6;
constexpr std::size_t taxonColumn = 12;
constexpr std::size_t dateColumn = 13;
constexpr std::size_t sourceColumn = 14;

using Cells = std::array<std::string_view, sourceColumn + 1>;

/// GAF has no quoting, but a spreadsheet may have wrapped whole cells in quotes.
std::string_view cleaned(std::string_view cell)
{
    cell = trimmed(cell);
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"') {
        return trimmed(cell.substr(1, cell.size() - 2));
    }
    return cell;
}

/// Returns the number of columns found. The line must not be trimmed: that would shift them.
std::size_t splitAtTabs(std::string_view line, Cells& cells)
{
    cells.fill({});
    std::size_t count = 0;
    while (count < cells.size()) {
        const std::size_t tab = line.find('\t');
        cells[count++] = cleaned(line.substr(0, tab));
        if (tab == std::string_view::npos) {
            break;
        }
        line.remove_prefix(tab + 1);
    }
    return count;
}

bool isNegated(std::string_view qualifier)
{
    while (!qualifier.empty()) {
        const std::string_view word = qualifier.substr(0, qualifier.find_first_of("|, "));
        if (equalIgnoringCase(word, "NOT")) {
            return true;
        }
        qualifier.remove_prefix(std::min(word.size() + 1, qualifier.size()));
    }
    return false;
}

/// YYYYMMDD, with or without hyphens.
std::optional<std::uint32_t> parseDate(std::string_view text)
{
    std::uint32_t date = 0;
    std::size_t digits = 0;
    const bool hyphenated = text.size() == 10 && text[4] == '-' && text[7] == '-';
    for (const char c : text) {
        if (c >= '0' && c <= '9') {
            date = date * 10 + static_cast<std::uint32_t>(c - '0');
            ++digits;
        }
    }
    const std::uint32_t month = date / 100 % 100;
    const std::uint32_t day = date % 100;
    const bool plausible = digits == 8 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
    return plausible && (hyphenated || text.size() == 8) ? std::optional(date) : std::nullopt;
}

std::optional<QString> whyMalformed(const Cells& cells, std::size_t count)
{
    if (count <= evidenceColumn) {
        return GafReader::tr("skipped, since it ends before column 7; GAF has 15 or 17 columns, "
                             "separated by tabs.");
    }
    if (cells[databaseColumn].empty() || cells[idColumn].empty()) {
        return GafReader::tr("skipped, since the object (columns 1 and 2) is missing.");
    }
    if (cells[termColumn].empty()) {
        return GafReader::tr("skipped, since the term (column 5) is missing.");
    }
    return std::nullopt;
}

} // namespace

void readGaf(LineReader& file, AnnotationSet& annotations)
{
    Cells cells;
    std::string object;
    while (const auto line = file.next()) {
        const std::string_view content = trimmed(*line);
        if (content.empty() || content.starts_with('!') || content.starts_with("\"!")) {
            continue;
        }
        if (const auto cause = whyMalformed(cells, splitAtTabs(*line, cells))) {
            annotations.countMalformedRow();
            file.note(*cause);
            continue;
        }
        const auto date = parseDate(cells[dateColumn]);
        if (!date && !cells[dateColumn].empty()) {
            file.note(GafReader::tr("kept without its date (column 14), which is not YYYYMMDD."));
        }
        object.assign(cells[databaseColumn]).append(":").append(cells[idColumn]);
        // A second taxon is the organism that is interacted with.
        const std::string_view taxon = cells[taxonColumn].substr(0, cells[taxonColumn].find('|'));
        annotations.add({object, cells[termColumn], isNegated(cells[qualifierColumn]),
                         cells[evidenceColumn], cells[qualifierColumn], taxon, cells[sourceColumn],
                         cells[referenceColumn], date.value_or(0)},
                        file.lineNumber());
    }
}

} // namespace termfield
