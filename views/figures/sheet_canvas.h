// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/figures/figures_document.h"
#include "views/plot/sheet_scene.h"

#include <QWidget>

class QScrollArea;

namespace termfield {

/// The preview of a sheet, on which it is edited with the mouse. A click chooses a panel. Labels,
/// legends, insets and whole panels can be dragged, and a double click labels a point or asks to
/// edit a text. The wheel zooms while Ctrl is held.
class SheetCanvas : public QWidget
{
    Q_OBJECT

public:
    /// It becomes the widget of that scroll area.
    SheetCanvas(FiguresDocument& document, QScrollArea* area);

    /// Shows the sheet, or else the message.
    void showSheet(const std::shared_ptr<const ComposedSheet>& sheet, const QString& message);
    /// Null while a message is shown.
    const SheetScene* scene() const { return m_scene ? &*m_scene : nullptr; }
    /// The map from the page to the widget.
    QTransform pageTransform() const;

Q_SIGNALS:
    /// A text was double-clicked. `control` is the name of the box that edits it.
    void editRequested(const QString& control);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A Target is what lies under the pointer.
    struct Target {
        enum class Kind { Panel, Label, Legend, Inset, InsetCorner };

        Kind kind;
        std::size_t panel;
        QRectF box; ///< On the page.
        PointLabel label = {};
    };

    /// The pixels to one unit of the page.
    double scale() const;
    void fitToPage();
    QPointF toPage(QPointF position) const { return pageTransform().inverted().map(position); }
    std::optional<Target> targetAt(QPointF onPage) const;
    std::optional<Item> itemAt(std::size_t panel, QPointF onPage) const;
    /// Where the box of the dragged target is now.
    QRectF draggedBox() const;
    void drop(const Target& target, const QRectF& box);
    void dropLegend(std::size_t panel, QPointF centre);

    FiguresDocument& m_document;
    QScrollArea* m_area;
    double m_zoom = 1;
    std::size_t m_panelInSight = 0;
    std::optional<SheetScene> m_scene;
    QString m_message;
    QPixmap m_picture;
    std::optional<Target> m_pressed;
    QPointF m_pressPosition;
    std::optional<QPointF> m_dragPosition;
};

} // namespace termfield
