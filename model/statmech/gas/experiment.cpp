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
    m_validSums.assign(lattice().dag->size(), 0);
    m_invalidSums.assign(lattice().dag->size(), 0);
    m_energySum = 0;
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

void Experiment::recordSweep()
{
    ++m_sweeps;
    for (Node term = 0; term < m_validSums.size(); ++term) {
        m_validSums[term] += m_gas.validCount(term);
        m_invalidSums[term] += m_gas.invalidCount(term);
    }
    const double energy = m_gas.energy();
    m_energySum += energy;
    // Evenly spaced on a logarithmic axis, so that the history stays short however long it runs.
    if (m_history.empty() || m_sweeps >= 1.04 * m_history.back().sweep) {
        m_history.push_back(
            {static_cast<double>(m_sweeps), energy, m_energySum / m_sweeps, entropyOfAverages()});
    }
}

double Experiment::meanCount(Node term) const
{
    return m_sweeps == 0 ? m_gas.count(term) : (m_validSums[term] + m_invalidSums[term]) / m_sweeps;
}

std::optional<double> Experiment::meanOccupancy(Node term) const
{
    const double cells = lattice().applicable[term];
    const double particles = m_sweeps == 0 ? m_gas.validCount(term) : m_validSums[term] / m_sweeps;
    return cells > 0 ? std::optional(particles / cells) : std::nullopt;
}

double Experiment::entropyOfAverages() const
{
    const auto entropy = [this](double particleSum, double cells) {
        return cells > 0 ? cells * entropyOfOdds(logit(particleSum / (cells * m_sweeps))) : 0;
    };
    double sum = 0;
    for (Node term = 0; term < m_validSums.size(); ++term) {
        sum += entropy(m_validSums[term], lattice().applicable[term]) +
               entropy(m_invalidSums[term], invalidCells(term));
    }
    return sum;
}

double Experiment::exactOccupancy(Node term) const
{
    return logistic(m_gas.fields().logOdds[term]);
}

double Experiment::exactCount(Node term) const
{
    return lattice().applicable[term] * exactOccupancy(term) +
           invalidCells(term) * logistic(m_gas.fields().invalidLogOdds);
}

double Experiment::sumOverCells(double (*ofOdds)(double)) const
{
    const double invalidCell = ofOdds(m_gas.fields().invalidLogOdds);
    double sum = 0;
    for (Node term = 0; term < m_validSums.size(); ++term) {
        sum += lattice().applicable[term] * ofOdds(m_gas.fields().logOdds[term]) +
               invalidCells(term) * invalidCell;
    }
    return sum;
}

double Experiment::exactEnergy() const
{
    return sumOverCells(
        [](double logOdds) { return std::isinf(logOdds) ? 0 : -logOdds * logistic(logOdds); });
}

double Experiment::exactEntropy() const
{
    return sumOverCells(entropyOfOdds);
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

} // namespace termfield
