// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/annotations/annotation_format.h"

#include "model/io/annotations/column_rows.h"
#include "model/io/splitting.h"
#include "model/io/tables/headings.h"
#include "model/io/tables/term_finder.h"
#include "model/support/ascii.h"

#include <map>

namespace termfield {
namespace {

using enum FileFormat;

std::vector<std::string_view> firstLines(std::string_view head)
{
    constexpr std::size_t most = 300;
    std::vector<std::string_view> lines;
    while (!head.empty() && lines.size() < most) {
        lines.push_back(takeUntil(head, '\n'));
    }
    return lines;
}

std::optional<FileFormat> formatOfVersionLine(std::string_view line)
{
    const std::string start = plainHeading(line.substr(0, 40));
    for (const auto& [words, format] :
         {std::pair("gafversion", Gaf), std::pair("gpaversion", Gpad),
          std::pair("gpadversion", Gpad), std::pair("gpiversion", Gpi),
          std::pair("formattaxidgeneid", Gene2Go)}) {
        if (start.starts_with(words)) {
            return format;
        }
    }
    return std::nullopt;
}

std::optional<FileFormat> formatOfHeader(const Cells& headings)
{
    const auto has = [&](const char* one, const char* other = nullptr) {
        return std::ranges::count(headings, one) > 0 ||
               (other && std::ranges::count(headings, other) > 0);
    };
    if (headings.size() > 4 && headings[0] == "taxid" && headings[1] == "geneid" &&
        headings[2] == "goid" && headings[4] == "qualifier") {
        return Gene2Go;
    }
    if (has("databaseid") && has("diseasename") && has("hpoid")) {
        return Hpoa;
    }
    if (has("ncbigeneid", "entrezgeneid") && has("genesymbol", "entrezgenesymbol") &&
        has("hpoid", "hpotermid")) {
        return HpoGenes;
    }
    return std::nullopt;
}

std::optional<FileFormat> formatOfRow(const ColumnSplitter& row)
{
    const auto isAspect = [&](std::size_t column) {
        return row[column].size() == 1 && !isDigits(row[column]) && row[column] != "-";
    };
    const auto isCode = [&](std::size_t column) {
        return row[column].size() >= 2 && row[column].size() <= 3 && !isDigits(row[column]);
    };
    if (looksLikeId(row[4]) && isCode(6) && (isAspect(8) || isAspect(10) || isAspect(11))) {
        return isAspect(8) ? Gaf : HpoTab;
    }
    if (looksLikeId(row[3]) && prefixOf(row[5]) == "eco" && row.size() >= 9) {
        return Gpad;
    }
    if (looksLikeId(row[0]) && looksLikeId(row[3]) && isEvidenceCode(row[5]) && isAspect(10)) {
        return Hpoa;
    }
    const bool isGene2Go = isDigits(row[0]) && isDigits(row[1]) && looksLikeId(row[2]) &&
                           isEvidenceCode(row[3]) && row.size() >= 7;
    return isGene2Go ? std::optional(Gene2Go) : std::nullopt;
}

/// GMT has no marks, and misreading a table as GMT would lose its second column. So it takes much.
class GmtEvidence
{
public:
    /// False for a row that GMT cannot have.
    bool add(const ColumnSplitter& row)
    {
        const bool hasLink = row[1].starts_with("http");
        const bool startsWithId = m_finder.find(row[0]).holdsOnlyTerms();
        if (!startsWithId && !hasLink && !looksLikeId(row[1])) {
            const bool isHeader = annotationRoleOf(row[0]) || annotationRoleOf(row[1]);
            return !isHeader;
        }
        std::size_t width = row.size();
        while (row[width - 1].empty()) {
            --width;
        }
        m_widths.insert(width);
        const bool isUndescribed = hasLink || row[1].empty() || equalIgnoringCase(row[1], "na");
        m_undescribed += startsWithId && isUndescribed ? 1 : 0;
        m_hasIdsSecond |= !startsWithId && !hasLink;
        if (startsWithId && !isUndescribed && row[1] != row[0] &&
            row[1].find(' ') == std::string_view::npos) {
            m_wordsSecond.emplace(row[1]);
        }
        // An object that is followed by its terms has the same ragged shape.
        return !areIdsOfOneKind(row[1], row[2]) && m_sets.emplace(row[0]).second;
    }

    bool isConvincing() const
    {
        // Single words that vary are more likely objects than descriptions.
        if (m_sets.empty() || 2 * m_wordsSecond.size() > m_sets.size()) {
            return false;
        }
        // A table's rows differ only by a last cell or two that may be empty.
        const std::size_t widest = *m_widths.rbegin();
        const bool isRagged =
            (m_widths.size() >= 3 && !m_hasIdsSecond) || (m_widths.size() >= 2 && widest > 10);
        return isRagged || (m_undescribed == m_sets.size() && widest > 3);
    }

private:
    TermFinder m_finder{nullptr};
    std::set<std::string> m_sets;
    std::set<std::string> m_wordsSecond;
    std::set<std::size_t> m_widths;
    std::size_t m_undescribed = 0;
    bool m_hasIdsSecond = false;
};

} // namespace

std::optional<FileFormat> annotationFormatOf(std::string_view head)
{
    ColumnSplitter row(head);
    std::map<FileFormat, std::size_t> votes;
    std::size_t rows = 0;
    for (const std::string_view line : firstLines(head)) {
        row.split(line);
        if (row.isComment() || row.isTitleOrHeader()) {
            const auto stated = row.isComment() ? formatOfVersionLine(line) : std::nullopt;
            if (const auto format = stated ? stated : formatOfHeader(row.headings())) {
                return format;
            }
            continue;
        }
        ++rows;
        if (const auto format = formatOfRow(row)) {
            ++votes[*format];
        }
    }
    const auto most = std::ranges::max_element(votes, {}, &decltype(votes)::value_type::second);
    return most != votes.end() && 4 * most->second >= rows ? std::optional(most->first)
                                                           : std::nullopt;
}

bool looksLikeGmt(std::string_view head)
{
    ColumnSplitter row(head);
    GmtEvidence evidence;
    for (const std::string_view line : firstLines(head)) {
        row.split(line);
        if (!row.isComment() && !row[2].empty() && !evidence.add(row)) {
            return false;
        }
    }
    return evidence.isConvincing();
}

} // namespace termfield
