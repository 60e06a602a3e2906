// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/output.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/io/file_identity.h"
#include "model/io/output_file.h"
#include "model/results/study_warnings.h"
#include "model/results/table_export.h"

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
namespace {

/// Qt escapes the controls below the space, but terminals obey those from U+007F to U+009F too.
QByteArray withControlsEscaped(const QByteArray& json)
{
    QByteArray escaped;
    qsizetype copied = 0;
    for (qsizetype at = 1; at < json.size(); ++at) {
        // In UTF-8 the controls from U+0080 to U+009F are their own number after the byte C2.
        const auto byte = static_cast<unsigned char>(json[at]);
        if (byte == 0x7F || (json[at - 1] == '\xC2' && byte <= 0x9F)) {
            escaped += json.sliced(copied, at - copied - (byte == 0x7F ? 0 : 1)) + "\\u00" +
                       QByteArray::number(byte, 16);
            copied = at + 1;
        }
    }
    return copied == 0 ? json : escaped + json.sliced(copied);
}

} // namespace

Output::Output(CommonOptions options)
    : m_options(std::move(options)), m_showsProgress(isatty(fileno(stderr)) != 0)
{
    if (m_options.outFolder) {
        m_folder.emplace(toPaths({*m_options.outFolder}).front(), toQString(m_options.command));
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

void Output::warn(const QStringList& warnings)
{
    m_warnings << withoutFolders(warnings, m_options.inputPaths);
    clearProgress();
    for (const QString& warning : warnings) {
        std::cerr << tr("warning: %1").arg(withoutControls(warning)).toStdString() << '\n';
    }
}

void Output::writeFile(const QString& name, const QByteArray& content)
{
    if (m_folder) {
        m_folder->add(name, content);
    }
}

void Output::writeNamedFile(const QString& path, const QByteArray& content)
{
    if (!findInputFile(path, m_options.inputPaths).isEmpty()) {
        throw Failure(
            located(QDir::toNativeSeparators(path), 0,
                    OutputFolder::tr("this is an input, and a result would replace it.")));
    }
    if (const QFileInfo file(path); m_folder && isSameFile(file.path(), m_folder->path())) {
        m_folder->add(file.fileName(), content);
    } else {
        m_namedFiles[path] = content;
    }
}

void Output::writeTable(const QString& prefix, const Table& table)
{
    if (writesFiles()) {
        for (const QString& suffix : toQStringList(m_options.tableFormats)) {
            writeFile(prefix + table.name + u'.' + suffix,
                      exportedTable(table, table.allRows(), suffix, m_warnings));
        }
    }
}

void Output::writeFigure(const FigureMaker& makeFigure)
{
    if (m_options.figureFormats.empty()) {
        return;
    }
    const auto figure = std::make_shared<Figure>(makeFigure(fileLocale()));
    figure->provenance.prepend(warningLines(m_warnings));
    const ChartState state = homeState(figure);
    for (const FigureFormat format : figureFormats) {
        if (state.figure->emptyMessage.isEmpty() &&
            std::ranges::count(m_options.figureFormats, suffixOf(format).toStdString()) > 0) {
            writeFile(state.figure->name + u'.' + suffixOf(format),
                      renderFigure(state, format, m_options.figure));
        }
    }
}

void Output::finish(const QJsonObject& summary, const QString& text)
{
    const QByteArray json =
        needsJson() ? withControlsEscaped(QJsonDocument(summary).toJson()) : QByteArray();
    if (m_folder) {
        m_folder->add(u"summary.json"_s, json);
        m_folder->check(m_options.inputPaths);
    }
    for (const auto& [path, content] : m_namedFiles) {
        termfield::writeFile(path, content);
    }
    clearProgress();
    for (const QString& note : m_folder ? m_folder->commit(m_options.inputPaths) : QStringList()) {
        std::cerr << withoutControls(note).toStdString() << '\n';
    }
    const QByteArray printed =
        m_options.format == "json" ? json : withoutControls(text, u"\n").trimmed().toUtf8() + '\n';
    std::cout.write(printed.constData(), printed.size()).flush();
    if (!std::cout) {
        throw Failure(tr("Standard output cannot be written."));
    }
}

} // namespace termfield
