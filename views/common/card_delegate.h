// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/item_models/table_model.h"

#include <QStyledItemDelegate>

namespace termfield {

/// A delegate that draws a whole row of a TableModel as its Card.
class CardDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    CardDelegate(const TableModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    /// The height of a card with a short title and a short first sentence.
    static int leastHeight(const QFontMetrics& metrics);
    /// The height at which the card's first sentence is whole, unless it is very long.
    static int heightOf(const Card& card, const QFont& font, int width);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    Card cardAt(const QModelIndex& index) const;

    const TableModel& m_model;
};

} // namespace termfield
