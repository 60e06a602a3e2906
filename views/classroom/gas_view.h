// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/classroom_document.h"

#include <QWidget>

class QComboBox;

namespace termfield {

class Plot;

/// A plot of the Classroom's gas that keeps itself up to date, under a list of the views it can
/// show.
class GasView : public QWidget
{
    Q_OBJECT

public:
    GasView(ClassroomDocument& document, const char* name, const QString& key);

    /// The key of its GasPlot, which is also its plot's object name.
    QString key() const { return QLatin1String(m_entry.key); }
    void setKey(const QString& key);
    void setChooserVisible(bool visible);
    /// Shows the path of that object of the excerpt, in the tree and the lattice.
    void setRow(std::optional<std::size_t> row);

Q_SIGNALS:
    void rowHovered(std::optional<std::size_t> row);
    /// A cell was clicked, which has changed beta H by that much; infinite if it is forbidden.
    void flipped(double change);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void pick(const std::vector<Item>& items);

    ClassroomDocument& m_document;
    GasPlot m_entry;
    QComboBox* m_chooser;
    Plot* m_plot;
    std::optional<std::size_t> m_row;
};

} // namespace termfield
