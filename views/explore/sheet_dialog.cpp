// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/sheet_dialog.h"

#include "views/common/layouts.h"
#include "views/common/widgets.h"
#include "views/explore/column_dialog.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>

namespace termfield {

SheetDialog::SheetDialog(const ReadingQuestion& question, ReadingChoices choices, QWidget* parent)
    : QDialog(parent), m_path(question.path), m_choices(std::move(choices)),
      m_sheets(named(new QListWidget, "sheets", tr("Choose a Sheet")))
{
    setWindowTitle(tr("Choose a Sheet"));
    m_sheets->addItems(question.sheets);
    m_sheets->setCurrentRow(0);
    setLayout(vbox({wrappedLabel(questionText(question)),
                    {m_sheets, 1},
                    dialogButtons(this, QDialogButtonBox::Open | QDialogButtonBox::Cancel)}));
    resize(420, 280);
    connect(m_sheets, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
}

ReadingChoices SheetDialog::choices() const
{
    ReadingChoices answered = m_choices;
    answered.files[m_path].sheet = m_sheets->currentItem()->text();
    return answered;
}

} // namespace termfield
