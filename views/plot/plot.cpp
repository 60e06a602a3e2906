// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/plot.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/figure_table.h"
#include "model/figures/sheet/axis_scales.h"
#include "model/results/study_warnings.h"
#include "views/common/export_source.h"
#include "views/common/icons.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"
#include "views/plot/export_dialog.h"

#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QRubberBand>
#include <QTableView>
#include <QToolButton>

namespace termfield {
namespace {

/// The range nearest to `wanted` that lies within `home`, so that the data cannot be lost from
/// sight, and that is not too short for its ticks to differ.
Range confined(Range wanted, Range home, bool zooms)
{
    const double length = std::clamp(wanted.length(), 1e-6 * home.length(), home.length());
    if (!zooms || length == home.length()) {
        return home;
    }
    const double low = std::clamp((wanted.low + wanted.high - length) / 2, home.low,
                                  std::max(home.low, home.high - length));
    return {low, low + length};
}

/// A dialog whose tables are exported with a figure's provenance.
struct DataDialog : QDialog, ExportSource {
    using QDialog::QDialog;
    QString exportRecord() const override { return provenance; }

    QString provenance;
};

} // namespace

Plot::Plot()
    : m_rubberBand(new QRubberBand(QRubberBand::Rectangle, viewport())),
      m_resetAction(addShortcut(tr("Reset View"), {Qt::Key_0, Qt::Key_Home}, &Plot::resetView)),
      m_zoomToSelectionAction(
          addShortcut(tr("Zoom to Selection"), {Qt::Key_Z}, &Plot::zoomToHighlight)),
      m_copyAction(addShortcut(tr("Copy Figure"), {QKeySequence::Copy}, &Plot::copyFigure)),
      m_exportAction(addShortcut(tr("Export Figure…"), {}, &Plot::exportFigure)),
      m_addToFigureAction(addShortcut(tr("Add to Figure"), {}, &Plot::addToFigure)),
      m_dataAction(addShortcut(tr("Show Data as Table"), {Qt::Key_T}, &Plot::showData)),
      m_maximiseAction(addShortcut(tr("Maximise"), {Qt::Key_M}, &Plot::toggleMaximised))
{
    setScene(&m_chart.scene());
    for (const auto& [action, name] : {std::pair(m_resetAction, "reset"),
                                       {m_zoomToSelectionAction, "zoom"},
                                       {m_copyAction, "copy"},
                                       {m_exportAction, "export"},
                                       {m_addToFigureAction, "figures"},
                                       {m_dataAction, "table"},
                                       {m_maximiseAction, "maximise"}}) {
        action->setIcon(symbolIcon(name));
    }
    setAccessibleDescription(
        tr("T shows the data as a table. Plus and minus zoom, and the arrow keys pan."));
    setInteractive(false);
    setAcceptDrops(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMinimumSize(200, 170);
    viewport()->setMouseTracking(true);
    // The scene paints its own background.
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    updateActions();
}

Plot::Plot(const char* name) : Plot()
{
    setObjectName(name);
    m_menuButton = named(new QToolButton(this), "figureMenu", tr("Figure menu"));
    m_menuButton->setIcon(symbolIcon("more"));
    m_menuButton->setToolTip(tr("Maximise, export or copy this figure"));
    m_menuButton->setAutoRaise(true);
    m_menuButton->setFixedSize(26, 20);
    connect(m_menuButton, &QToolButton::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions({m_maximiseAction, m_addToFigureAction, m_exportAction, m_copyAction,
                          m_dataAction, m_resetAction});
        menu->popup(m_menuButton->mapToGlobal(m_menuButton->rect().bottomLeft()));
    });
}

Plot::~Plot()
{
    delete m_maximised;
    setScene(nullptr);
}

QAction* Plot::addShortcut(const QString& text, const QList<QKeySequence>& keys,
                           void (Plot::*slot)())
{
    QAction* action = addAction(text, this, slot);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

void Plot::draw(const FigureMaker& make, ViewPolicy policy)
{
    setFigure(std::make_shared<Figure>(make({})), policy, make);
}

void Plot::showMessage(const QString& message)
{
    const auto figure = std::make_shared<Figure>();
    figure->emptyMessage = message;
    setFigure(figure);
}

void Plot::setFigure(FigurePointer figure, ViewPolicy policy, FigureMaker remake)
{
    // Its items would now mean other things.
    if (m_dataDialog && policy == ViewPolicy::Reset) {
        m_dataDialog->reject();
    }
    m_remake = std::move(remake);
    ChartState next = state();
    next.themeColors = ThemeColors::of(palette());
    const bool keepsView = policy == ViewPolicy::KeepIfZoomed && next.viewport.view != m_home;
    m_home = figure->homeView();
    next.figure = std::move(figure);
    if (!keepsView || !m_home.intersects(next.viewport.view)) {
        next.viewport.view = m_home;
    }
    setAccessibleName(next.figure->emptyMessage.isEmpty() ? next.figure->title
                                                          : next.figure->emptyMessage);
    m_chart.setState(std::move(next));
    updateActions();
    Q_EMIT figureChanged(policy);
}

void Plot::setHighlight(Highlight highlight)
{
    // A masked term has no point, and to fade all the others would show nothing.
    const auto isLit = [&](const auto& part) { return !highlight.fades(part.item); };
    if (std::ranges::none_of(figure().marks, isLit) &&
        std::ranges::none_of(figure().tiles, isLit)) {
        highlight.lit.clear();
    }
    ChartState next = state();
    next.highlight = std::move(highlight);
    m_chart.setState(std::move(next));
    updateActions();
    Q_EMIT highlightChanged();
}

void Plot::setDragSelects(bool selects)
{
    m_dragSelects = selects;
    viewport()->setCursor(selects ? Qt::CrossCursor : Qt::ArrowCursor);
}

void Plot::updateActions()
{
    const bool hasContent = figure().emptyMessage.isEmpty();
    m_resetAction->setEnabled(state().viewport.view != m_home);
    m_zoomToSelectionAction->setEnabled(
        hasContent && (!state().highlight.lit.empty() ||
                       (state().highlight.current != noItem && !figure().tiles.empty())));
    m_copyAction->setEnabled(hasContent);
    m_exportAction->setEnabled(hasContent);
    m_addToFigureAction->setEnabled(hasContent && !figure().recipe.plot.isEmpty());
    m_dataAction->setEnabled(hasContent);
}

void Plot::setView(const QRectF& wanted)
{
    const Range x = confined({wanted.left(), wanted.right()}, {m_home.left(), m_home.right()},
                             figure().x.zooms);
    const Range y = confined({wanted.top(), wanted.bottom()}, {m_home.top(), m_home.bottom()},
                             figure().y.zooms);
    m_chart.setView({x.low, y.low, x.length(), y.length()});
    updateActions();
}

void Plot::zoomToHighlight()
{
    const Highlight& highlight = state().highlight;
    Bounds bounds;
    for (const Mark& mark : figure().marks) {
        if (mark.item != noItem && !highlight.fades(mark.item)) {
            bounds.add(mark.at);
        }
    }
    for (const Tile& tile : figure().tiles) {
        if (highlight.current == noItem ? !highlight.fades(tile.item)
                                        : tile.item == highlight.current) {
            bounds.add(tile.box.topLeft());
            bounds.add(tile.box.bottomRight());
        }
    }
    if (!bounds.isEmpty()) {
        setView(bounds.padded(figure().tiles.empty() ? 0.1 : 0.02));
    }
}

void Plot::zoomAt(QPointF position, double factor)
{
    const Viewport& now = state().viewport;
    const QPointF fixed = now.toPlot(position);
    setView({fixed + (now.view.topLeft() - fixed) / factor, now.view.size() / factor});
}

void Plot::panBy(QPointF pixels)
{
    const Viewport& now = state().viewport;
    setView(now.view.translated(now.toPlot({}) - now.toPlot(pixels)));
}

ChartState Plot::stateForFiles() const
{
    ChartState exported = state();
    if (m_remake) {
        exported.figure = std::make_shared<Figure>(m_remake(fileLocale()));
    }
    if (const QStringList warnings = exportWarningsAround(this); !warnings.isEmpty()) {
        const auto figure = std::make_shared<Figure>(*exported.figure);
        figure->provenance.prepend(warningLines(warnings));
        exported.figure = figure;
    }
    return exported;
}

void Plot::exportFigure()
{
    (new ExportDialog(stateForFiles(), this))->open();
}

void Plot::addToFigure()
{
    SheetPanel panel{figure().recipe};
    const QRectF view = state().viewport.view;
    const auto zoomed = [](const Axis& axis, Range shown, Range home) {
        // With the digits that keep each end within a thousandth of the range.
        const double length = std::abs(valueAt(axis, shown.high) - valueAt(axis, shown.low));
        const auto value = [&](double position) {
            const double exact = valueAt(axis, position);
            const double digits = 4 + std::log10(std::abs(exact) / length);
            return QString::number(exact, 'g', digits > 4 ? qCeil(std::min(digits, 17.0)) : 4)
                .toDouble();
        };
        const auto [low, high] = std::minmax({value(shown.low), value(shown.high)});
        return shown == home || !hasNumbers(axis) ? AxisStyle()
                                                  : AxisStyle{.low = low, .high = high};
    };
    panel.x = zoomed(figure().x, {view.left(), view.right()}, {m_home.left(), m_home.right()});
    panel.y = zoomed(figure().y, {view.top(), view.bottom()}, {m_home.top(), m_home.bottom()});
    for (QWidget* widget = this; widget; widget = widget->parentWidget()) {
        if (auto* receiver = dynamic_cast<PanelReceiver*>(widget)) {
            receiver->addPanel(panel);
        }
    }
}

void Plot::showData()
{
    const FigurePointer exported = stateForFiles().figure;
    auto* table = new TablePanel("figureData");
    table->setTable(tableOf(exported),
                    figure().nameOf ? tr("Enter on a row does what a click on its point does.")
                                    : figure().title);
    auto* dialog = new DataDialog(this);
    dialog->provenance = exported->provenance;
    dialog->setWindowTitle(tr("Data of “%1”").arg(figure().title));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLayout(vbox({table, dialogButtons(dialog, QDialogButtonBox::Close)}));
    disableAutoDefault(*dialog);
    table->view()->setFocus();
    dialog->resize(960, 540);
    connect(table, &TablePanel::itemActivated, this, [this](Item item) {
        if (item != noItem) {
            std::exchange(m_dataDialog, nullptr)->accept();
            Q_EMIT picked({item}, false);
        }
    });
    m_dataDialog = dialog;
    dialog->open();
}

void Plot::copyFigure()
{
    copyDrawing(this, drawingOf(withoutSelection(stateForFiles()), {}));
}

bool Plot::event(QEvent* event)
{
    const bool isHandled = QGraphicsView::event(event);
    if (event->type() == QEvent::PaletteChange) {
        ChartState next = state();
        next.themeColors = ThemeColors::of(palette());
        m_chart.setState(std::move(next));
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        viewport()->update();
    }
    return isHandled;
}

/// Without a frame, nothing else would show where Tab has gone.
void Plot::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter->setPen(QPen(palette().highlight(), 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(sceneRect().adjusted(1, 1, -1, -1));
    }
}

void Plot::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fitChart();
}

void Plot::fitChart()
{
    m_chart.setSize(QSizeF(viewport()->size()) / transform().m11());
    if (m_menuButton) {
        m_menuButton->move(width() - m_menuButton->width() - 1, 1);
    }
}

void Plot::setMagnification(double factor)
{
    setTransform(QTransform::fromScale(factor, factor));
    fitChart();
}

} // namespace termfield
