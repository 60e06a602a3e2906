// SPDX-License-Identifier: GPL-3.0-only
#include "views/figures/figures_workspace.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/results/table_export.h"
#include "views/common/file_dialogs.h"
#include "views/common/layouts.h"
#include "views/common/panes.h"
#include "views/common/warning_bar.h"
#include "views/common/widgets.h"
#include "views/figures/label_form.h"
#include "views/figures/layer_form.h"
#include "views/figures/page_form.h"
#include "views/figures/panel_form.h"
#include "views/figures/sheet_canvas.h"
#include "views/plot/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace termfield {

FiguresWorkspace::FiguresWorkspace(FiguresDocument& document, QWidget* parent)
    : Workspace(parent), m_document(document), m_sheets(comboBox("sheets", {}, tr("Figure"))),
      m_canvas(new SheetCanvas(document, new QScrollArea(this))), m_warnings(new WarningBar),
      m_caption(named(new QPlainTextEdit, "caption", tr("Draft of the caption"))),
      m_forms(new QTabWidget), m_export(iconAction(this, "exportSheet", "export", tr("Export…"),
                                                   tr("Save the figure as SVG, PDF or PNG."))),
      m_copy(iconAction(this, "copySheet", "copy", tr("Copy Figure"), {})),
      m_exportData(iconAction(this, "exportPanelData", "table", tr("Panel's Data…"),
                              tr("Save the numbers of the chosen panel as a table."))),
      m_removePanel(iconAction(this, "removePanel", "dismiss", tr("Remove Panel"), {})),
      m_removeSheet(iconAction(this, "removeSheet", "remove", tr("Delete Figure"), {}))
{
    m_forms->setDocumentMode(true);
    m_forms->addTab(new PageForm(document), tr("Figure"));
    m_forms->addTab(new PanelForm(document), tr("Panel"));
    m_forms->addTab(new LayerForm(document), tr("Layers"));
    m_forms->addTab(new LabelForm(document), tr("Labels"));
    m_caption->setReadOnly(true);
    m_caption->setFrameShape(QFrame::NoFrame);
    m_caption->setPlaceholderText(m_caption->accessibleName());
    m_caption->setFixedHeight(4 * fontMetrics().lineSpacing() + 10);
    QPushButton* copyCaption = pushButton(
        "copyCaption", tr("Copy Caption"), tr("Copy this draft, to finish it in your paper."), this,
        [this] { QApplication::clipboard()->setText(m_caption->toPlainText()); });

    QWidget* preview = widgetOf(
        vbox({m_warnings,
              {findChild<QScrollArea*>(QString(), Qt::FindDirectChildrenOnly), 1},
              hbox({{m_caption, 1}, {copyCaption, 0, Qt::AlignTop}}, {QMargins(4, 4, 4, 4), 6})},
             flush));
    setLayout(vbox({makeToolBar(),
                    {new Panes("figurePanes", Qt::Horizontal, {{preview, 73}, {m_forms, 27}}), 1}},
                   flush));

    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &FiguresWorkspace::refresh);
    connect(&document, &FiguresDocument::changed, &m_refreshTimer, qOverload<>(&QTimer::start));
    connect(m_sheets, &QComboBox::activated, this,
            [&document](int sheet) { document.choose(sheet, 0); });
    connect(m_canvas, &SheetCanvas::editRequested, this, &FiguresWorkspace::showControl);
    connect(m_export, &QAction::triggered, this, &FiguresWorkspace::exportFigure);
    connect(m_copy, &QAction::triggered, this, &FiguresWorkspace::copyFigure);
    connect(m_exportData, &QAction::triggered, this, &FiguresWorkspace::exportData);
    connect(m_removePanel, &QAction::triggered, &document, &FiguresDocument::removePanel);
    connect(m_removeSheet, &QAction::triggered, &document, &FiguresDocument::removeSheet);
}

QLayout* FiguresWorkspace::makeToolBar()
{
    auto* menu = new QMenu(this);
    menu->addAction(tr("Empty Figure"), this, [this] { m_document.addSheet({}); })
        ->setObjectName("emptySheet");
    menu->addAction(tr("Copy of This Figure"), this, [this] {
        m_document.addSheet(m_document.sheet() ? *m_document.sheet() : Sheet());
    });
    menu->addSeparator();
    menu->addAction(tr("From Hoyle and Brass:"))->setEnabled(false);
    for (const Preset& preset : presets()) {
        if (preset.key == u"yao-headword") {
            menu->addSeparator();
            menu->addAction(tr("After Yao and others, from Thesauri:"))->setEnabled(false);
        }
        menu->addAction(preset.title, this, [this, preset] { m_document.addPreset(preset); })
            ->setObjectName(preset.key);
    }
    m_sheets->setFixedWidth(200);
    m_sheets->setPlaceholderText(tr("No figure yet"));
    constexpr auto withText = Qt::ToolButtonTextBesideIcon;
    return hbox(
        {m_sheets,
         menuToolButton(iconAction(this, "newSheet", "add", tr("New Figure"), {}), menu, withText),
         toolButton(m_removeSheet, withText), toolButton(m_removePanel, withText), spacer(1),
         toolButton(m_exportData, withText), toolButton(m_export, withText)},
        {QMargins(8, 6, 8, 6), 6});
}

void FiguresWorkspace::showEvent(QShowEvent* event)
{
    Workspace::showEvent(event);
    refresh();
}

void FiguresWorkspace::refresh()
{
    if (!isVisible()) {
        return;
    }
    m_refreshTimer.stop();
    const auto composed = m_document.composed();
    m_sheets->clear();
    for (const Sheet& sheet : m_document.sheets()) {
        m_sheets->addItem(sheet.name);
    }
    m_sheets->setCurrentIndex(static_cast<int>(m_document.sheetIndex()));

    QString message = tr("Choose Add to Figure in the menu of any plot, in any workspace. Or start "
                         "from one of the paper's figures, under New Figure.");
    if (m_document.panel()) {
        message = m_document.jobs().isBusy()
                      ? tr("Drawing…")
                      : tr("The figure was not drawn. Choose it again to retry.");
    }
    m_canvas->showSheet(composed, message);
    const SheetScene* scene = m_canvas->scene();
    m_warnings->setWarnings(scene ? scene->warnings() : QStringList());
    if (const QString caption = scene ? composed->caption() : QString();
        caption != m_caption->toPlainText()) {
        m_caption->setPlainText(caption);
    }
    for (SheetForm* form : findChildren<SheetForm*>()) {
        form->refresh(scene);
    }
    const bool hasPanel = scene && m_document.panel();
    m_forms->setTabText(1, hasPanel
                               ? tr("Panel %1").arg(composed->panels[m_document.panelIndex()].id)
                               : tr("Panel"));
    findChild<QLineEdit*>(u"pageHeight"_s)
        ->setPlaceholderText(
            scene ? tr("Automatic: %1").arg(numberText(scene->drawing().millimetres.height()))
                  : QString());
    m_removeSheet->setEnabled(m_document.sheet() != nullptr);
    m_removePanel->setEnabled(m_document.panel() != nullptr);
    for (QAction* action : {m_export, m_copy, m_exportData}) {
        action->setEnabled(hasPanel);
    }
}

void FiguresWorkspace::showControl(const QString& name)
{
    for (SheetForm* form : findChildren<SheetForm*>()) {
        if (auto* control = form->findChild<QWidget*>(name)) {
            m_forms->setCurrentWidget(form);
            form->ensureWidgetVisible(control);
            control->setFocus(Qt::ShortcutFocusReason);
        }
    }
}

const SheetScene* FiguresWorkspace::sceneToExport()
{
    // A number that is still being typed counts.
    m_canvas->setFocus();
    refresh();
    const SheetScene* scene = m_canvas->scene();
    if (const QString obstacle = scene ? scene->obstacle() : tr("The figure is still being drawn.");
        !obstacle.isEmpty()) {
        openMessageBox(this, QMessageBox::Information, obstacle, {}, QMessageBox::Ok);
        return nullptr;
    }
    return scene;
}

void FiguresWorkspace::exportFigure()
{
    if (const SheetScene* scene = sceneToExport()) {
        const Sheet& sheet = scene->sheet().sheet;
        askToSaveDrawing(this, safeFileName(sheet.name), scene->drawing(), FigureFormat::Svg,
                         sheet.dpi);
    }
}

void FiguresWorkspace::copyFigure()
{
    if (const SheetScene* scene = sceneToExport()) {
        copyDrawing(this, scene->drawing());
    }
}

void FiguresWorkspace::exportData()
{
    const SheetScene* scene = sceneToExport();
    if (!scene) {
        return;
    }
    const DrawnPlot& plot = scene->sheet().panels[m_document.panelIndex()].plot;
    const Table table = scene->sheet().dataOf(m_document.panelIndex());
    FileDialogs::askToSave(this, tr("Export the Panel's Data"), table.name,
                           {{tr("Tab-separated values"), u"tsv"_s},
                            {tr("Comma-separated values"), u"csv"_s},
                            {tr("Excel workbook"), u"xlsx"_s}},
                           [this, table, plot](const QString& path) {
                               FileDialogs::saveInBackground(this, path, [=] {
                                   return exportedTable(table, table.allRows(),
                                                        QFileInfo(path).suffix().toLower(),
                                                        plot.warnings, plot.figure->provenance);
                               });
                           });
}

} // namespace termfield
