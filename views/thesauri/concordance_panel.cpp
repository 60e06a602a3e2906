// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/concordance_panel.h"

#include "model/figures/ink.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QTableView>

namespace termfield {
namespace {

enum ConcordanceColumn { Before, Keyword, After, Times };

class ConcordanceDelegate : public QStyledItemDelegate
{
public:
    explicit ConcordanceDelegate(TablePanel& panel)
        : QStyledItemDelegate(&panel), m_model(panel.model())
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const ThemeColors colours = ThemeColors::of(option.palette);
        const QRect box = option.rect.adjusted(2, 0, -2, 0);
        const QString text = index.data().toString();
        painter->save();
        painter->setPen(
            option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
        if (isSelected) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        if (index.column() == Keyword) {
            QFont bold = option.font;
            bold.setBold(true);
            painter->setFont(bold);
            if (!isSelected) {
                painter->setPen(
                    colours(m_model.itemAt(index.row()) % 2 == 0 ? ink::model : ink::comparison));
            }
            painter->drawText(box, Qt::AlignCenter, text);
        } else {
            const bool isBefore = index.column() == Before;
            const Qt::Alignment side =
                (isBefore ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
            if (index.data(emphasisRole).toInt() != 0 && !isSelected) {
                painter->fillRect(
                    option.fontMetrics.boundingRect(box, side.toInt(), neighbourIn(text, isBefore)),
                    colours(QColor(0xfff0c2)));
            }
            painter->drawText(box, side.toInt(),
                              option.fontMetrics.elidedText(
                                  text, isBefore ? Qt::ElideLeft : Qt::ElideRight, box.width()));
        }
        painter->restore();
    }

private:
    /// The word next to the keyword, with the signs between them.
    static QString neighbourIn(const QString& text, bool isBefore)
    {
        static const QRegularExpression last(uR"((*UCP)\w\S*\W*$)"_s);
        static const QRegularExpression first(uR"((*UCP)^\W*\S*\w)"_s);
        return (isBefore ? last : first).match(text).captured();
    }

    const TableModel& m_model;
};

} // namespace

ConcordancePanel::ConcordancePanel() : TablePanel("concordance")
{
    auto* delegate = new ConcordanceDelegate(*this);
    for (const int column : {Before, Keyword, After}) {
        view()->setItemDelegateForColumn(column, delegate);
    }
}

void ConcordancePanel::showLines(Table table, const QString& summary)
{
    // The keywords' column fits these keywords alone.
    setTable({}, {});
    setTable(std::move(table), summary);
    if (model().columnCount() > Times) {
        for (const int column : {Before, After}) {
            view()->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        }
    }
}

} // namespace termfield
