// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/taxon_dialog.h"

#include "model/core/number_text.h"
#include "views/common/widgets.h"
#include "views/explore/column_dialog.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace termfield {
namespace {

/// The files give only numbers, so the most studied species are named here.
QString speciesName(const QString& taxon)
{
    constexpr std::array species{std::pair(3702, "Arabidopsis thaliana"),
                                 std::pair(4896, "Schizosaccharomyces pombe"),
                                 std::pair(6239, "Caenorhabditis elegans"),
                                 std::pair(7227, "Drosophila melanogaster"),
                                 std::pair(7955, "Danio rerio"),
                                 std::pair(9031, "Gallus gallus"),
                                 std::pair(9606, "Homo sapiens"),
                                 std::pair(9823, "Sus scrofa"),
                                 std::pair(9913, "Bos taurus"),
                                 std::pair(10090, "Mus musculus"),
                                 std::pair(10116, "Rattus norvegicus"),
                                 std::pair(284812, "Schizosaccharomyces pombe 972h-"),
                                 std::pair(511145, "Escherichia coli K-12 MG1655"),
                                 std::pair(559292, "Saccharomyces cerevisiae S288C")};
    const auto found =
        std::ranges::find(species, taxon.toInt(), &decltype(species)::value_type::first);
    return found == species.end() ? QString() : QString::fromLatin1(found->second);
}

} // namespace

TaxonDialog::TaxonDialog(const ReadingQuestion& question, ReadingChoices choices, QWidget* parent)
    : QDialog(parent), m_path(question.path), m_choices(std::move(choices)), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Choose a Taxon"));
    m_list->setObjectName("taxa");
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("NCBI taxon"), tr("Species"), tr("Rows")});
    m_list->headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    std::size_t allRows = 0;
    for (const auto& [taxon, rows] : question.rowsOfTaxon) {
        addTaxon(taxon, speciesName(taxon), rows);
        allRows += rows;
    }
    addTaxon(FileChoices::everyTaxon.toString(), tr("All of them together"), allRows);

    auto* search = new QLineEdit;
    search->setObjectName("taxonSearch");
    search->setPlaceholderText(tr("Find a number or a name"));
    search->setAccessibleName(search->placeholderText());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QLabel* cause = plainLabel(questionText(question));
    cause->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(cause);
    layout->addWidget(search);
    layout->addWidget(m_list, 1);
    layout->addWidget(buttons);
    resize(520, 420);

    connect(search, &QLineEdit::textChanged, this, &TaxonDialog::showMatches);
    connect(m_list, &QTreeWidget::currentItemChanged, buttons,
            [buttons](const QTreeWidgetItem* item) {
                buttons->button(QDialogButtonBox::Open)->setEnabled(item != nullptr);
            });
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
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
