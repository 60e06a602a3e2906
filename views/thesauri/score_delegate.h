// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/item_models/table_model.h"

#include <QStyledItemDelegate>

namespace termfield {

/// A delegate for ComparisonTables::scores(). It rules off each measure, and draws behind each
/// score a bar whose scale is that of the whole measure.
class ScoreDelegate : public QStyledItemDelegate
{
public:
    ScoreDelegate(const TableModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    bool startsMeasure(int row) const;
    double largestOfMeasure(int row) const;

    const TableModel& m_model;
};

} // namespace termfield
