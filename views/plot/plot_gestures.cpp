// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "views/plot/data_layer.h"
#include "views/plot/plot.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QRubberBand>
#include <QToolTip>

namespace termfield {
namespace {

constexpr double zoomPerNotch = 1.25;

} // namespace

QString Plot::toolTipAt(QPoint position) const
{
    const std::vector<Item> items = m_chart.data().itemsAt(toScene(position));
    if (items.empty() || !figure().nameOf) {
        return {};
    }
    const auto name = [this](Item item) { return figure().nameOf(item).left(120).toHtmlEscaped(); };
    QStringList lines;
    if (items.size() == 1) {
        lines << u"<b>"_s + name(items.front()) + u"</b>"_s
              << figure().detailsOf(items.front()).toHtmlEscaped().split(u'\n');
    } else {
        constexpr std::size_t listed = 12;
        lines << u"<b>"_s + tr("%L1 coincide here").arg(items.size()) + u"</b>"_s;
        for (std::size_t i = 0; i < std::min(items.size(), listed); ++i) {
            lines << name(items[i]);
        }
        if (items.size() > listed) {
            lines << u"<i>"_s +
                         tr("and %L1 more: click to list them all").arg(items.size() - listed) +
                         u"</i>"_s;
        }
    }
    return u"<p style='white-space:pre'>"_s + lines.join(u"<br>") + u"</p>"_s;
}

void Plot::hover(const QMouseEvent& event)
{
    const std::vector<Item> items = m_chart.data().itemsAt(toScene(event.pos()));
    Q_EMIT hovered(items.empty() ? noItem : items.front());
    QToolTip::showText(event.globalPosition().toPoint(), toolTipAt(event.pos()), viewport());
}

bool Plot::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        Q_EMIT hovered(noItem);
    }
    // Tooltips follow the pointer at once; the scene would hide them when their delay ends.
    return event->type() == QEvent::ToolTip || QGraphicsView::viewportEvent(event);
}

void Plot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_gesture = Gesture::Click;
        m_pressPosition = m_lastPosition = event->pos();
    }
}

void Plot::mouseMoveEvent(QMouseEvent* event)
{
    if (m_gesture == Gesture::Click &&
        (event->pos() - m_pressPosition).manhattanLength() >= QApplication::startDragDistance()) {
        const bool selects = m_dragSelects != event->modifiers().testFlag(Qt::ShiftModifier);
        m_gesture = selects ? Gesture::RubberBand : Gesture::Pan;
    }
    if (m_gesture == Gesture::Pan) {
        panBy(toScene(event->pos() - std::exchange(m_lastPosition, event->pos())));
    } else if (m_gesture == Gesture::RubberBand) {
        m_rubberBand->setGeometry(QRect::span(m_pressPosition, event->pos()));
        m_rubberBand->show();
    } else if (m_gesture == Gesture::None) {
        hover(*event);
    }
}

void Plot::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const bool extends = event->modifiers().testFlag(Qt::ControlModifier);
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    m_rubberBand->hide();
    if (gesture == Gesture::Click && state().viewport.area.contains(toScene(m_pressPosition))) {
        Q_EMIT picked(m_chart.data().itemsAt(toScene(m_pressPosition)), extends);
    } else if (gesture == Gesture::RubberBand) {
        Q_EMIT picked(
            m_chart.data().itemsIn(QRectF(toScene(m_pressPosition), toScene(event->pos()))),
            extends);
    }
}

void Plot::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_everyClickPicks) {
        mousePressEvent(event);
    } else if (m_chart.data().itemsAt(toScene(event->pos())).empty()) {
        resetView();
    } else {
        m_zoomToSelectionAction->trigger();
    }
}

void Plot::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    // Whoever zooms will want the key that resets.
    setFocus(Qt::MouseFocusReason);
    zoomAt(toScene(event->position()), std::pow(zoomPerNotch, event->angleDelta().y() / notch));
    event->accept();
}

void Plot::keyPressEvent(QKeyEvent* event)
{
    constexpr double stride = 40;
    const QPointF centre = state().viewport.area.center();
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoomAt(centre, zoomPerNotch);
        break;
    case Qt::Key_Minus:
        zoomAt(centre, 1 / zoomPerNotch);
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        panBy({event->key() == Qt::Key_Left ? stride : -stride, 0});
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        panBy({0, event->key() == Qt::Key_Up ? stride : -stride});
        break;
    case Qt::Key_Escape:
        Q_EMIT picked({}, false);
        break;
    default:
        event->ignore();
    }
}

} // namespace termfield
