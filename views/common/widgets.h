// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

class QComboBox;
class QPushButton;
class QTextBrowser;

namespace termfield {

/// A label that never reads its text as HTML, so that it can show text from a file.
QLabel* plainLabel(const QString& text = {});
/// A plain label that wraps, in a colour for secondary text.
QLabel* quietLabel(const QString& text = {});
QColor quietColour(const QPalette& palette);

/// `name` is the object name, and `help` the tooltip, which may be empty.
QPushButton* pushButton(const char* name, const QString& text, const QString& help);
void setItemEnabled(QComboBox* box, int index, bool enabled);
/// Without losing the place to which it is scrolled.
void replaceHtml(QTextBrowser* browser, const QString& html);

/// Adds a label and its control, which share a tooltip and an accessible name.
void addLabelled(QBoxLayout* layout, const QString& label, QWidget* control, const QString& help);

/// Panes with their shares of the room, in percent.
QSplitter* splitter(Qt::Orientation orientation,
                    std::initializer_list<std::pair<QWidget*, int>> panes);

/// Wide enough for the heading and the usual values, without reading any row.
int usualWidth(const Column& column, const QFontMetrics& metrics);

/// Shows a message in the status bar of the widget's window.
void showStatus(QWidget* widget, const QString& message);

} // namespace termfield
