// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/thesaurus_edit.h"

#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/io/thesauri/pair_table.h"
#include "model/io/thesauri/stored_lines.h"
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/io/thesauri/thesaurus_writer.h"
#include "model/thesaurus/words.h"

#include <QDir>

namespace termfield {
namespace {

using RuleVisitor = std::function<void(const SynonymRule&, std::size_t line)>;
using TextPairs = std::set<std::pair<std::string, std::string>>;

std::optional<ThesaurusFormat> formatOfLines(const ThesaurusFile& file)
{
    const auto format = ThesaurusFormat::named(file.formatName);
    const bool hasLines = format == ThesaurusFormat::Solr || format == ThesaurusFormat::Pairs ||
                          format == ThesaurusFormat::Moby ||
                          format == ThesaurusFormat::OpenThesaurus;
    return hasLines && QFileInfo(file.source.path).isFile() ? format : std::nullopt;
}

std::vector<std::string> tidiedEntries(std::span<const std::string> entries)
{
    std::vector<std::string> tidied;
    std::ranges::transform(entries, std::back_inserter(tidied), tidiedEntry);
    std::erase(tidied, std::string());
    return tidied;
}

/// The format's own reader finds the rules, so that they are those that were scored.
void readRules(LineReader& lines, const ThesaurusFile& file, const RuleVisitor& visit)
{
    SynonymRule rule;
    std::size_t line = 0;
    const auto flush = [&] {
        if (line > 0) {
            visit(std::exchange(rule, {}), line);
        }
    };
    ThesaurusBuilder builder([&](auto headwords, auto synonyms) {
        if (lines.lineNumber() != line) {
            flush();
            line = lines.lineNumber();
        }
        rule.headwords = tidiedEntries(headwords);
        std::ranges::move(tidiedEntries(synonyms), std::back_inserter(rule.synonyms));
    });
    (*formatOfLines(file))->read(lines, file.source, builder);
    flush();
}

QByteArray storedContent(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::string pairRow(const PairTableLayout& layout, const std::string& headword,
                    const std::string& synonym)
{
    const auto cell = [&](const std::string& entry) {
        const TableFormat format = layout.delimiter == '\t' ? TableFormat::Tsv : TableFormat::Csv;
        return delimitedRow({guardedCell(toQString(entry))}, format).trimmed();
    };
    QByteArrayList cells(static_cast<qsizetype>(layout.columns));
    cells[static_cast<qsizetype>(layout.headword)] = cell(headword);
    cells[static_cast<qsizetype>(layout.synonym)] = cell(synonym);
    return cells.join(layout.delimiter).toStdString();
}

/// RuleEditor finds which lines of a file go, which grow and which are new.
class RuleEditor
{
public:
    RuleEditor(const ThesaurusFile& file, const std::set<SynonymRule>& added,
               const std::set<SynonymRule>& removed)
        : m_source(file.source), m_format(formatOfLines(file)), m_added(added), m_removed(removed)
    {
        for (const SynonymRule& rule : added) {
            rule.forEachPair([this](const auto& a, const auto& b) { m_missing.emplace(a, b); });
        }
    }

    void operator()(const SynonymRule& rule, std::size_t line)
    {
        if (m_removed.contains(rule)) {
            m_goneLines.insert(line);
            m_goneRules.insert(rule);
            rule.forEachPair([this](const auto& a, const auto& b) { m_gone.emplace(a, b); });
            return;
        }
        m_keepsRules = true;
        for (const std::string& headword : rule.headwords) {
            if (m_format == ThesaurusFormat::Solr) {
                m_expands[headword] |= std::ranges::count(rule.synonyms, headword) > 0;
            }
            auto pair = m_missing.lower_bound({headword, {}});
            while (pair != m_missing.end() && pair->first == headword) {
                m_lineOfHeadword[headword] = line;
                pair = std::ranges::count(rule.synonyms, pair->second) > 0 ? m_missing.erase(pair)
                                                                           : std::next(pair);
            }
        }
    }

    bool leavesRules() const { return m_keepsRules || !m_missing.empty(); }

    void listRules(ThesaurusEdit& edit) const
    {
        edit.addedRules = m_added;
        edit.removedRules = m_goneRules;
        std::ranges::set_difference(m_removed, m_goneRules,
                                    std::inserter(edit.absentRules, edit.absentRules.end()));
    }

    void listChanges(ThesaurusEdit& edit) const
    {
        edit.content = "change\theadword\tsynonym\n";
        for (const bool isAdded : {false, true}) {
            for (const auto& [headword, synonym] : isAdded ? m_missing : m_gone) {
                edit.content += delimitedRow({isAdded ? u"add"_s : u"remove"_s,
                                              guardedCell(toQString(headword)),
                                              guardedCell(toQString(synonym))},
                                             TableFormat::Tsv);
                edit.diff.push_back(
                    {isAdded, 0, toQString(headword) + u" → "_s + toQString(synonym)});
            }
        }
    }

    void writeNewRules(const std::optional<PairTableLayout>& layout)
    {
        if (m_format == ThesaurusFormat::Pairs || m_format == ThesaurusFormat::Moby) {
            for (const auto& [headword, synonym] : m_missing) {
                if (layout) {
                    m_newLines.push_back(pairRow(*layout, headword, synonym));
                } else if (m_lineOfHeadword.contains(headword)) {
                    m_endings[m_lineOfHeadword[headword]] += ',' + synonym;
                } else {
                    m_newLines.push_back(std::string(headword).append(",").append(synonym));
                }
            }
            return;
        }
        keepOwnWords();
        for (const SynonymRule& rule : m_added) {
            bool isMissing = false;
            rule.forEachPair(
                [&](const auto& a, const auto& b) { isMissing |= m_missing.contains({a, b}); });
            if (isMissing) {
                addRule(rule);
            }
        }
    }

    void editLines(ThesaurusEdit& edit, StoredLines& stored) const
    {
        const auto encoded = [&](const std::string& text) {
            std::string bytes = stored.encoded(text);
            if (stored.decoded(bytes) != text) {
                throw InputError(QDir::toNativeSeparators(edit.source.path), 0,
                                 Io::tr("its encoding cannot hold “%1”. Convert the file to UTF-8.")
                                     .arg(excerpt(text)));
            }
            return bytes;
        };
        std::string content;
        std::string usualEnd = stored.encoded("\n");
        bool isOpen = false;
        std::size_t written = 0;
        for (std::size_t number = 0; const auto& [mark, line, end] : stored.lines()) {
            const bool goes = m_goneLines.contains(++number);
            const auto ending = m_endings.find(number);
            usualEnd = end.empty() ? usualEnd : std::string(end);
            content.append(goes && number > 1 ? "" : mark);
            if (goes || ending != m_endings.end()) {
                edit.diff.push_back({false, number, toQString(stored.decoded(line))});
            }
            if (goes) {
                continue;
            }
            ++written;
            content.append(line);
            if (ending != m_endings.end()) {
                content.append(encoded(ending->second));
                edit.diff.push_back(
                    {true, written, edit.diff.back().text + toQString(ending->second)});
            }
            content.append(end);
            isOpen = end.empty();
        }
        for (const std::string& line : m_newLines) {
            content.append(std::exchange(isOpen, false) ? usualEnd : "");
            content.append(encoded(line)).append(usualEnd);
            edit.diff.push_back({true, ++written, toQString(line)});
        }
        edit.content = QByteArray::fromStdString(content);
    }

private:
    /// Solr merges the rules for a word, and replaces it unless one of them maps it to itself.
    bool isReplaced(const std::string& word) const
    {
        const auto found = m_expands.find(word);
        return found != m_expands.end() && !found->second;
    }

    /// A removal must not turn another rule's expansion into a replacement.
    void keepOwnWords()
    {
        for (const SynonymRule& rule : m_goneRules) {
            for (const std::string& word : rule.headwords) {
                if (isReplaced(word) && std::ranges::count(rule.synonyms, word) > 0) {
                    m_newLines.push_back(mappingFor({{word}, {word}}));
                    m_expands[word] = true;
                }
            }
        }
    }

    /// Nor must an addition turn a replacement into an expansion.
    void addRule(const SynonymRule& rule)
    {
        if (std::ranges::none_of(rule.headwords,
                                 [this](const std::string& word) { return isReplaced(word); })) {
            const bool isList = m_source.expandsSolrLists || m_format != ThesaurusFormat::Solr;
            m_newLines.push_back(rule.isGroup() && isList ? listOf(rule.headwords)
                                                          : mappingFor(rule));
            return;
        }
        for (const std::string& word : rule.headwords) {
            SynonymRule own{{word}, rule.synonyms};
            if (isReplaced(word)) {
                std::erase(own.synonyms, word);
            }
            m_newLines.push_back(mappingFor(own));
        }
    }

    std::string listOf(const std::vector<std::string>& entries) const
    {
        const bool isSolr = m_format == ThesaurusFormat::Solr;
        QByteArrayList written;
        for (const std::string& entry : entries) {
            written << (isSolr ? escapedForSolr(entry) : QByteArray::fromStdString(entry));
        }
        return written.join(isSolr ? ", " : ";").toStdString();
    }

    std::string mappingFor(const SynonymRule& rule) const
    {
        return listOf(rule.headwords) + (m_format == ThesaurusFormat::Solr ? " => " : ";") +
               listOf(rule.synonyms);
    }

    const ThesaurusSource& m_source;
    std::optional<ThesaurusFormat> m_format;
    const std::set<SynonymRule>& m_added;
    const std::set<SynonymRule>& m_removed;
    TextPairs m_missing;
    TextPairs m_gone;
    std::set<SynonymRule> m_goneRules;
    std::set<std::size_t> m_goneLines;
    bool m_keepsRules = false;
    /// For each headword of the Solr rules that stay, whether one of them maps it to itself.
    std::map<std::string, bool> m_expands;
    std::map<std::string, std::size_t> m_lineOfHeadword;
    std::map<std::size_t, std::string> m_endings; ///< What is appended to a line.
    std::vector<std::string> m_newLines;
};

/// The start of a file's text, as a LineReader would show it.
std::string headOfText(const std::string& text)
{
    constexpr std::size_t headBytes = 256UL * 1024;
    return toQString(text.substr(0, text.find_first_of("\r\n", headBytes)))
        .remove(QChar::ByteOrderMark)
        .replace(u"\r\n"_s, u"\n"_s)
        .replace(u'\r', u'\n')
        .toStdString();
}

bool hasSameColumns(const PairTableLayout& old, const std::optional<PairTableLayout>& now)
{
    return now && std::tie(old.delimiter, old.headerLine, old.headword, old.synonym) ==
                      std::tie(now->delimiter, now->headerLine, now->headword, now->synonym);
}

} // namespace

void forEachRule(const ThesaurusFile& file, const Progress& progress, const RuleVisitor& visit)
{
    if (formatOfLines(file)) {
        LineReader lines(ByteSource(file.source.path, file.source.sheet), file.source.encoding);
        lines.setProgress(progress);
        readRules(lines, file, visit);
        return;
    }
    const Thesaurus& thesaurus = *file.thesaurus;
    for (auto pair = thesaurus.pairs.begin(); pair != thesaurus.pairs.end();) {
        progress.throwIfCancelled();
        const Symbol headword = pair->headword;
        SynonymRule rule{{std::string(thesaurus.entries[headword])}, {}};
        for (; pair != thesaurus.pairs.end() && pair->headword == headword; ++pair) {
            rule.synonyms.emplace_back(thesaurus.entries[pair->synonym]);
        }
        std::ranges::sort(rule.synonyms);
        visit(rule, 0);
    }
}

ThesaurusEdit::ThesaurusEdit(const ThesaurusFile& file, const std::set<SynonymRule>& added,
                             const std::set<SynonymRule>& removed, const Progress& progress)
    : source(file.source), isListOfChanges(!formatOfLines(file))
{
    RuleEditor editor(file, added, removed);
    if (isListOfChanges) {
        forEachRule(file, progress, std::ref(editor));
        editor.listRules(*this);
        editor.listChanges(*this);
        return;
    }
    const QString& path = source.path;
    const auto bytes = std::make_shared<std::string>();
    LineReader lines(ByteSource(path, file.source.sheet), file.source.encoding, bytes);
    lines.setProgress(progress);
    const auto layout = formatOfLines(file) == ThesaurusFormat::Pairs
                            ? pairTableLayout(lines.head())
                            : std::nullopt;
    readRules(lines, file, std::ref(editor));
    editor.writeNewRules(layout);
    editor.listRules(*this);
    StoredLines stored(*bytes, lines.encoding().toStdString());
    editor.editLines(*this, stored);
    if (!editor.leavesRules()) {
        lines.fail(0, Io::tr("these changes would leave no rule in it. Keep at least one."));
    }
    const std::string head = headOfText(stored.decoded(content.toStdString()));
    if (layout && !hasSameColumns(*layout, pairTableLayout(head))) {
        lines.fail(0, Io::tr("with these changes its columns would be misread. Give it a first row "
                             "that names the columns “headword” and “synonym”."));
    }
    const auto guess = guessThesaurusFormat(head, lines.name());
    if (!source.format && (!guess || formatName(guess->format) != file.formatName)) {
        formatToState = formatOfLines(file);
    }
    before = QByteArray::fromStdString(*bytes);
    canReplaceFile = QFileInfo(path).isWritable() && storedContent(path) == before;
    if (!layout || layout->delimiter != '\t') {
        suffix = layout ? u"csv"_s : u"txt"_s;
    }
}

void ThesaurusEdit::replaceFile() const
{
    const QString& path = source.path;
    if (!canReplaceFile || storedContent(path) != before) {
        throw InputError(QDir::toNativeSeparators(path), 0,
                         Io::tr("it has changed since the diff was made, so nothing was saved. "
                                "Save again to see a new diff."));
    }
    writeFile(path, content);
}

} // namespace termfield
