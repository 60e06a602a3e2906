// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/figures/figures_document.h"

#include "model/core/json_values.h"
#include "model/session/edit_command.h"

#include <ranges>

namespace termfield {
namespace {

/// The panel at that index with the insets that follow it, or an inset alone.
auto withInsets(std::vector<SheetPanel>& panels, std::size_t index)
{
    const auto first = panels.begin() + static_cast<std::ptrdiff_t>(index);
    const auto isInGrid = [](const SheetPanel& panel) { return !panel.inset; };
    return std::ranges::subrange(
        first, first->inset ? first + 1 : std::ranges::find_if(first + 1, panels.end(), isInGrid));
}

/// Renames the current sheet if another has its name, since a command finds a sheet by it.
void makeNameUnique(std::vector<Sheet>& sheets, std::size_t current)
{
    QStringList others;
    std::ranges::transform(sheets, std::back_inserter(others), &Sheet::name);
    const QString wanted = others.takeAt(static_cast<qsizetype>(current)).trimmed();
    sheets[current].name = unusedName(
        wanted.isEmpty() ? FiguresDocument::tr("Figure %1").arg(current + 1) : wanted, others);
}

void followRename(std::vector<Sheet>& sheets, const QString& from, const QString& to)
{
    for (Sheet& sheet : sheets) {
        for (SheetPanel& panel : sheet.panels) {
            for (const QStringView key : {QStringView(u"run"), QStringView(u"baseline")}) {
                if (panel.recipe.settings.value(key) == from) {
                    panel.recipe.settings.insert(key, to);
                }
            }
        }
    }
}

} // namespace

FiguresDocument::FiguresDocument(QObject* parent) : QObject(parent)
{
    connect(&m_jobs, &JobRunner::becameIdle, this, &FiguresDocument::changed);
}

FiguresDocument::~FiguresDocument()
{
    // Both signal while they are destroyed, when their receivers may be half gone.
    m_undoStack.disconnect();
    m_jobs.disconnect();
}

const Sheet* FiguresDocument::sheet() const
{
    return m_state.sheet < m_state.sheets.size() ? &m_state.sheets[m_state.sheet] : nullptr;
}

const SheetPanel* FiguresDocument::panel() const
{
    return sheet() && m_state.panel < sheet()->panels.size() ? &sheet()->panels[m_state.panel]
                                                             : nullptr;
}

void FiguresDocument::setState(State state)
{
    const auto within = [](std::size_t index, std::size_t count) {
        return std::min(index, std::max<std::size_t>(count, 1) - 1);
    };
    m_state = std::move(state);
    for (; m_state.renames < m_renames.size(); ++m_state.renames) {
        const auto& [from, to] = m_renames[m_state.renames];
        followRename(m_state.sheets, from, to);
    }
    m_state.sheet = within(m_state.sheet, m_state.sheets.size());
    m_state.panel = within(m_state.panel, sheet() ? sheet()->panels.size() : 0);
    if (m_composed && (!sheet() || m_composed->sheet != *sheet())) {
        m_composed.reset();
    }
    if (!m_jobs.isBusy()) {
        m_requested.clear();
    }
    Q_EMIT changed();
}

void FiguresDocument::choose(std::size_t sheet, std::size_t panel)
{
    setState({m_state.sheets, sheet, panel, m_state.renames});
}

void FiguresDocument::adopt(std::vector<Sheet> sheets)
{
    m_undoStack.clear();
    m_renames.clear();
    setState({std::move(sheets)});
}

void FiguresDocument::setData(PlotData data)
{
    data.example = m_data.example;
    // The analyses of runs that have not changed still hold.
    for (const auto& result : m_data.results) {
        const auto isOf = [&](const Run& run) {
            AnalysisOptions options = run.options;
            options.nameSpace = result->run.options.nameSpace;
            options.root = result->run.options.root;
            return run.inputs == result->run.inputs && options == result->run.options;
        };
        if (!sheets().empty() && std::ranges::count(data.results, result) == 0 &&
            (std::ranges::any_of(data.runs.runs | std::views::values, isOf) ||
             (data.example && isOf(*data.example)))) {
            data.results.push_back(result);
        }
    }
    m_data = std::move(data);
    m_plots.clear();
    m_composed.reset();
    m_requested.clear();
    m_jobs.cancel();
    Q_EMIT changed();
}

std::shared_ptr<const ComposedSheet> FiguresDocument::composed()
{
    if (m_composed || !sheet()) {
        return m_composed;
    }
    std::vector<PlotRecipe> recipes;
    std::vector<DrawnPlot> plots;
    for (const SheetPanel& one : sheet()->panels) {
        recipes.push_back(one.recipe);
        if (const auto known = std::ranges::find(m_plots, one.recipe, &DrawnPlot::recipe);
            known != m_plots.end()) {
            plots.push_back(*known);
        }
    }
    if (plots.size() == recipes.size()) {
        m_composed = std::make_shared<ComposedSheet>(*sheet(), plots);
    } else if (std::exchange(m_requested, recipes) != recipes) {
        drawPlots(recipes);
    }
    return m_composed;
}

void FiguresDocument::drawPlots(const std::vector<PlotRecipe>& recipes)
{
    m_jobs.start(tr("Drawing the figure…"), [this, recipes, given = m_data,
                                             known = m_plots](const Progress& progress) {
        PlotData data = given;
        std::vector<DrawnPlot> plots;
        for (const PlotRecipe& recipe : recipes) {
            const auto share = [&](std::size_t more) {
                return static_cast<double>(plots.size() + more) / recipes.size();
            };
            const auto found = std::ranges::find(known, recipe, &DrawnPlot::recipe);
            plots.push_back(found != known.end()
                                ? *found
                                : data.draw(recipe, progress.part(share(0), share(1))));
        }
        return [this, data, plots] {
            m_data = data;
            m_plots = plots;
        };
    });
}

void FiguresDocument::edit(const QString& what, const std::function<void(State&)>& change,
                           const QString& mergeKey)
{
    const State before = m_state;
    State after = before;
    change(after);
    if (after.sheet < after.sheets.size()) {
        makeNameUnique(after.sheets, after.sheet);
        // An inset needs a panel before it.
        if (auto& panels = after.sheets[after.sheet].panels; !panels.empty()) {
            panels.front().inset.reset();
        }
    }
    if (after.sheets != before.sheets) {
        const QString key = mergeKey.isEmpty()
                                ? mergeKey
                                : u"%1 %2 %3"_s.arg(after.sheet).arg(after.panel).arg(mergeKey);
        m_undoStack.push(new EditCommand<State>(
            what, before, after, [this](const State&, const State& to) { setState(to); }, key));
    }
    setState(after);
}

void FiguresDocument::addSheet(Sheet sheet)
{
    edit(tr("Add Figure"), [&](State& state) {
        state.sheet = state.sheets.size();
        state.panel = 0;
        state.sheets.push_back(std::move(sheet));
    });
}

void FiguresDocument::addPreset(const Preset& preset)
{
    const auto& results = m_data.results;
    const bool hasData = !m_data.runs.current.isEmpty() && !results.empty() &&
                         results.front()->study.analyses.front()->usage.annotations() > 0;
    addSheet(preset.sheet(hasData ? runSettings(m_data.runs.current, results.front()->study)
                                  : exampleSettings()));
}

void FiguresDocument::removeSheet()
{
    if (sheet()) {
        edit(tr("Delete Figure"), [](State& state) {
            state.sheets.erase(state.sheets.begin() + static_cast<std::ptrdiff_t>(state.sheet));
        });
    }
}

void FiguresDocument::addPanel(const SheetPanel& panel)
{
    if (!sheet() || sheet()->panels.size() == Sheet::maxPanels) {
        addSheet({{}, {panel}});
        return;
    }
    edit(tr("Add Panel"), [&](State& state) {
        state.panel = sheet()->panels.size();
        state.sheets[state.sheet].panels.push_back(panel);
    });
}

void FiguresDocument::removePanel()
{
    if (panel()) {
        editSheet(tr("Remove Panel"), [this](Sheet& edited) {
            const auto removed = withInsets(edited.panels, m_state.panel);
            edited.panels.erase(removed.begin(), removed.end());
        });
    }
}

void FiguresDocument::movePanel(std::size_t target)
{
    edit(tr("Move Panel"), [target](State& state) {
        auto& panels = state.sheets[state.sheet].panels;
        std::size_t host = target;
        while (panels[host].inset) {
            --host;
        }
        const auto moved = withInsets(panels, state.panel);
        const auto other = withInsets(panels, host);
        // An inset goes into the other panel, and so always comes after it.
        const auto place =
            moved.front().inset || moved.begin() < other.begin() ? other.end() : other.begin();
        const std::size_t index = place - panels.begin();
        if (place <= moved.begin()) {
            std::ranges::rotate(place, moved.begin(), moved.end());
            state.panel = index;
        } else {
            std::ranges::rotate(moved.begin(), moved.end(), place);
            state.panel = index - moved.size();
        }
    });
}

void FiguresDocument::editSheet(const QString& what, const std::function<void(Sheet&)>& change,
                                const QString& mergeKey)
{
    if (sheet()) {
        edit(what, [&](State& state) { change(state.sheets[state.sheet]); }, mergeKey);
    }
}

void FiguresDocument::editPanel(const QString& what, const std::function<void(SheetPanel&)>& change,
                                const QString& mergeKey)
{
    if (panel()) {
        editSheet(what, [&](Sheet& edited) { change(edited.panels[m_state.panel]); }, mergeKey);
    }
}

bool FiguresDocument::usesRun(const QString& name) const
{
    return !name.isEmpty() && std::ranges::any_of(sheets(), [&](const Sheet& one) {
        return std::ranges::any_of(
            one.panels, [&](const SheetPanel& each) { return runsOf(each.recipe).contains(name); });
    });
}

void FiguresDocument::renameRun(const QString& from, const QString& to)
{
    m_renames.emplace_back(from, to);
    setState(m_state);
}

} // namespace termfield
