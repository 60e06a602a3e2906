// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/fixtures.h"

#include "model/core/strings.h"
#include "model/ontology/ontology_builder.h"

namespace termfield::testing {

QString Scratch::write(const QString& name, const QByteArray& content) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        qFatal("cannot write %s", qPrintable(file.fileName()));
    }
    return file.fileName();
}

QByteArray Scratch::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::shared_ptr<const Ontology> sketchOntology(const QString& sketch)
{
    OntologyBuilder builder;
    for (const QString& word : sketch.split(' ', Qt::SkipEmptyParts)) {
        const Symbol term = builder.declareTerm(word.section('<', 0, 0).toStdString());
        for (QString parent : word.section('<', 1).split(',', Qt::SkipEmptyParts)) {
            const auto relation = parent.startsWith('~') ? partOfRelation : isARelation;
            builder.addLink(term, relation, parent.remove('~').toStdString());
        }
    }
    return std::make_shared<const Ontology>(std::move(builder).build());
}

namespace {

void annotate(AnnotationSet& set, const std::string& object, std::string_view term)
{
    AnnotationRecord record;
    record.object = object;
    record.term = term;
    set.add(record);
}

std::shared_ptr<AnnotationSet> startSet()
{
    auto set = std::make_shared<AnnotationSet>();
    set->beginFile("made up");
    return set;
}

} // namespace

Dataset sketchDataset(const QString& ontology, const QString& annotations)
{
    const auto set = startSet();
    for (const QString& word : annotations.split(' ', Qt::SkipEmptyParts)) {
        for (const QString& term : word.section(':', 1).split(',')) {
            annotate(*set, word.section(':', 0, 0).toStdString(), term.toStdString());
        }
    }
    return {sketchOntology(ontology), set, nullptr};
}

std::shared_ptr<const Ontology> randomOntology(int terms, double secondParentChance,
                                               std::mt19937& random)
{
    const auto idOf = [](std::size_t term) { return QString("t%1").arg(term, 6, 10, QChar('0')); };
    QString sketch = idOf(0);
    for (int term = 1; term < terms; ++term) {
        sketch += ' ' + idOf(term) + '<' + idOf(random() % term);
        if (std::bernoulli_distribution(secondParentChance)(random)) {
            sketch += ",~" + idOf(random() % term);
        }
    }
    return sketchOntology(sketch);
}

Dag wholeDag(const Ontology& ontology)
{
    const Hierarchy hierarchy =
        makeHierarchy(ontology, defaultRelations(), CrossNamespaceEdges::Keep);
    return {hierarchy, termsWithin(ontology, hierarchy, std::nullopt)};
}

Node nodeOf(const Analysis& analysis, const char* id)
{
    return analysis.dag.node(analysis.ontology->resolve(id).term);
}

std::shared_ptr<const Analysis> analysed(const Dataset& dataset, const AnalysisOptions& options)
{
    return runStudy(dataset, options).analyses.front();
}

Dataset drawAnnotations(const std::shared_ptr<const Ontology>& ontology, int objects,
                        const Parameters& truth, std::mt19937& random,
                        const std::map<Node, double>& shifts)
{
    const Dag dag = wholeDag(*ontology);
    const double leaves = dag.shape().leaves;
    const auto set = startSet();
    for (Node node = 0; node < dag.size(); ++node) {
        const double share = dag.leafDescendants(node) / leaves;
        const double weight = std::exp(truth.logZ) * std::pow(share, -truth.lambda);
        const double chance = share * weight / (1 + weight);
        double logOdds =
            std::log(chance / (1 - chance)) + truth.sigma * std::normal_distribution()(random);
        for (const auto& [top, shift] : shifts) {
            logOdds -= dag.isWithin(node, top) ? shift : 0;
        }
        const int count = std::binomial_distribution(objects, 1 / (1 + std::exp(-logOdds)))(random);
        for (int object = 0; object < count; ++object) {
            annotate(*set, std::to_string(object), (*ontology)[dag.term(node)].id);
        }
    }
    return {ontology, set, nullptr, true};
}

QString failureOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Failure& failure) {
        return failure.message();
    }
    return {};
}

QString parentsOf(const Ontology& ontology, const char* id)
{
    const Dag dag = wholeDag(ontology);
    QStringList ids;
    for (const Node parent : dag.parents(dag.node(ontology.resolve(id).term))) {
        ids << toQString(ontology[dag.term(parent)].id);
    }
    return ids.join(',');
}

} // namespace termfield::testing
