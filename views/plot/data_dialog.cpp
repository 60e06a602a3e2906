// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/data_dialog.h"

#include "model/figures/figure_table.h"
#include "views/common/table_panel.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace termfield {

DataDialog::DataDialog(FigurePointer figure, QWidget* parent)
    : QDialog(parent), m_figure(std::move(figure))
{
    setWindowTitle(tr("Data of “%1”").arg(m_figure->title));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* table = new TablePanel;
    table->setObjectName("figureData");
    table->setTable(tableOf(m_figure),
                    m_figure->nameOf ? tr("Enter on a row does what a click on its point does.")
                                     : m_figure->title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table);
    layout->addWidget(buttons);
    // Otherwise Enter on a row would press one of them too.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    table->view()->setFocus();
    resize(960, 540);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table->view(), &QTableView::activated, this, [this, table](const QModelIndex& index) {
        if (const Item item = table->model().itemAt(index.row()); item != noItem) {
            Q_EMIT itemActivated(item);
        }
    });
}

} // namespace termfield
