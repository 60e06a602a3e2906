// SPDX-License-Identifier: GPL-3.0-only
// The member of Plot that shows it over its whole workspace.
#include "model/core/strings.h"
#include "views/common/icons.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"
#include "views/plot/plot.h"
#include "views/plot/workspace.h"

#include <QEvent>
#include <QPushButton>

namespace termfield {
namespace {

/// A Cover lies over the whole of its parent, until that or the covered plot is hidden. A second
/// plot stands on it, so that the layout below stays as it is and an animation goes on.
class Cover : public QWidget
{
public:
    Cover(QWidget* parent, Plot* source) : QWidget(parent)
    {
        setObjectName("maximisedPlot");
        setAutoFillBackground(true);
        setGeometry(parent->rect());
        parent->installEventFilter(this);
        source->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == parent() && event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        } else if (event->type() == QEvent::Hide && !event->spontaneous()) {
            deleteLater();
        }
        return false;
    }
};

} // namespace

void Plot::toggleMaximised()
{
    if (m_maximised) {
        m_maximised->hide();
        std::exchange(m_maximised, nullptr)->deleteLater();
        setFocus();
        return;
    }
    QWidget* workspace = parentWidget();
    while (workspace && !workspace->isWindow() && !dynamic_cast<Workspace*>(workspace)) {
        workspace = workspace->parentWidget();
    }
    if (!workspace) {
        return;
    }
    auto* large = new Plot("largePlot");
    large->setEveryClickPicks(m_everyClickPicks);
    large->setMagnification(1.25);
    const auto follow = [=, this](ViewPolicy policy) {
        large->setFigure(state().figure, policy, m_remake);
    };
    const auto followHighlight = [=, this] { large->setHighlight(state().highlight); };
    follow(ViewPolicy::Reset);
    followHighlight();
    connect(this, &Plot::figureChanged, large, follow);
    connect(this, &Plot::highlightChanged, large, followHighlight);
    connect(large, &Plot::picked, this, &Plot::picked);
    connect(large, &Plot::hovered, this, &Plot::hovered);

    QAction* restore = large->maximiseAction();
    disconnect(restore, &QAction::triggered, large, nullptr);
    connect(restore, &QAction::triggered, this, &Plot::toggleMaximised);
    restore->setText(tr("Restore"));
    restore->setShortcuts({Qt::Key_M, Qt::Key_Escape});
    QPushButton* button =
        pushButton("restorePlot", restore->text(), tr("Back to the other views (Esc)."), restore,
                   &QAction::trigger);
    button->setIcon(symbolIcon("restore"));

    m_maximised = new Cover(workspace, this);
    m_maximised->setLayout(
        vbox({hbox({spacer(), button}, {QMargins(4, 4, 4, 4)}), {large, 1}}, flush));
    m_maximised->show();
    large->setFocus();
}

} // namespace termfield
