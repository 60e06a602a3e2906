// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/term_table_reader.h"

#include "model/io/delimited_text.h"
#include "model/io/text.h"
#include "model/support/ascii.h"

#include <algorithm>
#include <map>

namespace termfield {
namespace {

using Cells = std::vector<std::string>;

/// Like GO:0005634, an IRI or GO_0005634, and unlike a heading such as go_id_2020.
bool looksLikeId(std::string_view cell)
{
    const std::size_t separator = cell.find_first_of(":_");
    if (separator == std::string_view::npos || separator == 0 ||
        cell.find_first_of(" \t,;|\"") != std::string_view::npos) {
        return false;
    }
    const std::string_view local = cell.substr(separator + 1);
    const auto digits = std::ranges::count_if(local, [](char c) { return c >= '0' && c <= '9'; });
    return digits > 0 && (cell.find(':') != std::string_view::npos || digits == std::ssize(local));
}

std::size_t filledCount(const Cells& cells)
{
    return cells.size() - std::ranges::count(cells, std::string());
}

class TermTableParser
{
    Q_DECLARE_TR_FUNCTIONS(TermTableParser)

public:
    TermTableParser(LineReader& file, const Ontology* ontology, const TermTableSink& sink)
        : m_file(file), m_ontology(ontology), m_sink(sink)
    {
    }

    void parse();

private:
    struct Line {
        std::string text;
        std::size_t number = 0;
    };
    /// For each column, in how many of the sampled rows something holds.
    using Votes = std::map<std::size_t, std::size_t>;

    bool isTerm(std::string_view cell) const;
    Votes termVotes(char delimiter, bool byOntology);
    void chooseTermColumn();
    void chooseObjectColumn();
    std::string_view cell(std::size_t column) const;
    void readLine(std::string_view text, std::size_t line);
    [[noreturn]] void failOnOpenQuote() const;
    /// With the row's cells in m_cells.
    void readRow(std::string_view text, std::size_t line);
    void reject(std::size_t line, const QString& cause);

    LineReader& m_file;
    const Ontology* m_ontology;
    const TermTableSink& m_sink;
    std::vector<Line> m_sample;
    std::optional<Line> m_openRow; ///< One whose quote is not closed yet.
    Cells m_cells;
    Cells m_header;
    char m_delimiter = '\t';
    std::size_t m_termColumn = 0;
    std::size_t m_objectColumn = 0;
    bool m_inData = false;
};

bool TermTableParser::isTerm(std::string_view cell) const
{
    return m_ontology && m_ontology->resolve(cell).route != Resolution::Route::Unknown;
}

TermTableParser::Votes TermTableParser::termVotes(char delimiter, bool byOntology)
{
    Votes votes;
    for (const Line& line : m_sample) {
        if (!splitCells(line.text, delimiter, m_cells) || filledCount(m_cells) < 2) {
            continue;
        }
        for (std::size_t column = 0; column < m_cells.size(); ++column) {
            if (byOntology ? isTerm(m_cells[column]) : looksLikeId(m_cells[column])) {
                ++votes[column];
            }
        }
    }
    return votes;
}

void TermTableParser::chooseTermColumn()
{
    // Ids that the ontology lacks still show the layout, so that the error can name them.
    for (const bool byOntology : {true, false}) {
        std::size_t most = 0;
        bool isTied = false;
        for (const char delimiter : {'\t', ',', ';', '|', ' '}) {
            for (const auto& [column, votes] : termVotes(delimiter, byOntology)) {
                const bool ties = votes == most && delimiter == m_delimiter;
                if (votes > most || ties) {
                    most = votes;
                    isTied = ties;
                    m_delimiter = delimiter;
                    m_termColumn = column;
                }
            }
        }
        if (isTied && byOntology) {
            throw InputError(m_file.name(), m_sample.front().number,
                             tr("two columns hold terms of the ontology, so it is not clear which "
                                "holds the objects."));
        }
        // Prose has the odd word that looks like an id.
        if (most > (byOntology ? 0 : m_sample.size() / 5)) {
            return;
        }
    }
    const Line& example = m_sample[m_sample.size() > 1 ? 1 : 0];
    throw InputError(m_file.name(), example.number,
                     tr("this is not OBO, GAF or a table with an object and a term id on each "
                        "row: “%1”.")
                         .arg(excerpt(example.text)));
}

void TermTableParser::chooseObjectColumn()
{
    Votes filled;
    std::size_t rows = 0;
    std::size_t firstRow = 0;
    for (const Line& line : m_sample) {
        if (!splitCells(line.text, m_delimiter, m_cells) ||
            !(isTerm(cell(m_termColumn)) || looksLikeId(cell(m_termColumn)))) {
            continue;
        }
        firstRow = rows++ == 0 ? line.number : firstRow;
        for (std::size_t column = 0; column < m_cells.size(); ++column) {
            if (column != m_termColumn && !m_cells[column].empty()) {
                ++filled[column];
            }
        }
    }
    const auto most = std::ranges::max_element(filled, {}, &Votes::value_type::second);
    m_objectColumn = most->first;
    // A further column might hold the objects, or NOT, so guessing could misread the file.
    const auto columns = 1 + std::ranges::count_if(filled, [&](const auto& votes) {
                             return 2 * votes.second > rows;
                         });
    if (columns > 2) {
        throw InputError(m_file.name(), firstRow,
                         tr("this table has %1 columns, so it is not clear which holds the "
                            "objects. Keep only the column of objects and the column of term ids.")
                             .arg(columns));
    }
}

std::string_view TermTableParser::cell(std::size_t column) const
{
    return column < m_cells.size() ? m_cells[column] : std::string_view();
}

void TermTableParser::reject(std::size_t line, const QString& cause)
{
    m_sink.malformedRow();
    m_file.notes().add(line, cause);
}

void TermTableParser::readLine(std::string_view text, std::size_t line)
{
    if (!m_openRow) {
        if (splitCells(text, m_delimiter, m_cells)) {
            readRow(text, line);
        } else {
            m_openRow = {std::string(text), line};
        }
        return;
    }
    // A quoted cell may hold line breaks, but a stray quote must not swallow the file.
    constexpr std::size_t mostLinesInCell = 10;
    m_openRow->text.append(" ").append(text);
    if (splitCells(m_openRow->text, m_delimiter, m_cells)) {
        const Line row = *std::exchange(m_openRow, std::nullopt);
        m_file.notes().add(row.number,
                           tr("a quoted cell runs over several lines, which are read as one row."));
        readRow(row.text, row.number);
    } else if (line - m_openRow->number >= mostLinesInCell) {
        failOnOpenQuote();
    }
}

void TermTableParser::failOnOpenQuote() const
{
    throw InputError(m_file.name(), m_openRow->number,
                     tr("a quote is opened here and not closed."));
}

void TermTableParser::readRow(std::string_view text, std::size_t line)
{
    const std::string_view term = cell(m_termColumn);
    const std::string_view object = cell(m_objectColumn);
    const bool isComment = trimmed(text).starts_with('#') || trimmed(text).starts_with('!');
    if (filledCount(m_cells) == 0 || (m_inData && m_cells == m_header)) {
        return;
    }
    if (isComment && (m_inData || filledCount(m_cells) != 2) && !isTerm(term)) {
        return;
    }
    m_inData = m_inData || isTerm(term) || (looksLikeId(term) && !isComment);
    if (!m_inData) {
        m_header = m_cells;
        m_file.notes().add(line, tr("taken as a title or header, not as data."));
    } else if (term.empty() || object.empty()) {
        reject(line, tr("skipped, since the object or the term is missing."));
    } else if (filledCount(m_cells) > 2) {
        reject(line, tr("skipped, since it has more than two cells."));
    } else {
        m_sink.row(object, term, line);
    }
}

void TermTableParser::parse()
{
    constexpr std::size_t sampleLines = 1000;
    while (m_sample.size() < sampleLines) {
        const auto line = m_file.next();
        if (!line) {
            break;
        }
        if (!trimmed(*line).empty()) {
            m_sample.push_back({std::string(*line), m_file.lineNumber()});
        }
    }
    if (m_sample.empty()) {
        throw InputError(m_file.name(), 0, tr("the file is empty."));
    }
    chooseTermColumn();
    chooseObjectColumn();
    for (const Line& line : m_sample) {
        readLine(line.text, line.number);
    }
    while (const auto line = m_file.next()) {
        readLine(*line, m_file.lineNumber());
    }
    if (m_openRow) {
        failOnOpenQuote();
    }
}

} // namespace

void readTermTable(LineReader& file, const Ontology* ontology, const TermTableSink& sink)
{
    TermTableParser(file, ontology, sink).parse();
}

} // namespace termfield
