// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/input_recipe.h"

#include <future>
#include <thread>

namespace termfield {

QStringList InputRecipe::allPaths() const
{
    return paths + choices.importPaths + choices.sets.paths() +
           (classPath.isEmpty() ? QStringList() : QStringList(classPath));
}

std::optional<InputRecipe> recipeOf(const Inputs& inputs)
{
    if (inputs.paths().contains(QString())) {
        return std::nullopt;
    }
    return InputRecipe{inputs.paths(), inputs.choices,
                       inputs.classFile ? inputs.classFile->path : QString()};
}

Inputs loadRecipe(const InputRecipe& recipe, const Inputs* current, const Progress& progress)
{
    // A file that is refused at once must not wait for its checksum.
    std::packaged_task<Checksums(std::stop_token)> task(
        [paths = recipe.allPaths()](std::stop_token stop) {
            return checksumsOf(paths, Progress(std::move(stop), {}));
        });
    std::future<Checksums> sums = task.get_future();
    const std::jthread summing(std::move(task));

    Inputs inputs = loadInputs(recipe.paths, current, progress, recipe.choices);
    if (!recipe.classPath.isEmpty()) {
        inputs = withClasses(std::move(inputs), recipe.classPath, progress.part(1, 1));
    }
    while (sums.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        progress.throwIfCancelled();
    }
    inputs.checksums.insert(sums.get());
    return inputs;
}

std::variant<Inputs, ReadingQuestion> loadOrAsk(const InputRecipe& recipe, const Inputs* current,
                                                const Progress& progress)
{
    try {
        return loadRecipe(recipe, current, progress);
    } catch (const ChoiceNeeded& needed) {
        return needed.question;
    }
}

} // namespace termfield
