// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/output.h"

#include "model/io/output_file.h"
#include "model/io/text.h"
#include "model/qt/table_export.h"

#include <QDir>
#include <QJsonDocument>

#include <atomic>
#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace termfield {

Output::Output(CommonOptions options)
    : m_options(std::move(options)), m_showsProgress(isatty(fileno(stderr)) != 0)
{
    if (writesFiles()) {
        makeFolder(QFile::decodeName(m_options.outFolder->c_str()));
    }
}

Output::~Output()
{
    clearProgress();
}

Progress Output::progress() const
{
    if (!m_showsProgress) {
        return {};
    }
    const auto shown = std::make_shared<std::atomic<int>>(0);
    return {{}, [shown](double fraction) {
                const int percent = static_cast<int>(100 * fraction);
                if (percent > *shown) {
                    *shown = percent;
                    std::cerr << "\r" + std::to_string(percent) + "%";
                }
            }};
}

void Output::clearProgress() const
{
    if (m_showsProgress) {
        std::cerr << "\r    \r";
    }
}

void Output::warn(const QStringList& warnings) const
{
    clearProgress();
    for (const QString& warning : warnings) {
        std::cerr << tr("warning: %1").arg(warning).toStdString() << '\n';
    }
}

void Output::writeFile(const QString& name, const QByteArray& content) const
{
    if (writesFiles()) {
        termfield::writeFile(QDir(QFile::decodeName(m_options.outFolder->c_str())).filePath(name),
                             content);
    }
}

void Output::writeTable(const QString& prefix, const Table& table) const
{
    if (writesFiles()) {
        for (const QString& suffix : toQStringList(m_options.tableFormats)) {
            writeFile(prefix + table.name + u'.' + suffix,
                      exportedTable(table, table.allRows(), suffix));
        }
    }
}

void Output::writeFigure(const std::function<Figure()>& makeFigure) const
{
    if (m_options.figureFormats.empty()) {
        return;
    }
    const ChartState state = homeState(std::make_shared<Figure>(makeFigure()));
    for (const FigureFormat format : figureFormats) {
        if (state.figure->emptyMessage.isEmpty() &&
            std::ranges::count(m_options.figureFormats, suffixOf(format).toStdString()) > 0) {
            writeFile(state.figure->name + u'.' + suffixOf(format),
                      renderFigure(state, format, m_options.figure));
        }
    }
}

void Output::finish(const QJsonObject& summary, const QString& text) const
{
    const QByteArray json = QJsonDocument(summary).toJson();
    writeFile(u"summary.json"_s, json);
    clearProgress();
    std::cout << (m_options.format == "json" ? json.toStdString()
                                             : text.trimmed().toStdString() + '\n')
              << std::flush;
    if (!std::cout) {
        throw Failure(tr("Standard output cannot be written."));
    }
}

} // namespace termfield
