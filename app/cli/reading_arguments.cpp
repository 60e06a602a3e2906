// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/reading_arguments.h"

#include "model/settings/input_options.h"

namespace termfield {

void ReadingArguments::declare(CLI::App& command, bool withFormats)
{
    const QString group = tr("Reading");
    FileChoices unused;
    m_options.declare(command, inputOptions(unused), group);
    addOption(command, "--import", m_imports, "FILE",
              tr("A local copy of one of the ontology's imports; may be repeated"))
        ->group(group.toStdString());
    const auto addFormat = [&](const char* flag, std::string& format, bool isOntology,
                               const QString& help) {
        QStringList names = FileFormat::names();
        names.removeIf([&](const QString& name) {
            return isOntologyFormat(*FileFormat::named(name)) != isOntology;
        });
        addOption(command, flag, format, "", help)
            ->check(CLI::IsMember(toStdStrings(names)))
            ->group(group.toStdString());
    };
    if (withFormats) {
        addFormat("--ontology-as", m_ontologyFormat, true, tr("The format of the first file"));
        addFormat("--annotations-as", m_annotationFormat, false, tr("The format of the others"));
    }
    m_options.declareSingleInputs(command, group);
}

ReadingChoices ReadingArguments::choicesFor(const QStringList& paths,
                                            const OptionArguments& side) const
{
    ReadingChoices choices;
    choices.importPaths = toPaths(m_imports);
    for (const QString& path : paths + choices.importPaths) {
        FileChoices& file = choices.files[path];
        const OptionList options = inputOptions(file);
        if (paths.contains(path)) {
            file.format = FileFormat::named(
                toQString(path == paths.front() ? m_ontologyFormat : m_annotationFormat));
            m_options.applyTo(options);
            side.applyTo(options);
        }
        m_options.applyToInput(options, path);
        side.applyToInput(options, path);
    }
    return choices;
}

void ReadingArguments::checkInputs(const QStringList& paths, const OptionArguments& side) const
{
    choicesFor(paths, side);
    m_options.checkInputs();
    side.checkInputs();
}

} // namespace termfield
