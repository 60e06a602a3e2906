// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "tests/support/fixtures.h"
#include "tests/support/ontology_writers.h"
#include "tests/support/workbooks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace test_taxonomy_formats {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// A term of a tree, which comes after its parent.
struct Branch {
    QStringList path;
    QString number; ///< As MeSH writes it.
    int parent = -1;
};
using Tree = std::vector<Branch>;

Tree randomTree(std::mt19937& random)
{
    const QStringList pieces{"pot", " & ", "é", "団", "\"", ", ", "<b>", "'", "\\"};
    Tree tree;
    for (int term = 0; term < 30; ++term) {
        // The first three are a chain, so that every tree has three levels.
        const int parent = term < 3 ? term - 1 : static_cast<int>(random() % (term + 1)) - 1;
        Branch branch = parent < 0 ? Branch() : tree[parent];
        branch.parent = parent;
        branch.path << QString("x%1y%2")
                           .arg(pieces[static_cast<qsizetype>(random() % pieces.size())])
                           .arg(term);
        branch.number += (parent < 0 ? "T" : ".") + QString::number(10 + term);
        tree.push_back(branch);
    }
    return tree;
}

QString levelRow(const Branch& branch)
{
    QStringList cells = branch.path;
    cells.resize(30);
    cells.replaceInStrings("\"", "\"\"");
    return '"' + cells.join("\",\"") + '"';
}

QByteArray nestedJson(const Tree& tree)
{
    std::vector<QJsonArray> children(tree.size() + 1);
    for (std::size_t term = tree.size(); term-- > 0;) {
        children[tree[term].parent + 1]
            << QJsonObject{{"name", tree[term].path.back()}, {"children", children[term + 1]}};
    }
    return QJsonDocument(QJsonObject{{"version", 2}, {"terms", children[0]}}).toJson();
}

QByteArray listedJson(const Tree& tree, bool namesChildren)
{
    QJsonArray list;
    for (int term = 0; term < std::ssize(tree); ++term) {
        QJsonArray children;
        for (int other = 0; other < std::ssize(tree); ++other) {
            if (tree[other].parent == term) {
                children << other;
            }
        }
        const QJsonValue parent = tree[term].parent < 0 ? QJsonValue() : tree[term].parent;
        list << QJsonObject{
            {"id", term},
            {"name", tree[term].path.back()},
            {namesChildren ? "child_ids" : "parentId", namesChildren ? children : parent}};
    }
    return QJsonDocument(list).toJson(QJsonDocument::Compact);
}

/// Each way to write the tree, with the format that it is in.
QList<std::pair<QString, QByteArray>> spellingsOf(const Tree& tree)
{
    const auto lines = [&](const QString& first,
                           const std::function<QString(const Branch&)>& line) {
        QString text = first;
        for (const Branch& branch : tree) {
            text += line(branch) + '\n';
        }
        return text.toUtf8();
    };
    const auto path = [](const Branch& branch) { return branch.path.join(" > "); };
    const auto id = [&](const Branch& branch) {
        return QString::number(&branch - tree.data() + 100);
    };
    QString levels;
    for (int level = 1; level <= 30; ++level) {
        levels += QString("Level %1").arg(level) + (level < 30 ? ',' : '\n');
    }
    const QByteArray headless = lines(
        {}, [&](const Branch& one) -> QString { return id(one) + '\t' + one.path.join('\t'); });
    return {
        {"paths", lines({}, path)},
        {"paths", lines("# version 1\n",
                        [&](const Branch& one) -> QString { return id(one) + " - " + path(one); })},
        {"paths", lines("category_id\tcategory\n",
                        [&](const Branch& one) -> QString { return id(one) + '\t' + path(one); })},
        {"level-table",
         lines("A title\n" + levels, [](const Branch& one) -> QString { return levelRow(one); })},
        {"level-table", headless},
        {"level-table", workbookOf({{"Sheet", sheetOf(headless)}})},
        {"json-tree", nestedJson(tree)},
        {"json-tree", listedJson(tree, true)},
        {"json-tree", listedJson(tree, false)},
        {"mesh-trees",
         lines({},
               [](const Branch& one) -> QString { return one.path.back() + ';' + one.number; })},
        {"mesh-xml",
         lines("<?xml version='1.0'?><DescriptorRecordSet>", [&](const Branch& one) -> QString {
             return QString("<DescriptorRecord><DescriptorUI>D%1</"
                            "DescriptorUI><DescriptorName><String>%2</String></DescriptorName>"
                            "<SeeRelatedList><DescriptorUI>D0</DescriptorUI></SeeRelatedList>"
                            "<TreeNumberList><TreeNumber>%3</TreeNumber></TreeNumberList></"
                            "DescriptorRecord>")
                 .arg(id(one), one.path.back().toHtmlEscaped(), one.number);
         }) + "</DescriptorRecordSet>"}};
}

/// Each term's name with those of its parents, sorted.
QStringList namesAndParents(const Ontology& ontology)
{
    QStringList lines;
    for (TermIndex term = 0; term < ontology.size(); ++term) {
        lines << toQString(ontology[term].name);
        for (const Link& link : ontology.linksFrom(term)) {
            lines.back() += '<' + toQString(ontology[link.parent].name);
        }
    }
    lines.sort();
    return lines;
}

} // namespace

/// Tests the taxonomies that are written without ids or parents, and workbooks.
class TestTaxonomyFormats : public QObject
{
    Q_OBJECT

    QString read(const QByteArray& text)
    {
        m_inputs = loadInputs({m_scratch.write("o", text)});
        return namesAndParents(*m_inputs.dataset.ontology).join(' ');
    }
    QString textOf(const QByteArray& workbook, const QString& sheet = {})
    {
        return toQString(LineReader(ByteSource(m_scratch.write("book", workbook), sheet)).rest());
    }

    Scratch m_scratch;
    Inputs m_inputs;

private Q_SLOTS:
    void aRandomTreeComesBackFromEachSpelling()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 5; ++round) {
            const Tree tree = randomTree(random);
            QStringList expected;
            for (const Branch& branch : tree) {
                expected << branch.path.back() + (branch.parent < 0
                                                      ? QString()
                                                      : '<' + tree[branch.parent].path.back());
            }
            expected.sort();
            for (const auto& [format, text] : spellingsOf(tree)) {
                QCOMPARE(read(text), expected.join(' '));
                QCOMPARE(formatName(m_inputs.ontologyFile.format), format);
            }
        }
    }

    void otherSpellingsOfATree_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* title, const char* text) {
            QTest::newRow(title) << QByteArray(text);
        };
        row("0 for no parent", "id,parent_id,name\n1,0,A\n2,1,B\n3,2,C\n4,2,D\n");
        row("-1 for no parent", "id,parent_id,name\n0,-1,A\n2,0,B\n3,2,C\n4,2,D\n");
        row("pandas' parents", ",id,parent_id,name\n0,1,,A\n1,2,1.0,B\n2,3,2.0,C\n3,4,2.0,D\n");
        row("pandas' -1", "Unique ID,Parent,Name\n1,-1.0,A\n2,1.0,B\n3,2.0,C\n4,2.0,D\n");
        row("pandas' ids", "id,parent_id,name\n1.0,,A\n2.0,1,B\n3.0,2,C\n4.0,2,D\n");
        row("ids with points", "id,parent,name\n1,,A\n1.0,1,B\n1.1,1.0,C\n1.10,1.0,D\n");
        row("0 for no parent in JSON",
            R"([{"id": 1, "name": "A", "parent": 0}, {"id": 2, "name": "B", "parent": 1},)"
            R"({"id": 3, "name": "C", "parent": 2}, {"id": 4, "name": "D", "parent": 2}])");
        row("SKOS headings",
            "URI,skos:prefLabel@en,skos:broader\nx:1,A,\nx:2,B,x:1\nx:3,C,x:2\nx:4,D,x:2\n");
        row("slugs", "ID,Name,Slug,Parent Slug\n1,A,s1,\n2,B,s2,s1\n3,C,s3,s2\n4,D,s4,s2\n");
        row("a department", "Department,Category,Subcategory\nA,B,C\nA,B,D\n");
        row("numbered paths", ",path\n0,A > B > C\n1,A > B > D\n");
        row("paths in a code block", "```\nA > B > C\nA > B > D\n```\n");
        row("levels in a code block", "```csv\nTier 1,Tier 2,Tier 3\nA,B,C\nA,B,D\n```\n");
        row("MeSH of 2002", "A|A01\nB|A01.111\nC|A01.111.1\nD|A01.111.2\n");
        row("leaves as text",
            R"({"name": "A", "children": [{"name": "B", "children": ["C", "D"]}]})");
        row("items",
            R"({"name": "A", "subcategories": [{"name": "B", "items": [{"name": "C"}, {"name": "D"}]}]})");
        row("children by key",
            R"({"name": "A", "children": {"b": {"name": "B", "children": {"c": {"name": "C"}, "d": {"name": "D"}}}}})");
        row("terms by id",
            R"({"1": {"name": "A"}, "2": {"name": "B", "parent": 1}, "3": {"name": "C", "parent": 2}, "4": {"name": "D", "parent": 2}})");
        row("parents by code",
            R"([{"id": 1, "code": "a", "name": "A"}, {"id": 2, "code": "b", "name": "B", "parent": "a"},)"
            R"({"id": 3, "name": "C", "parent": "b"}, {"id": 4, "name": "D", "parent": "b"}])");
        row("category ids",
            R"([{"categoryId": 1, "name": "A"}, {"categoryId": 2, "name": "B", "parentCategoryId": 1},)"
            R"({"categoryId": 3, "name": "C", "parentCategoryId": 2}, {"categoryId": 4, "name": "D", "parentCategoryId": 2}])");
    }
    void otherSpellingsOfATree()
    {
        QFETCH(const QByteArray, text);
        QCOMPARE(read(text), "A B<A C<B D<B");
        QCOMPARE(m_inputs.ontologyFile.notes, QStringList());
    }

    void zeroIsARootOnlyInAListOfEdges()
    {
        read("id,parent_id\n1,0\n2,1\n3,0\n");
        QCOMPARE(m_inputs.dataset.ontology->size(), 3U);
        read("child,parent\n1,0\n2,1\n3,0\n");
        QCOMPARE(m_inputs.dataset.ontology->size(), 4U);
    }

    void annotationsMayHavePandasIds()
    {
        const Inputs inputs = loadInputs({m_scratch.write("o", "id,parent\n1,\n2,1\n"),
                                          m_scratch.write("a", "item,category\nx,2.0\ny,\n")});
        QCOMPARE(toQString(inputs.dataset.annotations->termIds()[0]), "2");
    }

    void columnsThatNestAreLevelsUnderAnyHeadings()
    {
        for (const QByteArray header :
             {"", "Division,Category,Subcategory\n", "Kingdom,Phylum,Class\n",
              "A title\nKingdom,Phylum,Class,\n", "Department,Sub-department,Category\n"}) {
            QCOMPARE(read(header + "A,B,C\nG,H,I\nA,B,D\nA,E,F\n"),
                     "A B<A C<B D<B E<A F<E G H<G I<H");
        }
        QCOMPARE(read("Status,Level 1,Level 2\nlive,A,B\nold,A,C\nlive,D,E\nlive,F,G\n"),
                 "A B<A C<A D E<D F G<F");
    }

    void whatWasChosenIsReadOrReported()
    {
        const auto readAs = [this](const QByteArray& text, const FileChoices& chosen) {
            const QString path = m_scratch.write("o", text);
            m_inputs = loadInputs({path}, nullptr, {}, {{{path, chosen}}, {}, {}});
            return namesAndParents(*m_inputs.dataset.ontology).join(' ');
        };
        const FileChoices levels{FileFormat::named("level-table"), {}, {}};
        QCOMPARE(readAs("Family,Genus\nA,B\nA,C\n", levels), "A B<A C<A");
        QCOMPARE(readAs("Kingdom,Phylum,Class,Order\nA,B,C,x\nG,H,I,\nA,B,D,\nA,E,F,\n", levels),
                 "A B<A C<B D<B E<A F<E G H<G I<H x<C");
        QCOMPARE(readAs("Category,Subcategory,Item\nA,B,x\n", levels), "A B<A");
        VERIFY_CONTAINS(m_inputs.ontologyFile.notes.join('\n'), "not used: “Item”");
        QCOMPARE(readAs("id,name,one,two\n1,A,,\n2,B,1,\n3,C,1,2\n",
                        {FileFormat::ParentTable,
                         {{ColumnRole::Parent, "one"}, {ColumnRole::Parent, "two"}},
                         {}}),
                 "A B<A C<A<B");
    }

    void theFirstGraphOfNQuadsMayComeLate()
    {
        const QByteArray edge =
            "<http://x/b> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <http://x/a>";
        read(QByteArray(edge + " .\n").repeated(1000) + QByteArray(edge).replace("x/b", "x/c") +
             " <http://x/g> . # late\n" +
             "<http://x/a> <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> "
             "<http://www.w3.org/2002/07/owl#Class> <http://x/g> .\n");
        QCOMPARE(m_inputs.dataset.ontology->links().size(), 2U);
    }

    void nQuadsMayFollowManyComments()
    {
        const QByteArray comments = QByteArray("# some words of a remark\n").repeated(4000);
        const QByteArray quad =
            "<http://x/b> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <http://x/a> _:g .\n";
        read(comments + quad);
        QCOMPARE(formatName(m_inputs.ontologyFile.format), "n-quads");
        VERIFY_CONTAINS(failureOf([&] { read(comments.repeated(10) + quad); }), "only comments");
    }

    void aNearMissIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* title, const char* text, const char* cause) {
            QTest::newRow(title) << QByteArray(text) << cause;
        };
        row("paths without spaces", "A\nA>B\nA>C\n", "lines 2, 3: a “>” needs a space");
        row("only the leaves of such", "A>B>C\nA>B>D\n", "needs a space");
        row("such paths with ids", "id,path\n1,A\n2,A>B\n3,A>C\n", "needs a space");
        row("variants are no paths", "c.76A>T\nc.80G>C\n", "this is not an ontology");
        row("MeSH with commas", "A,A01\nB,A01.111\nC,A01.236\n", "a semicolon and one tree number");
        row("MeSH with lists", "A;A01,B01\nB;A01.111,B01.2\nC;A01.236,B01.3\n", "one tree number");
        row("MeSH with a further column", "A;A01;x\nB;A01.111;y\nC;A01.236;z\n", "one tree number");
        row("a column after levels",
            "Kingdom,Phylum,Class,Notes\nA,B,C,x\nG,H,I,x\nA,B,D,y\nA,E,F,x\n",
            "line 1: the columns “Kingdom”, “Phylum”, “Class” look like levels");
        row("a column before levels",
            "State,Kingdom,Phylum,Class\nx,A,B,C\nx,G,H,I\ny,A,B,D\nx,A,E,F\n",
            "“Kingdom”, “Phylum”, “Class” look like levels");
        row("counts beside levels", "Kingdom,Phylum,Class,n\nA,B,C,1\nG,H,I,1\nA,B,D,2\nA,E,F,1\n",
            "this is not an ontology");
    }
    void aNearMissIsRefusedWithItsCause()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(failureOf([&] { read(text); }), cause);
    }

    void edgesBetweenTreeNumbersAreAParentTable()
    {
        read("A01\tA01.1\nA01.1\tA01.1.1\nA01.1\tA01.1.2\nA01.1.2\tA01.1.2.1\n");
        QCOMPARE(parentsOf(*m_inputs.dataset.ontology, "A01.1.2"), "A01.1");
    }

    void namesThatDifferInPunctuationStayApartWithAWarning()
    {
        for (const char* text : {"# paths\nTools > Saws\nTools. > Files\n",
                                 "Tier 1,Tier 2\nTools,Saws\nTools.,Files\n"}) {
            QCOMPARE(read(text), "Files<Tools. Saws<Tools Tools Tools.");
            VERIFY_CONTAINS(m_inputs.ontologyFile.notes.join('\n'),
                            "line 3: “Tools” and “Tools.” differ only in punctuation");
        }
    }

    void aNameInSeveralPlacesIsOneTermOnlyIfItsBranchRecurs()
    {
        QCOMPARE(read("A > Other\nB > Other\n"), "A B Other<A Other<B");
        VERIFY_CONTAINS(m_inputs.ontologyFile.notes.join('\n'), "a different term in each");
        QCOMPARE(read("A > C > x\nB > C > y\n"), "A B C<A C<B x<C y<C");
        QCOMPARE(read("tier1,tier2,tier3\nA,C,x\nB,C,x\n"), "A B C<A<B x<C");
    }

    void anOutlineTakesItsUpperLevelsFromAbove()
    {
        QCOMPARE(read("Category;Subcategory;Sub-subcategory\nA;;\n;B;\n;;C\n;D;NA\nE;;F\n"),
                 "A B<A C<B D<A");
        VERIFY_CONTAINS(m_inputs.ontologyFile.notes.join('\n'), "line 6: skipped");
    }

    void aPathMayBeTypedLoosely()
    {
        QCOMPARE(read("1 - Tools\n2 – TOOLS\u00A0> Saws\n3 - Tools > Drills\n"),
                 "Drills<Tools Saws<Tools Tools");
    }

    void idsNeverMergeTwoNames()
    {
        QCOMPARE(read("Subcategory ID,Subcategory,Category "
                      "ID,Category\n11,Saws,1,Tools\n12,Drills,1,Tools\n"),
                 "Drills<Tools Saws<Tools Tools");
        QCOMPARE(m_inputs.dataset.ontology->resolve("12").route, Resolution::Route::Direct);
        QCOMPARE(read("Tools\t12\nTools > Saws\t5\nTools > Drills\t5\n"),
                 "Drills<Tools Saws<Tools Tools");
        VERIFY_CONTAINS(failureOf([&] { read("1 - A\n2 - A > B\n2 - A > C\n"); }),
                        "line 3: the id “2” is given both");
    }

    void objectsWithPathsAreNoTaxonomy()
    {
        VERIFY_CONTAINS(failureOf([&] { read("product,category\np1,A > B\np2,A > B\np3,\n"); }),
                        "this is not an ontology");
    }

    void annotationsFindATermByItsPathNameOrId()
    {
        const Inputs inputs =
            loadInputs({m_scratch.write("a", "p\tTools > Saws\nq\tTools > Saws\nr\tSaws\ns\t2\n"),
                        m_scratch.write("o", "1 - Tools\n2 - Tools > Saws\n")});
        QCOMPARE(analysed(inputs.dataset)->usage.direct, (std::vector<std::uint32_t>{0, 4}));
    }

    void aSheetGivesItsValues()
    {
        const QByteArray sheet =
            "<row r='2'><c r='A2' t='s'><v>0</v></c><c r='C2' s='1'><v>43861</v></c></row>"
            "<row r='3'><c r='B3'><f>1+0.1</f><v>1.1000000000000001</v></c><c "
            "t='b'><v>1</v></c></row>"
            "<mergeCell ref='A2:A3'/>";
        QCOMPARE(textOf(workbookOf({{"empty", ""}, {"data", sheet}},
                                   "<si><r><t>a\n</t></r><r><t>b</t></r><rPh><t>x</t></rPh></si>")),
                 "\na b\t\t2020-01-31\na b\t1.1\tTRUE\n");
    }

    void aNumberKeepsTheZerosOfItsFormat()
    {
        QCOMPARE(textOf(workbookOf({{"s", "<row><c s='2'><v>7</v></c></row>"}})), "007\n");
    }

    void oneOfSeveralSheetsMustBeChosen()
    {
        const QByteArray book = workbookOf({{"2", sheetOf("a")}, {"Terms", sheetOf("b")}});
        VERIFY_CONTAINS(failureOf([&] { textOf(book); }),
                        "--sheet, or save it as a file of its own: 2, Terms.");
        VERIFY_CONTAINS(failureOf([&] { textOf(book, "3"); }), "no sheet “3”");
        QCOMPARE(textOf(book, "Terms") + textOf(book, "1") + textOf(book, "2"), "b\na\na\n");
    }

    void aTreeHasLimits()
    {
        VERIFY_CONTAINS(failureOf([&] { read("a" + QByteArray(" > a").repeated(1100) + '\n'); }),
                        "line 1: the path to a term is longer");
        VERIFY_CONTAINS(
            failureOf([&] { read(QByteArray(R"({"id": 1, "children": [)").repeated(600)); }),
            "levels");
    }

    void aSheetHasLimits()
    {
        const auto refusal = [this](const QByteArray& sheet) {
            return failureOf([&] { textOf(workbookOf({{"s", sheet}})); });
        };
        VERIFY_CONTAINS(refusal("<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>"),
                        "more than 256 MB");
        VERIFY_CONTAINS(refusal("<row r='-1'><c><v>1</v></c></row>"), "damaged");
    }
};

QTEST_GUILESS_MAIN(TestTaxonomyFormats)

} // namespace test_taxonomy_formats

#include "test_taxonomy_formats.moc"
