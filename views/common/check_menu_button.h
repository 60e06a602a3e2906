// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QPushButton>

#include <map>

namespace termfield {

/// A button whose menu chooses any number of names, and whose text lists the chosen ones.
class CheckMenuButton : public QPushButton
{
    Q_OBJECT

public:
    explicit CheckMenuButton(QWidget* parent = nullptr);

    /// Fills the menu with each name's title and checks the chosen names, without emitting a
    /// signal.
    void setChoices(const std::map<QString, QString>& titles, const QStringList& chosen);
    QStringList chosen() const;

Q_SIGNALS:
    void chosenChanged();

private:
    std::map<QString, QString> m_titles;
};

} // namespace termfield
