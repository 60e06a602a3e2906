// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/figures/composed_sheet.h"
#include "model/session/figures/presets.h"
#include "model/session/job_runner.h"

#include <QUndoStack>

namespace termfield {

/// The sheets of the Figures workspace. Every edit can be undone, and panels follow the data.
class FiguresDocument : public QObject
{
    Q_OBJECT

public:
    explicit FiguresDocument(QObject* parent = nullptr);
    ~FiguresDocument() override;

    const std::vector<Sheet>& sheets() const { return m_state.sheets; }
    /// The current sheet, and its current panel. Either may be null.
    const Sheet* sheet() const;
    const SheetPanel* panel() const;
    std::size_t sheetIndex() const { return m_state.sheet; }
    std::size_t panelIndex() const { return m_state.panel; }
    void choose(std::size_t sheet, std::size_t panel);

    /// Replaces the sheets, and starts the undo history afresh.
    void adopt(std::vector<Sheet> sheets);
    /// The first of the results must be that of the current run, if there is one.
    void setData(PlotData data);
    /// The current sheet as it is to be drawn. Null if there is none, or while its plots are being
    /// worked out in the background; changed() then follows.
    std::shared_ptr<const ComposedSheet> composed();

    // These are steps that can be undone. `what` names the step, and steps of one `mergeKey` that
    // follow each other are one.

    /// Adds a sheet, under a name that no other has, and makes it current.
    void addSheet(Sheet sheet);
    /// Adds a preset on the data that is open, or on the example if that has no annotations.
    void addPreset(const Preset& preset);
    void removeSheet();
    /// Adds a panel to the current sheet, or to a new one if there is none or it is full.
    void addPanel(const SheetPanel& panel);
    /// Removes the current panel with its insets.
    void removePanel();
    /// Moves the current panel, with its insets, to the place of another.
    void movePanel(std::size_t target);
    void editSheet(const QString& what, const std::function<void(Sheet&)>& change,
                   const QString& mergeKey = {});
    void editPanel(const QString& what, const std::function<void(SheetPanel&)>& change,
                   const QString& mergeKey = {});

    /// Whether a panel of any sheet is tied to the run of that name.
    bool usesRun(const QString& name) const;
    /// Makes the panels that show a run follow it to its new name, also in the undo history.
    void renameRun(const QString& from, const QString& to);

    QUndoStack& undoStack() { return m_undoStack; }
    JobRunner& jobs() { return m_jobs; }

Q_SIGNALS:
    void changed();

private:
    struct State {
        std::vector<Sheet> sheets;
        std::size_t sheet = 0;
        std::size_t panel = 0;
        std::size_t renames = 0; ///< How many of m_renames its panels have followed.
    };

    void edit(const QString& what, const std::function<void(State&)>& change,
              const QString& mergeKey = {});
    void setState(State state);
    void drawPlots(const std::vector<PlotRecipe>& recipes);

    State m_state;
    PlotData m_data;
    std::vector<DrawnPlot> m_plots;
    /// The recipes of the last job, so that a cancelled one is not restarted.
    std::vector<PlotRecipe> m_requested;
    /// The old and the new name of each run that was renamed, in order.
    std::vector<std::pair<QString, QString>> m_renames;
    std::shared_ptr<const ComposedSheet> m_composed;
    QUndoStack m_undoStack;
    JobRunner m_jobs;
};

} // namespace termfield
