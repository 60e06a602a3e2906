// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/figures/figures_document.h"
#include "views/plot/sheet_scene.h"

#include <QWidget>

namespace termfield {

/// The preview of a sheet, on which it is edited with the mouse. A click chooses a panel. Labels,
/// legends, insets and whole panels can be dragged, and a double click labels a point or asks to
/// edit a text.
class SheetCanvas : public QWidget
{
    Q_OBJECT

public:
    explicit SheetCanvas(FiguresDocument& document);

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

    QPointF toPage(QPointF position) const { return pageTransform().inverted().map(position); }
    std::optional<Target> targetAt(QPointF onPage) const;
    std::optional<Item> itemAt(std::size_t panel, QPointF onPage) const;
    /// Where the box of the dragged target is now.
    QRectF draggedBox() const;
    void drop(const Target& target, const QRectF& box);
    void dropLegend(std::size_t panel, QPointF centre);

    FiguresDocument& m_document;
    std::optional<SheetScene> m_scene;
    QString m_message;
    QPixmap m_picture;
    std::optional<Target> m_pressed;
    QPointF m_pressPosition;
    std::optional<QPointF> m_dragPosition;
};

} // namespace termfield
