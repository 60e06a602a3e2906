// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/figures/sheet/sheet.h"
#include "views/plot/figure_chart.h"

#include <QGraphicsView>
#include <QPointer>

class QDialog;
class QRubberBand;
class QToolButton;

namespace termfield {

/// The interface of a window that keeps figures for a paper, to which its plots can be added.
class PanelReceiver
{
public:
    virtual ~PanelReceiver() = default;
    virtual void addPanel(const SheetPanel& panel) = 0;
};

/// An interactive view of a figure. Hovering names an item and a click picks it; dragging pans, or
/// with Shift picks many; the wheel zooms; 0 or Home resets the view. Mouse and keyboard handling
/// is in plot_gestures.cpp, and maximising in plot_maximised.cpp.
class Plot : public QGraphicsView
{
    Q_OBJECT

public:
    enum class ViewPolicy { Reset, KeepIfZoomed };

    Plot();
    /// Makes a plot with that object name, and with a button in its corner that opens its menu.
    explicit Plot(const char* name);
    ~Plot() override;

    /// `remake` must give the same figure again, for an export whose numbers are not the screen's.
    void setFigure(FigurePointer figure, ViewPolicy policy = ViewPolicy::Reset,
                   FigureMaker remake = {});
    void draw(const FigureMaker& make, ViewPolicy policy = ViewPolicy::Reset);
    /// Shows a message instead of a figure.
    void showMessage(const QString& message);
    void setHighlight(Highlight highlight);
    const ChartState& state() const { return m_chart.state(); }
    /// The state to export: its figure has the numbers of files, and the warnings that bear on it.
    ChartState stateForFiles() const;
    const Figure& figure() const { return *state().figure; }

    /// Whether a plain drag draws the rubber band, and Shift pans.
    void setDragSelects(bool selects);
    /// Whether the second click of a double click picks too, instead of zooming.
    void setEveryClickPicks(bool picks) { m_everyClickPicks = picks; }
    /// Enlarges text and lines on the screen; exports are not affected.
    void setMagnification(double factor);
    void resetView() { setView(m_home); }
    /// Zooms to the current tile, or to the lit items.
    void zoomToHighlight();
    void exportFigure();
    /// Hands the plot, with its zoom, to the PanelReceiver around it.
    void addToFigure();
    /// Puts the figure on the clipboard, as an image and as SVG.
    void copyFigure();
    /// Opens the figure's data as a table, which is also the keyboard's way to its points.
    void showData();
    /// Covers the workspace with a plot that follows this one, or takes that away again.
    void toggleMaximised();

    QAction* resetAction() const { return m_resetAction; }
    QAction* zoomToSelectionAction() const { return m_zoomToSelectionAction; }
    QAction* exportAction() const { return m_exportAction; }
    QAction* addToFigureAction() const { return m_addToFigureAction; }
    QAction* copyAction() const { return m_copyAction; }
    QAction* dataAction() const { return m_dataAction; }
    QAction* maximiseAction() const { return m_maximiseAction; }

    QString toolTipAt(QPoint position) const;

Q_SIGNALS:
    /// Items were picked; none after a click on nothing. `extends` is set while Ctrl is held.
    void picked(const std::vector<termfield::Item>& items, bool extends);
    /// The first item under the pointer, or noItem.
    void hovered(termfield::Item item);
    void figureChanged(termfield::Plot::ViewPolicy policy);
    void highlightChanged();

protected:
    bool event(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, RubberBand };

    QAction* addShortcut(const QString& text, const QList<QKeySequence>& keys,
                         void (Plot::*slot)());
    QPointF toScene(QPointF position) const { return position / transform().m11(); }
    void hover(const QMouseEvent& event);
    void fitChart();
    void setView(const QRectF& wanted);
    void zoomAt(QPointF position, double factor);
    void panBy(QPointF pixels);
    void updateActions();

    FigureChart m_chart;
    FigureMaker m_remake;
    QRectF m_home{0, 0, 1, 1};
    QRubberBand* m_rubberBand;
    Gesture m_gesture = Gesture::None;
    QPoint m_pressPosition;
    QPoint m_lastPosition;
    bool m_dragSelects = false;
    bool m_everyClickPicks = false;
    QToolButton* m_menuButton = nullptr;
    QPointer<QDialog> m_dataDialog;
    QAction* m_resetAction;
    QAction* m_zoomToSelectionAction;
    QAction* m_copyAction;
    QAction* m_exportAction;
    QAction* m_addToFigureAction;
    QAction* m_dataAction;
    QAction* m_maximiseAction;
    QPointer<QWidget> m_maximised; ///< The cover that shows this plot large.
};

} // namespace termfield
