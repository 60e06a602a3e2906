// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/taxon_dialog.h"

#include "model/core/number_text.h"
#include "model/session/item_models/filter_choices.h"
#include "views/common/widgets.h"
#include "views/explore/column_dialog.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace termfield {

TaxonDialog::TaxonDialog(const ReadingQuestion& question, ReadingChoices choices, QWidget* parent)
    : QDialog(parent), m_path(question.path), m_choices(std::move(choices)),
      m_list(named(new QTreeWidget, "taxa", tr("Choose a Taxon")))
{
    setWindowTitle(tr("Choose a Taxon"));
    m_list->setHeaderLabels({tr("NCBI taxon"), tr("Species"), tr("Rows")});
    m_list->headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    std::size_t allRows = 0;
    for (const auto& [taxon, rows] : question.rowsOfTaxon) {
        addTaxon(taxon, FilterChoices::speciesName(taxon), rows);
        allRows += rows;
    }
    addTaxon(FileChoices::everyTaxon.toString(), tr("All of them together"), allRows);

    QLineEdit* search = lineEdit("taxonSearch", tr("Find a number or a name"));
    QDialogButtonBox* buttons =
        dialogButtons(this, QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    setLayout(vbox({wrappedLabel(questionText(question)), search, {m_list, 1}, buttons}));
    resize(520, 420);

    connect(search, &QLineEdit::textChanged, this, &TaxonDialog::showMatches);
    connect(m_list, &QTreeWidget::currentItemChanged, buttons,
            [buttons](const QTreeWidgetItem* item) {
                buttons->button(QDialogButtonBox::Open)->setEnabled(item != nullptr);
            });
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
}

void TaxonDialog::addTaxon(const QString& taxon, const QString& name, std::size_t rows)
{
    auto* item = new QTreeWidgetItem(m_list, {taxon, name, countText(rows)});
    item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    if (!m_list->currentItem() || taxon == m_choices.of(m_path).taxon) {
        m_list->setCurrentItem(item);
    }
}

void TaxonDialog::showMatches(const QString& text)
{
    const QString wanted = text.trimmed();
    QTreeWidgetItem* best = nullptr;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const bool matches =
            item->text(0).startsWith(wanted) || item->text(1).contains(wanted, Qt::CaseInsensitive);
        item->setHidden(!matches);
        best = matches && (!best || item->text(0) == wanted) ? item : best;
    }
    m_list->setCurrentItem(best);
}

ReadingChoices TaxonDialog::choices() const
{
    ReadingChoices answered = m_choices;
    answered.files[m_path].taxon = m_list->currentItem()->text(0);
    return answered;
}

} // namespace termfield
