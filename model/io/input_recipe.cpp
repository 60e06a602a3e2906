// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/input_recipe.h"

#include "model/support/ascii.h"

#include <future>
#include <thread>

namespace termfield {

QStringList InputRecipe::allPaths() const
{
    return paths + choices.importPaths +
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
        [paths = recipe.allPaths(), progress](std::stop_token stop) {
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

std::vector<std::string> readObjectList(const QString& path)
{
    LineReader file(path);
    requireData(file);
    std::vector<std::string> objects;
    while (const auto line = file.next()) {
        std::string_view cell = trimmed(*line);
        const bool isQuoted = cell.starts_with('"');
        cell.remove_prefix(isQuoted ? 1 : 0);
        cell = trimmed(cell.substr(0, cell.find_first_of(isQuoted ? "\"" : "\t,;")));
        if (!cell.empty() && !cell.starts_with('#') && !cell.starts_with('!')) {
            objects.emplace_back(cell);
        }
    }
    if (objects.empty()) {
        throw InputError(file.name(), 0,
                         QCoreApplication::translate("ObjectList", "it lists no object."));
    }
    return objects;
}

} // namespace termfield
