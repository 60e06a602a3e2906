// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/source_dialogs.h"

#include "views/common/check_menu_button.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>

namespace termfield {
namespace {

class SourceDialog : public QDialog
{
public:
    SourceDialog(QWidget* parent, const QStringList& paths, const QString& name,
                 const QStringList& formats, const QString& format)
        : QDialog(parent->window()), m_form(new QFormLayout), m_name(new QLineEdit(name)),
          m_format(new QComboBox)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(SourceDialogs::tr("How to Read It"));
        setMinimumWidth(460);
        m_format->addItem(SourceDialogs::tr("Tell from the content"));
        m_format->addItems(formats);
        m_format->setCurrentIndex(static_cast<int>(formats.indexOf(format)) + 1);
        add("sourceName", SourceDialogs::tr("&Name:"), m_name,
            SourceDialogs::tr("For tables and figures."));
        add("sourceFormat", SourceDialogs::tr("&Format:"), m_format,
            SourceDialogs::tr("Choose one if the content misleads."));
        QLabel* where = quietLabel(paths.front().startsWith(u":/")
                                       ? SourceDialogs::tr("Built in")
                                       : QDir::toNativeSeparators(paths.mid(0, 4).join(u'\n')));
        setLayout(vbox(
            {where, m_form, dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel)}));
    }

    template <typename Control>
    Control* add(const char* name, const QString& label, Control* control, const QString& help)
    {
        m_form->addRow(label, withHelp(named(control, name), help));
        return control;
    }

    QString name() const { return withoutControls(m_name->text()).trimmed(); }
    QString format() const { return m_format->currentText(); }

private:
    QFormLayout* m_form;
    QLineEdit* m_name;
    QComboBox* m_format;
};

} // namespace

void SourceDialogs::edit(QWidget* parent, const ThesaurusSource& source,
                         const std::function<void(const ThesaurusSource&)>& accepted)
{
    auto* dialog = new SourceDialog(parent, {source.path}, source.name, ThesaurusFormat::names(),
                                    source.format ? formatName(*source.format) : QString());
    auto* looser =
        dialog->add("looseSynonyms", {}, new QCheckBox(tr("Also read &looser synonyms")),
                    tr("The generic, similar and related terms of MyThes, and the broad and narrow "
                       "synonyms of an ontology."));
    auto* expands =
        dialog->add("expandLists", {}, new QCheckBox(tr("&Expand Solr lists")),
                    tr("Then “a, b, c” gives every pair. Otherwise b and c each map to a."));
    looser->setChecked(source.includesLooser);
    expands->setChecked(source.expandsSolrLists);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        ThesaurusSource edited = source;
        edited.name = dialog->name();
        edited.format = ThesaurusFormat::named(dialog->format());
        edited.includesLooser = looser->isChecked();
        edited.expandsSolrLists = expands->isChecked();
        accepted(edited);
    });
    dialog->open();
}

void SourceDialogs::edit(QWidget* parent, const CorpusSource& source,
                         const QStringList& knownFields,
                         const std::function<void(const CorpusSource&)>& accepted)
{
    auto* dialog = new SourceDialog(parent, source.paths, source.name, CorpusFormat::names(),
                                    source.format ? formatName(*source.format) : QString());
    auto* patterns = dialog->add("filePatterns", tr("&Keep files like:"),
                                 new QLineEdit(source.patterns.join(u", ")),
                                 tr("In folders and archives. Without a pattern, all that looks "
                                    "like running text is kept."));
    patterns->setPlaceholderText(tr("for example *.txt, chapter*"));
    auto* fields = dialog->add("jsonFields", tr("&JSON fields:"), new CheckMenuButton,
                               tr("With none chosen, those that hold sentences are read."));
    QStringList offered = knownFields + source.fields;
    offered.removeDuplicates();
    std::map<QString, QString> titles;
    for (const QString& name : offered) {
        titles[name] = name;
    }
    fields->setChoices(titles, source.fields);
    fields->setEnabled(!offered.isEmpty());
    const auto addChoice = [&](const char* name, const QString& label, const QString& value,
                               const QString& help) {
        QLineEdit* edit = dialog->add(name, label, new QLineEdit(value), help);
        edit->setPlaceholderText(tr("Tell from the content"));
        return edit;
    };
    QLineEdit* text = addChoice("textColumn", tr("&Text column:"), source.columns.text,
                                tr("Of a table: its heading, or its number from 1."));
    QLineEdit* count = addChoice("countColumn", tr("&Count column:"), source.columns.count,
                                 tr("How often each row counts. With “none”, each counts once."));
    QLineEdit* sheet = addChoice("corpusSheet", tr("&Sheet:"), source.sheet,
                                 tr("Of a workbook: its name, or its number from 1."));
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        CorpusSource edited = source;
        edited.name = dialog->name();
        edited.format = CorpusFormat::named(dialog->format());
        edited.patterns.clear();
        for (const QString& pattern : patterns->text().split(u',')) {
            edited.patterns << pattern.trimmed();
        }
        edited.patterns.removeAll(QString());
        edited.fields = fields->chosen();
        edited.columns = {text->text().trimmed(), count->text().trimmed()};
        edited.sheet = sheet->text().trimmed();
        accepted(edited);
    });
    dialog->open();
}

} // namespace termfield
