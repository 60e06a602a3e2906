// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/kept_rows_dialog.h"

#include "model/core/strings.h"
#include "model/ontology/taxon_id.h"
#include "model/settings/filter_options.h"
#include "views/common/file_dialogs.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"
#include "views/explore/option_form.h"

#include <QFormLayout>

namespace termfield {

KeptRowsDialog::KeptRowsDialog(const RowFilter& earlier, QWidget* parent)
    : QDialog(parent), m_problem(wrappedLabel())
{
    setWindowTitle(tr("Keep Only Some Rows"));
    AnalysisOptions options;
    options.filter = earlier;
    const auto field = [this, declared = filterOptions(options)](const char* flag,
                                                                 const QString& placeholder) {
        QLineEdit* edit = m_fields.emplace_back(lineEdit(flag, placeholder));
        edit->setText(optionWithFlag(declared, flag).values().join(u", "));
        return edit;
    };
    auto* form = new QFormLayout;
    const auto addRow = [&](const QString& label, const char* flag, const QString& example) {
        form->addRow(label, named(field(flag, tr("such as %1").arg(example)), flag, label));
    };
    addRow(tr("Only these taxa:"), "only-taxon", u"9606, 10090"_s);
    addRow(tr("Only this evidence:"), "only-evidence", u"experimental, TAS"_s);
    addRow(tr("Not this evidence:"), "exclude-evidence", u"IEA"_s);
    addRow(tr("Only these sources:"), "only-source", u"UniProt"_s);
    addRow(tr("From this day on:"), "since", u"2020-01-31"_s);
    addRow(tr("Up to this day:"), "until", u"2020-12-31"_s);
    QLineEdit* objects = field("only-objects", tr("A file with an id or a symbol on each line."));
    const auto chooseList = [=, this] {
        FileDialogs::askToOpen(this, tr("Open a List of Objects"), Choose::File,
                               [=](const QStringList& paths) { objects->setText(paths.front()); });
    };
    form->addRow(tr("Only these objects:"),
                 hbox({{objects, 1}, pushButton("chooseList", tr("Choose…"), {}, this, chooseList)},
                      {QMargins()}));
    setLayout(
        vbox({wrappedLabel(tr("Other rows are counted, but take no memory. You can narrow these "
                              "filters later. To widen them, or to preview an edit, you may have "
                              "to open the files again.")),
              form, named(m_problem, "problem"), spacer(),
              dialogButtons(this, QDialogButtonBox::Open | QDialogButtonBox::Cancel)}));
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open)->setDefault(true);
    resize(560, heightForWidth(560));
}

void KeptRowsDialog::accept()
{
    AnalysisOptions options;
    const OptionList declared = filterOptions(options);
    for (QLineEdit* field : m_fields) {
        try {
            setFromText(optionWithFlag(declared, field->objectName().toStdString()),
                        field->text().trimmed());
        } catch (const Failure& failure) {
            m_problem->setText(failure.message());
            field->setFocus();
            return;
        }
    }
    // A mistake would show only after the whole file has been read.
    for (std::string& taxon : options.filter.taxon.only) {
        const std::optional<std::string> id = canonicalTaxon(taxon);
        if (!id) {
            m_problem->setText(
                tr("“%1” is not a taxon. Give NCBI Taxonomy numbers, with commas between them.")
                    .arg(toQString(taxon)));
            return;
        }
        taxon = id->substr(id->find(':') + 1);
    }
    if (options.filter == RowFilter()) {
        m_problem->setText(tr("Fill in at least one field."));
        return;
    }
    m_filter = options.filter;
    QDialog::accept();
}

} // namespace termfield
