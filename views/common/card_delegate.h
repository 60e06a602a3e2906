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
    /// Gives the colour of a row's status, as on white. Without one, all have the theme's accent.
    using BadgeColour = std::function<QColor(std::size_t row)>;

    CardDelegate(const TableModel& model, BadgeColour badgeColour, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_badgeColour(std::move(badgeColour))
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
    BadgeColour m_badgeColour;
};

} // namespace termfield
