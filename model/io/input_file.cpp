// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/input_file.h"

#include "model/core/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace termfield {

InputFile::InputFile(QString filePath, FileChoices fileChoices)
    : path(std::move(filePath)), name(QDir::toNativeSeparators(path)),
      choices(std::move(fileChoices))
{
    if (const auto folderFormat = detectFolderFormat(path, choices.format)) {
        format = *folderFormat;
        return;
    }
    reader = std::make_unique<LineReader>(ByteSource(path, choices.sheet), choices.encoding);
    name = reader->name();
    static const QRegularExpression dated(
        uR"(^[!#]\s*(?:date[- ]generated|generated|version|date):\s*(\S.{0,39}))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    version = withoutControls(dated.match(toQString(reader->head().substr(0, 4096))).captured(1))
                  .trimmed();
    if (choices.format) {
        requireData(*reader);
    }
    format = choices.format ? *choices.format : detectFormat(*reader);
}

SourceFile InputFile::source(const QStringList& otherNotes,
                             std::optional<ReadingQuestion> question) const
{
    if (question) {
        question->path = path;
    }
    return {path,
            name,
            format,
            (reader ? reader->notes().messages() : QStringList()) + otherNotes,
            std::move(question),
            version};
}

std::vector<ColumnChoice> InputFile::chosenColumns() const
{
    std::vector<ColumnChoice> columns = choices.columns;
    std::erase_if(columns, [this](const ColumnChoice& choice) {
        return choice.role != ColumnRole::Ignored &&
               describesOntology(choice.role) != (format == FileFormat::ParentTable);
    });
    return columns;
}

} // namespace termfield
