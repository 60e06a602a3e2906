// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/row_sieve.h"
#include "model/ontology/tally.h"
#include "tests/support/fixtures.h"

using namespace termfield;
using namespace termfield::testing;

Q_DECLARE_METATYPE(RowFilter)

namespace {

constexpr std::size_t rowCount = 6000;

/// The same rows each time, some negated, undated or with an unknown term.
AnnotationSet randomRows(RowSieve sieve)
{
    std::mt19937 random(3);
    AnnotationSet set;
    set.beginFile("rows");
    for (std::size_t line = 1; line <= rowCount; ++line) {
        const auto pick = [&](const char* prefix, unsigned choices) {
            return prefix + std::to_string(random() % choices);
        };
        const std::string object = "DB:" + std::to_string(line / 20);
        const std::array<std::string, 5> cells{pick("t", 7), pick("E", 4), pick("taxon:", 9),
                                               pick("S", 3), pick("PMID:", 40)};
        const auto date =
            static_cast<std::uint32_t>(random() % 200 == 0 ? 0 : 20200101 + random() % 28);
        sieve.add(set,
                  {object,
                   cells[0],
                   random() % 30 == 0,
                   cells[1],
                   {},
                   cells[2],
                   cells[3],
                   cells[4],
                   date},
                  line);
    }
    return set;
}

QString describe(const Ontology& ontology, const AnnotationSet& set, const RowFilter& filter)
{
    const Tally tally = tallyAnnotations(ontology, set, filter);
    const RowCounts& rows = tally.rows;
    QStringList lines;
    for (Symbol object = 0; object < set.objects().size(); ++object) {
        for (const TermIndex term : tally.termsOfObject[object]) {
            lines << QString::fromUtf8(set.objects()[object]) + ' ' + QString::number(term);
        }
    }
    lines.sort();
    for (const std::size_t count :
         {rows.read, rows.counted, rows.duplicate, rows.negated, rows.unknownTerm, rows.filtered}) {
        lines << QString::number(count);
    }
    for (const auto* examples :
         {&tally.examples.filtered, &tally.examples.negated, &tally.examples.unknownTerm}) {
        for (const RowExample& example : *examples) {
            lines << QString::number(example.location.line);
        }
    }
    return lines.join('\n');
}

} // namespace

class TestRowSieve : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void talliesAsTheWholeSetDoes_data()
    {
        QTest::addColumn<RowFilter>("filter");
        const auto row = [](const char* title, const std::function<void(RowFilter&)>& edit) {
            RowFilter filter;
            edit(filter);
            QTest::newRow(title) << filter;
        };
        row("one taxon", [](RowFilter& filter) { filter.taxon.only = {"3"}; });
        row("evidence and source", [](RowFilter& filter) {
            filter.evidence.excluded = {"e1", "E2"};
            filter.source.only = {"S0"};
        });
        row("references", [](RowFilter& filter) { filter.reference.only = {"PMID:7", "PMID:8"}; });
        row("dates", [](RowFilter& filter) {
            filter.since = 20200110;
            filter.until = 20200112;
        });
        row("objects", [](RowFilter& filter) { filter.objects.entries = {"17", "db:200"}; });
    }

    void talliesAsTheWholeSetDoes()
    {
        QFETCH(const RowFilter, filter);
        const auto ontology = sketchOntology("t0 t1<t0 t2<t0 t3<t1 t4<t1 t5<t2");
        const AnnotationSet whole = randomRows(RowSieve(filter));
        const AnnotationSet sieved = randomRows(RowSieve(filter, 0));
        QCOMPARE(whole.rows().size(), rowCount);
        QVERIFY2(sieved.rows().size() < rowCount / 3,
                 qPrintable(QString::number(sieved.rows().size())));
        QCOMPARE(describe(*ontology, sieved, filter), describe(*ontology, whole, filter));
    }
};

QTEST_GUILESS_MAIN(TestRowSieve)
#include "test_row_sieve.moc"
