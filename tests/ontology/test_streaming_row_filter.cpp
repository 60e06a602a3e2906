// SPDX-License-Identifier: GPL-3.0-only
#include "model/ontology/named_sets.h"
#include "model/ontology/ontology_builder.h"
#include "model/ontology/streaming_row_filter.h"
#include "model/ontology/tally.h"
#include "model/support/analysis_error.h"
#include "tests/support/fixtures.h"

namespace test_streaming_row_filter {

using namespace termfield;
using namespace termfield::testing;

namespace {

constexpr std::size_t rowCount = 6000;

/// t0 to t2 are live, t3 is a secondary id, t4 is replaced, t5 is obsolete and t6 is unknown.
Ontology ontologyOfEveryRoute()
{
    OntologyBuilder builder;
    builder.addSecondaryId(builder.declareTerm("t0"), "t3");
    builder.addLink(builder.declareTerm("t1"), isARelation, "t0");
    builder.addLink(builder.declareTerm("t2"), isARelation, "t0");
    builder.markObsolete(builder.declareTerm("t4"));
    builder.addReplacement(builder.declareTerm("t4"), "t1");
    builder.markObsolete(builder.declareTerm("t5"));
    return std::move(builder).build();
}

/// The same rows each time, some negated or undated, in two files that share their objects.
AnnotationSet randomRows(StreamingRowFilter streamingFilter)
{
    std::mt19937 random(3);
    AnnotationSet set;
    for (std::size_t row = 0; row < rowCount; ++row) {
        const std::size_t line = 1 + row % (rowCount / 2);
        if (line == 1) {
            set.beginFile("rows");
        }
        const auto pick = [&](const char* prefix, unsigned choices) {
            return prefix + std::to_string(random() % choices);
        };
        const std::string object = "DB:" + std::to_string(line / 5);
        const std::array<std::string, 5> cells{pick("t", 7), pick("E", 4), pick("taxon:", 9),
                                               pick("S", 3), pick("PMID:", 40)};
        const auto date =
            static_cast<std::uint32_t>(random() % 200 == 0 ? 0 : 20200101 + random() % 28);
        streamingFilter.add(set,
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
         {rows.read, rows.counted, rows.duplicate, rows.negated, rows.unknownTerm,
          rows.obsoleteDropped, rows.remapped, rows.filtered}) {
        lines << QString::number(count);
    }
    for (const auto* examples :
         {&tally.examples.filtered, &tally.examples.negated, &tally.examples.unknownTerm,
          &tally.examples.obsoleteDropped, &tally.examples.remapped}) {
        for (const RowExample& example : *examples) {
            lines << QString("%1:%2").arg(example.location.file).arg(example.location.line);
        }
    }
    return lines.join('\n');
}

std::map<std::string_view, std::size_t> rowsByText(const AnnotationSet& set, const Facet& facet)
{
    std::map<std::string_view, std::size_t> rows;
    for (Symbol value = 0; const std::size_t count : rowsByValue(set, facet)) {
        rows[valuesOf(set, facet)[value++]] = count;
    }
    return rows;
}

} // namespace

class TestStreamingRowFilter : public QObject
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
        row("objects", [](RowFilter& filter) { filter.objects.entries = {"17", "db:120"}; });
    }

    void talliesAsTheWholeSetDoes()
    {
        QFETCH(const RowFilter, filter);
        const Ontology ontology = ontologyOfEveryRoute();
        const AnnotationSet whole = randomRows(StreamingRowFilter(filter));
        const AnnotationSet streamed = randomRows(StreamingRowFilter(filter, 0));
        QCOMPARE(whole.rows().size(), rowCount);
        QVERIFY2(streamed.rows().size() < rowCount / 3,
                 qPrintable(QString::number(streamed.rows().size())));
        QCOMPARE(describe(ontology, streamed, filter), describe(ontology, whole, filter));
        RowFilter stricter = filter;
        stricter.source.exclude("S1");
        stricter.objects.entries.resize(filter.objects.entries.size() / 2);
        stricter.since = std::max(stricter.since, 20200111U);
        QCOMPARE(tallyAnnotations(ontology, streamed, stricter).rows.counted,
                 tallyAnnotations(ontology, whole, stricter).rows.counted);
        QCOMPARE(tallyAnnotations(ontology, streamed, stricter).rows.filtered,
                 tallyAnnotations(ontology, whole, stricter).rows.filtered);
        for (const Facet::Kind facet : {Facet::Taxon, Facet::Source, Facet::Reference}) {
            QCOMPARE(rowsByText(streamed, facet), rowsByText(whole, facet));
        }
        QVERIFY(hasRowsFor(whole, {}));
        QVERIFY_THROWS_EXCEPTION(AnalysisError, tallyAnnotations(ontology, streamed, {}));
        const AnnotationSet streamedLate = randomRows(StreamingRowFilter(filter, 100));
        QCOMPARE(describe(ontology, streamedLate, filter), describe(ontology, whole, filter));
    }

    void theRowsThatStayDoNotDecideTheTaxon()
    {
        RowFilter filter;
        filter.taxon.only = {"2"};
        StreamingRowFilter streamingFilter(filter, 1000);
        AnnotationSet set;
        set.beginFile("rows");
        // Of the rows that stay, 98% are of taxon 1. Of all, it is half.
        for (std::size_t row = 0; row < 2000; ++row) {
            const char* taxon = row < 1000 ? "taxon:1" : (row < 1010 ? "taxon:2" : "taxon:3");
            streamingFilter.add(set, {"x", "t1", false, {}, {}, taxon, {}, {}}, row + 1);
        }
        QCOMPARE(set.rows().size(), 1016U);
        QCOMPARE(taxonOfRows(set), "");
    }

    void accountsForRowsThatAreAllLeftOut()
    {
        RowFilter filter;
        filter.evidence = {};
        filter.since = 20200101;
        StreamingRowFilter streamingFilter(filter, 0);
        AnnotationSet set;
        for (const char* file : {"first", "second"}) {
            set.beginFile(file);
            for (std::size_t row = 0; row < 7UL * 20; ++row) {
                const std::string term = 't' + std::to_string(row % 7);
                streamingFilter.add(set, {"x", term, row < 7UL * 8, {}, {}, {}, {}, {}, 19990101},
                                    row + 1);
            }
        }
        // In each file, each id has 8 negated rows and 12 others, and keeps 5 of either kind.
        QCOMPARE(set.rows().size(), 2U * 7 * 10);
        const RowCounts rows = tallyAnnotations(ontologyOfEveryRoute(), set, filter).rows;
        QCOMPARE(rows.read, 2U * 7 * 20);
        QCOMPARE(rows.negated, 2U * 7 * 8);
        QCOMPARE(rows.filtered, 2U * 5 * 12);
        QCOMPARE(rows.obsoleteDropped, 2U * 12);
        QCOMPARE(rows.unknownTerm, 2U * 12);
        QCOMPARE(rows.remapped, 2U * 2 * 20);
    }
};

QTEST_GUILESS_MAIN(TestStreamingRowFilter)

} // namespace test_streaming_row_filter

#include "test_streaming_row_filter.moc"
