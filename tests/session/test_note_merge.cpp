// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/note_merge.h"

#include <QTest>

namespace test_note_merge {

using namespace termfield;

namespace {

/// From text such as "done:Fixed"; empty for no note.
Notes noteFrom(const QString& text)
{
    if (text.isEmpty()) {
        return {};
    }
    const QStringList statuses{"new", "looking", "artefact", "expected", "ticketed", "done"};
    const auto status = static_cast<Note::Status>(statuses.indexOf(text.section(':', 0, 0)));
    return {{"T:1", {"root", status, text.section(':', 1)}}};
}

} // namespace

class TestNoteMerge : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void merges_data()
    {
        QTest::addColumn<QStringList>("baseOursTheirsMerged");
        QTest::addColumn<bool>("isConflict");
        const auto row = [](const char* title, const QStringList& notes, bool isConflict = false) {
            QTest::newRow(title) << notes << isConflict;
        };
        row("we add", {"", "new:a", "", "new:a"});
        row("they add", {"", "", "new:b", "new:b"});
        row("both add the same", {"", "done:a", "done:a", "done:a"});
        row("we edit", {"new:x", "new:a", "new:x", "new:a"});
        row("they edit", {"new:x", "new:x", "new:b", "new:b"});
        row("we delete", {"done:x", "", "done:x", ""});
        row("they delete", {"done:x", "done:x", "", ""});
        row("we delete what they edit", {"done:x", "", "done:b", "done:b"});
        row("they delete what we edit", {"done:x", "done:a", "", "done:a"});
        row("status here, text there", {"new:x", "done:x", "new:b", "done:b"});
        row("both add", {"", "new:a", "new:b", "new:b\n\na"}, true);
        row("both append", {"new:x", "new:x\na", "new:x\nb", "new:x\nb\n\na"}, true);
        row("one is inside the other", {"", "new:No", "new:Not sure", "new:Not sure\n\nNo"}, true);
        row("ours goes on", {"", "new:a\nb", "new:a", "new:a\nb"}, true);
        row("theirs goes on", {"", "new:a", "new:a\nb", "new:a\nb"}, true);
        row("we clear what they edit", {"done:x", "done:", "done:b", "done:b"}, true);
        row("they clear what we edit", {"done:x", "done:a", "done:", "done:a"}, true);
        row("two statuses", {"new:x", "artefact:x", "done:x", "done:x\n\nAlso marked as: Artefact"},
            true);
    }
    void merges()
    {
        QFETCH(QStringList, baseOursTheirsMerged);
        QFETCH(bool, isConflict);
        const auto at = [&](int index) { return noteFrom(baseOursTheirsMerged[index]); };
        const MergedNotes merged = mergeNotes(at(0), at(1), at(2));
        QCOMPARE(merged.notes, at(3));
        QCOMPARE(merged.conflicts, isConflict ? QStringList("T:1") : QStringList());
    }
};

QTEST_GUILESS_MAIN(TestNoteMerge)

} // namespace test_note_merge

#include "test_note_merge.moc"
