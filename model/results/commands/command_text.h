// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/input_recipe.h"
#include "model/results/commands/command_writer.h"
#include "model/results/thesauri/lexical_study.h"
#include "model/statmech/analysis_options.h"
#include "model/statmech/size/staircase.h"

namespace termfield {

/// CommandText gives the command that reproduces what a workspace shows, or says why none does.
class CommandText
{
    Q_DECLARE_TR_FUNCTIONS(CommandText)

public:
    using Paths = CommandWriter::Paths;

    /// The command that analyses these inputs, with the further words in `more`.
    static ShellCommand analyze(const Inputs& inputs, const AnalysisOptions& options, Paths paths,
                                const QString& command = u"analyze"_s,
                                const QStringList& more = {});
    static ShellCommand compare(const Inputs& before, const AnalysisOptions& optionsBefore,
                                const Inputs& after, const AnalysisOptions& optionsAfter,
                                Paths paths);
    static ShellCommand optimalSize(SizeSettings settings, double logObjects,
                                    std::span<const double> pinnedLambdas);
    static ShellCommand thesauri(const LexicalStudy& study, std::vector<double> betas, Paths paths);

private:
    static ShellCommand inspect(const Inputs& inputs, AnalysisOptions options, Paths paths);
    /// The filters and masks as a command can take them. `ontologies` ends with their own.
    static AnalysisOptions expressible(CommandWriter& line, AnalysisOptions options,
                                       const std::vector<const Ontology*>& ontologies);
};

} // namespace termfield
