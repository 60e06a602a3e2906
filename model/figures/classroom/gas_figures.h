// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/statmech/gas/excerpt.h"
#include "model/statmech/gas/experiment.h"

#include <QCoreApplication>

namespace termfield {

class GasFigures;

/// A GasPlot is an entry in the registry of the plots that the Classroom shows beside the lattice.
struct GasPlot {
    enum class Subject {
        Columns, ///< Its items are the columns of the excerpt, and a click chooses that term.
        Terms,
        Setup,   ///< It stays the same while the particles move, and simulate does not write it.
        History, ///< It needs several sweeps, and has a place of its own in the window.
    };

    const char* key; ///< In lesson files.
    QString title;
    Figure (GasFigures::*draw)() const;
    Subject subject;
};

/// The figures of a simulated gas, for the window and the command line. They copy what they show,
/// so they stay valid while the gas moves on.
class GasFigures
{
    Q_DECLARE_TR_FUNCTIONS(GasFigures)

public:
    GasFigures(const Experiment& experiment, const Excerpt& excerpt, const QLocale& locale)
        : m_experiment(experiment), m_excerpt(excerpt), m_locale(locale)
    {
    }

    // The two halves of Fig. 2 (lattice_figures.cpp). `row` picks an object of the excerpt.

    /// The top of the graph. Its items are the columns of the excerpt.
    Figure tree(std::optional<std::size_t> row = {}) const;
    /// The lattice of objects and terms. Its items are cells, numbered row by row.
    Figure lattice(std::optional<std::size_t> row = {}) const;

    /// The registry of plots, in the order of their tabs (average_figures.cpp).
    static std::vector<GasPlot> plots();

private:
    Figure start(const char* name, const QString& title) const;
    Axis termAxis() const;
    QStringList termNames() const;
    /// The label of a theoretical curve, which says so if a coupling makes it inexact.
    QString theoryLabel(const QString& symbolHtml) const;
    Figure occupancy() const;
    Figure counts() const;
    Figure zipf() const;
    Figure growth() const;
    Figure energy() const { return history(true); }
    Figure entropy() const { return history(false); }
    Figure history(bool isEnergy) const;

    const Experiment& m_experiment;
    const Excerpt& m_excerpt;
    QLocale m_locale;
};

} // namespace termfield
