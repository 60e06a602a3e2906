// SPDX-License-Identifier: GPL-3.0-only
#include "views/figures/sheet_canvas.h"

#include "model/core/strings.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/widgets.h"
#include "views/plot/data_layer.h"
#include "views/plot/label_layer.h"
#include "views/plot/legend_layer.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolTip>

namespace termfield {
namespace {

/// The ground that shows around the page, on both sides together.
constexpr int pageSurround = 24;

} // namespace

SheetCanvas::SheetCanvas(FiguresDocument& document, QScrollArea* area)
    : m_document(document), m_area(area)
{
    named(this, "sheetCanvas", tr("Preview of the figure"));
    setAccessibleDescription(
        tr("The arrow keys choose a panel, and move it with Ctrl. Delete removes it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    area->setMinimumSize(300, 200);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(this);
    area->installEventFilter(this);
}

void SheetCanvas::showSheet(const std::shared_ptr<const ComposedSheet>& sheet,
                            const QString& message)
{
    m_message = message;
    if (!sheet || sheet->panels.empty()) {
        m_scene.reset();
        m_pressed.reset();
    } else if (!m_scene || &m_scene->sheet() != sheet.get()) {
        m_scene.emplace(sheet);
        m_picture = {};
        m_pressed.reset();
    }
    fitToPage();
    // A panel that was added, or chosen by a key, may be out of sight.
    if (const std::size_t panel = m_document.panelIndex();
        m_scene && std::exchange(m_panelInSight, panel) != panel && !m_pressed) {
        const QRect box = pageTransform().mapRect(m_scene->cells()[panel].box()).toRect();
        m_area->ensureVisible(box.center().x(), box.center().y(), box.width() / 2,
                              box.height() / 2);
    }
}

double SheetCanvas::scale() const
{
    // The whole page, unless its text would be too small. Then it fits the width, and scrolls.
    constexpr Range legible{1.4, 2.2};
    constexpr double mostPixels = 6000;
    const QSizeF page = m_scene->drawing().size;
    const QSize room = m_area->size().shrunkBy(
        {pageSurround, pageSurround, m_area->verticalScrollBar()->sizeHint().width(), 0});
    const double fitted =
        std::min(room.width() / page.width(),
                 std::clamp(room.height() / page.height(), legible.low, legible.high));
    return std::min(m_zoom * fitted, mostPixels / std::max(page.width(), page.height()));
}

void SheetCanvas::fitToPage()
{
    setMinimumSize(m_scene ? (scale() * m_scene->drawing().size)
                                 .toSize()
                                 .grownBy({pageSurround, pageSurround, 0, 0})
                           : QSize(0, 0));
    resize(m_area->viewport()->size());
    update();
}

bool SheetCanvas::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        fitToPage();
    }
    return false;
}

void SheetCanvas::wheelEvent(QWheelEvent* event)
{
    if (!m_scene || !event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    // The place under the pointer stays there.
    const QPointF onPage = toPage(event->position());
    const QPointF inSight = mapToParent(event->position());
    m_zoom = std::clamp(m_zoom * std::pow(1.2, event->angleDelta().y() / 120.0), 0.2, 5.0);
    fitToPage();
    const QPoint scrolled = (pageTransform().map(onPage) - inSight).toPoint();
    m_area->horizontalScrollBar()->setValue(scrolled.x());
    m_area->verticalScrollBar()->setValue(scrolled.y());
}

QTransform SheetCanvas::pageTransform() const
{
    const QSizeF page = m_scene->drawing().size;
    const double zoom = scale();
    const QSize spare = ((QSizeF(size()) - zoom * page) / 2).toSize();
    return QTransform::fromTranslate(spare.width(), spare.height()).scale(zoom, zoom);
}

void SheetCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_scene) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(width() / 5, 0, -width() / 5, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    const QTransform toWidget = pageTransform();
    const QRect page = toWidget.mapRect(QRectF(QPointF(), m_scene->drawing().size)).toRect();
    if (m_picture.size() != page.size() * devicePixelRatio()) {
        m_picture = QPixmap(page.size() * devicePixelRatio());
        QPainter onPicture(&m_picture);
        m_scene->drawing().paint(onPicture, m_picture.rect());
    }
    painter.fillRect(rect(), palette().color(QPalette::Window).darker(112));
    painter.drawPixmap(page, m_picture);

    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    if (const std::size_t current = m_document.panelIndex();
        current < m_scene->cells().size() && m_scene->cells().size() > 1) {
        const QRectF box = toWidget.mapRect(m_scene->cells()[current].box());
        painter.setPen(QPen(accent, hasFocus() ? 2 : 1));
        painter.drawRect(box);
        if (m_scene->sheet().panels[current].host != current) {
            painter.fillRect(QRectF(box.bottomRight() - QPointF(8, 8), box.bottomRight()), accent);
        }
    }
    if (m_pressed && m_dragPosition) {
        painter.setPen(QPen(accent, 1.5, Qt::DashLine));
        painter.drawRect(toWidget.mapRect(draggedBox()));
    }
}

std::optional<SheetCanvas::Target> SheetCanvas::targetAt(QPointF onPage) const
{
    using enum Target::Kind;
    // Backwards, since an inset lies on the panel before it.
    for (std::size_t panel = m_scene->cells().size(); panel-- > 0;) {
        const SheetScene::Cell& cell = m_scene->cells()[panel];
        if (!cell.box().contains(onPage)) {
            continue;
        }
        for (const LabelLayer::Placed& placed : cell.chart->labels().placed()) {
            if (const QRectF box = cell.toPage.mapRect(placed.box);
                box.contains(onPage) && !placed.isCurrent) {
                return Target{Label, panel, box, placed.label};
            }
        }
        if (const QRectF box = cell.toPage.mapRect(cell.chart->legend().box());
            box.contains(onPage)) {
            return Target{Legend, panel, box};
        }
        if (m_scene->sheet().panels[panel].host == panel) {
            return Target{Panel, panel, cell.box()};
        }
        return Target{(cell.box().bottomRight() - onPage).manhattanLength() < 16 ? InsetCorner
                                                                                 : Inset,
                      panel, cell.box()};
    }
    return std::nullopt;
}

std::optional<Item> SheetCanvas::itemAt(std::size_t panel, QPointF onPage) const
{
    const auto& [chart, toPage] = m_scene->cells()[panel];
    const std::vector<Item> items = chart->data().itemsAt(toPage.inverted().map(onPage));
    return items.empty() || !chart->state().figure->nameOf ? std::nullopt
                                                           : std::optional(items.back());
}

QRectF SheetCanvas::draggedBox() const
{
    const QPointF moved = toPage(*m_dragPosition) - toPage(m_pressPosition);
    return m_pressed->kind == Target::Kind::InsetCorner
               ? m_pressed->box.adjusted(0, 0, moved.x(), moved.y())
               : m_pressed->box.translated(moved);
}

bool SheetCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_scene) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto target = targetAt(toPage(help->pos()));
    const auto item = target ? itemAt(target->panel, toPage(help->pos())) : std::nullopt;
    QToolTip::showText(
        help->globalPos(),
        item ? plainToolTip(m_scene->sheet().panels[target->panel].figure->nameOf(*item))
             : QString(),
        this);
    return true;
}

void SheetCanvas::mousePressEvent(QMouseEvent* event)
{
    const auto target = m_scene && event->button() == Qt::LeftButton
                            ? targetAt(toPage(event->position()))
                            : std::nullopt;
    if (target) {
        m_document.choose(m_document.sheetIndex(), target->panel);
    }
    m_pressed = target;
    m_pressPosition = event->position();
    m_dragPosition.reset();
}

void SheetCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pressed && (m_dragPosition || (event->position() - m_pressPosition).manhattanLength() >=
                                            QApplication::startDragDistance())) {
        m_dragPosition = event->position();
        update();
    } else if (m_scene) {
        const auto target = targetAt(toPage(event->position()));
        const Target::Kind kind = target ? target->kind : Target::Kind::Panel;
        const Qt::CursorShape movable =
            kind == Target::Kind::InsetCorner ? Qt::SizeFDiagCursor : Qt::SizeAllCursor;
        setCursor(kind == Target::Kind::Panel ? Qt::ArrowCursor : movable);
    }
}

void SheetCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (m_pressed && m_dragPosition) {
        drop(Target(*m_pressed), draggedBox());
    }
    m_pressed.reset();
    update();
}

void SheetCanvas::drop(const Target& target, const QRectF& box)
{
    using Kind = Target::Kind;
    const auto& [chart, toPage] = m_scene->cells()[target.panel];
    if (target.kind == Kind::Label) {
        const QPointF offset =
            toPage.inverted().map(box.center()) - chart->state().viewport.toScene(target.label.at);
        const QString id = m_scene->cells()[target.panel].idOf(target.label);
        m_document.editPanel(tr("Move a Label"), [&](SheetPanel& panel) {
            panel.labels[id] = {true, offset.toPoint()};
        });
    } else if (target.kind == Kind::Legend) {
        dropLegend(target.panel, box.center());
    } else if (target.kind == Kind::Panel) {
        if (const auto other = targetAt(this->toPage(*m_dragPosition))) {
            m_document.movePanel(other->panel);
        }
    } else {
        const QRectF area = m_scene->cells()[m_scene->sheet().panels[target.panel].host].area();
        const QSizeF size(std::clamp(box.width() / area.width(), 0.25, 1.0),
                          std::clamp(box.height() / area.height(), 0.25, 1.0));
        const QPointF corner(
            std::clamp((box.left() - area.left()) / area.width(), 0.0, 1 - size.width()),
            std::clamp((box.top() - area.top()) / area.height(), 0.0, 1 - size.height()));
        m_document.editPanel(tr("Move an Inset"),
                             [&](SheetPanel& panel) { panel.inset = {corner, size}; });
    }
}

void SheetCanvas::dropLegend(std::size_t panel, QPointF centre)
{
    using enum LegendPlace;
    const QRectF area = m_scene->cells()[panel].area();
    const bool isLeft = centre.x() < area.center().x();
    LegendPlace place = Below;
    if (centre.y() < area.center().y()) {
        place = isLeft ? TopLeft : TopRight;
    } else if (centre.y() < area.bottom()) {
        place = isLeft ? BottomLeft : BottomRight;
    }
    m_document.editPanel(tr("Move the Legend"),
                         [place](SheetPanel& edited) { edited.legend = place; });
}

void SheetCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPointF at = m_scene ? toPage(event->position()) : QPointF();
    const auto target = m_scene ? targetAt(at) : std::nullopt;
    if (!target) {
        return;
    }
    m_document.choose(m_document.sheetIndex(), target->panel);
    const QRectF area = m_scene->cells()[target->panel].area();
    if (target->kind == Target::Kind::Legend || target->kind == Target::Kind::Label) {
        Q_EMIT editRequested(target->kind == Target::Kind::Legend ? u"layers"_s : u"labels"_s);
    } else if (const auto item = itemAt(target->panel, at)) {
        const Figure& figure = *m_scene->sheet().panels[target->panel].figure;
        const QString id = figure.labelId({{}, figure.nameOf(*item), *item});
        const bool isShown =
            std::ranges::any_of(m_scene->cells()[target->panel].chart->labels().placed(),
                                [&](const auto& placed) { return placed.label.item == *item; });
        m_document.editPanel(tr("Show or Hide a Label"),
                             [&](SheetPanel& panel) { panel.labels[id] = {!isShown}; });
    } else if (at.y() > area.bottom()) {
        Q_EMIT editRequested(u"xTitle"_s);
    } else {
        Q_EMIT editRequested(at.x() < area.left() && at.y() > area.top() ? u"yTitle"_s
                                                                         : u"panelTitle"_s);
    }
}

void SheetCanvas::keyPressEvent(QKeyEvent* event)
{
    const bool isBack = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up;
    const bool isOn = event->key() == Qt::Key_Right || event->key() == Qt::Key_Down;
    if (event->key() == Qt::Key_Delete) {
        m_document.removePanel();
    } else if ((isBack || isOn) && m_scene) {
        const auto& panels = m_scene->sheet().panels;
        const std::size_t current = m_document.panelIndex();
        const bool moves = event->modifiers().testFlag(Qt::ControlModifier);
        std::size_t next = isBack ? current - 1 : current + 1;
        // A panel moves past its own insets.
        while (moves && next < panels.size() && panels[next].host == panels[current].host) {
            next = isBack ? next - 1 : next + 1;
        }
        if (next < panels.size()) {
            moves ? m_document.movePanel(next) : m_document.choose(m_document.sheetIndex(), next);
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace termfield
