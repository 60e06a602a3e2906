// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/common/banner.h"

class QLabel;

namespace termfield {

/// Says why something failed, without taking the window away from the user.
class MessageBar : public Banner
{
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent = nullptr);

    void showMessage(const QString& plainText);
    QString message() const;

private:
    QLabel* m_label;
};

} // namespace termfield
