// SPDX-License-Identifier: GPL-3.0-only
// What stands in for running text: an ontology's definitions, or a table of f_i and p_ij.
#include "model/core/strings.h"
#include "model/io/corpora/corpus_readers.h"
#include "model/io/ontology_file.h"
#include "model/io/thesauri/pair_table.h"
#include "model/thesaurus/words.h"

#include <cmath>
#include <map>
#include <set>

namespace termfield {
namespace {

/// Parses a weight. Weights are normalised later, so a comma could be a decimal mark or part of a
/// count. It is a decimal mark only where it cannot be the other.
double numberIn(const LineReader& file, const std::string& cell)
{
    QString text = toQString(cell);
    const qsizetype comma = text.indexOf(u',');
    if (comma >= 0 && (text.size() - comma != 4 || text.startsWith(u"0,"))) {
        text[comma] = u'.';
    }
    const bool isPercentage = text.endsWith(u'%');
    bool isNumber = false;
    const double value = text.chopped(isPercentage ? 1 : 0).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || value < 0 || value > 1e100) {
        file.fail(Io::tr("“%1” is not a number from 0 up. Write it like 1234.5, without "
                         "marks between the thousands.")
                      .arg(excerpt(cell)));
    }
    return isPercentage ? value / 100 : value;
}

} // namespace

void readDefinitions(LineReader& file, CorpusBuilder& corpus)
{
    const FileFormat format = detectFormat(file);
    if (!isOntologyFormat(format)) {
        file.fail(Io::tr("this is not an ontology, so it has no definitions."));
    }
    const Ontology ontology = readOntology(file, format);
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        if (!ontology[term].obsolete) {
            corpus.beginDocument(std::string(ontology[term].id));
            corpus.addParagraph(ontology[term].definition);
        }
    }
}

void readWeightTable(CorpusReading& reading)
{
    LineReader& file = reading.file;
    const auto layout = pairTableLayout(file.head());
    if (!layout || !layout->f || !layout->p) {
        file.fail(Io::tr("a table of probabilities needs a first row that names the columns "
                         "“headword”, “synonym”, “f” and “p”."));
    }
    std::map<std::pair<std::string, PartOfSpeech>, double> frequencies;
    std::set<std::tuple<std::string, std::string, PartOfSpeech>> pairs;
    forEachPairRow(file, *layout, [&](std::span<const std::string> cells, PartOfSpeech part) {
        ImportedWeight row{tidiedEntry(cells[layout->headword]),
                           tidiedEntry(cells[layout->synonym]), part};
        const auto known = frequencies.find({row.headword, part});
        const bool isKnown = known != frequencies.end();
        if (row.headword.empty() || (cells[*layout->f].empty() && !isKnown)) {
            file.note(Io::tr("the headword or its f is missing, so skipped."));
            return;
        }
        row.f = cells[*layout->f].empty() ? known->second : numberIn(file, cells[*layout->f]);
        row.p = row.synonym.empty() ? 0 : numberIn(file, cells[*layout->p]);
        if (isKnown && row.f != known->second) {
            file.fail(Io::tr("“%1” has another f than in an earlier row. A headword has one "
                             "frequency.")
                          .arg(excerpt(row.headword)));
        }
        if (!pairs.emplace(row.headword, row.synonym, part).second) {
            file.note(Io::tr("repeats an earlier pair, so skipped."));
            return;
        }
        frequencies[{row.headword, part}] = row.f;
        reading.weights.push_back(std::move(row));
    });
}

} // namespace termfield
