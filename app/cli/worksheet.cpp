// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/worksheet.h"

#include "app/cli/output.h"

namespace termfield {
namespace {

class WriteWorksheet
{
    Q_DECLARE_TR_FUNCTIONS(WriteWorksheet)

public:
    void declareOptions(CLI::App& command)
    {
        command
            .add_option("lessons", m_lessons,
                        tr("Lesson files, or the numbers of built-in lessons").toStdString())
            ->type_name("FILE")
            ->required();
        addOption(command, "--output", m_output, "FILE", tr("The PDF to write"))->required();
        command.add_flag("--answers", m_writesAnswers,
                         tr("Write the answer key instead of the questions").toStdString());
        addLanguageOption(command);
    }

    void run() const
    {
        const QString path = toPaths({m_output}).front();
        if (!path.endsWith(u".pdf", Qt::CaseInsensitive)) {
            throw UsageError(tr("--output must end in .pdf."));
        }
        Output output({});
        std::vector<Lesson> lessons;
        for (const QString& name : toPaths(m_lessons)) {
            lessons.push_back(readLesson(lessonPath(name)));
            output.addInputs({name});
            output.warn(lessons.back().problems());
        }
        const auto kind = m_writesAnswers ? WorksheetKind::AnswerKey : WorksheetKind::Questions;
        output.writeNamedFile(path, worksheetPdf(lessons, kind, output.progress()));
        output.finish({}, tr("Wrote %1").arg(path));
    }

private:
    static QString lessonPath(const QString& name)
    {
        bool isNumber = false;
        const int number = name.toInt(&isNumber);
        const QStringList builtIn = builtInLessonPaths();
        if (isNumber && (number < 1 || number > builtIn.size())) {
            throw UsageError(
                tr("The built-in lessons have the numbers 1 to %1.").arg(builtIn.size()));
        }
        return isNumber ? builtIn[number - 1] : name;
    }

    std::vector<std::string> m_lessons;
    std::string m_output;
    bool m_writesAnswers = false;
};

} // namespace

void addWorksheetCommand(CLI::App& app, Command& chosen)
{
    addCommand<WriteWorksheet>(
        app, "worksheet",
        WriteWorksheet::tr("Write lessons of the Classroom as a worksheet, or its answer key"),
        chosen);
}

} // namespace termfield
