// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/statmech/gas/excerpt.h"
#include "model/statmech/gas/experiment.h"

#include <QCoreApplication>

namespace termfield {

/// The plots that the Classroom can show beside the lattice.
enum class GasPlot { Occupancy, Counts, Zipf, Growth, Energy, Entropy };

/// The figures of a simulated gas, for the window and the command line. They copy what they show,
/// so they stay valid while the gas moves on.
class GasFigures
{
    Q_DECLARE_TR_FUNCTIONS(GasFigures)

public:
    GasFigures(const Experiment& experiment, const Excerpt& excerpt)
        : m_experiment(experiment), m_excerpt(excerpt)
    {
    }

    // The two halves of Fig. 2 (lattice_figures.cpp). `row` picks an object of the excerpt.

    /// Its items are the columns of the excerpt.
    Figure tree(std::optional<std::size_t> row = {}) const;
    /// Its items are cells, numbered row by row.
    Figure lattice(std::optional<std::size_t> row = {}) const;

    /// average_figures.cpp. In Occupancy and Counts, items are the columns of the excerpt.
    Figure plot(GasPlot kind) const;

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
    Figure history(GasPlot kind) const;

    const Experiment& m_experiment;
    const Excerpt& m_excerpt;
};

} // namespace termfield
