// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/sheet/sheet.h"
#include "model/io/input_recipe.h"
#include "model/results/curation/notes.h"
#include "model/results/thesauri/lexical_study.h"
#include "model/results/thesauri/rule_decisions.h"
#include "model/session/classroom/classroom_document.h"
#include "model/statmech/size/staircase.h"

namespace termfield {

/// All that is saved of the workspaces. Data stays in its files.
struct Project {
    static constexpr int formatVersion = 2;
    static constexpr QStringView suffix = u"termfield";

    /// A run as it is saved: how to read its files, its options and its name.
    struct Analysed {
        InputRecipe recipe;
        AnalysisOptions options;
        QString name = {}; ///< If it is empty, the run is named after its files.
    };
    struct Size {
        SizeSettings settings;
        double logObjects = std::log(SizeSettings::usualObjects);
        std::vector<double> pinnedLambdas;
        bool showsOwnData = false;
    };
    /// The page and selection that were shown. A change to them is no unsaved work.
    struct View {
        static constexpr int lastPageOfFormat1 = 4;

        int page = 0;
        QStringList selectedIds;
    };

    std::optional<Analysed> explore;  ///< The current run.
    std::optional<Analysed> baseline; ///< Without a name, only its filter and mask count.
    std::vector<Analysed> runs;       ///< The others.
    Notes notes;
    Size size;
    ClassroomSetup classroom; ///< Without its source.
    bool classroomUsesOntology = false;
    QJsonObject lessons; ///< As ClassroomDocument::lessonState() gives it.
    LexicalRequest thesauri;
    std::vector<double> betas{defaultBeta};
    RuleDecisions ruleDecisions;
    std::vector<Sheet> figures;
    View view;
    Checksums checksums;

    /// The current run, the baseline and the others, as far as there are any.
    std::vector<const Analysed*> allRuns() const;
    std::vector<Analysed*> allRuns();
    /// The files and folders that opening it reads, each once.
    QStringList inputPaths() const;
    /// The lowest format that holds it, so that earlier releases open whatever they can read whole.
    int neededFormat() const;
    /// Changes every path, also of lists whose entries are in the project itself.
    void mapPaths(const std::function<QString(const QString&)>& map);
    /// A sentence for each input whose checksum is not the one that was saved.
    QStringList changeNotices(const Checksums& present) const;
    /// Takes out whatever needs one of these inputs. Notes stay.
    void leaveOut(const QStringList& paths);
};

} // namespace termfield
