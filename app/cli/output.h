// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/options.h"
#include "model/io/output_folder.h"
#include "model/results/table.h"
#include "model/support/progress.h"

#include <QJsonObject>

namespace termfield {

/// An Output sends a command's results to standard output and error, and to the folder of --out. No
/// file is written before finish(). Failures to write are thrown as Failure.
class Output
{
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    explicit Output(CommonOptions options);
    ~Output();

    /// A Progress that shows a percentage on standard error, if that is a terminal.
    Progress progress() const;
    /// Prints the warnings. The tables and figures that follow carry them too, where their format
    /// can.
    void warn(const QStringList& warnings);
    /// Protects files that are read although no argument names them from being replaced.
    void addInputs(const QStringList& paths) { m_options.inputPaths << paths; }

    bool writesFiles() const { return m_folder.has_value(); }
    bool needsJson() const { return writesFiles() || m_options.format == "json"; }
    // These do nothing unless the options ask for such files.
    void writeFile(const QString& name, const QByteArray& content);
    void writeTable(const QString& prefix, const Table& table);
    /// A figure with nothing to show is passed over.
    void writeFigure(const FigureMaker& makeFigure);
    /// For a file whose whole path the user gave. Outside the folder, it may replace any file but
    /// an input.
    void writeNamedFile(const QString& path, const QByteArray& content);

    /// Writes the files and summary.json, and prints one of the two.
    void finish(const QJsonObject& summary, const QString& text);

private:
    void clearProgress() const;

    CommonOptions m_options;
    bool m_showsProgress;
    std::optional<OutputFolder> m_folder;
    std::map<QString, QByteArray> m_namedFiles;
    QStringList m_warnings;
};

/// A column that is only written to files and JSON, and so needs no title or help.
inline Column dataColumn(const char* key, const std::function<QVariant(std::size_t)>& value,
                         Column::Kind kind = Column::Kind::Number)
{
    return {key, {}, {}, kind, value};
}

} // namespace termfield
