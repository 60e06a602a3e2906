// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/options.h"
#include "model/qt/table.h"
#include "model/support/progress.h"

#include <QJsonObject>

namespace termfield {

/// Where a command's results go: standard output and error, and the folder of --out.
/// Failures to write are thrown as Failure.
class Output
{
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    /// Makes the folder at once, so that a bad path shows before the work and not after it.
    explicit Output(CommonOptions options);
    ~Output();

    /// Shown on standard error, if that is a terminal.
    Progress progress() const;
    void warn(const QStringList& warnings) const;

    bool writesFiles() const { return m_options.outFolder.has_value(); }
    // These do nothing unless the options ask for such files.
    void writeFile(const QString& name, const QByteArray& content) const;
    void writeTable(const QString& prefix, const Table& table) const;
    /// A figure with nothing to show is passed over.
    void writeFigure(const std::function<Figure()>& makeFigure) const;

    /// Prints one of the two, and writes summary.json.
    void finish(const QJsonObject& summary, const QString& text) const;

private:
    void clearProgress() const;

    CommonOptions m_options;
    bool m_showsProgress;
};

} // namespace termfield
