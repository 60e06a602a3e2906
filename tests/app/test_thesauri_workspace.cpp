// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/language.h"
#include "model/session/item_models/item_roles.h"
#include "tests/support/lexical.h"
#include "tests/support/program.h"
#include "tests/support/window_test.h"
#include "views/common/table_panel.h"

#include <QtWidgets>

namespace test_thesauri_workspace {

using namespace termfield;
using namespace termfield::testing;

/// Tests the Thesauri workspace and its command on an example that is worked by hand.
class TestThesauriWorkspace : public WindowTest
{
    Q_OBJECT

    QString cell(const char* table, int row, int column, int role = Qt::DisplayRole)
    {
        return find<TablePanel>(table)->model().index(row, column).data(role).toString();
    }
    const LexicalStudy& study() { return m_window->thesauriDocument().study(); }
    void finish()
    {
        QTRY_VERIFY_WITH_TIMEOUT(!m_window->thesauriDocument().jobs().isBusy(), 300'000);
    }
    void chooseFromMenu(const char* button, const QString& start)
    {
        QMenu* menu = find<QPushButton>(button)->menu();
        menu->popup({});
        const auto actions = menu->actions();
        const auto wanted = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->text().startsWith(start); });
        QVERIFY(wanted != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*wanted).center());
    }
    QString saved(const QString& name)
    {
        answerFileDialog(*m_window, m_scratch.path(name));
        return QTest::qWaitFor([&] { return QFile::exists(m_scratch.path(name)); })
                   ? m_scratch.read(name)
                   : "not saved";
    }
    QStringList handArguments() const
    {
        return {"thesauri",
                "--thesaurus",
                m_scratch.path("A.tsv"),
                "--thesaurus",
                m_scratch.path("B.tsv"),
                "--corpus",
                m_scratch.path("pets.txt"),
                "--corpus",
                m_scratch.path("dogs"),
                "--format",
                "json"};
    }

    void openHandExample()
    {
        clickTab(*m_window, "Thesauri");
        m_window->thesauriDocument().editRequest([this](LexicalRequest& request) {
            request.thesauri = {{m_scratch.path("A.tsv")}, {m_scratch.path("B.tsv")}};
            request.corpora = {{{m_scratch.path("pets.txt")}}, {{m_scratch.path("dogs")}}};
        });
        finishWork(*m_window);
    }

    static constexpr const char* shopRules =
        "# Shop\r\nSofa, couch\r\nfax, telefax\r\npager => beeper\r\nmodem, dialup";

    void openShop()
    {
        m_window->open({m_scratch.write("synonyms.txt", shopRules),
                        m_scratch.write("log.csv", "query,count\nbuy big red shoes,3\n"
                                                   "buy large red shoes,3\ncheap tshirt,4\n"
                                                   "cheap t-shirt,3\nbuy sofa now,3\n"
                                                   "buy couch now,3\nmodem,2\n")});
        finish();
    }
    void decide(const QString& keys)
    {
        QCOMPARE(m_window->focusWidget(), find<TablePanel>("reviewedRules")->view());
        QTest::keyClicks(m_window->focusWidget(), keys);
    }

    void addTwoThesauri()
    {
        chooseFromMenu("addThesaurus", "MyThes xx");
        m_window->open({m_scratch.path("A.tsv")});
        finish();
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write("A.tsv", pairFile(handThesaurusA));
        m_scratch.write("B.tsv", pairFile(handThesaurusB));
        m_scratch.write("pets.txt", handText);
        QDir(m_scratch.path({})).mkpath("dogs");
        m_scratch.write("dogs/1.txt", "A big dog <b>. A huge dog.");
        m_scratch.write("dogs/README", "A large dog.");
        QDir(m_scratch.path({})).mkpath("share/mythes");
        m_scratch.write("share/mythes/th_xx_v2.dat", "UTF-8\nbig|1\n(adj)|vast\n");
        qputenv("XDG_DATA_DIRS", m_scratch.path("share").toLocal8Bit());
    }

    void openedFilesFindTheirWorkspace()
    {
        m_window->open({m_scratch.path("A.tsv"), m_scratch.path("pets.txt")});
        finish();
        QCOMPARE(find<QListWidget>("thesaurusList")->count(), 1);
        chooseFromMenu("addThesaurus", "Thesaurus or Ontology");
        answerFileDialog(*m_window, m_scratch.path("B.tsv"));
        chooseFromMenu("addCorpus", "F&older");
        answerFileDialog(*m_window, m_scratch.path("dogs"));
        finish();
        VERIFY_CONTAINS(find<QLabel>("verdicts")->text(), "Broadest: B");
        VERIFY_CONTAINS(find<QLabel>("verdicts")->text(), "ceiling of 0.83");
        clickTab(*m_window, "Input (1 note)");
        VERIFY_CONTAINS(find<QTextBrowser>("lexicalInputReport")->toPlainText(), "README");
    }

    void theTableRanksMarksAndExplains()
    {
        openHandExample();
        clickTab(*m_window, "Scores");
        // Rows 0 and 1 are Breadth2 in the two corpora; columns 2 and 3 are A and B.
        const TableModel& model = find<TablePanel>("scores")->model();
        QCOMPARE(model.rowCount(), 10);
        QCOMPARE(cell("scores", 0, 0) + '|' + cell("scores", 1, 0) + '|' + cell("scores", 1, 1),
                 "Breadth2||Dogs");
        QCOMPARE(cell("scores", 0, 2) + ' ' + cell("scores", 0, 3), "0.500 0.679"); // 53/78
        VERIFY_CONTAINS(cell("scores", 0, 2, Qt::ToolTipRole), "rank 2 of 2");
        VERIFY_CONTAINS(cell("scores", 0, 0, Qt::ToolTipRole), "changes between the corpora");
        QCOMPARE(cell("scores", 1, 2, emphasisRole).toInt(), static_cast<int>(Emphasis::Best));
        QCOMPARE(cell("scores", 1, 3, emphasisRole).toInt(), static_cast<int>(Emphasis::None));
        // One text of a few sentences cannot tell the two apart, but only one is the best.
        QCOMPARE(cell("scores", 0, 2, emphasisRole).toInt(), static_cast<int>(Emphasis::Flagged));
        QCOMPARE(cell("scores", 0, 3, emphasisRole).toInt(), static_cast<int>(Emphasis::Best));
        clickRow(find<TablePanel>("scores")->view(), 2);
        VERIFY_CONTAINS(find<QLabel>("explanation")->text(), "Depth2: ");

        enter(find<QLineEdit>("betas"), "0.5, 2, 0.5");
        COMPARE_NEAR(cell("scores", 4, 2, valueRole).toDouble(), std::pow(0.5, 1.5) / std::sqrt(3),
                     1e-12);
        QCOMPARE(cell("scores", 6, 0), "Depth, β = 2");
        COMPARE_NEAR(cell("scores", 6, 2, valueRole).toDouble(), 1.0 / 9, 1e-12);
        enter(find<QLineEdit>("betas"), "3");
        QCOMPARE(find<QLineEdit>("betas")->text(), "0.5, 2");

        click(find<QCheckBox>("allMeasures"));
        QCOMPARE(model.rowCount(), 2 * 19);
        click(find<QCheckBox>("intervals"));
        VERIFY_CONTAINS(cell("scores", 0, 2), "0.500 ± ");
    }

    // One pair of 400 covers everything, so Depth2 is 1/400.
    void aCommonPowerOfTenStandsInTheHeading()
    {
        QByteArray pairs = "big>large";
        for (int pair = 1; pair < 400; ++pair) {
            pairs += " w" + QByteArray::number(pair) + ">large";
        }
        const ProgramResult run =
            runProgram({"thesauri", "--thesaurus", m_scratch.write("my_words.tsv", pairFile(pairs)),
                        "--corpus", m_scratch.path("pets.txt"), "--beta=1,2", "--tables=tex",
                        "--format=json", "--out", m_scratch.path("power")});
        const QString latex = m_scratch.read("power/main_scores.tex");
        VERIFY_CONTAINS(latex, "Measure & Corpus & My words \\\\");
        VERIFY_CONTAINS(latex, "\nDepth2 ($\\times$10$^{-3}$) & Pets & 2.50 \\\\");
        VERIFY_CONTAINS(latex, "= 2 ($\\times$10$^{-6}$) & Pets & 6.25 \\\\");
        const QJsonValue scores = run.json()["corpora"][0]["thesauri"][0];
        COMPARE_NEAR(scores["depth_beta"].toDouble(), 1.0 / 400, 1e-15);
        COMPARE_NEAR(scores["depth_betas"][1]["value"].toDouble(), 1.0 / 160'000, 1e-15);
    }

    void aReviewGoesFromOpeningToTheSavedDiff()
    {
        openShop();
        clickTab(*m_window, "Review");
        QTRY_COMPARE(cell("reviewedRules", 0, 0), "t-shirt, tshirt");
        QCOMPARE(cell("reviewedRules", 1, 0), "big, large");
        decide("ddra");
        QTRY_COMPARE(cell("concordance", 1, 1), "large");
        QCOMPARE(cell("concordance", 1, 0) + '|' + cell("concordance", 1, 2) + '|' +
                     cell("concordance", 1, 3),
                 "buy|red shoes|3");
        QCOMPARE(cell("reviewedRules", 0, 1) + '|' + cell("reviewedRules", 1, 1),
                 "Rejected|To add");

        choose(find<QComboBox>("reviewedKind"), "Dead rules");
        QTRY_COMPARE(cell("reviewedRules", 0, 0), "fax, telefax");
        // "modem, dialup" applies, although the log never has "dialup".
        QCOMPARE(find<TablePanel>("reviewedRules")->model().rowCount(), 2);
        activate(*m_window);
        decide("ap");

        const QString project = m_scratch.path("shop.termfield");
        m_window->project().save(project, {});
        QCOMPARE(m_scratch.read("synonyms.txt"), shopRules);
        reopen(project);
        clickTab(*m_window, "Thesauri");
        clickTab(*m_window, "Improve");
        QTRY_VERIFY(find<QPushButton>("savePruned")->isEnabled());
        click(find<QPushButton>("savePruned"));
        QCOMPARE(saved("protected.txt"),
                 "# Shop\r\nSofa, couch\r\npager => beeper\r\nmodem, dialup");
        activate(*m_window);
        clickTab(*m_window, "Review");
        choose(find<QComboBox>("reviewedKind"), "Decided");
        QCOMPARE(find<TablePanel>("reviewedRules")->model().rowCount(), 4);

        click(find<QPushButton>("saveChanges"));
        QTRY_VERIFY(m_window->findChild<QTextBrowser*>("diff"));
        QCOMPARE(find<QTextBrowser>("diff")->toPlainText().simplified(),
                 "1 1 # Shop 2 2 Sofa, couch 3 − fax, telefax 4 3 pager => beeper "
                 "5 4 modem, dialup 5 + big, large");
        QCOMPARE(m_scratch.read("synonyms.txt"), shopRules);
        click(find<QPushButton>("saveInPlace"));
        QCOMPARE(m_scratch.read("synonyms.txt"),
                 "# Shop\r\nSofa, couch\r\npager => beeper\r\nmodem, dialup\r\nbig, large\r\n");
        finish();
        QVERIFY(study().thesauri[0].thesaurus->entries.find("large"));
        QCOMPARE(find<TablePanel>("reviewedRules")->model().rowCount(), 2);
        QVERIFY(!find<QPushButton>("saveChanges")->isEnabled());
    }

    void decisionsCanBeUndoneAndRedone()
    {
        openShop();
        const ThesauriDocument& document = m_window->thesauriDocument();
        const auto take = [&](Qt::Key key) {
            QTest::keyClick(m_window.get(), key, Qt::ControlModifier);
        };
        const auto chosen = [&] {
            const int row = find<TablePanel>("reviewedRules")->view()->currentIndex().row();
            return cell("reviewedRules", row, 0) + '|' + cell("reviewedRules", row, 1);
        };
        clickTab(*m_window, "Review");
        QTRY_COMPARE(chosen(), "t-shirt, tshirt|");
        // The last key changes nothing, and so is no step.
        decide("adpp");
        take(Qt::Key_Z);
        QCOMPARE(chosen(), "big, large|Rejected");
        take(Qt::Key_Z);
        take(Qt::Key_Z);
        QCOMPARE(chosen(), "t-shirt, tshirt|");
        QVERIFY(document.decisions().empty());
        take(Qt::Key_Y);
        take(Qt::Key_Y);
        QCOMPARE(chosen(), "big, large|Rejected");

        // From another list and another tab, it brings the item into sight.
        choose(find<QComboBox>("reviewedKind"), "Dead rules");
        QTRY_COMPARE(chosen(), "fax, telefax|");
        QTest::keyClick(m_window->focusWidget(), Qt::Key_A, Qt::ControlModifier);
        decide("a");
        QCOMPARE(document.decisions().size(), 4U);
        take(Qt::Key_Z);
        QCOMPARE(document.decisions().size(), 2U);
        clickTab(*m_window, "Scores");
        take(Qt::Key_Z);
        QTRY_COMPARE(chosen(), "big, large|");

        click(find<QPushButton>("saveChanges"));
        QTRY_VERIFY(m_window->findChild<QTextBrowser*>("diff"));
        click(find<QPushButton>("saveInPlace"));
        finish();
        QCOMPARE(m_window->thesauriDocument().undoStack().count(), 0);
    }

    void eachDecisionHasAColourOfItsOwn()
    {
        openShop();
        const QString path = m_scratch.path("synonyms.txt");
        m_window->thesauriDocument().setDecisions(
            {{{path, false, {{"a"}, {"b"}}}, RuleDecision::Accepted},
             {{path, true, {{"c"}, {"d"}}}, RuleDecision::Accepted},
             {{path, true, {{"e"}, {"f"}}}, RuleDecision::Rejected},
             {{path, true, {{"g"}, {"h"}}}, RuleDecision::Protected}});
        clickTab(*m_window, "Review");
        choose(find<QComboBox>("reviewedKind"), "Decided");
        const QTableView* view = find<TablePanel>("reviewedRules")->view();
        const QImage image = view->viewport()->grab().toImage();
        std::set<QRgb> colours;
        for (int row = 0; row < 4; ++row) {
            // Between the badge's text and its right end.
            const QRect card = view->visualRect(view->model()->index(row, 0));
            colours.insert(image.pixel(card.topRight() + QPoint(-12, 12)));
        }
        QCOMPARE(colours.size(), 4U);
    }

    void theReviewsButtonsAreWholeOnASmallScreen()
    {
        for (const QString& language : languages()) {
            installTranslations(language);
            m_window = shownWindow();
            openShop();
            m_window->resize(1272, 660);
            clickTab(*m_window,
                     QCoreApplication::translate("termfield::ThesauriWorkspace", "Review"));
            for (const char* name :
                 {"acceptRule", "rejectRule", "protectRule", "reopenRule", "saveChanges"}) {
                const auto* button = find<QAbstractButton>(name);
                QVERIFY2(button->width() >= button->sizeHint().width(),
                         qPrintable(language + ' ' + name));
            }
            QCOMPARE(m_window->width(), 1272);
        }
    }

    void aSaveSettlesOnlyWhatItWroteAndKeepsTheFormat()
    {
        ThesauriDocument document;
        const QString path = m_scratch.write("rules.csv", "big,large\ncheap,budget\nold=>gone\n");
        document.editRequest([&](LexicalRequest& request) {
            request = {{{path}}, {{{m_scratch.path("pets.txt")}}}, {}, {}};
        });
        QTRY_VERIFY(!document.jobs().isBusy());
        const SynonymRule cat{{"cat", "puss"}, {"cat", "puss"}};
        const RuleChange absent{path, true, {{"never"}, {"there"}}};
        const RuleChange late{path, false, {{"teh"}, {"the"}}};
        document.setDecisions({{{path, true, {{"old"}, {"gone"}}}, RuleDecision::Accepted},
                               {absent, RuleDecision::Accepted},
                               {{path, false, cat}, RuleDecision::Protected}});
        const DecidedRules before(document.decisions(), {path});
        const ThesaurusEdit edit(document.study().thesauri[0], before.added, before.removed);
        document.decide(std::array{late}, RuleDecision::Accepted);
        QVERIFY(document.save(edit));
        QTRY_VERIFY(!document.jobs().isBusy());
        // Three groups of two, and not three one-way pairs.
        QCOMPARE(document.study().thesauri[0].thesaurus->pairs.size(), 6U);
        const DecidedRules after(document.decisions(), {path});
        QVERIFY(after.added == std::set{late.rule});
        QVERIFY(after.removed == std::set{absent.rule});
        QVERIFY(after.spared == std::set{cat});
    }

    void tablesExportInEveryFormat()
    {
        openHandExample();
        const auto exported = [&](const QString& name) {
            QTest::keyClick(m_window.get(), Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
            return saved(name);
        };
        VERIFY_CONTAINS(exported("scores.tsv"), "breadth2\tdogs\tchanges\t1\t\t1\t0\t\t2\n");
        VERIFY_CONTAINS(exported("scores.csv"), "breadth2,dogs,changes,1,,1,0,,2\r\n");
        VERIFY_CONTAINS(exported("scores.md"), "|  | Dogs | **1.000** | 0.000 |");
        VERIFY_CONTAINS(exported("scores.tex"),
                        " & Dogs & \\textbf{1.000} & 0.000 "
                        "\\\\\n\\addlinespace\n\\multicolumn{4}{l}{\\emph{Depth2}}");
    }

    void plotsShowTheScores()
    {
        openHandExample();
        clickTab(*m_window, "Measures");
        // Marks go by thesaurus and then by corpus. A has three pairs, and B has four.
        const Figure& breadth = figure("breadth2");
        COMPARE_NEAR(breadth.marks[2].at.x(), 53.0 / 78, 1e-12);
        COMPARE_NEAR(std::pow(breadth.markStyles[0].size / breadth.markStyles[2].size, 2), 0.75,
                     1e-12);

        QCOMPARE(breadth.markStyles[1].series, "corpus dogs");
        QCOMPARE(breadth.links[0].style.series, "corpus pets");
        const std::vector<KeyEntry> corpora(breadth.key.begin(), breadth.key.begin() + 2);
        clickTab(*m_window, "Headwords");
        enter(find<QLineEdit>("headword"), "big");
        QVERIFY(figure("synonymDots").key == corpora);

        clickTab(*m_window, "Plots");
        COMPARE_NEAR(figure("frontier").marks[0].at.x(), std::log10(3), 1e-12);
        COMPARE_NEAR(figure("frontier").curves[0].points.back().y(), 5.0 / 6, 1e-12);
        QCOMPARE(figure("precisionRecall").marks[1].at, QPointF(2.0 / 3, 0.5));
        choose(find<QComboBox>("fitnessCorpus"), "dogs");
        QCOMPARE(figure("frontier").marks[0].at.y(), 1);

        clickTab(*m_window, "Overlaps");
        const Viewport& viewport = find<Plot>("sharedPairs")->state().viewport;
        const QSizeF unit = viewport.toScene(QRectF(0, 0, 1, 1)).size();
        COMPARE_NEAR(unit.width() / unit.height(), 1, 0.01);
        QCOMPARE(figure("sharedPairs").texts.size(), 3U);
        QCOMPARE(cell("pairOverlaps", 0, 4), "1");

        clickTab(*m_window, "Corpora");
        choose(find<QComboBox>("corpusMetric"), "Manhattan");
        QCOMPARE(figure("distanceMatrix").texts[0].text, "2.38"); // 18/13 + 1
        COMPARE_NEAR(figure("corpusTree").marks[0].at.x(), 31.0 / 26, 1e-12);
    }

    void aHeadwordShowsItsSynonymsInUse()
    {
        openHandExample();
        clickTab(*m_window, "Headwords");
        enter(find<QSpinBox>("minCount"), "1");
        clickRow(find<TablePanel>("differentHeadwords")->view(), 0);
        QCOMPARE(find<QLineEdit>("headword")->text(), "big");
        QCOMPARE(cell("synonyms", 0, 0) + cell("synonyms", 0, 1) + cell("synonyms", 0, 3) +
                     cell("synonyms", 0, 4),
                 "huge0.308✓ ");
        COMPARE_NEAR(figure("synonymDots").marks[0].at.x(), std::log10(4.0 / 13), 1e-12);
        QCOMPARE(figure("synonymDots").marks[3].at.x(),
                 figure("synonymDots").x.specialTicks[0].position);
        QTRY_VERIFY(find<QTextBrowser>("examples")->toPlainText().contains("A big dog <b>."));
        clickRow(find<TablePanel>("synonyms")->view(), 1);
        QTRY_VERIFY(find<QTextBrowser>("examples")->toPlainText().contains("The large cat."));
        enter(find<QLineEdit>("headword"), "huge");
        VERIFY_CONTAINS(figure("synonymDots").emptyMessage, "not a headword");
    }

    void aThesaurusIsPrunedAndSaved()
    {
        openHandExample();
        clickTab(*m_window, "Improve");
        QTRY_COMPARE(cell("missingPairs", 0, 0) + '>' + cell("missingPairs", 0, 1), "large>big");
        QCOMPARE(cell("deadWeight", 0, 0), "small");
        dragSliderTo(find<QSlider>("prunedSize"), 0);
        VERIFY_CONTAINS(find<QLabel>("pruningSummary")->text(), "69.2%"); // 9/13
        releaseSlider(find<QSlider>("prunedSize"));
        click(find<QPushButton>("savePruned"));
        QCOMPARE(saved("pruned.tsv"), "headword\tsynonym\nbig\tlarge\n");
        enter(find<QDoubleSpinBox>("prunedSizeValue"), "2");
        click(find<QPushButton>("savePruned"));
        VERIFY_CONTAINS(saved("pruned.txt"), "\nbig => big, huge, large\n");

        QTableView* missing = find<TablePanel>("missingPairs")->view();
        clickRow(missing, 0);
        QTest::keyClick(missing, Qt::Key_Return);
        QCOMPARE(find<QLineEdit>("headword")->text(), "large");
    }

    void optionsRescoreWithoutReadingAgain()
    {
        openHandExample();
        const auto corpus = study().corpora[0].corpus;
        choose(find<QComboBox>("estimator"), "Frequency");
        finish();
        COMPARE_NEAR(study().comparison->corpora[0].scores[0].breadth2, 2.0 / 3, 1e-12);
        QCOMPARE(study().corpora[0].corpus, corpus);

        clickRow(find<QListWidget>("corpusList"), 1);
        click(find<QPushButton>("editCorpus"));
        enter(find<QLineEdit>("filePatterns"), "READ*");
        activate(*m_window);
        finish();
        QCOMPARE(study().corpora[1].corpus->wordCount(), 3U);
    }

    void theOptionsDialogKeepsWhatItDoesNotShow()
    {
        openHandExample();
        m_window->thesauriDocument().editRequest([](LexicalRequest& request) {
            request.thesauri[0].encoding = request.corpora[0].encoding = "KOI8-R";
        });
        for (const char* kind : {"Thesaurus", "Corpus"}) {
            finish();
            clickRow(find<QListWidget>(qPrintable(QString(kind).toLower() + "List")), 0);
            click(find<QPushButton>(qPrintable(QString("edit") + kind)));
            enter(shown<QLineEdit>(*m_window, "sourceName"), "Mine");
        }
        finish();
        QCOMPARE(study().request.corpora[0].name, "Mine");
        QCOMPARE(study().request.thesauri[0].encoding, "KOI8-R");
        QCOMPARE(study().request.corpora[0].encoding, "KOI8-R");
    }

    void failureAndCancelLeaveWhatWasOpen()
    {
        openHandExample();
        const ComparisonPointer before = study().comparison;
        click(find<QCheckBox>("partsOfSpeech"));
        finish();
        VERIFY_CONTAINS(messageOf(*m_window), "“pets” is not tagged");
        QVERIFY(!find<QCheckBox>("partsOfSpeech")->isChecked());
        m_window->thesauriDocument().openExample();
        m_window->thesauriDocument().jobs().cancel();
        QCOMPARE(study().comparison, before);
        QCOMPARE(find<QListWidget>("thesaurusList")->count(), 2);
    }

    void moreThanThreeThesauriGiveAnUpSetPlot()
    {
        openHandExample();
        addTwoThesauri();
        QCOMPARE(study().thesauri[3].source.name, "A (2)");
        clickTab(*m_window, "Overlaps");
        // Only B has three pairs; both copies of A have two; then big → large, and big → vast.
        QCOMPARE(figure("sharedPairs").tiles.size(), 4U);
        QCOMPARE(figure("sharedPairs").nameOf(0) + figure("sharedPairs").detailsOf(0), "only B3");
        QCOMPARE(find<TablePanel>("pairOverlaps")->model().rowCount(), 4);
    }

    void everyPageSurvivesTheRemovalOfEverything()
    {
        openHandExample();
        addTwoThesauri();
        activate(*m_window);
        for (const char* list : {"corpusList", "thesaurusList"}) {
            for (int left = find<QListWidget>(list)->count(); left > 0; --left) {
                for (const char* tab : {"Scores", "Measures", "Plots", "Overlaps", "Corpora",
                                        "Headwords", "Improve", "Review"}) {
                    clickTab(*m_window, tab);
                }
                clickRow(find<QListWidget>(list), 0);
                QTest::keyClick(find<QListWidget>(list), Qt::Key_Delete);
                finish();
            }
        }
        QVERIFY(study().isEmpty());
    }

    void aSolrFileIsSavedWithTheRulesThatItHasGained()
    {
        clickTab(*m_window, "Thesauri");
        const QString solr =
            m_scratch.write("shop.txt", "# Shop\nBig => large, vast\nsofa, couch\n");
        m_window->thesauriDocument().editRequest([&](LexicalRequest& request) {
            request = {{{solr}}, {{{m_scratch.path("pets.txt")}}}, {}, {}};
        });
        finish();
        clickTab(*m_window, "Improve");
        QTRY_VERIFY(find<QLabel>("pruningSummary")->text().contains("whole entries"));
        m_scratch.write("shop.txt", "# Shop\nteh => the\nBig => large, vast\nsofa, couch\n");
        click(find<QPushButton>("savePruned"));
        QCOMPARE(saved("shop_usual.txt"), "# Shop\nteh => the\nBig => large, vast\n");
        enter(find<QDoubleSpinBox>("prunedSizeValue"), "1");
        VERIFY_CONTAINS(find<QLabel>("pruningSummary")->text(), "rules that apply");
        click(find<QPushButton>("savePruned"));
        QCOMPARE(saved("shop_pruned.txt"), "# Shop\nteh => the\nBig => large\n");
    }

    // The sizes of WordNet and Aiksaurus, and Austen's six novels, as other programs count them.
    void theExampleOpens()
    {
        clickTab(*m_window, "Thesauri");
        click(find<QPushButton>("openThesauriExample"));
        finish();
        QCOMPARE(study().thesauri[0].thesaurus->sizeByPartOfSpeech()->pairs, 306'492U);
        QCOMPARE(study().thesauri[1].thesaurus->size().pairs, 1'431'518U);
        QCOMPARE(study().corpora[0].corpus->documents.size(), 6U);
        QCOMPARE(study().warnings, QStringList());
    }

    void theCommandGivesTheSameForAnyThreads()
    {
        const ProgramResult run =
            runProgram(handArguments()
                       << "--threads=1" << "--headword=BIG" << "--prune=1" << "--fittest-corpus=2"
                       << "--out" << m_scratch.path("out") << "--figures=svg"
                       << "--tables=tsv,tex");
        QCOMPARE(run.status, 0);
        const QJsonValue json = run.json();
        COMPARE_NEAR(json["corpora"][0]["thesauri"][1]["breadth2"].toDouble(), 53.0 / 78, 1e-14);
        COMPARE_NEAR(json["corpora"][0]["breadth2_ceiling"].toDouble(), 5.0 / 6, 1e-14);
        COMPARE_NEAR(json["distances"][0]["manhattan"].toDouble(), 31.0 / 13, 1e-14);
        COMPARE_NEAR(json["headwords"][0]["synonyms"][0]["p"][0].toDouble(), 4.0 / 13, 1e-14);
        COMPARE_NEAR(json["pruned"][0]["breadth2"].toDouble(), 15.0 / 26, 1e-14);
        QCOMPARE(json["corpora"][0]["tokens"], 24);
        QCOMPARE(json["overlaps"][0]["headwords"], 2);
        QCOMPARE(m_scratch.read("out/thesaurus1_A_pruned.tsv"), "headword\tsynonym\nbig\thuge\n");
        VERIFY_CONTAINS(QString(m_scratch.read("out/corpus_tree.svg")), "dogs</text>");
        QCOMPARE(runProgram(handArguments() << "--threads=5").json()["corpora"], json["corpora"]);

        // Its table of probabilities stands in for the text.
        const QJsonValue again =
            runProgram(handArguments()
                       << "--corpus" << m_scratch.path("out/corpus1_pets_probabilities.tsv"))
                .json();
        COMPARE_NEAR(again["distances"][1]["manhattan"].toDouble(), 0, 1e-14);
        COMPARE_NEAR(again["corpora"][2]["thesauri"][1]["breadth2"].toDouble(), 53.0 / 78, 1e-14);
    }

    void pruningKeepsWhatItCouldNotScore()
    {
        const QString solr =
            m_scratch.write("it.txt", "IT, information technology\r\nbig => large, vast, huge");
        const ProgramResult run =
            runProgram({"thesauri", "--thesaurus", solr, "--corpus", m_scratch.path("pets.txt"),
                        "--prune=2", "--out", m_scratch.path("it")});
        VERIFY_CONTAINS(run.errors, "2 pairs with a stop word");
        QCOMPARE(m_scratch.read("it/thesaurus1_it_pruned_solr.txt"),
                 "IT, information technology\r\nbig => large, huge");
        QCOMPARE(m_scratch.read("it/thesaurus1_it_pruned.tsv"),
                 "headword\tsynonym\nbig\thuge\nbig\tlarge\ninformation technology\tIT\n"
                 "IT\tinformation technology\n");
        QCOMPARE(runProgram({"inspect", solr, "--format=json"}).json()["pairs"], 5);
    }

    void theCommandsTellMisuseFromBadInput()
    {
        QCOMPARE(runProgram({"thesauri", "--corpus", m_scratch.path("pets.txt")}).status, 2);
        QCOMPARE(runProgram(handArguments() << "--stem=klingon").status, 2);
        QCOMPARE(runProgram(handArguments() << "--beta=1,3").status, 2);
        QCOMPARE(runProgram(handArguments() << "--beta=0,2").status, 2);
        QCOMPARE(runProgram(handArguments() << "--stop-words=turkish").status, 2);
        QCOMPARE(runProgram(handArguments() << "--corpus=absent").status, 1);
        const auto inspected = [&](const char* name) {
            return runProgram({"inspect", m_scratch.path(name), "--format=json"}).json();
        };
        QCOMPARE(inspected("B.tsv")["kind"], "thesaurus");
        QCOMPARE(inspected("B.tsv")["headwords"], 4);
        QCOMPARE(inspected("dogs")["kind"], "corpus");
        QCOMPARE(inspected("dogs")["skipped"].toArray().size(), 1);
    }
};

QTEST_MAIN(TestThesauriWorkspace)

} // namespace test_thesauri_workspace

#include "test_thesauri_workspace.moc"
