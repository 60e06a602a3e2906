// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/classroom/gas_figures.h"
#include "model/session/job_runner.h"
#include "model/settings/classroom_controls.h"
#include "model/statmech/analysis.h"
#include "model/statmech/gas/excerpt.h"
#include "model/statmech/gas/experiment.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QObject>
#include <QTimer>

namespace termfield {

class LessonPlayer;

/// All that the Classroom's controls have set.
struct ClassroomSetup {
    static GasSettings usualGas() { return {{0.5, -0.5, 0}, {}}; }

    TreeRecipe tree;
    std::shared_ptr<const Analysis> source;
    std::size_t objects = 21;
    std::uint64_t seed = 1;
    GasSettings gas = usualGas();
    std::optional<double> heldNbar;
    std::optional<double> freeTemperature;
    std::size_t column = 1;
    bool wholeSubtree = false;
    double speed = 3;
};

/// The Classroom's running gas. It runs on the GUI thread, in slices of a few milliseconds.
class ClassroomDocument : public QObject
{
    Q_OBJECT

public:
    explicit ClassroomDocument(QObject* parent = nullptr);

    const Experiment& experiment() const { return *m_experiment; }
    const Excerpt& excerpt() const { return m_excerpt; }
    /// The analysis whose graph the gas runs on, if it runs on the open ontology.
    const std::shared_ptr<const Analysis>& sourceAnalysis() const { return m_setup.source; }
    /// Sets the analysis that Control::Graph can choose, which may be null.
    void offerOntology(std::shared_ptr<const Analysis> analysis);
    bool hasOntologyOnOffer() const { return m_offered != nullptr; }

    /// A control's value. It is infinite for H and Temperature at the top of their limits.
    double value(Control control) const;
    /// Sets controls, and brings their values within what is possible.
    void apply(ControlChanges changes);
    void set(Control control, double value) { apply({{control, value}}); }
    /// Returns to Fig. 2 with the usual values, and then applies the changes.
    void startOver(const ControlChanges& changes = {});
    void clearPlantedFields();
    const ClassroomSetup& setup() const { return m_setup; }
    /// Takes a saved setup, and starts the gas afresh.
    void restore(const ClassroomSetup& setup);
    /// The changes that lead from any setup to this one. Throws Failure on the open ontology.
    ControlChanges snapshot() const;
    Node chosenTerm() const { return m_excerpt.terms[m_setup.column]; }

    LessonPlayer& lessons();
    /// The lesson, the place in it, and the answers and notes, for a project. Empty if there is
    /// none.
    QJsonObject lessonState() const;
    /// Takes such a state, and leaves the controls as they are. Throws InputError about `file`.
    void restoreLessonState(const QJsonObject& state, const QString& file = {});
    /// Whether there is a student's note, or a lesson that is not in its file.
    bool hasOwnLessonWork() const;

    /// The view with that key, as the lesson's step shows it. `row` picks an object of the excerpt.
    Figure figure(const QString& key, const QLocale& locale,
                  std::optional<std::size_t> row = {}) const;
    /// Reads and fits the built-in example for the views of real data, unless that has been done.
    void loadRealCounts(const Progress& progress = {});
    /// The same as a job.
    void requestRealCounts();
    const RealCounts* realCounts() const { return m_real.get(); }
    JobRunner& jobs() { return m_jobs; }

    /// Does that many sweeps at once, or as many as take a fraction of a second.
    void run(std::size_t sweeps) { m_experiment->run(sweeps, 1e6); }
    bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool playing);
    /// Tells whether the gas is in sight. It runs only while it is.
    void setWatched(bool watched);
    /// Pauses, and completes one sweep.
    void step();
    /// Pauses, flips the cell, and returns the change in beta H; infinite if it is forbidden.
    double flip(std::size_t object, Node term);

Q_SIGNALS:
    /// The controls have changed, and with them the theory.
    void setupChanged();
    /// The particles and their averages have changed.
    void advanced();
    void realCountsArrived();
    void lessonStateChanged();

private:
    void applyToLattice(const ControlChange& change);
    void rebuildLattice(bool keepsGraph);
    void applyToGas(const ControlChange& change);
    void setTemperature(double temperature);
    void setField(double field);
    /// The factor from an energy times beta to the value of its control.
    double energyUnit() const { return m_setup.freeTemperature.value_or(1); }
    double intrinsicBetaField() const;
    void tick();
    void updateTimer();

    ClassroomSetup m_setup;
    std::shared_ptr<const Analysis> m_offered;
    std::optional<Experiment> m_experiment;
    Excerpt m_excerpt;
    bool m_isPlaying = true;
    bool m_isWatched = false;
    double m_objectsOwed = 0;
    LessonPlayer* m_lessons = nullptr;
    std::shared_ptr<const RealCounts> m_real;
    JobRunner m_jobs;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
};

} // namespace termfield
