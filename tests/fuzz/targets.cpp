// SPDX-License-Identifier: GPL-3.0-only
#include "tests/fuzz/targets.h"

#include "model/io/inputs.h"
#include "model/io/thesauri/thesaurus_file.h"
#include "model/io/workbook_sheet.h"
#include "model/ontology/hierarchy.h"
#include "model/ontology/tally.h"
#include "model/support/analysis_error.h"

#include <QTemporaryDir>

namespace termfield::testing {
namespace {

QString written(const QString& name, const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("cannot write %s", qPrintable(file.fileName()));
    }
    return file.fileName();
}

const Inputs& smallOntology()
{
    static const Inputs inputs = loadInputs({written(
        "ontology",
        "[Term]\nid: Z:1\nname: pot\n[Term]\nid: Z:2\nname: milk jug\nalt_id: Z:20\nis_a: Z:1\n"
        "[Term]\nid: Z:3\nname: lid\nis_a: Z:2\n[Term]\nid: Z:4\nname: lid\nis_a: Z:1\n"
        "[Term]\nid: Z:5\nis_obsolete: true\n")});
    return inputs;
}

void read(const QString& target, const QByteArray& bytes)
{
    QStringList paths{written(target == "wordnet-hypernyms" ? "data.noun" : "input", bytes)};
    ReadingChoices choices;
    choices.files[paths.front()].format = FileFormat::named(target);
    choices.objects = target == "counts" ? std::optional(1000U) : std::nullopt;
    if (target == "gpi") {
        paths << written("gpad", "!gpa-version: 1.1\nDB\tg-1\tenables\tZ:2\tPMID:1\tECO:0000314\n");
    }
    const Inputs inputs = loadInputs(paths, &smallOntology(), {}, choices);
    const Ontology& ontology = *inputs.dataset.ontology;
    shapeOf(ontology, makeHierarchy(ontology, defaultRelations(), CrossNamespaceEdges::Keep));
    const RowCounts rows = tallyAnnotations(ontology, *inputs.dataset.annotations, {}).rows;
    if (rows.read != rows.counted + rows.duplicate + rows.negated + rows.obsoleteDropped +
                         rows.unknownTerm + rows.malformed + rows.filtered) {
        qFatal("the rows do not add up");
    }
}

} // namespace

QStringList fuzzTargets()
{
    return FileFormat::names() << "detect" << "mythes" << "wn-lmf" << "sheet";
}

bool runFuzzTarget(const QString& target, const QByteArray& bytes)
{
    try {
        if (target == "sheet") {
            // The same bytes serve as each part, so that the fuzzer need not make a zip archive.
            Workbook workbook("input");
            for (const char* part : {"workbook.xml", "_rels/workbook.xml.rels", "sharedStrings.xml",
                                     "styles.xml", "s"}) {
                workbook.append(QString("xl/") + part, bytes);
            }
            workbook.sheetAsText({});
        } else if (const auto format = ThesaurusFormat::named(target)) {
            loadThesaurus({written("input", bytes), {}, format});
        } else {
            read(target, bytes);
        }
        return true;
    } catch (const Failure&) {
        return false;
    } catch (const AnalysisError&) {
        return false;
    }
}

} // namespace termfield::testing

/// raptor loses a few bytes of its own on each syntax error.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the sanitizer's name
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libraptor2";
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const QString target = qEnvironmentVariable("TERMFIELD_FUZZ_TARGET", "detect");
    termfield::testing::runFuzzTarget(target, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
