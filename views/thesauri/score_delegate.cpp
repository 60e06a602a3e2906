// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/score_delegate.h"

#include "model/session/item_models/item_roles.h"
#include "model/thesaurus/scores.h"
#include "views/common/theme.h"

#include <QPainter>

namespace termfield {

bool ScoreDelegate::startsMeasure(int row) const
{
    return row == 0 || !m_model.index(row, 0).data().toString().isEmpty();
}

double ScoreDelegate::largestOfMeasure(int row) const
{
    while (!startsMeasure(row)) {
        --row;
    }
    double largest = 0;
    do {
        for (int column = 2; column < m_model.columnCount(); ++column) {
            largest = std::max(largest, m_model.index(row, column).data(valueRole).toDouble());
        }
        ++row;
    } while (row < m_model.rowCount() && !startsMeasure(row));
    return largest;
}

void ScoreDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    QStyleOptionViewItem own = option;
    const auto emphasis = static_cast<Emphasis>(index.data(emphasisRole).toInt());
    own.font.setBold(emphasis == Emphasis::Best || index.column() == 0);
    own.font.setItalic(emphasis == Emphasis::Flagged);
    // A selection in full colour would hide the bars.
    if (own.state.testFlag(QStyle::State_Selected)) {
        QColor tint = own.palette.color(QPalette::Highlight);
        tint.setAlpha(36);
        painter->fillRect(own.rect, tint);
        own.state.setFlag(QStyle::State_Selected, false);
    }
    if (const double value = index.data(valueRole).toDouble(); index.column() > 1 && value > 0) {
        QRectF bar = own.rect.adjusted(10, 3, -1, -2);
        bar.setLeft(bar.right() - bar.width() * value / largestOfMeasure(index.row()));
        const bool isLoss = isBetterWhenLower(static_cast<Measure>(m_model.itemAt(index.row())));
        painter->fillRect(bar, ThemeColors::of(own.palette)(QColor(isLoss ? 0xf4dfd0 : 0xcfe7e0)));
    }
    if (index.row() > 0 && startsMeasure(index.row())) {
        painter->fillRect(QRect(own.rect.topLeft(), QSize(own.rect.width(), 1)), own.palette.mid());
    }
    QStyledItemDelegate::paint(painter, own, index);
}

} // namespace termfield
