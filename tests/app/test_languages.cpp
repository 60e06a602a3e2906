// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/language.h"
#include "model/core/number_text.h"
#include "model/figures/figure_table.h"
#include "model/session/classroom/lesson.h"
#include "tests/support/program.h"
#include "tests/support/tour.h"
#include "views/common/table_page.h"
#include "views/plot/figure_export.h"
#include "views/plot/report_export.h"

namespace test_languages {

using namespace termfield;
using namespace termfield::testing;

namespace {

/// Installed before the catalogues, it is asked only for what they lack.
class MissSpy : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override
    {
        const QString name = context;
        const QString text = source;
        // Qt's own classes start with Q, and a lesson's equation is looked up with its prose.
        const bool isEquation = name == "Lessons" &&
                                text.contains(QRegularExpression(R"([=\\^_])")) &&
                                !text.contains('$');
        if (!name.startsWith('Q') && !isEquation) {
            const QMutexLocker lock(&m_mutex);
            misses.insert(name + ": " + text);
        }
        return {};
    }

    mutable QSet<QString> misses;

private:
    mutable QMutex m_mutex;
};

/// What a translation must keep: placeholders, tags, formulas and options.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression part(R"(%L?[\dn]|</?[a-z]+>|\$[^$]+\$|(?<![\w-])--[a-z-]+)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        parts << match.captured();
    }
    parts.sort();
    return parts;
}

void noteClashes(const QStringList& texts, QSet<QString>& clashes)
{
    QHash<QString, QString> textOfKey;
    for (const QString& text : texts) {
        const QString key = QKeySequence::mnemonic(text).toString();
        if (!key.isEmpty() && textOfKey.contains(key)) {
            clashes.insert(textOfKey[key] + " / " + text);
        }
        textOfKey[key] = text;
    }
}

QStringList textsOf(const QWidget& menu)
{
    QStringList texts;
    for (const QAction* action : menu.actions()) {
        texts << action->text();
    }
    return texts;
}

/// All that Alt and a letter can reach at present.
QStringList textsInSight(const QMainWindow& window)
{
    QStringList texts = textsOf(*window.menuBar());
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (widget->isVisible() &&
            (qobject_cast<const QAbstractButton*>(widget) || (label && label->buddy()))) {
            texts << widget->property("text").toString();
        }
    }
    return texts;
}

QString listed(const QSet<QString>& texts)
{
    return QStringList(texts.values()).join('\n');
}

} // namespace

class TestLanguages : public QObject
{
    Q_OBJECT

    static void addLanguageRows()
    {
        QTest::addColumn<QString>("language");
        for (const QString& language : languages()) {
            QTest::newRow(qPrintable(language)) << language;
        }
    }

    Scratch m_scratch;

private Q_SLOTS:
    void init() { prepareApplication(m_scratch); }

    void keepsPlaceholdersTagsAndFormulas_data() { addLanguageRows(); }

    void keepsPlaceholdersTagsAndFormulas()
    {
        QFETCH(const QString, language);
        QFile file(TERMFIELD_TESTS "/../translations/termfield_" + language + ".ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QString source;
        bool isPlural = false;
        int compared = 0;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (xml.name() == u"message") {
                isPlural = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == (isPlural ? QString("numerusform") : QString("translation"))) {
                // English may say "one" for its count. Without %1, though, %2 would take its value.
                static const QRegularExpression count("%L?n");
                QString translation = xml.readElementText();
                if (language == "en") {
                    source.remove(count);
                    translation.remove(count);
                }
                QVERIFY2(!translation.isEmpty() &&
                             fixedPartsOf(translation) == fixedPartsOf(source),
                         qPrintable(source + '\n' + translation));
                ++compared;
            }
        }
        QVERIFY(compared > (language == "en" ? 100 : 1000));
    }

    void everyPageIsTranslatedAndFits_data() { addLanguageRows(); }

    void everyPageIsTranslatedAndFits()
    {
        QFETCH(const QString, language);
        MissSpy spy;
        QCoreApplication::installTranslator(&spy);
        installTranslations(language);
        const auto window = shownWindow();
        // What a title bar and a panel leave of 1280 by 720.
        const QSize room(1272, 660);
        window->resize(room);
        QSet<QString> clashes;
        QSize needed;
        tourWindow(*window, [&] {
            noteClashes(textsInSight(*window), clashes);
            needed = needed.expandedTo(window->minimumSizeHint());
        });
        for (const QMenu* menu : window->findChildren<QMenu*>()) {
            noteClashes(textsOf(*menu), clashes);
        }
        QVERIFY2(language == "en" || spy.misses.isEmpty(), qPrintable(listed(spy.misses)));
        QVERIFY2(clashes.isEmpty(), qPrintable(listed(clashes)));
        QCOMPARE(needed.expandedTo(room), room);
    }

    void lessonsAndReadersSpeakTheLanguage()
    {
        installTranslations("de");
        QCOMPARE(readLesson(builtInLessonPaths()[1]).title, "Fugazität");
        VERIFY_CONTAINS(failureOf([&] { loadInputs({m_scratch.write("empty.obo", "")}); }),
                        "Datei ist leer");
        // A user's lesson is never looked up.
        QFile builtIn(builtInLessonPaths()[1]);
        QVERIFY(builtIn.open(QIODevice::ReadOnly));
        QCOMPARE(readLesson(m_scratch.write("own.json", builtIn.readAll())).title, "Fugacity");
    }

    void takesTypedNumbersInTheLocale_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("number");
        QTest::newRow("comma") << "1,5" << 1.5;
        QTest::newRow("grouped") << "10.000" << 10000.0;
        QTest::newRow("point") << "1.5" << 1.5;
        QTest::newRow("point, as if grouped") << "0.125" << 0.125;
        QTest::newRow("minus sign") << "−0,25" << -0.25;
        QTest::newRow("exponent") << "2,5e3" << 2500.0;
    }

    void takesTypedNumbersInTheLocale()
    {
        QFETCH(const QString, text);
        QFETCH(const double, number);
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(typedNumber(text).value_or(qQNaN()), number);
    }

    void takesEitherDecimalSignInAFraction()
    {
        for (const QLocale::Language language : {QLocale::German, QLocale::English}) {
            QLocale::setDefault(QLocale(language));
            const auto window = shownWindow();
            window->session().openExample();
            finishWork(*window);
            openPanel(*window, "model");
            auto* alpha = shown<QDoubleSpinBox>(*window, "alpha");
            for (const auto& [text, number] : {std::pair("0.125", 0.125), {"0,375", 0.375}}) {
                QCOMPARE(typedNumber(text).value_or(qQNaN()), number);
                alpha->selectAll();
                QTest::keyClicks(alpha, text);
                QTest::keyClick(alpha, Qt::Key_Return);
                QCOMPARE(window->session().options().alpha, number);
            }
        }
    }

    void groupsAllDigitsOrNone()
    {
        const auto written = [](const QString& locale) {
            QLocale::setDefault(withSoundGroups(QLocale(locale)));
            return fixedText(1'422'366.5, 1);
        };
        QCOMPARE(written("es_ES"), "1.422.366,5");
        QCOMPARE(written("de_DE"), "1.422.366,5");
        QCOMPARE(written("en_IN"), "14,22,366.5");
        QCOMPARE(written("C"), "1422366.5");
        // Polish has no kin to borrow from, but a later Qt needs none.
        QVERIFY(QStringList({"1422366,5", "1\u00a0422\u00a0366,5"}).contains(written("pl_PL")));
    }

    void onlyTheScreenFollowsTheLocale()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        const auto window = shownWindow();
        window->session().openExample();
        finishWork(*window);
        openPanel(*window, "model");
        const QRegularExpression withComma(R"(λ = −?\d,\d\d)");
        QVERIFY(shown<QLabel>(*window, "fitLine")->text().contains(withComma));

        clickTab(*window, "Use");
        Plot* plot = shown<Plot>(*window);
        QVERIFY(plot->figure().key.front().labelHtml.contains(withComma));
        plot->copyFigure();
        const QString svg =
            QString::fromUtf8(QApplication::clipboard()->mimeData()->data("image/svg+xml"));
        QVERIFY(svg.contains(QRegularExpression(R"(= −?\d\.\d\d)")));
        QVERIFY(!svg.contains(QRegularExpression(R"(= −?\d,\d\d)")));

        QTRY_VERIFY_WITH_TIMEOUT(!window->session().robustness().empty(), 60'000);
        const auto exported = [&](const QString& name) {
            shown<TablePage>(*window, "findings")->exportTable();
            answerFileDialog(*window, m_scratch.path(name));
            [&] { QTRY_VERIFY(QFile::exists(m_scratch.path(name))); }();
            return m_scratch.read(name);
        };
        const QByteArrayList german{exported("german.tsv"), exported("german.md")};
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        QCOMPARE(german, QByteArrayList({exported("english.tsv"), exported("english.md")}));
    }

    void noExportDependsOnTheLocale()
    {
        const auto compareLocales = [](const std::function<QByteArray()>& exported) {
            QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
            const QByteArray english = exported();
            QLocale::setDefault(QLocale(QLocale::German));
            QCOMPARE(exported(), english);
        };
        const auto window = shownWindow();
        QSet<QString> seen;
        tourWindow(*window, [&] {
            for (const Plot* plot : window->findChildren<Plot*>()) {
                if (!plot->isVisible() || seen.contains(plot->figure().name)) {
                    continue;
                }
                seen << plot->figure().name;
                compareLocales([&] {
                    const ChartState state = plot->stateForFiles();
                    Table data = tableOf(state.figure);
                    data.rowCount = std::min<std::size_t>(data.rowCount, 200);
                    return renderFigure(state, FigureFormat::Svg, {}) +
                           tableText(data, TableFormat::Tsv);
                });
            }
        });
        QVERIFY(seen.size() > 20);

        ReportData report = window->session().reportData();
        report.testFindings({});
        compareLocales([&] { return renderReport(report, ReportImages(1), "html"); });
        compareLocales([&] { return renderReport(report, {}, "md"); });
    }

    void commandsFollowTheSystemExceptForPrograms()
    {
        const QString missing = m_scratch.path("missing.obo");
        const QStringList size{"optimal-size", "--lambda", "0.5", "--format", "json"};
        const QString plainJson = runProgram(size).output;
        qputenv("LANGUAGE", "de");
        const auto restore = qScopeGuard([] { qputenv("LANGUAGE", "en"); });
        VERIFY_CONTAINS(runProgram({"inspect", missing}).errors, "geöffnet");
        VERIFY_CONTAINS(runProgram({"--help"}).output, "Aufruf");
        VERIFY_CONTAINS(runProgram({"inspect", missing, "--language=es"}).errors, "abrir");
        VERIFY_CONTAINS(runProgram({"inspect", missing, "--format", "json"}).errors,
                        "cannot be opened");
        QCOMPARE(runProgram(size).output, plainJson);
        QCOMPARE(runProgram({"inspect", missing, "--language", "fr"}).status, 2);
    }
};

QTEST_MAIN(TestLanguages)

} // namespace test_languages

#include "test_languages.moc"
