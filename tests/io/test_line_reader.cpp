// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "tests/support/archives.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>

namespace test_line_reader {

using namespace termfield;
using namespace termfield::testing;

namespace {

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding, bool withMark)
{
    return QStringEncoder(encoding, withMark ? QStringConverter::Flag::WriteBom
                                             : QStringConverter::Flag::Default)
        .encode(text);
}

/// By Qt, which the reader does not use for this.
QByteArray inCodePage(const QString& text, const char* name)
{
    return QStringEncoder(name).encode(text);
}

QByteArray manyLines(const QByteArray& end)
{
    QByteArray text;
    for (int line = 0; line < 90'000; ++line) {
        text += QByteArray::number(line * 7919 % 100'003) + "é" + end;
    }
    return text;
}

/// 3.2 MB: the numbers from 1,000,000 to 1,399,999, each on a line of eight bytes.
QByteArray countingLines()
{
    QByteArray text;
    for (int number = 1'000'000; number < 1'400'000; ++number) {
        text += QByteArray::number(number) + '\n';
    }
    return text;
}

} // namespace

class TestLineReader : public QObject
{
    Q_OBJECT

    QStringList linesOf(const QByteArray& content, const QString& encoding = {})
    {
        LineReader file(m_scratch.write("file", content), encoding);
        QStringList lines;
        while (const auto line = file.next()) {
            lines << toQString(*line);
        }
        m_notes = file.notes().messages().join('\n');
        return lines;
    }

    Scratch m_scratch;
    QString m_notes;

private Q_SLOTS:
    void readsTheSameLines_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray plain = "crème “β”\n\nlast\n";
        QTest::newRow("plain") << plain;
        QTest::newRow("no final line end") << plain.chopped(1);
        QTest::newRow("CRLF") << QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("bare CR") << QByteArray(plain).replace("\n", "\r");
        QTest::newRow("byte order mark") << "\xEF\xBB\xBF" + plain;
        QTest::newRow("UTF-16LE") << encoded(plain, QStringConverter::Utf16LE, true);
        QTest::newRow("UTF-16BE") << encoded(plain, QStringConverter::Utf16BE, true);
        QTest::newRow("UTF-16 unmarked") << encoded(plain, QStringConverter::Utf16LE, false);
        QTest::newRow("gzip") << packed(plain, ARCHIVE_FILTER_GZIP);
        QTest::newRow("gzip in two members") << packed(plain.left(4), ARCHIVE_FILTER_GZIP) +
                                                    packed(plain.mid(4), ARCHIVE_FILTER_GZIP);
        QTest::newRow("bzip2") << packed(plain, ARCHIVE_FILTER_BZIP2);
        QTest::newRow("xz") << packed(plain, ARCHIVE_FILTER_XZ);
        QTest::newRow("zstd") << packed(plain, ARCHIVE_FILTER_ZSTD);
        QTest::newRow("zip") << packed(plain, ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP);
        QTest::newRow("zip from a Mac")
            << packed(plain, ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP, {"a", "__MACOSX/._a"});
        QTest::newRow("tar.gz") << packed(plain, ARCHIVE_FILTER_GZIP, ARCHIVE_FORMAT_TAR_USTAR);
    }
    void readsTheSameLines()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(linesOf(content), (QStringList{"crème “β”", "", "last"}));
        QCOMPARE(m_notes, "");
    }

    void blockBoundariesSplitNothing()
    {
        const QStringList lines = QString(manyLines("\n")).split('\n', Qt::SkipEmptyParts);
        // Each padding moves the boundaries, so that some fall inside a CRLF or a character.
        for (int padding = 1; padding <= 9; ++padding) {
            QCOMPARE(linesOf(QByteArray(padding, 'x') + "\r\n" + manyLines("\r\n")).mid(1), lines);
            QCOMPARE(m_notes, "");
        }
        QCOMPARE(linesOf(encoded(manyLines("\r\n"), QStringConverter::Utf16LE, true)), lines);
    }

    /// Beyond its first half megabyte, such a file is unpacked on another thread.
    void aLargeCompressedFileIsReadWholeOrRefused_data()
    {
        QTest::addColumn<QByteArray>("content");
        // Not zstd, whose checksum is optional and which libarchive writes without one.
        const QByteArray text = countingLines();
        QTest::newRow("gzip") << packed(text, ARCHIVE_FILTER_GZIP);
        QTest::newRow("bzip2") << packed(text, ARCHIVE_FILTER_BZIP2);
        QTest::newRow("zip") << packed(text, ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP);
    }
    void aLargeCompressedFileIsReadWholeOrRefused()
    {
        QFETCH(QByteArray, content);
        const auto readUpTo = [this](const QByteArray& stored, qsizetype most) {
            ByteSource source(m_scratch.write("large", stored));
            // An odd size, so that reads straddle the blocks.
            std::vector<char> buffer(100'003);
            QByteArray text;
            for (std::size_t count = 1; count > 0 && text.size() < most;) {
                count = source.read(buffer);
                text.append(buffer.data(), static_cast<qsizetype>(count));
            }
            return text;
        };
        constexpr qsizetype all = 4'000'000;
        const QByteArray expected = countingLines();
        QCOMPARE(expected.size(), 3'200'000);
        QVERIFY(readUpTo(content, all) == expected);
        // It can be closed while the next block is being unpacked.
        QVERIFY(readUpTo(content, 1'000'000) == expected.left(1'000'030));

        const qsizetype late = content.size() / 10 * 9;
        QByteArray changed = content;
        changed[late] ^= 0x55;
        for (const QByteArray& damaged : {content.left(late), changed}) {
            QVERIFY(readUpTo(damaged, 1'000'000) == expected.left(1'000'030));
            VERIFY_CONTAINS(failureOf([&] { readUpTo(damaged, all); }), "damaged or cut off");
        }
    }

    void readsInvalidUtf8AsWindows1252AndSaysSo()
    {
        QCOMPARE(linesOf("ok\n\x93"
                         "caf\xE9\x94 \x80\n")
                     .at(1),
                 "“café” €");
        VERIFY_CONTAINS(m_notes, "line 2: not valid UTF-8");
    }

    void detectsTheCodePage_data()
    {
        QTest::addColumn<QString>("table");
        const QString russian = "id\tname\nT:1\tразвитие нервной системы\n"
                                "T:2\tделение клетки\nT:3\tответ на повреждение\n";
        const QString japanese = "id\tname\nT:1\t神経系の発生\nT:2\tタンパク質の輸送\n"
                                 "T:3\tストレスに対する応答\n";
        QTest::newRow("windows-1252") << "id\tname\nT:1\tSjögren’s syndrome\nT:2\tdry eyes\n";
        QTest::newRow("windows-1251") << russian;
        QTest::newRow("KOI8-R") << russian;
        QTest::newRow("Shift_JIS") << japanese;
        QTest::newRow("EUC-JP") << japanese;
    }
    void detectsTheCodePage()
    {
        QFETCH(QString, table);
        const char* name = QTest::currentDataTag();
        QCOMPARE(linesOf(inCodePage(table, name)).join('\n') + '\n', table);
        VERIFY_CONTAINS(m_notes,
                        "line 2: not valid UTF-8, so the file is read as " + QString(name));

        // The first block of 256 kB ends before, inside and after the first letter beyond ASCII.
        for (int ascii = (1 << 18) - 16; ascii < (1 << 18) - 10; ++ascii) {
            const QString late = QString(ascii, 'x') + '\n' + table.repeated(5000);
            QVERIFY(linesOf(inCodePage(late, name)).join('\n') + '\n' == late);
            VERIFY_CONTAINS(m_notes, "line 3: not valid UTF-8");
            QVERIFY(linesOf(late.toUtf8()).join('\n') + '\n' == late);
            QCOMPARE(m_notes, "");
        }
    }

    void theLastByteCanBeTheFirstBeyondAscii()
    {
        QCOMPARE(linesOf("a cup in the caf\xE9"), QStringList{"a cup in the café"});
    }

    void aChosenEncodingReplacesTheGuess()
    {
        QCOMPARE(linesOf("caf\xE9\n", "windows-1251"), QStringList{"cafй"});
        QCOMPARE(m_notes, "");
        QCOMPARE(linesOf(encoded("имя\n", QStringConverter::Utf16LE, false), "UTF-16"),
                 QStringList{"имя"});
        QCOMPARE(linesOf("café\n", "windows-1251"), QStringList{"café"});
        QCOMPARE(linesOf(encoded("café\n", QStringConverter::Utf16BE, true), "windows-1251"),
                 QStringList{"café"});
        VERIFY_CONTAINS(failureOf([&] { linesOf("a\n", "runes"); }), "“runes” is no encoding");
    }

    void aDamagedByteDoesNotSpoilUtf8()
    {
        for (const int sound : {20, 100'000}) {
            const QStringList lines = linesOf(QByteArray("é\n").repeated(sound) + "\xE9!\né\n");
            QCOMPARE(lines.count("é"), sound + 1);
            QCOMPARE(lines.at(sound), "\uFFFD!");
            VERIFY_CONTAINS(m_notes, "some letters are lost");
        }
    }

    void readsWhatTheCompressorsAccept()
    {
        const QByteArray skippableFrame("\x50\x2A\x4D\x18\x04\0\0\0size", 12);
        const QByteArray zstd = packed("text\n", ARCHIVE_FILTER_ZSTD);
        for (const QByteArray& bytes :
             QList<QByteArray>{packed("text\n", ARCHIVE_FILTER_GZIP) + QByteArray(70'000, '\0'),
                               packed("text\n", ARCHIVE_FILTER_COMPRESS), skippableFrame + zstd,
                               zstd + skippableFrame}) {
            QCOMPARE(LineReader(m_scratch.write("file", bytes)).rest(), "text\n");
        }
    }

    void refusesDamage_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        for (const auto& [name, filter] :
             {std::pair("gzip", ARCHIVE_FILTER_GZIP), std::pair("xz", ARCHIVE_FILTER_XZ),
              std::pair("bzip2", ARCHIVE_FILTER_BZIP2), std::pair("zstd", ARCHIVE_FILTER_ZSTD)}) {
            const QByteArray whole = packed(manyLines("\n"), filter);
            QTest::addRow("half of %s", name)
                << whole.left(whole.size() / 2) << "damaged or cut off";
            QTest::addRow("nearly all of %s", name) << whole.chopped(3) << "damaged or cut off";
        }
        QByteArray wrongChecksum = packed("text\n", ARCHIVE_FILTER_GZIP);
        wrongChecksum[wrongChecksum.size() - 6] ^= 1;
        QTest::newRow("gzip checksum") << wrongChecksum << "damaged or cut off";
        QTest::newRow("two files")
            << packed("text\n", ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP, {"a", "b"})
            << "more than one file";
        QTest::newRow("workbook") << packed("<x/>", ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP,
                                            {"[Content_Types].xml"})
                                  << "not an .xlsx workbook";
        QByteArray encrypted = packed("text\n", ARCHIVE_FILTER_NONE, ARCHIVE_FORMAT_ZIP);
        // The first of the header's flags.
        encrypted[6] |= 1;
        QTest::newRow("encrypted") << encrypted << "password";
        QTest::newRow("zero bytes")
            << QByteArray("first line\nsecond\0\n", 19) << "line 2: there is binary data";
        QTest::newRow("endless line")
            << "a\n" + QByteArray(17 << 20, 'x') << "line 2: the line is longer";
    }
    void refusesDamage()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString message = failureOf([&] { linesOf(content); });
        VERIFY_CONTAINS(message, cause);
        QVERIFY(message.startsWith(m_scratch.path("file")));
    }
};

QTEST_GUILESS_MAIN(TestLineReader)

} // namespace test_line_reader

#include "test_line_reader.moc"
