// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/core/strings.h"
#include "model/io/input_recipe.h"
#include "model/results/commands/shared_reading.h"
#include "model/results/commands/shell_command.h"
#include "model/statmech/size/size_study.h"

namespace termfield {

/// A command line for a POSIX shell, in the making.
class CommandText
{
    Q_DECLARE_TR_FUNCTIONS(CommandText)

public:
    /// What is handed to others should not tell where the files lie.
    enum class Paths { Absolute, NamesOnly };

    // Each reproduces what a workspace shows, or says why it cannot.

    /// `more` are further words for a command that analyses annotations.
    static ShellCommand analyze(const Inputs& inputs, const AnalysisOptions& options, Paths paths,
                                const QString& command = u"analyze"_s,
                                const QStringList& more = {});
    static ShellCommand compare(const Inputs& before, const AnalysisOptions& optionsBefore,
                                const Inputs& after, const AnalysisOptions& optionsAfter,
                                Paths paths);
    static ShellCommand optimalSize(const SizeStudy& study, std::span<const double> pinnedLambdas);
    static ShellCommand thesauri(const LexicalStudy& study, double beta, Paths paths);

private:
    CommandText(const QString& command, Paths paths)
        : m_words{u"termfield"_s, command}, m_paths(paths)
    {
    }

    /// As one word for the shell.
    static QString quoted(const QString& word);
    static ShellCommand inspect(const Inputs& inputs, const AnalysisOptions& options, Paths paths);

    QString pathOf(const QString& path);
    void add(const QString& word);
    /// These three add nothing for an empty value.
    void add(const QString& option, const QString& value);
    void add(const QString& option, std::span<const std::string> values);
    void add(const QString& option, std::optional<double> value, std::optional<double> usual = {});
    void addReading(const SharedReading& reading, const InputRecipe& recipe,
                    const QString& ontologyOption);
    void addModel(const AnalysisOptions& options, const InputRecipe& recipe);
    /// The filters and masks as a command can take them. `ontologies` ends with their own.
    AnalysisOptions expressible(AnalysisOptions options,
                                const std::vector<const Ontology*>& ontologies);
    void addFilters(const AnalysisOptions& options, const QString& start);
    ShellCommand finish(const Checksums& checksums = {}) const;

    QStringList m_words;
    Paths m_paths;
    QStringList m_files; ///< Those that it names.
    QStringList m_obstacles;
};

} // namespace termfield
