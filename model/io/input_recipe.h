// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"

#include <variant>

namespace termfield {

/// An InputRecipe is the paths and choices from which some Inputs can be read again.
struct InputRecipe {
    QStringList paths; ///< The ontology first.
    ReadingChoices choices;
    QString classPath;

    /// The paths, followed by those of the imports and the classes.
    QStringList allPaths() const;
    bool operator==(const InputRecipe&) const = default;
};

/// The recipe of the inputs. Simulated inputs come from no files, and have none.
std::optional<InputRecipe> recipeOf(const Inputs& inputs);

/// Like loadInputs(), and with the files' checksums.
Inputs loadRecipe(const InputRecipe& recipe, const Inputs* current = nullptr,
                  const Progress& progress = {});

/// Like loadRecipe(), for a caller that can ask the user: where a file can be read in several ways,
/// the result is the question and not an error.
std::variant<Inputs, ReadingQuestion> loadOrAsk(const InputRecipe& recipe, const Inputs* current,
                                                const Progress& progress);

} // namespace termfield
