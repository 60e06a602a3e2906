// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/output_file.h"
#include "tests/support/fixtures.h"

#include <QDir>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace test_output_file {

using namespace termfield;
using namespace termfield::testing;

class TestOutputFile : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void aFailedWriteLeavesNothingBehind()
    {
        VERIFY_CONTAINS(failureOf([&] { writeFile(m_scratch.path("missing/out.tsv"), "x"); }),
                        "out.tsv: cannot be written");
        writeFile(m_scratch.write("out.tsv", "old and long"), "new");
        QCOMPARE(m_scratch.read("out.tsv"), "new");
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        QDir().mkpath(m_scratch.path("full"));
        const QString path = m_scratch.write("full/out.tsv", "old");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{1000, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString failure = failureOf([&] { writeFile(path, QByteArray(2000, 'x')); });
        setrlimit(RLIMIT_FSIZE, &before);
        VERIFY_CONTAINS(failure, "out.tsv: cannot be written");
        QCOMPARE(m_scratch.read("full/out.tsv"), "old");
        QCOMPARE(QDir(m_scratch.path("full")).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"out.tsv"});
    }

    void aReadOnlyFolderLeavesTheOldFileWhole()
    {
        QDir().mkpath(m_scratch.path("locked"));
        const QString path = m_scratch.write("locked/out.tsv", "old");
        QFile::setPermissions(m_scratch.path("locked"), QFile::ReadOwner | QFile::ExeOwner);
        // Permissions do not bind root.
        constexpr uid_t nobody = 65534;
        const bool wasRoot = geteuid() == 0 && seteuid(nobody) == 0;
        const QString failure = failureOf([&] { writeFile(path, "new"); });
        QVERIFY(!wasRoot || seteuid(0) == 0);
        QFile::setPermissions(m_scratch.path("locked"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(failure, "out.tsv: cannot be written");
        QCOMPARE(m_scratch.read("locked/out.tsv"), "old");
    }

    void aNameFromAFileCannotLeaveItsFolder() { QCOMPARE(safeFileName("../a b/c"), "___a_b_c"); }
};

QTEST_GUILESS_MAIN(TestOutputFile)

} // namespace test_output_file

#include "test_output_file.moc"
