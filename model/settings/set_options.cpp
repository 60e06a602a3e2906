// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/set_options.h"

#include "model/core/strings.h"
#include "model/io/set_files.h"
#include "model/settings/option_types.h"

namespace termfield {
namespace {

class SetOptions
{
    Q_DECLARE_TR_FUNCTIONS(SetOptions)

public:
    static OptionList declare(SetChoices& choices);

private:
    static SetFile parseFile(const QString& pair);
    static Option filesOption(std::vector<SetFile>& files, const OptionNames& names);
};

SetFile SetOptions::parseFile(const QString& pair)
{
    SetFile file{pair.section(u'=', 0, 0), pair.section(u'=', 1)};
    if (file.path.isEmpty()) {
        throw UsageError(tr("--set takes NAME=FILE, not “%1”.").arg(pair));
    }
    if (const QString problem = setNameProblem(file.set); !problem.isEmpty()) {
        throw UsageError(problem);
    }
    return file;
}

Option SetOptions::filesOption(std::vector<SetFile>& files, const OptionNames& names)
{
    return {names, Option::Kind::Repeated,
            [&files] {
                QStringList pairs;
                for (const SetFile& file : files) {
                    pairs << file.set + u'=' + file.path;
                }
                return pairs;
            },
            [&files](const QStringList& pairs) {
                files.clear();
                std::ranges::transform(pairs, std::back_inserter(files), parseFile);
            },
            [&files](ProjectFields& fields, const char* key) {
                fields.objects(key, files, [](ProjectFields& inner, SetFile& file) {
                    inner.field("name", file.set);
                    inner.field("path", file.path);
                });
            }};
}

OptionList SetOptions::declare(SetChoices& choices)
{
    return {
        filesOption(choices.files,
                    {"sets", "set", "NAME=FILE",
                     tr("Add a set, such as a species; a repeated name adds a file to it")}),
        textOption(choices.mainName,
                   {"main_set", "main-set", "NAME", tr("The name of the files without a set")}),
        textOption(
            choices.splitBy,
            {"split_by", "split-by", "COLUMN",
             tr("Make a set of each taxon, source or value of another column in those files")}),
        textOption(choices.species,
                   {"species", "species", "ID",
                    tr("The taxon of the files without a set; by default that of their rows")}),
        listOption(choices.taxa,
                   {"set_taxa", "set-taxon", "NAME=ID",
                    tr("The taxon of a named set; by default that of its rows")},
                   Option::Kind::Repeated),
        listOption(choices.constraintPaths,
                   {"constraints", "constraints", "FILE",
                    tr("Taxon constraints, a taxonomy or unions of taxa; may be repeated")},
                   Option::Kind::Repeated),
    };
}

} // namespace

OptionList setOptions(SetChoices& choices)
{
    return withDefaults(choices, SetOptions::declare);
}

} // namespace termfield
