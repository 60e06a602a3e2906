// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/option_form.h"

#include "views/common/layouts.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QRegularExpression>

namespace termfield {

void setFromText(const Option& option, const QString& text)
{
    QStringList values =
        option.takesSeveral() ? text.split(u',', Qt::SkipEmptyParts) : QStringList(text);
    for (QString& value : values) {
        value = value.trimmed();
        // Where commas group digits, "1,000" must not become 1.
        static const QRegularExpression grouped(uR"(\A-?[1-9]\d{0,2},\d{3}\z)"_s);
        if (option.kind == Option::Kind::Number &&
            (QLocale().decimalPoint() == u"," || !value.contains(grouped))) {
            value.replace(u',', u'.');
        }
        if (!text.isEmpty() && !option.problem(value).isEmpty()) {
            throw UsageError(option.problem(value));
        }
    }
    option.setValues(text.isEmpty() ? option.defaults : values);
}

OptionForm::OptionForm(Session& session, Declaration declare)
    : m_session(session), m_declare(declare), m_problem(quietLabel())
{
    QBoxLayout* layout = vbox({}, {QMargins()});
    setLayout(layout);
    AnalysisOptions unused;
    for (std::size_t index = 0; const Option& option : declare(unused)) {
        if (!option.label.isEmpty()) {
            QWidget* control = m_controls[index] =
                named(makeControl(option, index), toQString(option.flag), option.label);
            QLabel* label = wrappedLabel(option.label);
            label->setBuddy(control);
            control->setFixedWidth(20 * fontMetrics().averageCharWidth());
            layout->addLayout(
                hbox({{withHelp(label, option.help), 1}, withHelp(control, option.help)}));
        }
        ++index;
    }
    layout->addWidget(m_problem);
    connect(&session, &Session::optionsChanged, this, &OptionForm::showOptions);
    showOptions();
}

QWidget* OptionForm::makeControl(const Option& option, std::size_t index)
{
    if (option.kind == Option::Kind::Switch) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this,
                [this, index](bool isOn) { takeText(index, isOn ? u"true"_s : QString()); });
        return box;
    }
    if (option.kind == Option::Kind::Choice) {
        auto* box = new QComboBox;
        if (option.defaults.isEmpty()) {
            box->addItem(tr("not set"), QString());
        }
        for (qsizetype place = 0; const QString& choice : option.choices) {
            box->addItem(option.choiceTitles.value(place++, choice), choice);
        }
        connect(box, &QComboBox::activated, this,
                [this, index, box] { takeText(index, box->currentData().toString()); });
        return box;
    }
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(option.defaults.isEmpty() ? tr("not set")
                                                       : option.defaults.join(u','));
    connect(edit, &QLineEdit::editingFinished, this, [this, index, edit] {
        if (edit->isModified()) {
            edit->setModified(false);
            takeText(index, edit->text().trimmed());
        }
    });
    return edit;
}

void OptionForm::takeText(std::size_t index, const QString& text)
{
    AnalysisOptions edited = m_session.options();
    try {
        setFromText(m_declare(edited)[index], text);
    } catch (const Failure& failure) {
        m_problem->setText(failure.message());
        m_problem->show();
        return;
    }
    m_problem->hide();
    m_session.changeOptions([&](AnalysisOptions& options) { options = edited; });
}

void OptionForm::showOptions()
{
    m_problem->hide();
    AnalysisOptions shown = m_session.options();
    const OptionList options = m_declare(shown);
    for (const auto& [index, control] : m_controls) {
        const QString text = options[index].values().join(u',');
        if (auto* box = qobject_cast<QCheckBox*>(control)) {
            box->setChecked(!text.isEmpty());
        } else if (auto* choices = qobject_cast<QComboBox*>(control)) {
            choices->setCurrentIndex(choices->findData(text));
        } else if (auto* edit = qobject_cast<QLineEdit*>(control); !edit->isModified()) {
            edit->setText(text);
        }
    }
}

} // namespace termfield
