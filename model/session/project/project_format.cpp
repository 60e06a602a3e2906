// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/project/project_format.h"

#include "model/io/output_file.h"
#include "model/session/classroom/lesson.h"
#include "model/session/figures/sheet_format.h"
#include "model/settings/filter_options.h"
#include "model/settings/input_options.h"
#include "model/settings/lexical_options.h"
#include "model/settings/model_options.h"
#include "model/settings/set_options.h"

#include <QDir>
#include <QJsonDocument>

namespace termfield {
namespace {

struct ProjectFormat {
    Q_DECLARE_TR_FUNCTIONS(ProjectFormat)
};

constexpr const char* versionKey = "termfield_project";
constexpr Interval anyCount{1, 4e9};
/// Heating and cooling can take the gas beyond its sliders.
constexpr Interval anyEnergy{-1e9, 1e9};

QStringList namesOf(const char* words)
{
    return QString::fromLatin1(words).split(u' ');
}

void requiredText(ProjectFields& fields, const char* key, QString& text)
{
    fields.field(key, text);
    if (fields.isReading() && text.isEmpty()) {
        fields.fail(key, ProjectFormat::tr("given"));
    }
}

void describeRecipe(ProjectFields& fields, InputRecipe& recipe)
{
    fields.field("files", recipe.paths);
    if (recipe.paths.isEmpty() || recipe.paths.contains(QString())) {
        fields.fail("files", ProjectFormat::tr("a list that starts with the ontology"));
    }
    fields.field("imports", recipe.choices.importPaths);
    exchangeOptions(fields, setOptions(recipe.choices.sets));
    fields.field("classes", recipe.classPath);
    fields.number("objects_of_counts", recipe.choices.objects, anyCount);
    fields.optionalObject(
        "kept_rows", recipe.choices.streamingFilter, [](ProjectFields& kept, RowFilter& filter) {
            AnalysisOptions options;
            options.filter = filter;
            OptionList list = filterOptions(options);
            std::erase_if(list,
                          [](const Option& option) { return !option.key.starts_with("filter."); });
            exchangeOptions(kept, list);
            filter = options.filter;
        });
    fields.entries("reading", recipe.choices.files,
                   [](ProjectFields& file, QString& path, FileChoices& choices) {
                       requiredText(file, "path", path);
                       exchangeOptions(file, inputOptions(choices));
                   });
}

void describeRun(ProjectFields& fields, Project::Analysed& run)
{
    fields.field("name", run.name);
    describeRecipe(fields, run.recipe);
    exchangeOptions(fields, filterOptions(run.options));
    exchangeOptions(fields, modelOptions(run.options));
}

void describeSize(ProjectFields& fields, Project::Size& size)
{
    exchangeOptions(fields, sizeOptions(size.settings));
    fields.number("log_objects", size.logObjects, SizeSettings::logObjectsLimits);
    fields.numbers("pinned_lambdas", size.pinnedLambdas, SizeSettings::lambdaLimits);
    fields.field("own_data", size.showsOwnData);
}

void describeClassroom(ProjectFields& fields, Project& project)
{
    ClassroomSetup& setup = project.classroom;
    const auto limits = [](Control control) { return specOf(control).limits; };
    fields.field("open_ontology", project.classroomUsesOntology);
    fields.choice("graph", setup.tree.kind, graphKeys());
    fields.number("branching", setup.tree.branching, limits(Control::Branching));
    fields.number("depth", setup.tree.depth, limits(Control::Depth));
    fields.number("objects", setup.objects, limits(Control::Objects));
    fields.number("seed", setup.seed, limits(Control::Seed));
    fields.number("lambda", setup.gas.parameters.lambda, anyEnergy);
    fields.number("log_z", setup.gas.parameters.logZ, anyEnergy);
    fields.number("beta_h", setup.gas.betaH, anyEnergy);
    fields.number("beta_j", setup.gas.betaJ, anyEnergy);
    fields.number("sigma", setup.gas.parameters.sigma, limits(Control::Sigma));
    fields.number("held_nbar", setup.heldNbar, {1e-9, limits(Control::Nbar).high});
    fields.number("free_temperature", setup.freeTemperature, limits(Control::Temperature));
    fields.number("column", setup.column, {0, limits(Control::Term).high - 1});
    fields.field("whole_subtree", setup.wholeSubtree);
    fields.number("speed", setup.speed, limits(Control::Speed));
    fields.entries("planted", setup.gas.betaDeltaV,
                   [](ProjectFields& planted, Node& node, double& shift) {
                       planted.number("node", node, {0, anyCount.high});
                       planted.number("beta_delta_v", shift, anyEnergy);
                   });
}

void describeThesauri(ProjectFields& fields, Project& project)
{
    LexicalRequest& request = project.thesauri;
    fields.objects("thesauri", request.thesauri, [](ProjectFields& inner, ThesaurusSource& source) {
        requiredText(inner, "path", source.path);
        inner.field("name", source.name);
        exchangeOptions(inner, inputOptions(source));
    });
    fields.objects("corpora", request.corpora, [](ProjectFields& inner, CorpusSource& source) {
        inner.field("paths", source.paths);
        if (source.paths.isEmpty()) {
            inner.fail("paths", ProjectFormat::tr("given"));
        }
        inner.field("name", source.name);
        exchangeOptions(inner, inputOptions(source));
    });
    exchangeOptions(fields, lexicalOptions(request.options, request.stopWordFile, project.betas));
    fields.entries("decisions", project.ruleDecisions,
                   [](ProjectFields& inner, RuleChange& change, RuleDecision& decision) {
                       requiredText(inner, "thesaurus", change.path);
                       inner.field("sheet", change.sheet);
                       inner.field("removes", change.removes);
                       inner.field("headwords", change.rule.headwords);
                       inner.field("synonyms", change.rule.synonyms);
                       inner.choice("decision", decision, namesOf("accepted rejected protected"));
                   });
}

void describeProject(ProjectFields& fields, Project& project)
{
    int version = project.neededFormat();
    fields.number(versionKey, version, {1, Project::formatVersion});
    fields.optionalObject("explore", project.explore, describeRun);
    fields.optionalObject("baseline", project.baseline, describeRun);
    fields.objects("runs", project.runs, describeRun);
    fields.entries("notes", project.notes, [](ProjectFields& inner, QString& key, Note& note) {
        NoteSubject subject = NoteSubject::fromKey(key);
        requiredText(inner, "id", subject.id);
        if (inner.isReading() || !subject.list.isEmpty()) {
            inner.field("list", subject.list);
            inner.field("set", subject.set);
            inner.field("object", subject.object);
        }
        key = subject.key();
        inner.field("name", note.name);
        inner.choice("status", note.status,
                     namesOf("new looking artefact expected ticketed done accepted gap dismissed"));
        inner.field("text", note.text);
    });
    fields.object("optimal_size", project.size, describeSize);
    fields.object("classroom", project, describeClassroom);
    fields.field("teaching", project.lessons);
    fields.object("thesauri", project, describeThesauri);
    fields.objects("figures", project.figures, describeSheet);
    fields.object("view", project.view, [](ProjectFields& inner, Project::View& view) {
        inner.choice("page", view.page,
                     namesOf("start explore optimal-size classroom thesauri figures"));
        inner.field("selected", view.selectedIds);
    });
    auto sums = project.checksums.toStdMap();
    fields.entries("checksums", sums, [](ProjectFields& inner, QString& path, QString& sum) {
        requiredText(inner, "path", path);
        inner.field("sha256", sum);
    });
    project.checksums = Checksums(sums);
}

} // namespace

QJsonObject projectJson(Project project)
{
    ProjectFields fields;
    describeProject(fields, project);
    return fields.written();
}

Project projectFromJson(const QJsonObject& json, const QString& fileName)
{
    Project project;
    ProjectFields fields(json, fileName);
    describeProject(fields, project);
    if (!project.lessons.isEmpty()) {
        // A damaged lesson refuses the project here, before anything has been replaced.
        ClassroomDocument().restoreLessonState(project.lessons, fileName);
    }
    return project;
}

void writeProject(const QString& path, Project project)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    project.mapPaths([&](const QString& input) {
        return folder.relativeFilePath(QFileInfo(input).absoluteFilePath());
    });
    writeFile(path, QJsonDocument(projectJson(std::move(project))).toJson());
}

Project readProject(const QString& path)
{
    LineReader file(path);
    QByteArray text;
    while (const auto piece = file.nextPiece()) {
        constexpr qsizetype largest = 256 << 20;
        if (text.append(*piece).size() > largest) {
            file.fail(ProjectFormat::tr("this is too large to be a project."));
        }
    }
    QJsonParseError error{};
    const QJsonObject root = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw InputError(file.name(), text.left(std::max(error.offset - 1, 0)).count('\n') + 1,
                         ProjectFormat::tr("the project is damaged: %1.").arg(error.errorString()));
    }
    const QJsonValue version = root[QLatin1String(versionKey)];
    if (!version.isDouble()) {
        throw InputError(file.name(), 0, ProjectFormat::tr("this is not a Termfield project."));
    }
    if (version.toDouble() > Project::formatVersion) {
        throw InputError(
            file.name(), 0,
            ProjectFormat::tr(
                "a newer Termfield saved this project, in format %1; this one reads up to "
                "format %2. Update Termfield. The file is unchanged.")
                .arg(version.toDouble())
                .arg(Project::formatVersion));
    }
    Project project = projectFromJson(root, file.name());
    const QDir folder = QFileInfo(path).absoluteDir();
    project.mapPaths(
        [&](const QString& input) { return QDir::cleanPath(folder.absoluteFilePath(input)); });
    return project;
}

bool isProjectFile(const QString& path)
{
    if (QFileInfo(path).suffix() == Project::suffix) {
        return true;
    }
    // Keys are sorted, so this one comes late.
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() < (8 << 20) && file.open(QIODevice::ReadOnly) &&
           file.peek(1) == "{" && file.readAll().contains('"' + QByteArray(versionKey) + "\":");
}

} // namespace termfield
