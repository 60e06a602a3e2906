// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/common/banner.h"

class QLabel;
class QScrollArea;

namespace termfield {

/// The warnings that bear on a result, in a strip above it. The strip is hidden while there are
/// none, and scrolls if they need more than a few lines.
class WarningBar : public Banner
{
    Q_OBJECT

public:
    explicit WarningBar(QWidget* parent = nullptr);

    /// Shows these warnings, which are plain text.
    void setWarnings(const QStringList& warnings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    QLabel* m_label;
    QScrollArea* m_area;
};

} // namespace termfield
