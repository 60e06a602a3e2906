// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/statmech/gas/count_scatter.h"
#include "model/statmech/gas/excerpt.h"
#include "model/statmech/gas/experiment.h"

#include <QCoreApplication>

namespace termfield {

class GasFigures;

/// A GasPlot is an entry in the registry of the Classroom's views.
struct GasPlot {
    enum class Subject {
        Tree,    ///< Its items are columns too, and it stays the same while the particles move.
        Cells,   ///< Its items are the cells of the excerpt, numbered row by row.
        Columns, ///< Its items are the columns of the excerpt, and a click chooses that term.
        Gas,
        Setup,    ///< It stays the same while the particles move.
        RealData, ///< It needs GasScene::real.
    };

    const char* key; ///< In lesson files.
    QString title;
    Figure (GasFigures::*draw)() const;
    Subject subject;
    /// The sweeps after which simulate writes it; nothing if it never does.
    std::optional<std::size_t> leastSweepsToWrite = {};

    bool moves() const { return subject > Subject::Tree && subject < Subject::Setup; }
};

/// What the Classroom knows beyond its experiment.
struct GasScene {
    std::optional<std::size_t> column = {}; ///< The chosen term, in the excerpt.
    std::optional<std::size_t> row = {};    ///< The object whose path is shown.
    double temperature = infinity;
    const RealCounts* real = nullptr;
};

/// The figures of a simulated gas, for the window and the command line. They copy what they show,
/// so they stay valid while the gas moves on.
class GasFigures
{
    Q_DECLARE_TR_FUNCTIONS(GasFigures)

public:
    GasFigures(const Experiment& experiment, const Excerpt& excerpt, const GasScene& scene,
               const QLocale& locale)
        : m_experiment(experiment), m_excerpt(excerpt), m_scene(scene), m_locale(locale)
    {
    }

    /// The registry of views, in the order of their list (average_figures.cpp).
    static std::vector<GasPlot> plots();
    /// The entry with that key, which must exist.
    static GasPlot plot(const QString& key);

private:
    // The two halves of Fig. 2 (lattice_figures.cpp).
    Figure start(const char* name, const QString& title) const;
    Axis termAxis() const;
    QStringList termNames() const;
    void addTreeNode(Figure& figure, std::size_t column, QPointF at, bool isOnPath) const;
    Figure tree() const;
    Figure lattice() const;

    // Averages beside their exact values (average_figures.cpp).
    struct Comparison {
        std::optional<double> measured;
        std::optional<double> exact;
    };
    /// The label of a theoretical curve, which says so if a coupling makes it inexact.
    static QString theoryLabel(const QString& symbolHtml, bool ignoresCoupling);
    QString theoryLabel(const QString& symbolHtml) const;
    /// Adds a point and a level line for each column.
    Figure byTerm(Figure figure, const QString& symbolHtml,
                  const std::function<Comparison(Node)>& compare) const;
    Figure occupancy() const;
    Figure counts() const;
    Figure variance() const;
    Figure pairs() const;
    Figure zipf() const;
    Figure growth() const;
    Figure energy() const { return history(true); }
    Figure entropy() const { return history(false); }
    Figure history(bool isEnergy) const;

    // Curves over mu and T (response_figures.cpp).
    Figure response(Figure figure, GasResponse::Points GasResponse::* curve) const;
    Figure fermi() const;
    Figure heating() const;
    Figure heatCapacity() const;

    // All counts beside a model's band (scatter_figures.cpp).
    Figure scatter(Figure figure, const CountScatter& counts) const;
    Figure spread() const;
    Figure realSpread(const char* name, const QString& title,
                      CountScatter RealCounts::* model) const;
    Figure realUnderPaper() const;
    Figure realUnderRandomField() const;

    const Experiment& m_experiment;
    const Excerpt& m_excerpt;
    GasScene m_scene;
    QLocale m_locale;
};

} // namespace termfield
