// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/solr_rule.h"
#include "model/io/thesauri/stored_lines.h"
#include "model/io/thesauri/thesaurus_writer.h"
#include "model/support/ascii.h"

#include <optional>
#include <set>

namespace termfield {
namespace {

/// The entries that Solr replaces by others, unless some rule also maps them to themselves.
using ReplacedEntries = std::set<std::optional<Symbol>>;

/// One line of the file, with the entries that stay in it.
class PrunedRule
{
public:
    /// The line must outlive it. One that is no sound rule has no entries, and loses nothing.
    PrunedRule(std::string_view line, bool expandsLists, const CutPairs& cut)
        : m_sides(splitSolrRule(line))
    {
        const auto isEmpty = [](const SolrSide& side) { return side.entries.empty(); };
        if (m_sides.empty() || m_sides.size() > 2 || std::ranges::any_of(m_sides, isEmpty)) {
            return;
        }
        for (const SolrSide& side : m_sides) {
            for (const SolrSide::Entry& entry : side.entries) {
                m_entries.push_back({trimmed(entry.word), cut.find(entry.word)});
            }
        }
        m_sources = std::span(m_entries).first(m_sides.front().entries.size());
        m_targets = std::span(m_entries).last(m_sides.back().entries.size());
        if (m_sides.size() == 1 && !expandsLists) {
            m_targets = m_targets.first(1);
        }
        for (Entry& source : m_sources) {
            keepPairsOf(source, cut);
        }
    }
    Q_DISABLE_COPY_MOVE(PrunedRule)
    ~PrunedRule() = default;

    bool losesPairs() const { return m_losesPairs; }

    void addReplacedTo(ReplacedEntries& replaced) const
    {
        for (const Entry& source : m_sources) {
            if ((source.stays || !m_losesPairs) &&
                std::ranges::count(m_targets, source.word, &Entry::word) == 0) {
                replaced.insert(source.symbol);
            }
        }
    }

    /// Keeps an entry's mapping to itself wherever its loss would turn an expansion into a
    /// replacement, in this rule or in another.
    void keepExpansions(const ReplacedEntries& replaced)
    {
        for (Entry& source : m_sources) {
            for (Entry& target : m_targets) {
                if (source.word == target.word &&
                    (source.stays || replaced.contains(source.symbol))) {
                    source.stays = true;
                    target.stays = true;
                }
            }
        }
    }

    /// Empty if no entry stays.
    std::string text() const
    {
        if (std::ranges::none_of(m_entries, &Entry::stays)) {
            return {};
        }
        std::string rule = sideText(m_sides.front(), m_sources);
        if (m_sides.size() == 2) {
            rule += "=>" + sideText(m_sides.back(), m_targets);
        }
        // An entry such as "#1" that has come first must not make a comment of the line.
        if (trimmed(rule).starts_with('#')) {
            rule.insert(rule.find('#'), "\\");
        }
        return rule;
    }

private:
    struct Entry {
        std::string_view word;
        std::optional<Symbol> symbol;
        bool stays = false;
    };

    void keepPairsOf(Entry& source, const CutPairs& cut)
    {
        for (Entry& target : m_targets) {
            if (source.symbol && target.symbol && cut.contains(*source.symbol, *target.symbol)) {
                m_losesPairs = true;
            } else if (source.word != target.word) {
                source.stays = true;
                target.stays = true;
            }
        }
    }

    /// The entries that stay, between the spaces that the side began and ended with.
    static std::string sideText(const SolrSide& side, std::span<const Entry> entries)
    {
        if (std::ranges::all_of(entries, &Entry::stays)) {
            return std::string(side.written);
        }
        constexpr std::string_view blanks = " \t";
        std::string list;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            if (entries[index].stays) {
                list.append(list.empty() ? "" : ",").append(side.entries[index].written);
            }
        }
        list.replace(0, list.find_first_not_of(blanks),
                     side.written.substr(0, side.written.find_first_not_of(blanks)));
        if (!list.ends_with(' ') && !list.ends_with('\t')) {
            list += side.written.substr(side.written.find_last_not_of(blanks) + 1);
        }
        return list;
    }

    std::vector<SolrSide> m_sides;
    std::vector<Entry> m_entries;
    // The rule maps each source to each target. In a list they are the same entries.
    std::span<Entry> m_sources;
    std::span<Entry> m_targets;
    bool m_losesPairs = false;
};

} // namespace

QByteArray prunedSolrFile(const Thesaurus::SolrFile& file, const CutPairs& cut)
{
    StoredLines stored(file.bytes, file.encoding);
    ReplacedEntries replaced;
    for (const StoredLines::Line& line : stored.lines()) {
        const std::string text = stored.decoded(line.content);
        PrunedRule(text, file.expandsLists, cut).addReplacedTo(replaced);
    }
    std::string pruned;
    for (const StoredLines::Line& line : stored.lines()) {
        const std::string text = stored.decoded(line.content);
        PrunedRule rule(text, file.expandsLists, cut);
        rule.keepExpansions(replaced);
        const std::string left = rule.losesPairs() ? rule.text() : text;
        if (left == text) {
            pruned.append(line.mark).append(line.content).append(line.end);
        } else if (!left.empty()) {
            pruned.append(line.mark).append(stored.encoded(left)).append(line.end);
        } else if (&line == &stored.lines().front()) {
            pruned.append(line.mark);
        }
    }
    return QByteArray::fromStdString(pruned);
}

} // namespace termfield
