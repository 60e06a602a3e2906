// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"

#include <QBoxLayout>
#include <QLabel>

class QComboBox;
class QPushButton;

namespace termfield {

/// A label that never reads its text as HTML, so that it can show text from a file.
QLabel* plainLabel(const QString& text = {});
/// A plain label that wraps, in a colour for secondary text.
QLabel* quietLabel(const QString& text = {});

/// In bold, at the size of the font around it.
QLabel* headingLabel(const QString& text);

/// For a button or a menu, which would read an ampersand as a mnemonic.
QString withoutMnemonics(QString text);

// Layouts without margins.
QBoxLayout* flushColumn(QWidget* parent, int spacing = 0);
QBoxLayout* flushRow(QWidget* parent);

/// `name` is the object name, and `help` the tooltip, which may be empty.
QPushButton* pushButton(const char* name, const QString& text, const QString& help);
void setItemEnabled(QComboBox* box, int index, bool enabled);

/// Adds a label and its control, which share a tooltip and an accessible name.
void addLabelled(QBoxLayout* layout, const QString& label, QWidget* control, const QString& help);

int cellWidth(const QString& text, const QFontMetrics& metrics);
/// Wide enough for the heading and the usual values, without reading any row.
int usualWidth(const Column& column, const QFontMetrics& metrics);

/// Shows a message in the status bar of the widget's window.
void showStatus(QWidget* widget, const QString& message);

} // namespace termfield
