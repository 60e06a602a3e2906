// SPDX-License-Identifier: GPL-3.0-only
#include "views/figures/sheet_form.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "views/common/widgets.h"
#include "views/plot/sheet_scene.h"

#include <QCheckBox>
#include <QFormLayout>

namespace termfield {

SheetForm::SheetForm(FiguresDocument& document, bool needsPanel)
    : m_document(document), m_needsPanel(needsPanel), m_form(new QFormLayout)
{
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_form->setVerticalSpacing(5);
    setWidget(new QWidget);
    widget()->setLayout(m_form);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void SheetForm::refresh(const SheetScene* scene)
{
    m_scene = scene;
    widget()->setEnabled(m_needsPanel ? m_document.panel() != nullptr
                                      : m_document.sheet() != nullptr);
    if (widget()->isEnabledTo(this)) {
        for (const auto& show : m_refreshers) {
            show();
        }
    }
}

const ComposedPanel* SheetForm::composedPanel() const
{
    return m_scene && m_document.panelIndex() < m_scene->sheet().panels.size()
               ? &m_scene->sheet().panels[m_document.panelIndex()]
               : nullptr;
}

template <typename Value>
std::function<void(const Value&)> SheetForm::bind(const Field<Value>& bound, const QString& label,
                                                  const QString& mergeKey,
                                                  const std::function<void(const Value&)>& show)
{
    onRefresh([=, this] {
        Sheet sheet = *m_document.sheet();
        show(bound.get(sheet));
    });
    return [=, this](const Value& value) {
        if (!m_needsPanel || m_document.panel()) {
            m_document.editSheet(
                tr("Change “%1”").arg(label), [&](Sheet& sheet) { bound.set(sheet, value); },
                mergeKey);
        }
    };
}

void SheetForm::addHeading(const QString& text)
{
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, m_form->rowCount() == 0 ? 0 : 8, 0, 0);
    m_form->addRow(heading);
}

QLineEdit* SheetForm::addText(const char* name, const QString& label, const Field<QString>& text)
{
    auto* box = named(new QLineEdit, name, label);
    withHelp(box, tr("Put formulas between dollar signs, as in $f_t$ or $\\lambda^2$, and italic "
                     "words as in $\\textit{H. sapiens}$. A single space leaves the text out."));
    box->setMaxLength(400);
    connect(box, &QLineEdit::textEdited, this,
            bind<QString>(text, label, QLatin1String(name), [box](const QString& value) {
                if (box->text() != value) {
                    box->setText(value);
                }
            }));
    m_form->addRow(label, box);
    return box;
}

void SheetForm::onNumbersTyped(QLineEdit* box, Range limits, std::size_t most,
                               const std::function<void(const std::vector<double>&)>& take)
{
    connect(box, &QLineEdit::editingFinished, box, [=] {
        if (!box->isModified()) {
            return;
        }
        box->setModified(false);
        std::vector<double> numbers;
        for (const QString& word : numberWords(box->text())) {
            numbers.push_back(typedNumber(word).value_or(qQNaN()));
            const bool isInRange = numbers.back() >= limits.low && numbers.back() <= limits.high;
            if (!isInRange || numbers.size() > most) {
                showStatus(box, numbers.size() > most ? tr("This takes at most %n number(s).",
                                                           nullptr, static_cast<int>(most))
                                                      : tr("“%1” is no number from %2 to %3.")
                                                            .arg(word, numberText(limits.low),
                                                                 numberText(limits.high)));
                box->setText(box->property("shown").toString());
                return;
            }
        }
        take(numbers);
    });
}

void SheetForm::showNumbers(QLineEdit* box, const std::vector<double>& numbers)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QStringList words;
    for (const double number : numbers) {
        words << locale.toString(number, 'g', 12);
    }
    box->setProperty("shown", words.join(numberSeparator().trimmed() + u' '));
    if (!box->isModified()) {
        box->setText(box->property("shown").toString());
    }
}

QLineEdit* SheetForm::addNumber(const char* name, const QString& label,
                                const Field<std::optional<double>>& number, Range limits)
{
    auto* box = named(new QLineEdit, name, label);
    box->setPlaceholderText(tr("Automatic"));
    const auto set =
        bind<std::optional<double>>(number, label, {}, [box](const std::optional<double>& value) {
            showNumbers(box, value ? std::vector{*value} : std::vector<double>());
        });
    onNumbersTyped(box, limits, 1, [set](const std::vector<double>& typed) {
        set(typed.empty() ? std::nullopt : std::optional(typed.front()));
    });
    m_form->addRow(label, box);
    return box;
}

QCheckBox* SheetForm::addCheck(const char* name, const QString& label, const Field<bool>& isChecked)
{
    auto* box = named(new QCheckBox(label), name);
    connect(box, &QCheckBox::clicked, this,
            bind<bool>(isChecked, label, {}, [box](bool value) { box->setChecked(value); }));
    m_form->addRow(box);
    return box;
}

QComboBox* SheetForm::addChoice(const char* name, const QString& label, const QStringList& titles,
                                const Field<int>& index)
{
    QComboBox* box = narrowComboBox(name, label);
    box->addItems(titles);
    connect(box, &QComboBox::activated, this,
            bind<int>(index, label, {}, [box](int value) { box->setCurrentIndex(value); }));
    m_form->addRow(label, box);
    return box;
}

} // namespace termfield
