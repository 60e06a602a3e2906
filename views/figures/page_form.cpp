// SPDX-License-Identifier: GPL-3.0-only
#include "views/figures/page_form.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/session/figures/sheet_format.h"
#include "views/common/widgets.h"
#include "views/plot/figure_style.h"

#include <QFontDatabase>
#include <QFormLayout>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace termfield {
namespace {

constexpr const char* savedStylesKey = "figures/styles";

} // namespace

PageForm::PageForm(FiguresDocument& document) : SheetForm(document, false)
{
    auto* name = named(new QLineEdit, "figureName", tr("Name"));
    name->setMaxLength(100);
    connect(name, &QLineEdit::editingFinished, this, [&document, name] {
        document.editSheet(tr("Rename Figure"), [&](Sheet& sheet) { sheet.name = name->text(); });
    });
    onRefresh([&document, name] { name->setText(document.sheet()->name); });
    form()->addRow(tr("Name"), name);
    addSize();

    addHeading(tr("Panels"));
    QStringList counts{tr("Automatic")};
    for (int count = 1; count <= Sheet::maxColumns; ++count) {
        counts << QString::number(count);
    }
    addChoice("columns", tr("Columns"), counts,
              {[](Sheet& sheet) { return sheet.columns.value_or(0); },
               [](Sheet& sheet, int count) {
                   sheet.columns = count > 0 ? std::optional(count) : std::nullopt;
               }});
    addCheck("letters", tr("Letters (a), (b)"), field(std::mem_fn(&Sheet::hasLetters)));
    const QString help =
        tr("Panels whose axes have the same title and scale get one range, and label it once.");
    withHelp(
        addCheck("shareX", tr("Share the horizontal axis"), field(std::mem_fn(&Sheet::sharesX))),
        help);
    withHelp(addCheck("shareY", tr("Share the vertical axis"), field(std::mem_fn(&Sheet::sharesY))),
             help);
    addStyle();
}

void PageForm::addSize()
{
    static constexpr std::array widths{Sheet::singleColumn, Sheet::doubleColumn};
    addChoice("pageSize", tr("Size"), {tr("Single column, 85 mm"), tr("Double column, 180 mm")},
              {[](Sheet& sheet) {
                   const auto* found = std::ranges::find(widths, sheet.width);
                   return found == widths.end() ? -1 : static_cast<int>(found - widths.begin());
               },
               [](Sheet& sheet, int index) {
                   sheet.width = widths[index];
                   sheet.height.reset();
               }})
        ->setPlaceholderText(tr("Other"));
    addNumber("pageWidth", tr("Width (mm)"),
              {[](Sheet& sheet) { return sheet.width; },
               [](Sheet& sheet, std::optional<double> width) {
                   sheet.width = width.value_or(Sheet::doubleColumn);
               }},
              millimetreLimits);
    addNumber("pageHeight", tr("Height (mm)"), field(std::mem_fn(&Sheet::height)),
              millimetreLimits);
    addNumber("pageDpi", tr("PNG (DPI)"),
              {[](Sheet& sheet) { return sheet.dpi; },
               [](Sheet& sheet, std::optional<double> dpi) {
                   sheet.dpi = qRound(dpi.value_or(Sheet().dpi));
               }},
              dpiLimits);
}

void PageForm::addStyle()
{
    addHeading(tr("Style"));
    QPushButton* styles =
        menuButton("styles", tr("Use a Style"),
                   tr("Take over a ready style, or keep this one for other figures."));
    connect(styles->menu(), &QMenu::aboutToShow, this,
            [this, styles] { fillStyleMenu(styles->menu()); });
    form()->addRow(styles);

    QStringList families = QFontDatabase::families();
    families.prepend(tr("Arial, or one like it"));
    addChoice("font", tr("Font"), families,
              {[families](Sheet& sheet) {
                   return sheet.style.font.isEmpty()
                              ? 0
                              : static_cast<int>(families.indexOf(sheet.style.font));
               },
               [families](Sheet& sheet, int index) {
                   sheet.style.font = index == 0 ? QString() : families[index];
               }})
        ->setPlaceholderText(tr("Not installed"));
    addNumber("textPoints", tr("Text (pt)"),
              {[](Sheet& sheet) { return sheet.style.textPoints; },
               [](Sheet& sheet, std::optional<double> points) {
                   sheet.style.textPoints = points.value_or(SheetStyle().textPoints);
               }},
              SheetStyle::textLimits);
    const auto option = [](bool SheetStyle::* member) {
        return field([member](Sheet& sheet) -> bool& { return sheet.style.*member; });
    };
    addCheck("grid", tr("Grid"), option(&SheetStyle::hasGrid));
    addCheck("minorTicks", tr("Minor ticks"), option(&SheetStyle::hasMinorTicks));
    addCheck("greyscale", tr("Greyscale, with dashes and markers"),
             option(&SheetStyle::isGreyscale));
}

void PageForm::fillStyleMenu(QMenu* menu)
{
    menu->clear();
    const auto offer = [&](const QString& title, const SheetStyle& style) {
        menu->addAction(withoutMnemonics(title), this, [this, style] {
            document().editSheet(tr("Use a Style"), [&](Sheet& sheet) { sheet.style = style; });
        });
    };
    offer(tr("Colour"), {});
    offer(tr("Greyscale Print"), {.isGreyscale = true});
    offer(tr("Slide"), {.textPoints = 12, .hasGrid = true, .hasMinorTicks = false});
    const QVariantMap saved = QSettings().value(savedStylesKey).toMap();
    for (const auto& [name, keys] : saved.asKeyValueRange()) {
        try {
            ProjectFields fields(QJsonObject::fromVariantMap(keys.toMap()), name);
            SheetStyle style;
            describeSheetStyle(fields, style);
            offer(name, style);
        } catch (const Failure& failure) {
            menu->addAction(withoutMnemonics(failure.message()))->setEnabled(false);
        }
    }
    menu->addSeparator();
    menu->addAction(tr("Keep This Style…"), this, &PageForm::saveStyle);
}

void PageForm::saveStyle()
{
    QInputDialog* dialog = textDialog(this, "styleName", tr("Keep This Style"),
                                      tr("Its name, under which every project will offer it:"));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [style = document().sheet()->style](const QString& name) mutable {
                ProjectFields fields;
                describeSheetStyle(fields, style);
                QVariantMap saved = QSettings().value(savedStylesKey).toMap();
                saved.insert(name.trimmed().isEmpty() ? tr("My Style") : name.trimmed(),
                             fields.written().toVariantMap());
                QSettings().setValue(savedStylesKey, saved);
            });
    dialog->open();
}

} // namespace termfield
