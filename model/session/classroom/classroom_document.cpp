// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/classroom_document.h"

#include "model/core/failure.h"
#include "model/io/inputs.h"
#include "model/session/classroom/lesson_player.h"
#include "model/settings/example.h"
#include "model/statmech/study.h"

#include <QDeadlineTimer>

namespace termfield {
namespace {

/// More would make the sliders lag.
constexpr double mostTerms = 10'000;

bool shapesLattice(const ControlChange& change)
{
    return change.control <= Control::Seed;
}

bool shapesFields(const ControlChange& change)
{
    return change.control != Control::Term && change.control != Control::WholeSubtree &&
           change.control != Control::Speed;
}

std::shared_ptr<const RealCounts> fitExample(const Progress& progress)
{
    AnalysisOptions options;
    options.nameSpace = exampleNamespace;
    const Inputs inputs = loadInputs(examplePaths(), nullptr, progress.part(0, 0.6));
    const auto analysis = runStudy(inputs.dataset, options, progress.part(0.6, 1)).analyses.front();
    return std::make_shared<const RealCounts>(
        RealCounts{scatterOf(analysis->groups, analysis->fits.paper.value().parameters),
                   scatterOf(analysis->groups, analysis->fits.randomField.value().parameters)});
}

} // namespace

ClassroomDocument::ClassroomDocument(QObject* parent) : QObject(parent)
{
    m_timer.setInterval(33);
    connect(&m_timer, &QTimer::timeout, this, &ClassroomDocument::tick);
    rebuildLattice(false);
}

void ClassroomDocument::offerOntology(std::shared_ptr<const Analysis> analysis)
{
    m_offered = std::move(analysis);
    Q_EMIT setupChanged();
}

double ClassroomDocument::intrinsicBetaField() const
{
    return m_setup.gas.parameters.lambda * std::log(m_experiment->lattice().shares[chosenTerm()]);
}

double ClassroomDocument::value(Control control) const
{
    const GasSettings& gas = m_setup.gas;
    switch (control) {
    case Control::Graph:
        return m_setup.source ? openOntologyGraph : static_cast<int>(m_setup.tree.kind);
    case Control::Branching:
        return m_setup.tree.branching;
    case Control::Depth:
        return m_setup.tree.depth;
    case Control::Objects:
        return m_setup.objects;
    case Control::Seed:
        return m_setup.seed;
    case Control::FreeField:
        return m_setup.freeTemperature ? 1 : 0;
    case Control::Lambda:
        return gas.parameters.lambda;
    case Control::LogZ:
        return gas.parameters.logZ;
    case Control::Nbar:
        return termsPerObject(m_experiment->lattice(), gas.parameters);
    case Control::Temperature:
        return m_setup.freeTemperature.value_or(
            gas.parameters.lambda == 0 ? infinity : 1 / std::abs(gas.parameters.lambda));
    case Control::Mu:
        return gas.parameters.logZ * energyUnit();
    case Control::Sigma:
        return gas.parameters.sigma;
    case Control::Term:
        return m_setup.column + 1;
    case Control::WholeSubtree:
        return m_setup.wholeSubtree ? 1 : 0;
    case Control::Field: {
        const double shift = gas.plantedOn(chosenTerm());
        return m_setup.freeTemperature ? (intrinsicBetaField() + shift) * energyUnit() : shift;
    }
    case Control::H:
        return gas.betaH * energyUnit();
    case Control::Coupling:
        return gas.betaJ * energyUnit();
    case Control::Speed:
        return m_setup.speed;
    case Control::Reset:
    case Control::Planted:
        break;
    }
    return 0;
}

ControlChanges ClassroomDocument::snapshot() const
{
    using enum Control;
    if (m_setup.source) {
        throw Failure(tr("A lesson cannot hold the ontology that is open in Explore. Choose one of "
                         "the trees."));
    }
    ClassroomDocument usual;
    ControlChanges changes{{Reset, 1}};
    // A free field scales the energies, which can take them past the limits of their controls.
    const auto put = [&](Control control, double number, std::uint32_t node = 0) {
        const ControlSpec& spec = specOf(control);
        const double kept = spec.limits.clamp(number);
        const bool isKept = control == H && spec.isInfinite(kept) ? std::isinf(number)
                                                                  : std::abs(kept - number) < 1e-9;
        if (!isKept) {
            throw Failure(tr("A lesson cannot hold this gas: its “%1” would be %2, and must lie "
                             "between %3 and %4.")
                              .arg(QLatin1String(spec.key))
                              .arg(number)
                              .arg(spec.limits.low)
                              .arg(spec.limits.high));
        }
        changes.push_back({control, kept, node});
    };
    const auto add = [&](Control control) { put(control, value(control)); };
    for (const Control control : {Graph, Branching, Depth, Objects, Seed, FreeField, Sigma, Term,
                                  WholeSubtree, H, Coupling, Speed}) {
        if (value(control) != usual.value(control)) {
            add(control);
        }
    }
    if (m_setup.freeTemperature) {
        // Lambda is set at the usual temperature, and then follows as that changes.
        put(Lambda, value(Lambda) * energyUnit() / usual.value(Temperature));
        add(Temperature);
        add(Mu);
    } else {
        add(Lambda);
        m_setup.heldNbar ? changes.push_back({Nbar, *m_setup.heldNbar}) : add(LogZ);
    }
    for (const auto& [node, shift] : m_setup.gas.betaDeltaV) {
        if (shift != 0) {
            put(Planted, shift, node);
        }
    }
    return changes;
}

LessonPlayer& ClassroomDocument::lessons()
{
    if (!m_lessons) {
        m_lessons = new LessonPlayer(*this);
    }
    return *m_lessons;
}

QJsonObject ClassroomDocument::lessonState() const
{
    return m_lessons ? m_lessons->state() : QJsonObject();
}

bool ClassroomDocument::hasOwnLessonWork() const
{
    return m_lessons && m_lessons->hasOwnWork();
}

void ClassroomDocument::restoreLessonState(const QJsonObject& state, const QString& file)
{
    lessons().restore(state, file);
}

Figure ClassroomDocument::figure(const QString& key, const QLocale& locale,
                                 std::optional<std::size_t> row) const
{
    const GasScene scene{m_setup.column, row, value(Control::Temperature), m_real.get()};
    Figure plain = std::invoke(GasFigures::plot(key).draw,
                               GasFigures(*m_experiment, m_excerpt, scene, locale));
    if (m_lessons) {
        m_lessons->stage(key, plain);
    }
    return plain;
}

void ClassroomDocument::loadRealCounts(const Progress& progress)
{
    m_real = m_real ? m_real : fitExample(progress);
}

void ClassroomDocument::requestRealCounts()
{
    if (!m_real && !m_jobs.isBusy()) {
        m_jobs.start(GasFigures::tr("Reading the Gene Ontology…"),
                     [this](const Progress& progress) {
                         return [this, real = fitExample(progress)] {
                             m_real = real;
                             Q_EMIT realCountsArrived();
                         };
                     });
    }
}

void ClassroomDocument::startOver(const ControlChanges& changes)
{
    m_setup = {};
    rebuildLattice(false);
    apply(changes);
}

void ClassroomDocument::restore(const ClassroomSetup& setup)
{
    m_setup = setup;
    rebuildLattice(false);
    // The graph may have changed since the fields were planted.
    m_setup.gas.betaDeltaV.insert(
        setup.gas.betaDeltaV.begin(),
        setup.gas.betaDeltaV.lower_bound(m_experiment->lattice().dag->size()));
    m_experiment->setSettings(m_setup.gas);
    Q_EMIT setupChanged();
}

void ClassroomDocument::apply(ControlChanges changes)
{
    std::ranges::stable_sort(changes, {}, &ControlChange::control);
    const ClassroomSetup before = m_setup;
    for (ControlChange& change : changes) {
        change.value = specOf(change.control).limits.clamp(change.value);
        applyToLattice(change);
    }
    if (std::ranges::any_of(changes, shapesLattice)) {
        const bool isRedrawn =
            m_setup.tree.kind == TreeRecipe::Kind::GaltonWatson && m_setup.seed != before.seed;
        rebuildLattice(m_setup.source == before.source && m_setup.tree == before.tree &&
                       !isRedrawn);
    }
    for (const ControlChange& change : changes) {
        applyToGas(change);
    }
    if (std::ranges::any_of(changes, shapesFields)) {
        const SimulationLattice& lattice = m_experiment->lattice();
        if (auto& nbar = m_setup.heldNbar) {
            nbar = std::min(*nbar, 0.999 * mostTermsPerObject(lattice));
            m_setup.gas.parameters.logZ =
                logZForTermsPerObject(lattice, m_setup.gas.parameters.lambda, *nbar);
        }
        m_experiment->setSettings(m_setup.gas);
    }
    Q_EMIT setupChanged();
}

void ClassroomDocument::applyToLattice(const ControlChange& change)
{
    TreeRecipe& tree = m_setup.tree;
    const long whole = std::lround(change.value);
    if (change.control == Control::Reset && whole == 1) {
        m_setup = {};
    } else if (change.control == Control::Graph) {
        m_setup.source = whole == openOntologyGraph ? m_offered : nullptr;
        tree.kind = whole == openOntologyGraph ? tree.kind : static_cast<TreeRecipe::Kind>(whole);
    } else if (change.control == Control::Branching) {
        tree.branching = change.value;
    } else if (change.control == Control::Depth) {
        tree.depth = static_cast<int>(whole);
    } else if (change.control == Control::Objects) {
        m_setup.objects = whole;
    } else if (change.control == Control::Seed) {
        m_setup.seed = whole;
    }
}

void ClassroomDocument::rebuildLattice(bool keepsGraph)
{
    TreeRecipe& tree = m_setup.tree;
    if (tree.kind == TreeRecipe::Kind::Regular) {
        tree.branching = std::max(2.0, std::round(tree.branching));
    }
    while (tree.expectedTerms() > mostTerms) {
        --tree.depth;
    }
    if (!keepsGraph) {
        m_setup.gas.betaDeltaV.clear();
    }
    const auto& source = m_setup.source;
    const auto lattice = std::make_shared<const SimulationLattice>(
        source
            ? makeLattice(source->ontology, {source, &source->dag}, m_setup.objects, m_setup.seed)
            : makeLattice(tree, m_setup.objects, m_setup.seed));
    m_experiment.emplace(lattice, m_setup.gas, m_setup.seed);
    m_excerpt = excerptOf(*lattice);
    m_setup.column = std::min(m_setup.column, m_excerpt.terms.size() - 1);
    m_objectsOwed = 0;
}

void ClassroomDocument::applyToGas(const ControlChange& change)
{
    GasSettings& gas = m_setup.gas;
    const double value = change.value;
    switch (change.control) {
    case Control::FreeField: {
        // The gas stays as it is; only what the sliders mean changes.
        const double tied = this->value(Control::Temperature);
        const bool isUsable = specOf(Control::Temperature).limits.contains(tied);
        m_setup.freeTemperature = value == 0 ? std::nullopt : std::optional(isUsable ? tied : 1);
        m_setup.heldNbar.reset();
        break;
    }
    case Control::Lambda:
        gas.parameters.lambda = value;
        break;
    case Control::LogZ:
    case Control::Mu:
        gas.parameters.logZ = change.control == Control::Mu ? value / energyUnit() : value;
        m_setup.heldNbar.reset();
        break;
    case Control::Nbar:
        m_setup.heldNbar = value;
        break;
    case Control::Temperature:
        setTemperature(value);
        break;
    case Control::Sigma:
        gas.parameters.sigma = value;
        break;
    case Control::Planted:
        if (change.node < m_experiment->lattice().dag->size()) {
            gas.betaDeltaV[change.node] = value;
        }
        break;
    case Control::Term:
        m_setup.column = std::min<std::size_t>(std::lround(value), m_excerpt.terms.size()) - 1;
        break;
    case Control::WholeSubtree:
        m_setup.wholeSubtree = value != 0;
        break;
    case Control::Field:
        setField(value);
        break;
    case Control::H:
        gas.betaH = specOf(Control::H).isInfinite(value) ? infinity : value / energyUnit();
        break;
    case Control::Coupling:
        gas.betaJ = value / energyUnit();
        break;
    case Control::Speed:
        m_setup.speed = value;
        break;
    default:
        break;
    }
}

void ClassroomDocument::setTemperature(double temperature)
{
    if (auto& present = m_setup.freeTemperature) {
        m_setup.gas.heatBy(temperature / *present);
        m_setup.heldNbar.reset();
        present = temperature;
        return;
    }
    double& lambda = m_setup.gas.parameters.lambda;
    const bool isInfinite = specOf(Control::Temperature).isInfinite(temperature);
    // A zero keeps its sign, so that cooling again returns to the same side.
    lambda = std::copysign(isInfinite ? 0 : 1 / temperature, lambda);
}

void ClassroomDocument::setField(double field)
{
    const double shift =
        m_setup.freeTemperature ? field / energyUnit() - intrinsicBetaField() : field;
    const Node term = chosenTerm();
    for (const Node node :
         m_setup.wholeSubtree ? m_experiment->lattice().dag->subtree(term) : std::span(&term, 1)) {
        m_setup.gas.betaDeltaV[node] = shift;
    }
}

void ClassroomDocument::clearPlantedFields()
{
    m_setup.gas.betaDeltaV.clear();
    m_experiment->setSettings(m_setup.gas);
    Q_EMIT setupChanged();
}

void ClassroomDocument::setPlaying(bool playing)
{
    m_isPlaying = playing;
    m_objectsOwed = 0;
    updateTimer();
    Q_EMIT advanced();
}

void ClassroomDocument::setWatched(bool watched)
{
    m_isWatched = watched;
    updateTimer();
}

void ClassroomDocument::updateTimer()
{
    if (!m_isWatched || (!m_isPlaying && m_objectsOwed < 1)) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_sinceTick.start();
        m_timer.start();
    }
}

void ClassroomDocument::step()
{
    m_isPlaying = false;
    m_objectsOwed = m_experiment->objectsLeftInSweep();
    tick();
}

double ClassroomDocument::flip(std::size_t object, Node term)
{
    const double cost = m_experiment->gas().flipCost(object, term);
    m_experiment->flip(object, term);
    setPlaying(false);
    return cost;
}

void ClassroomDocument::tick()
{
    if (m_isPlaying) {
        m_objectsOwed += m_setup.speed * m_setup.objects * m_sinceTick.restart() / 1000;
    }
    const QDeadlineTimer slice(std::chrono::milliseconds(7), Qt::PreciseTimer);
    const bool moves = m_objectsOwed >= 1;
    for (; m_objectsOwed >= 1 && !slice.hasExpired(); --m_objectsOwed) {
        m_experiment->updateNextObject();
    }
    // A speed that cannot be kept up is not made up for later. A step is always completed.
    m_objectsOwed = m_isPlaying ? std::min(m_objectsOwed, 1.0) : m_objectsOwed;
    updateTimer();
    if (moves) {
        Q_EMIT advanced();
    }
}

} // namespace termfield
