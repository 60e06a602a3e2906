// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/results/study_warnings.h"
#include "tests/support/fixtures.h"

namespace test_obo_reader {

using namespace termfield;
using namespace termfield::testing;

class TestOboReader : public QObject
{
    Q_OBJECT

    const Ontology& read(const QByteArray& text)
    {
        m_inputs = loadInputs({m_scratch.write("o.obo", text)});
        return *m_inputs.dataset.ontology;
    }
    QString notes() const { return m_inputs.ontologyFile.notes.join('\n'); }

    Scratch m_scratch;
    Inputs m_inputs;

private Q_SLOTS:
    void names_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* title, const char* line, const char* name) {
            QTest::newRow(title) << QByteArray(line) << QString(name);
        };
        row("comment", "name: jug ! a vessel", "jug");
        row("comment without a space", "name:jug!a vessel", "jug");
        row("escapes", "name: a\\!b\\Wc\\\\d\\{e\\}", "a!b c\\d{e}");
        row("colon", "name: ratio 1:2", "ratio 1:2");
        row("qualifiers", "name: jug {source=\"a!b}\", x=\"1\"} ! c", "jug");
        row("unquoted qualifier", "name: jug {source=X:1}", "jug");
        row("braces of a chemical", "name: 2-{[(2R)-oxo]amino}", "2-{[(2R)-oxo]amino}");
        row("lone quote", "name: 3\" rivet ! metal", "3\" rivet");
        row("continued line", "name: milk \\\njug", "milk jug");
        row("not ASCII", "name: “β” 団子", "“β” 団子");
    }
    void names()
    {
        QFETCH(QByteArray, line);
        QTEST(toQString(read("[Term]\nid: Z:1\n" + line + "\n")[0].name), "name");
        QCOMPARE(notes(), "");
    }

    void headerDefinitionsAndSynonyms()
    {
        const Ontology& ontology =
            read("format-version: 1.4\ndata-version: v7\ndefault-namespace: toys\n"
                 "import: upper.obo\n[Term]\nname: before its id\nid: Z:1\n"
                 "def: \"A \\\"b\\\"! c\" [X:1]\nsynonym: \"one\" EXACT []\n"
                 "narrow_synonym: \"two\" []\nsynonym: \"three\" []\nsubset: slim\n"
                 "unheard_of: tag\n[Instance]\nid: Z:9\n");
        QCOMPARE(ontology.size(), 1U);
        QCOMPARE(ontology.version(), "v7");
        QCOMPARE(ontology[0].name, "before its id");
        QCOMPARE(ontology[0].definition, "A \"b\"! c");
        QCOMPARE(ontology.namespaces()[ontology[0].nameSpace], "toys");
        QCOMPARE(ontology.synonymsOf(0)[0].scope, SynonymScope::Exact);
        QCOMPARE(ontology.synonymsOf(0)[1].scope, SynonymScope::Narrow);
        QCOMPARE(ontology.synonymsOf(0)[2].text, "three");
        QCOMPARE(ontology.synonymsOf(0)[2].scope, SynonymScope::Related);
        QCOMPARE(ontology.subset("slim").size(), 1U);
        VERIFY_CONTAINS(notes(), "line 4: the import of “upper.obo” is not followed");
    }

    void edges_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("parents");
        const auto row = [](const char* title, const char* lines, const char* parents) {
            QTest::newRow(title) << QByteArray(lines) << QString(parents);
        };
        row("is_a and part_of", "is_a: Z:2 ! b\nrelationship: part_of Z:3", "Z:2,Z:3");
        row("part_of by its id", "relationship: BFO:0000050 Z:3", "Z:3");
        row("a relation named by its Typedef",
            "relationship: R:1 Z:3\n[Typedef]\nid: R:1\nname: part of", "Z:3");
        row("has_part", "relationship: has_part Z:2", "");
        row("a definition", "intersection_of: Z:2\nintersection_of: part_of Z:3", "");
        row("conditional",
            "is_a: Z:2 {gci_relation=\"part_of\", gci_filler=\"Z:3\"}\nis_a: Z:3 {source=\"x\"}",
            "Z:3");
        row("to itself", "is_a: Z:1", "");
        row("to a secondary id", "is_a: Z:20", "Z:2");
        row("a second stanza with the same id", "is_a: Z:2\n[Term]\nid: Z:1\nis_a: Z:3", "Z:2,Z:3");
        row("the is_a of a Typedef", "[Typedef]\nid: r\nis_a: Z:2", "");
    }
    void edges()
    {
        QFETCH(QByteArray, lines);
        const Ontology& ontology = read("[Term]\nid: Z:1\n" + lines +
                                        "\n[Term]\nid: Z:2\nalt_id: Z:20\n[Term]\nid: Z:3\n");
        QCOMPARE(ontology.size(), 3U);
        QTEST(parentsOf(ontology, "Z:1"), "parents");
    }

    void reportsDanglingParentsAndCycles()
    {
        read("[Term]\nid: Z:1\nis_a: UP:9\nis_a: Z:3\nrelationship: part_of Z:2\n"
             "[Term]\nid: Z:2\nis_a: Z:1\n[Term]\nid: Z:3\nis_obsolete: true\nis_a: Z:1\n");
        const Study study = runStudy(m_inputs.dataset, {});
        QCOMPARE(study.analyses[0]->dag.size(), 2U);
        const QString warnings = studyWarnings(m_inputs, study).join('\n');
        VERIFY_CONTAINS(warnings, "Z:1 → UP:9 (line 3), Z:1 → Z:3 (line 4)");
        VERIFY_CONTAINS(warnings, "Z:1, Z:2 form a cycle, which is broken by dropping Z:1 → Z:2");
    }

    void resolvesIds()
    {
        const auto retired = [](const QByteArray& id, const QByteArray& more) {
            return "[Term]\nid: " + id + "\nis_obsolete: true\n" + more + "\n";
        };
        const Ontology& ontology = read(
            "[Term]\nid: Z:1\nalt_id: Z:10\n[Term]\nid: Z:2\n[Term]\nid: y:a\n[Term]\nid: y:A\n" +
            retired("Z:3", "replaced_by: Z:4") + retired("Z:4", "replaced_by: Z:10") +
            retired("Z:5", "consider: Z:1") + retired("Z:6", "replaced_by: Z:1\nreplaced_by: Z:2") +
            retired("Z:7", "replaced_by: Z:8") + retired("Z:8", "replaced_by: Z:7"));
        using Route = Resolution::Route;
        for (const char* id : {"Z:1", "z:1", "Z_1", "http://purl.obolibrary.org/obo/Z_1"}) {
            QCOMPARE(ontology.resolve(id).term, 0U);
            QCOMPARE(ontology.resolve(id).route, Route::Direct);
        }
        for (const char* id : {"Z:10", "Z:3", "Z:4"}) {
            QCOMPARE(ontology.resolve(id).term, 0U);
            QCOMPARE(ontology.resolve(id).route, Route::Remapped);
        }
        for (const char* id : {"Z:5", "Z:6", "Z:7", "Z:8"}) {
            QCOMPARE(ontology.resolve(id).route, Route::Obsolete);
        }
        QCOMPARE(ontology.resolve("Z:99").route, Route::Unknown);
        QCOMPARE(ontology.resolve("Y:a").route, Route::Unknown);
    }

    void namespacesAreApartUnlessIsACrossesThem()
    {
        const QByteArray two = "[Term]\nid: Z:1\nnamespace: b\n[Term]\nid: Z:2\nnamespace: a\n";
        read(two + "relationship: part_of Z:1\n");
        const Study apart = runStudy(m_inputs.dataset, {});
        QCOMPARE(apart.analyses.size(), 2U);
        QCOMPARE(*apart.analyses[0]->nameSpace, "a");
        QCOMPARE(apart.analyses[0]->dag.shape().edges, 0U);
        read(two + "is_a: Z:1\n");
        const Study together = runStudy(m_inputs.dataset, {});
        QCOMPARE(together.analyses.size(), 1U);
        QVERIFY(!together.analyses[0]->nameSpace);
    }

    void notesWhatItSkips()
    {
        QCOMPARE(read("[Term]\nname: no id\n[Term]\nid: Z:1\nstray words\nis_a:\n"
                      "is_obsolete: maybe\nid: Z:2\n")
                     .size(),
                 2U);
        for (const char* note :
             {"line 1: the term is skipped", "line 5: skipped", "line 6: skipped",
              "line 7: skipped", "line 8: read as a new term"}) {
            VERIFY_CONTAINS(notes(), note);
        }
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* title, const QByteArray& content, const char* cause) {
            QTest::newRow(title) << content << QString(cause);
        };
        row("empty", " \n", "the file is empty");
        row("header only", "format-version: 1.2\n", "no [Term] stanza");
        row("all obsolete", "[Term]\nid: Z:1\nis_obsolete: true\n", "every term is obsolete");
        row("web page", "\n<!DOCTYPE html>\n<html><pre>\n[Term]\nid: Z:1\n", "web page");
        row("LFS pointer", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n",
            "git lfs pull");
        row("Turtle without classes", "# note\n@prefix a: <b> .\n", "no class or concept");
        row("binary",
            QByteArray("\x7F"
                       "ELF\2\1\1\0\0\0",
                       10),
            "binary");
        row("annotations alone", "x\tZ:1\n", "not an ontology");
    }
    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString message = failureOf([&] { read(content); });
        VERIFY_CONTAINS(message, "o.obo: ");
        VERIFY_CONTAINS(message, cause);
    }
};

QTEST_GUILESS_MAIN(TestOboReader)

} // namespace test_obo_reader

#include "test_obo_reader.moc"
