// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/reading_arguments.h"
#include "model/io/input_recipe.h"
#include "model/statmech/analysis_options.h"

namespace termfield {

/// AnalysisArguments holds what analyze, report and compare share: how to read the files, and what
/// to fit.
class AnalysisArguments
{
    Q_DECLARE_TR_FUNCTIONS(AnalysisArguments)

public:
    /// The files as positional arguments, and --example.
    void declareFiles(CLI::App& command);
    void declare(CLI::App& command);
    const ReadingArguments& reading() const { return m_reading; }

    // These throw UsageError and Failure. A `side` of a comparison adds its own options.
    void checkUsage() const;
    /// Those of declareFiles().
    QStringList paths() const;
    InputRecipe recipeFor(const QStringList& paths,
                          const OptionArguments& side = OptionArguments()) const;
    /// The same, for inputs that will be analysed under these filters alone.
    InputRecipe filteredRecipeFor(const QStringList& paths) const;
    /// Checksums take time, so they are made only where they are recorded.
    Inputs read(const InputRecipe& recipe, bool withChecksums, const Progress& progress) const;
    /// Each term and subset that they name must be in one of the ontologies, which end with the
    /// one to be analysed.
    AnalysisOptions options(const CommonOptions& common,
                            const std::vector<const Ontology*>& ontologies,
                            const OptionArguments& side = OptionArguments()) const;

private:
    /// The options without filters and masks, and the path of the classes.
    std::pair<AnalysisOptions, QString> model() const;
    const AnalysisOptions& filtered() const;
    static void applyFilters(const OptionArguments& arguments, AnalysisOptions& options);
    static void checkNames(const AnalysisOptions& options,
                           const std::vector<const Ontology*>& ontologies);

    OptionArguments m_options;
    ReadingArguments m_reading;
    std::vector<std::string> m_files;
    bool m_example = false;
    /// Made once, since a list of objects may come from a pipe.
    mutable std::optional<AnalysisOptions> m_filtered;
};

} // namespace termfield
