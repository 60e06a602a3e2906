// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/export_dialog.h"

#include "model/core/strings.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QFormLayout>
#include <QMimeData>
#include <QSettings>
#include <QSpinBox>

namespace termfield {
namespace {

constexpr QSize previewSize(560, 400);

QStringList formatDescriptions()
{
    return {ExportDialog::tr("PNG image"), ExportDialog::tr("SVG drawing"),
            ExportDialog::tr("PDF document")};
}

QDoubleSpinBox* makeSpinBox(const char* name, double low, double high, const QString& unit)
{
    QDoubleSpinBox* box = decimalBox(name, low, high, 1);
    box->setSuffix(unit);
    return box;
}

} // namespace

void askToSaveDrawing(QWidget* parent, const QString& baseName, const Drawing& drawing,
                      FigureFormat usual, int dpi)
{
    const QStringList descriptions = formatDescriptions();
    // The usual format comes first, but a name that ends in another one gets that.
    QList<FileDialogs::FileType> types;
    for (const FigureFormat type : figureFormats) {
        types.insert(type == usual ? 0 : types.size(),
                     {descriptions[static_cast<int>(type)], suffixOf(type)});
    }
    FileDialogs::askToSave(
        parent, ExportDialog::tr("Export Figure"), baseName, types, [=](const QString& path) {
            // Drawing needs this thread; encoding and writing do not. A failure is reported by the
            // job.
            std::function<QByteArray()> content;
            try {
                if (const FigureFormat format = *figureFormatOf(path);
                    format == FigureFormat::Png) {
                    content = [image = drawing.image(dpi)] { return encodePng(image); };
                } else {
                    content = [bytes = drawing.fileContent(format, dpi)] { return bytes; };
                }
            } catch (...) {
                content = [failure = std::current_exception()]() -> QByteArray {
                    std::rethrow_exception(failure);
                };
            }
            FileDialogs::saveInBackground(parent, path, content);
        });
}

void copyDrawing(QWidget* parent, const Drawing& drawing)
{
    constexpr int dpi = 200;
    auto* content = new QMimeData;
    content->setImageData(drawing.image(dpi));
    content->setData(u"image/svg+xml"_s, drawing.fileContent(FigureFormat::Svg, dpi));
    QApplication::clipboard()->setMimeData(content);
    showStatus(parent, ExportDialog::tr("The figure is on the clipboard."));
}

ExportDialog::ExportDialog(ChartState state, QWidget* parent)
    : QDialog(parent), m_state(std::move(state)),
      m_format(comboBox("format", formatDescriptions())),
      m_width(makeSpinBox("width", millimetreLimits.low, millimetreLimits.high, tr(" mm"))),
      m_height(makeSpinBox("height", millimetreLimits.low, millimetreLimits.high, tr(" mm"))),
      m_dpi(named(new QSpinBox, "dpi")), m_textSize(makeSpinBox("textSize", 3, 24, tr(" pt"))),
      m_showsTitle(new QCheckBox(tr("&Include the title"))),
      m_isDark(new QCheckBox(tr("On a &dark ground"))),
      m_showsSelection(named(new QCheckBox(tr("Show the s&election")), "exportSelection")),
      m_pixels(quietLabel()), m_preview(named(new QLabel, "preview", tr("Preview")))
{
    setWindowTitle(tr("Export Figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_textSize->setSpecialValueText(tr("Automatic"));
    m_dpi->setRange(qRound(dpiLimits.low), qRound(dpiLimits.high));
    m_dpi->setSuffix(tr(" DPI"));
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);

    auto* form = new QFormLayout;
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    form->addRow(tr("&Resolution"), m_dpi);
    form->addRow(QString(), m_pixels);
    form->addRow(tr("&Text size"), m_textSize);
    form->addRow(m_showsTitle);
    form->addRow(m_isDark);
    form->addRow(m_showsSelection);
    form->addRow(
        quietLabel(tr("A journal's column is about 85 mm wide, and its page 180 mm. To edit the "
                      "figure, or to combine it with others, use Add to Figure instead.")));
    auto* buttons = dialogButtons(this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setText(tr("&Save…"));
    setLayout(vbox({hbox({form, m_preview}), buttons}));

    restoreChoices();
    showPreview();
    // An underlined letter is drawn without the kerning with which it was measured.
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->buddy()) {
            label->setMinimumWidth(label->sizeHint().width() + 3);
        }
    }
    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(120);
    const auto changed = [this] { m_previewDelay.start(); };
    for (const QDoubleSpinBox* box : {m_width, m_height, m_textSize}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, changed);
    }
    connect(m_dpi, &QSpinBox::valueChanged, this, changed);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::showPreview);
    connect(m_showsTitle, &QCheckBox::toggled, this, &ExportDialog::showPreview);
    connect(m_showsSelection, &QCheckBox::toggled, this, &ExportDialog::showPreview);
    connect(m_isDark, &QCheckBox::toggled, this, &ExportDialog::showPreview);
    connect(&m_previewDelay, &QTimer::timeout, this, &ExportDialog::showPreview);
}

void ExportDialog::restoreChoices()
{
    const ExportOptions usual;
    const QSettings settings;
    const QSizeF size = settings.value("export/millimetres", usual.millimetres).toSizeF();
    m_format->setCurrentIndex(
        std::clamp(settings.value("export/format").toInt(), 0, m_format->count() - 1));
    m_width->setValue(size.width());
    m_height->setValue(size.height());
    m_dpi->setValue(settings.value("export/dpi", usual.dpi).toInt());
    m_textSize->setValue(settings.value("export/textPoints").toDouble());
    m_showsTitle->setChecked(settings.value("export/title", usual.showsTitle).toBool());
}

ExportOptions ExportDialog::options() const
{
    return {{m_width->value(), m_height->value()},
            m_dpi->value(),
            m_textSize->value() > m_textSize->minimum() ? std::optional(m_textSize->value())
                                                        : std::nullopt,
            m_showsTitle->isChecked(),
            m_isDark->isChecked()};
}

FigureFormat ExportDialog::format() const
{
    return static_cast<FigureFormat>(m_format->currentIndex());
}

Drawing ExportDialog::drawing() const
{
    return drawingOf(m_showsSelection->isChecked() ? m_state : withoutSelection(m_state),
                     options());
}

void ExportDialog::showPreview()
{
    ExportOptions shown = options();
    const bool isImage = format() == FigureFormat::Png;
    m_dpi->setEnabled(isImage);
    m_pixels->setText(
        isImage ? tr("%1 × %2 pixels").arg(shown.pixels().width()).arg(shown.pixels().height())
                : tr("Sharp at any size"));
    const double fitted = shown.millimetres.scaled(previewSize, Qt::KeepAspectRatio).width();
    shown.dpi = qFloor(fitted * devicePixelRatio() * 25.4 / shown.millimetres.width());
    QImage image = drawing().image(shown.dpi);
    image.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(QPixmap::fromImage(image));
}

void ExportDialog::accept()
{
    const ExportOptions chosen = options();
    QSettings settings;
    settings.setValue("export/format", m_format->currentIndex());
    settings.setValue("export/millimetres", chosen.millimetres);
    settings.setValue("export/dpi", chosen.dpi);
    settings.setValue("export/textPoints", m_textSize->value());
    settings.setValue("export/title", chosen.showsTitle);
    QDialog::accept();

    askToSaveDrawing(parentWidget(), m_state.figure->name, drawing(), format(), chosen.dpi);
}

} // namespace termfield
