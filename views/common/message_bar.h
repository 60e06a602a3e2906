// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/common/banner.h"

class QLabel;

namespace termfield {

/// A strip that says why something failed, without blocking the window as a dialog would.
class MessageBar : public Banner
{
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent = nullptr);

    void showMessage(const QString& plainText);

private:
    QLabel* m_label;
};

} // namespace termfield
