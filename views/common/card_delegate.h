// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/item_models/table_model.h"

#include <QStyledItemDelegate>

namespace termfield {

/// A delegate that draws a whole row of a TableModel as its Card, in three lines.
class CardDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    CardDelegate(const TableModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    static int rowHeight(const QFontMetrics& metrics);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    Card cardAt(const QModelIndex& index) const;

    const TableModel& m_model;
};

} // namespace termfield
