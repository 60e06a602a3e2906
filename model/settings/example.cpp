// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/example.h"

#include "model/core/strings.h"

#include <QCoreApplication>

namespace termfield {

QStringList examplePaths()
{
    return {u":/example/go.obo.zst"_s, u":/example/human.gaf.zst"_s};
}

SetFile exampleSet()
{
    return {u"Swiss-Prot"_s, u":/example/swiss-prot.tsv.zst"_s};
}

InputRecipe exampleRecipe()
{
    InputRecipe recipe{examplePaths(), {}, {}};
    recipe.choices.sets.files = {exampleSet()};
    return recipe;
}

QString exampleCredit()
{
    return QCoreApplication::translate(
        "Example",
        "The example is the Gene Ontology with its human annotations (2022), by the Gene "
        "Ontology Consortium, CC BY 4.0, exported from Bioconductor. Beside them stand the counts "
        "of all species in Swiss-Prot (2014), by the UniProt Consortium, CC BY 4.0.");
}

} // namespace termfield
