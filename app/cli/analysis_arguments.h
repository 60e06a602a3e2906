// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "app/cli/filter_arguments.h"
#include "model/io/input_recipe.h"

namespace termfield {

/// What analyze, report and compare share: how to read the files, and what to fit.
class AnalysisArguments
{
    Q_DECLARE_TR_FUNCTIONS(AnalysisArguments)

public:
    /// The files as positional arguments, and --example.
    void declareFiles(CLI::App& command);
    void declare(CLI::App& command);

    // These throw UsageError and Failure.
    void checkUsage() const;
    /// Those of declareFiles().
    QStringList paths() const;
    InputRecipe recipeFor(const QStringList& paths) const;
    /// The same, for inputs that will be analysed under these filters alone.
    InputRecipe filteredRecipeFor(const QStringList& paths) const;
    /// Checksums take time, so they are made only where they are recorded.
    Inputs read(const InputRecipe& recipe, bool withChecksums, const Progress& progress) const;
    AnalysisOptions options(const CommonOptions& common,
                            const std::vector<const Ontology*>& ontologies) const;

private:
    AnalysisOptions m_options;
    FilterArguments m_filters;
    std::vector<std::string> m_files;
    bool m_example = false;
    ReadingOptions m_reading;
    std::string m_ontologyFormat;
    std::string m_annotationFormat;
    std::string m_prior;
    std::string m_model = "random-field";
    std::optional<std::string> m_classes;
    std::optional<std::uint32_t> m_xmin;
};

} // namespace termfield
