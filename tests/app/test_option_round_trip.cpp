// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/analysis_arguments.h"
#include "app/cli/thesauri_arguments.h"
#include "model/results/commands/command_text.h"
#include "model/session/project/project_format.h"
#include "model/settings/filter_options.h"
#include "model/settings/input_options.h"
#include "model/settings/model_options.h"
#include "model/thesaurus/stop_words.h"
#include "tests/support/fixtures.h"

#include <QProcess>

namespace test_option_round_trip {

using namespace termfield;
using namespace termfield::testing;

/// Random options must come back from a project file, and from the copied command.
class TestOptionRoundTrip : public QObject
{
    Q_OBJECT

    static constexpr int rounds = 60;
    static constexpr auto absolute = CommandText::Paths::Absolute;

    int whole(int low, int high) { return std::uniform_int_distribution(low, high)(m_random); }
    double real(double low, double high)
    {
        return std::uniform_real_distribution(low, high)(m_random);
    }
    bool coin() { return whole(0, 1) == 1; }
    template <typename Value>
    void maybe(Value& member, const std::type_identity_t<Value>& value)
    {
        member = coin() ? value : member;
    }
    /// Distinct values, in any order.
    QStringList some(QStringList values)
    {
        std::ranges::shuffle(values, m_random);
        return values.mid(0, coin() ? 0 : whole(1, 3));
    }
    QStringList awkwardNames()
    {
        return some({"MGI", "Smith, J.", "-lab", "it's", "a b", "x=y", "[z]", "ends\\", "$HOME",
                     "Müller", "\"q\"", "--for"});
    }

    /// Options that have a label are set through their declaration, so that new ones are tried too.
    void setLabelled(const OptionList& options)
    {
        for (const Option& option : options) {
            if (option.label.isEmpty() || coin()) {
                continue;
            }
            const double number = real(option.limits.low, option.limits.high);
            QStringList values =
                option.choices + QStringList{QString::number(number, 'g', 17),
                                             QString::number(std::ceil(number), 'f', 0),
                                             "2020-02-29", "true"};
            values.removeIf([&](const QString& value) { return !option.problem(value).isEmpty(); });
            option.setValues({values.at(whole(0, static_cast<int>(values.size()) - 1))});
        }
    }

    void setFilters(AnalysisOptions& options)
    {
        RowFilter& filter = options.filter;
        maybe(filter.evidence.excluded, {});
        for (const Facet::Kind facet : standardFacets) {
            const std::vector<std::string> names = toStdStrings(awkwardNames());
            // A value that "only" keeps out cannot be excluded as well.
            auto& list =
                facet != Facet::Evidence && coin() ? filter[facet].only : filter[facet].excluded;
            list.insert(list.end(), names.begin(), names.end());
        }
        maybe(filter.further,
              {{Facet("Journal"), {{"Cell, Host", "a=b"}, {}}}, {Facet("shop"), {{}, {"it's"}}}});
        maybe(filter.since, 20'000'101 + whole(0, 27));
        maybe(filter.until, 20'201'201 + whole(0, 30));
        maybe(filter.objects, {m_scratch.path("objects, listed").toStdString(), {"x", "y"}});
        filter.excludedTerms = toStdStrings(some({"a", "b", "c"}));
        filter.dropsRedundant = coin();
        filter.keepsRedundant = !filter.dropsRedundant && coin();
        options.mask.standardSubsets = coin();
        options.mask.termIds = toStdStrings(some({"a", "b", "c"}));
        options.mask.branchIds = toStdStrings(some({"a", "b", "c"}));
        options.mask.subsets = toStdStrings(some({"slim", "other"}));
        maybe(options.mask.list, {m_scratch.path("terms").toStdString(), {"b"}});
        setLabelled(filterOptions(options));
    }

    AnalysisOptions randomOptions()
    {
        AnalysisOptions options;
        maybe(options.nameSpace, "some space");
        maybe(options.root, "a");
        options.objectKind = static_cast<ObjectKind>(whole(0, 4));
        maybe(options.relations, toStdStrings(awkwardNames()));
        options.prior = static_cast<PriorKind>(whole(0, 2));
        options.model = static_cast<ModelKind>(whole(0, 1));
        maybe(options.given.lambda, real(-20, 20));
        maybe(options.given.logZ, real(-100, 100));
        maybe(options.given.sigma, real(0, 20));
        maybe(options.objects, whole(1, 2'000'000'000));
        maybe(options.alpha, std::pow(10, real(-300, 0)));
        maybe(options.omega, real(0, 1e12));
        maybe(options.xmin, whole(1, 1000));
        setLabelled(modelOptions(options));
        // These two have no effect there, and a command refuses them.
        if (options.model == ModelKind::Paper) {
            options.given.sigma.reset();
        }
        if (options.prior == PriorKind::Classes) {
            options.objects.reset();
        }
        setFilters(options);
        return options;
    }

    Inputs randomInputs(const AnalysisOptions& options)
    {
        Inputs inputs = m_inputs;
        inputs.annotationFiles.resize(whole(1, 3));
        FileChoices choices;
        for (int number = 0; SourceFile& file : inputs.annotationFiles) {
            file.path = m_scratch.path(QString("rows %1").arg(++number));
            // Files often agree, and then share a flag.
            maybe(choices.format, coin() ? FileFormat::Table : *FileFormat::named("gaf"));
            maybe(choices.taxon, coin() ? "9606" : "all");
            for (const QString& heading : coin() ? awkwardNames() : QStringList()) {
                choices.columns.push_back({static_cast<ColumnRole>(whole(0, 17)), heading});
            }
            setLabelled(inputOptions(choices));
            inputs.choices.files[file.path] = choices;
        }
        maybe(inputs.choices.files[inputs.ontologyFile.path].format, FileFormat::named("obo"));
        if (coin()) {
            inputs.choices.importPaths = {m_scratch.path("import")};
            maybe(inputs.choices.files[m_scratch.path("import")].format,
                  FileFormat::named("turtle"));
        }
        if (options.prior == PriorKind::Classes) {
            inputs.classFile.emplace().path = m_scratch.path("classes");
        }
        SetChoices& sets = inputs.choices.sets;
        maybe(sets.files, std::vector<SetFile>{{"fly, 2023", m_scratch.path("a=b")},
                                               {"it's", m_scratch.path("c")}});
        maybe(sets.splitBy, "Journal, short");
        maybe(sets.mainName, "our own");
        maybe(sets.species, "9606");
        maybe(sets.taxa, QStringList("fly, 2023=7227"));
        maybe(sets.constraintPaths,
              QStringList{m_scratch.path("rules, all"), m_scratch.path("taxa")});
        for (const QString& path : sets.paths()) {
            maybe(inputs.choices.files[path].encoding, "latin1");
            maybe(inputs.choices.files[path].sheet, "My sheet");
        }
        inputs.choices.objects = options.objects;
        return inputs;
    }

    Project savedAndOpened(const Project& project) const
    {
        writeProject(m_scratch.path("p.termfield"), project);
        return readProject(m_scratch.path("p.termfield"));
    }

    /// Lets a shell split the line, the whole program accept it, and `command` parse it.
    static void parse(const ShellCommand& line, CLI::App& command)
    {
        QProcess shell;
        shell.start("sh", {"-c", "printf '%s\\n' " + QString(line)});
        shell.waitForFinished();
        QStringList words = QString::fromUtf8(shell.readAll()).split('\n', Qt::SkipEmptyParts);
        std::ranges::reverse(words);
        Request request;
        declareCommandLine(request)->parse(toStdStrings(words.first(words.size() - 1)));
        command.parse(toStdStrings(words.first(words.size() - 2)));
    }

    Scratch m_scratch;
    std::mt19937 m_random;
    Inputs m_inputs;

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write("objects, listed", "x\ny\n");
        m_scratch.write("terms", "b\n");
        m_inputs = loadInputs({m_scratch.write(
            "o.obo",
            "format-version: 1.2\n\n[Term]\nid: a\nsubset: slim\n\n[Term]\nid: b\nis_a: a\n"
            "subset: other\n\n[Term]\nid: c\nis_a: a\n")});
    }
    void init() { m_random.seed(1); }

    void analyses()
    {
        for (int round = 0; round < rounds; ++round) {
            AnalysisOptions options = randomOptions();
            const Inputs inputs = randomInputs(options);
            Project project;
            project.explore = {*recipeOf(inputs), options};
            const Project opened = savedAndOpened(project);
            QVERIFY(opened.explore->options == options);
            QVERIFY(opened.explore->recipe == project.explore->recipe);

            // Projects do not keep these.
            maybe(options.bootstrapReplicates, whole(1, 1000));
            maybe(options.seed, whole(0, 1'000'000));
            const ShellCommand line = CommandText::analyze(inputs, options, absolute);
            QVERIFY2(line.obstacles.isEmpty(), qPrintable(line.explanation()));
            CLI::App command;
            AnalysisArguments arguments;
            CommonOptions common;
            arguments.declareFiles(command);
            arguments.declare(command);
            addCommonOptions(command, common);
            parse(line, command);
            arguments.checkUsage();
            QVERIFY2(arguments.options(common, {inputs.dataset.ontology.get()}) == options,
                     qPrintable(line.line));
            InputRecipe recipe = arguments.recipeFor(arguments.paths());
            // --taxon reaches the ontology too, whose readers ignore it.
            recipe.choices.files[inputs.ontologyFile.path].taxon.clear();
            QVERIFY2(recipe == project.explore->recipe, qPrintable(line.line));
        }
    }

    void thesauri()
    {
        for (int round = 0; round < rounds; ++round) {
            Project project;
            LexicalRequest& request = project.thesauri;
            const auto path = [&] { return m_scratch.path(QString("w %1").arg(whole(1, 3))); };
            for (int count = whole(1, 3); count > 0; --count) {
                request.thesauri.push_back({path(), {}, {}, coin(), coin()});
                maybe(request.thesauri.back().format, ThesaurusFormat::Solr);
                setLabelled(inputOptions(request.thesauri.back()));
                request.corpora.push_back({{path()}, {}, {}, awkwardNames(), awkwardNames()});
                maybe(request.corpora.back().paths, {path(), path()});
                maybe(request.corpora.back().format, CorpusFormat::named("json"));
                maybe(request.corpora.back().columns, {"Top queries", "3"});
                setLabelled(inputOptions(request.corpora.back()));
            }
            ScoringOptions& options = request.options;
            options.estimator = static_cast<Estimator>(whole(0, 2));
            options.separatesPartsOfSpeech = coin();
            maybe(options.stemming, "german");
            if (coin()) {
                options.stopWords = stopWordsOf(coin() ? "none" : "german");
            } else {
                maybe(request.stopWordFile, path());
            }
            maybe(project.betas, {real(0, 2)});
            maybe(project.betas, {real(0, 2), real(0, 2)});
            const auto isSame = [&](const LexicalRequest& other, const std::vector<double>& betas) {
                return other.thesauri == request.thesauri && other.corpora == request.corpora &&
                       other.options == options && other.stopWordFile == request.stopWordFile &&
                       betas == project.betas;
            };
            const Project opened = savedAndOpened(project);
            QVERIFY(isSame(opened.thesauri, opened.betas));

            maybe(options.replicates, whole(0, 10'000));
            maybe(options.relations, {"is_a", "has, part"});
            LexicalStudy study;
            study.request = request;
            study.thesauri.resize(request.thesauri.size());
            study.corpora.resize(request.corpora.size());
            const ShellCommand line = CommandText::thesauri(study, project.betas, absolute);
            QVERIFY2(line.obstacles.isEmpty(), qPrintable(line.explanation()));
            CLI::App command;
            ThesauriArguments arguments;
            arguments.declare(command);
            parse(line, command);
            const auto [parsed, betas] = arguments.request({});
            QVERIFY2(isSame(parsed, betas), qPrintable(line.line));
        }
    }

    void optimalSize()
    {
        for (int round = 0; round < rounds; ++round) {
            Project project;
            SizeSettings& settings = project.size.settings;
            maybe(settings.branching, real(1.05, 1000));
            maybe(settings.lambda, real(-20, 20));
            maybe(settings.nbar, real(1e-6, 60));
            maybe(settings.omega, std::pow(10, real(-12, 12)));
            maybe(settings.referenceDepth, whole(0, 60));
            settings.hold = static_cast<Hold>(whole(0, 2));
            setLabelled(sizeOptions(settings));
            QVERIFY(savedAndOpened(project).size.settings == settings);

            const ShellCommand line = CommandText::optimalSize(settings, 9, {});
            CLI::App command;
            OptionArguments arguments;
            SizeSettings parsed;
            command.add_option("--log-objects");
            arguments.declare(command, sizeOptions(parsed));
            parse(line, command);
            arguments.applyTo(sizeOptions(parsed));
            QVERIFY2(parsed == settings, qPrintable(line.line));
        }
    }
};

QTEST_GUILESS_MAIN(TestOptionRoundTrip)

} // namespace test_option_round_trip

#include "test_option_round_trip.moc"
