// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/plot/figure_export.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace termfield {

/// A dialog for the format and size of a figure, with a preview. It then asks for a file and saves.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(ChartState state, QWidget* parent);

    void accept() override;

private:
    ExportOptions options() const;
    FigureFormat format() const;
    void restoreChoices();
    Drawing drawing() const;
    void showPreview();

    ChartState m_state;
    QComboBox* m_format;
    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
    QSpinBox* m_dpi;
    QDoubleSpinBox* m_textSize;
    QCheckBox* m_showsTitle;
    QCheckBox* m_isDark;
    QCheckBox* m_showsSelection;
    QLabel* m_pixels;
    QLabel* m_preview;
    QTimer m_previewDelay;
};

/// Asks for a file in any of the formats, and writes the drawing there.
void askToSaveDrawing(QWidget* parent, const QString& baseName, const Drawing& drawing,
                      FigureFormat usual, int dpi);

/// Puts the drawing on the clipboard, as an image and as SVG.
void copyDrawing(QWidget* parent, const Drawing& drawing);

} // namespace termfield
