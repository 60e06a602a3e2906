// SPDX-License-Identifier: GPL-3.0-only
#include "views/figures/panel_form.h"

#include "model/core/strings.h"
#include "model/figures/figure_table.h"
#include "model/figures/sheet/axis_scales.h"
#include "views/common/check_menu_button.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QJsonArray>

namespace termfield {

PanelForm::PanelForm(FiguresDocument& document)
    : SheetForm(document, true), m_settingsForm(new QFormLayout)
{
    addText("panelTitle", tr("Title"), panelField(&SheetPanel::title))
        ->setPlaceholderText(tr("None"));
    m_settingsForm->setVerticalSpacing(5);
    m_settingsForm->setHorizontalSpacing(8);
    form()->addRow(m_settingsForm);
    onRefresh([this] { showSettings(); });
    addAxis(Qt::Horizontal);
    addAxis(Qt::Vertical);
    addPlace();
}

void PanelForm::addAxis(Qt::Orientation direction)
{
    const bool isX = direction == Qt::Horizontal;
    const auto member = [this, isX](auto part) {
        return panelField(
            [isX, part](SheetPanel& panel) -> auto& { return (isX ? panel.x : panel.y).*part; });
    };
    const auto axisOf = [isX](const Figure& figure) -> const Axis& {
        return isX ? figure.x : figure.y;
    };
    const auto isLog = member(&AxisStyle::isLog);
    constexpr Range anyValue{-1e100, 1e100};

    addHeading(isX ? tr("Horizontal axis") : tr("Vertical axis"));
    QLineEdit* title = addText(isX ? "xTitle" : "yTitle", tr("Label"), member(&AxisStyle::title));
    QLineEdit* low =
        addNumber(isX ? "xFrom" : "yFrom", tr("From"), member(&AxisStyle::low), anyValue);
    QLineEdit* high = addNumber(isX ? "xTo" : "yTo", tr("To"), member(&AxisStyle::high), anyValue);
    const auto showsLog = [=, this](Sheet& sheet) {
        return isLog.get(sheet).value_or(
            composedPanel() && axisOf(*composedPanel()->plot.figure).scale == Axis::Scale::Log);
    };
    QCheckBox* log = addCheck(isX ? "xLog" : "yLog", tr("Logarithmic"), {showsLog, isLog.set});
    onRefresh([=, this] {
        if (const ComposedPanel* panel = composedPanel()) {
            const Axis& axis = axisOf(*panel->plot.figure);
            title->setPlaceholderText(plainTextOf(axis.titleHtml));
            low->setEnabled(hasNumbers(axis));
            high->setEnabled(hasNumbers(axis));
            log->setEnabled(canRescale(axis));
        }
    });
}

void PanelForm::addPlace()
{
    addHeading(tr("Layout"));
    const auto legend = panelField(&SheetPanel::legend);
    addChoice("legendPlace", tr("Legend"),
              {tr("Below"), tr("Top left"), tr("Top right"), tr("Bottom left"), tr("Bottom right"),
               tr("None")},
              {[legend](Sheet& sheet) { return static_cast<int>(legend.get(sheet)); },
               [legend](Sheet& sheet, int place) {
                   legend.set(sheet, static_cast<LegendPlace>(place));
               }});
    const auto whole = panelField(std::identity());
    QComboBox* place = addChoice(
        "panelPlace", tr("Panel"),
        {tr("In one column"), tr("Across the whole row"), tr("Inset in the panel before")},
        {[whole](Sheet& sheet) {
             return whole.get(sheet).inset ? 2 : static_cast<int>(whole.get(sheet).fillsRow);
         },
         [whole](Sheet& sheet, int index) {
             SheetPanel panel = whole.get(sheet);
             // An inset has no room for a legend or for labels, unless the author brings them back.
             if (const bool isInset = index == 2; isInset != panel.inset.has_value()) {
                 panel.inset = isInset ? std::optional(QRectF(0.5, 0.01, 0.49, 0.5)) : std::nullopt;
                 panel.legend = isInset ? LegendPlace::None : LegendPlace::Below;
                 panel.showsUsualLabels = !isInset;
             }
             panel.fillsRow = index == 1;
             whole.set(sheet, panel);
         }});
    onRefresh([this, place] { setItemEnabled(place, 2, document().panelIndex() > 0); });
    withHelp(addCheck("panelSelection", tr("Show the selection"),
                      panelField(&SheetPanel::showsSelection)),
             tr("Rings the term that was selected, or the place of the sliders, when the panel was "
                "added."));
}

void PanelForm::showSettings()
{
    if (const ComposedPanel* panel = composedPanel(); panel && panel->plot.settings != m_settings) {
        m_settings = panel->plot.settings;
        m_settingViews.clear();
        while (m_settingsForm->rowCount() > 0) {
            // Later, since one of them may be in the middle of a signal.
            for (const auto [label, control] = m_settingsForm->takeRow(0);
                 QLayoutItem* item : {label, control}) {
                item->widget()->hide();
                item->widget()->deleteLater();
                delete item;
            }
        }
        for (const PlotSetting& setting : m_settings) {
            m_settingsForm->addRow(
                setting.label,
                named(controlFor(setting), u"setting_"_s + setting.key, setting.label));
        }
    }
    for (const auto& show : m_settingViews) {
        show(document().panel()->recipe.settings);
    }
}

QWidget* PanelForm::controlFor(const PlotSetting& setting)
{
    using enum PlotSetting::Kind;
    const auto texts = [setting](const QJsonObject& settings) {
        QStringList chosen = settings[setting.key].toVariant().toStringList();
        chosen.removeAll(QString());
        return chosen.isEmpty() ? QStringList{setting.usual} : chosen;
    };
    if (setting.kind == Choice) {
        QComboBox* box = narrowComboBox("");
        for (const auto& [value, title] : setting.choices) {
            box->addItem(title, value);
        }
        m_settingViews.emplace_back([=](const QJsonObject& settings) {
            box->setCurrentIndex(box->findData(texts(settings).front()));
        });
        connect(box, &QComboBox::activated, this,
                [=, this] { changeSetting(setting, box->currentData().toString()); });
        return box;
    }
    if (setting.kind == Choices) {
        auto* button = new CheckMenuButton;
        m_settingViews.emplace_back([=](const QJsonObject& settings) {
            button->setChoices({setting.choices.begin(), setting.choices.end()}, texts(settings));
        });
        connect(
            button, &CheckMenuButton::chosenChanged, this,
            [=, this] { changeSetting(setting, QJsonArray::fromStringList(button->chosen())); },
            Qt::QueuedConnection);
        return button;
    }
    auto* box = new QLineEdit;
    m_settingViews.emplace_back([=](const QJsonObject& settings) {
        const QJsonValue value = settings[setting.key];
        std::vector<double> numbers;
        for (const auto& number : value.isDouble() ? QJsonArray{value} : value.toArray()) {
            numbers.push_back(number.toDouble());
        }
        showNumbers(box, numbers);
    });
    onNumbersTyped(box, setting.limits, setting.kind == Number ? 1 : 5,
                   [=, this](const std::vector<double>& numbers) {
                       QJsonArray list;
                       std::ranges::copy(numbers, std::back_inserter(list));
                       changeSetting(setting, setting.kind == Number ? list.at(0) : list);
                   });
    return box;
}

void PanelForm::changeSetting(const PlotSetting& setting, const QJsonValue& value)
{
    document().editPanel(tr("Change “%1”").arg(setting.label), [&](SheetPanel& panel) {
        panel.recipe.settings.insert(setting.key, value);
        // A root lies in one namespace.
        if (setting.key == u"namespace") {
            panel.recipe.settings.remove(u"root");
        }
    });
}

} // namespace termfield
