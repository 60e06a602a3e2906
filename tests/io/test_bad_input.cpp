// SPDX-License-Identifier: GPL-3.0-only
#include "tests/fuzz/targets.h"
#include "tests/support/archives.h"
#include "tests/support/fixtures.h"
#include "tests/support/ontology_writers.h"

#include <QDir>
#include <QScopeGuard>

#include <netinet/in.h>
#include <sys/inotify.h>
#include <sys/socket.h>
#include <unistd.h>

namespace test_bad_input {

using namespace termfield;
using namespace termfield::testing;

namespace {

QByteArray rdfXml(const QByteArray& prolog, const QByteArray& label)
{
    return prolog +
           "\n<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' "
           "xmlns='http://www.w3.org/2000/01/rdf-schema#'><Class rdf:about='a'><label>" +
           label + "</label></Class></rdf:RDF>";
}

QByteArray owlXml(const QByteArray& prolog, const QByteArray& label)
{
    return prolog +
           "\n<Ontology xmlns='http://www.w3.org/2002/07/owl#'><Declaration>"
           "<Class IRI='a'/></Declaration><AnnotationAssertion>"
           "<AnnotationProperty abbreviatedIRI='rdfs:label'/><IRI>a</IRI><Literal>" +
           label + "</Literal></AnnotationAssertion></Ontology>";
}

/// A port on this computer that takes connections, and never answers.
class LoopbackServer
{
public:
    LoopbackServer()
    {
        m_address.sin_family = AF_INET;
        m_address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof(m_address);
        if (bind(m_socket, address(), size) != 0 || listen(m_socket, 64) != 0 ||
            getsockname(m_socket, address(), &size) != 0) {
            qFatal("cannot listen on the loopback interface");
        }
    }
    LoopbackServer(const LoopbackServer&) = delete;
    ~LoopbackServer() { close(m_socket); }

    QByteArray url() const
    {
        return "http://127.0.0.1:" + QByteArray::number(ntohs(m_address.sin_port)) + "/x.dtd";
    }
    bool wasCalled() const
    {
        const int caller = accept(m_socket, nullptr, nullptr);
        return caller >= 0 && close(caller) == 0;
    }
    bool call()
    {
        const int caller = socket(AF_INET, SOCK_STREAM, 0);
        return connect(caller, address(), sizeof(m_address)) == 0 && close(caller) == 0;
    }

private:
    sockaddr* address() { return reinterpret_cast<sockaddr*>(&m_address); }

    int m_socket = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    sockaddr_in m_address{};
};

} // namespace

class TestBadInput : public QObject
{
    Q_OBJECT

    QString refusalOf(const QByteArray& content)
    {
        return failureOf([&] { m_inputs = loadInputs({m_scratch.write("bad", content)}); });
    }

    Scratch m_scratch;
    Inputs m_inputs;

private Q_SLOTS:
    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& title, const QByteArray& content, const char* cause) {
            QTest::newRow(title.constData()) << content << QString(cause);
        };
        const auto nested = [](const QByteArray& open, const QByteArray& close) {
            return open.repeated(20'000) + close.repeated(20'000);
        };
        QByteArray laughs = "<!ENTITY e0 ''>";
        for (int level = 1; level < 30; ++level) {
            laughs += "<!ENTITY e" + QByteArray::number(level) + " '" +
                      ("&e" + QByteArray::number(level - 1) + ';').repeated(10) + "'>";
        }
        for (const auto& [name, xml] : {std::pair(QByteArray("RDF/XML: "), &rdfXml),
                                        std::pair(QByteArray("OWL/XML: "), &owlXml)}) {
            row(name + "nested entities", xml("<!DOCTYPE x [" + laughs + "]>", "&e29;"),
                "line 1: the entity “e3” expands to more than");
            row(name + "one entity very often",
                xml("<!DOCTYPE x [<!ENTITY e '" + QByteArray(4000, 'x') + "'>]>",
                    QByteArray("&e;").repeated(2000)),
                "line 2: its entities expand to more than 10 times");
            row(name + "an entity of itself", xml("<!DOCTYPE x [<!ENTITY e '&e;'>]>", "&e;"),
                "not declared before its use");
            row(name + "a hidden reference", xml("<!DOCTYPE x [<!ENTITY e '&#38;e;'>]>", "&e;"),
                "expands only plain text");
            row(name + "depth", xml("", nested("<a>", "</a>")), "line 2: it is nested more than");
            row(name + "a wrong end tag", xml("", "\n</b><b>"), "line 3: this is not valid");
            row(name + "an unknown encoding", xml("<?xml version='1.0' encoding='RUNES-1'?>", "a"),
                "RUNES-1");
        }
        row("JSON depth", "{\"graphs\":" + nested("[", "]") + '}', "nested more than");
        row("Turtle depth", "@prefix : <a> .\n:a :p " + nested("[ :p ", "]"), "nested more than");
        row("functional depth", "Ontology(" + nested("A(", ")") + ')', "nested more than");
        row("JSON syntax", "{\"graphs\":\n[\n{,}]}", "line 3: this is not valid JSON");
        row("other JSON", "{\"message\": \"Not Found\"}", "not OBO Graphs");
        row("JSON-LD", R"({"@context": {}, "@graph": [{"@id": "a", "broader": "b"}]})",
            "this is JSON-LD");
        row("a JSON tree's depth", R"({"name":"a","children":)" + nested("[", "]") + '}',
            "nested more than");
        row("a JSON tree that is cut off", "{\"name\":\"a\",\n\"children\":[{\"na",
            "line 2: this is not valid JSON");
        row("a long path", "a > b\na" + QByteArray(" > b").repeated(2000) + '\n',
            "line 2: the path to a term is longer");
        row("a table without edges", "id,parent\na,\nb,\n", "no term has a parent");
        row("MeSH with an outside entity",
            "<!DOCTYPE x [<!ENTITY e SYSTEM 'x'>]><DescriptorRecordSet>&e;</DescriptorRecordSet>",
            "reads no other file");
        row("other XML", "<?xml version='1.0'?><Error>Access denied</Error>",
            "root element “Error”");
        row("Turtle syntax", "@prefix : <a> .\n:a :b :c .\n:a :b .\n:d :e :f .\n",
            "line 3: this is not valid Turtle");
        row("an undeclared prefix", "Ontology(\nDeclaration(Class(no:a)))",
            "line 2: the prefix of “no:a”");
        row("a bracket too many", "Ontology(Declaration(Class(<a>)))\nDeclaration(Class(<b>)))",
            "line 2: this is not valid");
        row("Manchester syntax", "Prefix: : <a>\nOntology: <b>\n", "Save it as RDF/XML");
        row("triples without classes", "<a:a> <a:b> <a:c> .\n", "no class or concept");
        row("a workbook",
            packed("x", ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP,
                   {"[Content_Types].xml", "xl/workbook.xml"}),
            "the workbook is damaged");
        row("a workbook in XML",
            "<?xml version='1.0'?>\n"
            "<Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'>",
            "not an .xlsx workbook");
        row("a bomb",
            packed("Ontology(" + QByteArray(ByteSource::freeBytes, ' '), ARCHIVE_FILTER_ZSTD),
            "unpacks to more than 500 times");
    }
    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf(content), cause);
    }

    void aCutOffFileIsNeverTakenForWhole()
    {
        std::mt19937 random(3);
        const PlainOntology plain = randomPlainOntology(random);
        for (const QString format :
             {"obo", "obo-json", "rdf-xml", "turtle", "n-triples", "owl-xml", "owl-functional"}) {
            const QByteArray complete = writtenAs(plain, format, false, random);
            for (int round = 0; round < 25; ++round) {
                const QByteArray part =
                    complete.left(300 + static_cast<qsizetype>(random() % (complete.size() - 310)));
                // After a whole line or statement, the formats without an end mark show nothing.
                if (!part.endsWith('\n') && !part.endsWith(" .")) {
                    const QString refusal = refusalOf(part);
                    VERIFY_CONTAINS(refusal.isEmpty() ? m_inputs.ontologyFile.notes.join('\n')
                                                      : refusal,
                                    "cut off");
                    QVERIFY(format == "obo" || !refusal.isEmpty());
                }
            }
        }
    }

    void xmlIsReadInTheEncodingThatItStates()
    {
        for (const auto xml : {&rdfXml, &owlXml}) {
            QCOMPARE(refusalOf(xml("<?xml version='1.0' encoding='KOI8-R'?>", "\xC4\xCF\xCD")), "");
            VERIFY_CONTAINS(factsOf(*m_inputs.dataset.ontology).join("; "), "дом");
        }
    }

    void aBadTripleIsSkippedAndReported()
    {
        const QByteArray subClassOf = " <http://www.w3.org/2000/01/rdf-schema#subClassOf> ";
        QCOMPARE(refusalOf("<Z:1>" + subClassOf + "<Z:1> .\n<Z:9> <a:p> \"open .\n<Z:2>" +
                           subClassOf + "<Z:1> .\n"),
                 "");
        QCOMPARE(factsOf(*m_inputs.dataset.ontology).join("; "), "Z:1 is; Z:2 is; Z:2 is_a Z:1");
        VERIFY_CONTAINS(m_inputs.ontologyFile.notes.join('\n'), "line 2: skipped");
    }

    void xmlReadsNoOtherFileAndNoNetwork()
    {
        LoopbackServer server;
        const QByteArray secret = m_scratch.write("secret.dtd", "<!ENTITY e 'secret'>").toUtf8();
        const int watcher = inotify_init1(IN_NONBLOCK);
        const auto closer = qScopeGuard([watcher] { close(watcher); });
        QVERIFY(inotify_add_watch(watcher, secret.constData(), IN_OPEN) >= 0);
        const auto wasOpened = [watcher] {
            std::array<char, 4096> events{};
            return read(watcher, events.data(), events.size()) > 0;
        };
        for (const auto xml : {&rdfXml, &owlXml}) {
            for (const QByteArray& place :
                 QList<QByteArray>{secret, "file://" + secret, server.url()}) {
                VERIFY_CONTAINS(
                    refusalOf(xml("<!DOCTYPE x [<!ENTITY e SYSTEM '" + place + "'>]>", "&e;")),
                    "reads no other file");
                VERIFY_CONTAINS(
                    refusalOf(
                        xml("<!DOCTYPE x [<!ENTITY % p SYSTEM '" + place + "'> %p;]>", "&e;")),
                    "reads no other file");
                VERIFY_CONTAINS(refusalOf(xml("<!DOCTYPE x SYSTEM '" + place + "'>", "&e;")),
                                "No other file is read");
                QCOMPARE(refusalOf(xml("<!DOCTYPE x PUBLIC 'x' '" + place + "'>", "pot")), "");
                QCOMPARE(
                    refusalOf(
                        xml("", "pot")
                            .replace("<Declaration>", "<Import>" + place + "</Import><Declaration>")
                            .replace(
                                "<label>",
                                "<imports xmlns='http://www.w3.org/2002/07/owl#' rdf:resource='" +
                                    place + "'/><label>")),
                    "");
                VERIFY_CONTAINS(m_inputs.ontologyFile.notes.join('\n'), "is not followed");
            }
        }
        QVERIFY(!server.wasCalled());
        QVERIFY(!wasOpened());
        // Both would have noticed.
        QVERIFY(server.call() && server.wasCalled());
        QVERIFY(!m_scratch.read("secret.dtd").isEmpty() && wasOpened());
    }

    /// Each seed must be accepted, or the fuzzer would start far from the reader's depths. What it
    /// found must neither crash nor throw.
    void replaysTheFuzzersInputs()
    {
        for (const QString& target : fuzzTargets()) {
            const auto files =
                QDir(TERMFIELD_TESTS "/fuzz/inputs/" + target).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(target));
            for (const QFileInfo& info : files) {
                QFile file(info.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly));
                QVERIFY2(runFuzzTarget(target, file.readAll()) ||
                             !info.fileName().startsWith("seed"),
                         qPrintable(info.filePath()));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestBadInput)

} // namespace test_bad_input

#include "test_bad_input.moc"
