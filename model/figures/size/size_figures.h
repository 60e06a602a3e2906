// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/figure.h"
#include "model/statmech/size/size_study.h"

#include <QCoreApplication>

#include <array>
#include <span>

namespace termfield {

/// A real ontology's place on the staircase.
struct OntologyMarker {
    QString name;
    double logObjects = 0;
    int depth = 0;

    /// Nothing if the settings have another b, under which a depth means another size.
    static std::optional<OntologyMarker> of(const QString& name, const SizeAssessment& assessment,
                                            const SizeSettings& settings);
};

/// The figures of optimal size, for the window and the command line. Figure numbers are those of
/// Hoyle and Brass.
class SizeFigures
{
    Q_DECLARE_TR_FUNCTIONS(SizeFigures)

public:
    // The optimum at the study's settings (optimum_figures.cpp).

    /// The optimal depth against the number of objects (Fig. 4a).
    static Figure staircase(const SizeStudy& study, const std::optional<OntologyMarker>& marker,
                            const QLocale& locale);
    static Figure potential(const SizeStudy& study, const QLocale& locale);
    static Figure occupancy(const SizeStudy& study, const QLocale& locale);
    static Figure depthCuts(const QString& name, const SizeAssessment& assessment, double omega,
                            const QLocale& locale);

    // Comparisons across depths and values of lambda (comparison_figures.cpp).

    static Figure termsPerObject(const SizeStudy& study, const QLocale& locale);
    static Figure information(const SizeStudy& study, const QLocale& locale);
    static Figure map(const SizeStudy& study, const DepthMap& map, const QLocale& locale);
    /// The λ that holds the information per object fixed (Fig. 4b).
    static Figure fixedInformation(const SizeStudy& study, const QLocale& locale)
    {
        return fixedInformationAt(study, usualEfforts, locale);
    }
    /// The same with a curve for each of these multiples c of the information at λ = 0.
    static Figure fixedInformationAt(const SizeStudy& study, std::span<const double> efforts,
                                     const QLocale& locale);
    static constexpr std::array usualEfforts{0.75, 1.0, 1.5, 2.0};
    /// The exact free energy of all objects (the insets of Fig. A.5).
    static Figure freeEnergy(const SizeStudy& study, const QLocale& locale);
    /// The error of the closed form (Fig. A.5).
    static Figure approximationError(const SizeStudy& study, const QLocale& locale);
    /// That error within its bounds, which are a hundred times wider and so get their own figure.
    static Figure approximationBounds(const SizeStudy& study, const QLocale& locale);

private:
    using CurveOf = std::function<QList<QPointF>(const Staircase&)>;

    static Figure start(const char* name, const QString& title, const SizeSettings& settings);
    static Axis depthAxis();
    /// The colour of a curve: the study's own is the first, and the pinned ones follow.
    static QColor colourOf(std::size_t curve);
    static QString seriesOf(const Staircase& staircase);
    /// Adds one curve for each lambda, with the study's own on top.
    static void addCurves(Figure& figure, const SizeStudy& study, const CurveOf& curveOf,
                          const QLocale& locale);
    /// The figure with curves of a quantity against depth, on an axis that starts at zero.
    static Figure perObject(Figure figure, const QString& axisTitle,
                            double (LayeredGas::*quantity)() const, const SizeStudy& study,
                            const QLocale& locale);
    static void addRing(Figure& figure, QPointF at, const QString& labelHtml, bool isCursor);
};

} // namespace termfield
