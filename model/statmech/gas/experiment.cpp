// SPDX-License-Identifier: GPL-3.0-only
#include "model/statmech/gas/experiment.h"

namespace termfield {

std::string objectName(std::size_t object)
{
    return 'o' + std::to_string(object + 1);
}

Experiment::Experiment(std::shared_ptr<const SimulationLattice> lattice,
                       const GasSettings& settings, std::uint64_t seed)
    : m_seed(seed), m_gas(std::move(lattice), {}, seed)
{
    setSettings(settings);
}

void Experiment::setSettings(const GasSettings& settings)
{
    m_settings = settings;
    m_gas.setFields(settings.fields(lattice(), m_seed));
    // A sweep that began under the old fields would not be a sample of the new ones.
    m_nextObject = 0;
    m_sweeps = 0;
    m_sums.assign(lattice().dag->size(), {});
    m_meanEnergy = m_energyDeviations = 0;
    m_exact.reset();
    m_responses.clear();
    m_history.clear();
}

void Experiment::updateNextObject()
{
    m_gas.updateObject(m_nextObject);
    if (++m_nextObject == lattice().objects()) {
        m_nextObject = 0;
        recordSweep();
    }
}

void Experiment::finishSweep()
{
    for (std::size_t left = objectsLeftInSweep(); left > 0; --left) {
        updateNextObject();
    }
}

void Experiment::run(std::size_t sweeps, double mostCells)
{
    const std::size_t lastSweep = m_sweeps + sweeps;
    const double lastCell = m_gas.cellsDrawn() + mostCells;
    while (m_sweeps < lastSweep && m_gas.cellsDrawn() < lastCell) {
        updateNextObject();
    }
}

void Experiment::recordSweep()
{
    ++m_sweeps;
    for (Node term = 0; term < m_sums.size(); ++term) {
        const double count = m_gas.count(term);
        m_sums[term].valid += m_gas.validCount(term);
        m_sums[term].invalid += m_gas.invalidCount(term);
        m_sums[term].squares += count * count;
        m_sums[term].pairs += m_gas.pairCount(term);
    }
    const double energy = m_gas.energy();
    const double deviation = energy - m_meanEnergy;
    m_meanEnergy += deviation / m_sweeps;
    m_energyDeviations += deviation * (energy - m_meanEnergy);
    // Evenly spaced on a logarithmic axis, so that the history stays short however long it runs.
    if (m_history.empty() || m_sweeps >= 1.04 * m_history.back().sweep) {
        m_history.push_back(
            {static_cast<double>(m_sweeps), energy, m_meanEnergy, entropyOfAverages()});
    }
}

std::size_t Experiment::annotations() const
{
    std::size_t sum = 0;
    for (Node term = 0; term < m_sums.size(); ++term) {
        sum += m_gas.count(term);
    }
    return sum;
}

double Experiment::meanCount(Node term) const
{
    return m_sweeps == 0 ? m_gas.count(term)
                         : (m_sums[term].valid + m_sums[term].invalid) / m_sweeps;
}

std::optional<double> Experiment::meanOccupancy(Node term) const
{
    const double cells = lattice().applicable[term];
    const double particles = m_sweeps == 0 ? m_gas.validCount(term) : m_sums[term].valid / m_sweeps;
    return cells > 0 ? std::optional(particles / cells) : std::nullopt;
}

double Experiment::meanPairs(Node term) const
{
    return m_sweeps == 0 ? m_gas.pairCount(term) : m_sums[term].pairs / m_sweeps;
}

std::optional<double> Experiment::countVariance(Node term) const
{
    const double deviations = m_sums[term].squares - m_sweeps * std::pow(meanCount(term), 2);
    return m_sweeps > 1 ? std::optional(std::max(deviations, 0.0) / (m_sweeps - 1)) : std::nullopt;
}

std::optional<double> Experiment::energyVariance() const
{
    return m_sweeps > 1 ? std::optional(m_energyDeviations / (m_sweeps - 1)) : std::nullopt;
}

double Experiment::entropyOfAverages() const
{
    const auto entropy = [this](double particleSum, double cells) {
        return cells > 0 ? cells * entropyOfOdds(logit(particleSum / (cells * m_sweeps))) : 0;
    };
    double sum = 0;
    for (Node term = 0; term < m_sums.size(); ++term) {
        sum += entropy(m_sums[term].valid, lattice().applicable[term]) +
               entropy(m_sums[term].invalid, invalidCells(term));
    }
    return sum;
}

double Experiment::idealOccupancy(Node term) const
{
    return logistic(m_gas.fields().logOdds[term]);
}

double Experiment::idealCount(Node term) const
{
    return lattice().applicable[term] * idealOccupancy(term) +
           invalidCells(term) * logistic(m_gas.fields().invalidLogOdds);
}

const ExactGas& Experiment::exact() const
{
    if (!m_exact) {
        m_exact = solveGas(lattice(), m_gas.fields());
    }
    return *m_exact;
}

double Experiment::exactOccupancy(Node term) const
{
    const double cells = lattice().applicable[term];
    return cells > 0 ? exact().terms[term].validCount / cells : idealOccupancy(term);
}

const GasResponse& Experiment::response(Node term, double temperature) const
{
    const auto [entry, isNew] = m_responses.try_emplace({term, temperature});
    if (isNew) {
        entry->second = responseOf(lattice(), m_gas.fields(), term, temperature,
                                   temperature * m_settings.parameters.logZ);
    }
    return entry->second;
}

CountLaw Experiment::baselineLaw(Node term) const
{
    return {lattice().applicable[term],
            m_settings.parameters.occupancyLogOdds(std::log(lattice().shares[term])), 0};
}

Dataset Experiment::sample() const
{
    const Dag& dag = *lattice().dag;
    auto annotations = std::make_shared<AnnotationSet>();
    auto classes = std::make_shared<ClassTable>();
    annotations->beginFile({});
    for (std::size_t object = 0; object < lattice().objects(); ++object) {
        classes->push_back(
            {objectName(object), dag.term(lattice().leafOfObject[object]), object + 1});
        AnnotationRecord record;
        record.object = classes->back().object;
        for (const Node term : m_gas.termsOf(object)) {
            record.term = lattice().term(term).id;
            annotations->add(record);
        }
    }
    return {lattice().ontology, std::move(annotations), std::move(classes)};
}

SimulationTruth Experiment::truth() const
{
    SimulationTruth truth{
        m_settings.parameters, {}, std::isinf(m_settings.betaH) && m_settings.betaJ == 0};
    for (const auto& [node, shift] : m_settings.betaDeltaV) {
        if (shift != 0) {
            truth.betaDeltaV[lattice().dag->term(node)] = shift;
        }
    }
    return truth;
}

SimulationForecast forecastOf(const SimulationLattice& lattice, const GasSettings& settings,
                              std::uint64_t seed, std::size_t sweeps)
{
    const std::size_t few = std::min<std::size_t>(lattice.objects(), 8);
    LatticeGas trial(std::make_shared<const SimulationLattice>(
                         makeLattice(lattice.ontology, lattice.dag, few, seed)),
                     settings.fields(lattice, seed), seed);
    SimulationForecast forecast;
    const std::size_t updates = few * std::min<std::size_t>(sweeps, 100);
    // Each object stands for its share of the lattice, as it was when it was last updated.
    std::vector<SimulationForecast> latest(few);
    std::size_t done = 0;
    for (; done < updates && trial.cellsDrawn() < 1e6; ++done) {
        const double before = trial.cellsDrawn();
        trial.updateObject(done % few);
        latest[done % few] = {static_cast<double>(trial.termsOf(done % few).size()),
                              trial.cellsDrawn() - before};
    }
    const double share = static_cast<double>(lattice.objects()) / std::min(done, few);
    for (const SimulationForecast& object : latest) {
        forecast.annotations += share * object.annotations;
        forecast.cellsDrawn += share * object.cellsDrawn * sweeps;
    }
    // Adding a term to the averages takes about a twentieth of the time of drawing a cell.
    forecast.cellsDrawn += 0.05 * lattice.dag->size() * sweeps;
    return forecast;
}

} // namespace termfield
