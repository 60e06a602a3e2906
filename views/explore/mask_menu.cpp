// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/mask_menu.h"

#include "model/core/strings.h"
#include "model/io/inputs.h"
#include "model/io/list_files.h"
#include "model/results/data_words.h"
#include "model/statmech/mask.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"

namespace termfield {

MaskMenu::MaskMenu(Session& session, QWidget* parent) : QMenu(parent), m_session(session)
{
    connect(this, &QMenu::aboutToShow, this, &MaskMenu::fill);
}

void MaskMenu::fill()
{
    const Ontology& ontology = *m_session.analysis()->ontology;
    const MaskOptions& mask = m_session.options().mask;
    const auto offer = [this](QMenu* menu, const QString& text, bool isChecked,
                              const std::function<void(MaskOptions&, bool)>& edit) {
        QAction* action = menu->addAction(text, this, [=, this](bool checked) {
            m_session.changeOptions([&](AnalysisOptions& options) { edit(options.mask, checked); });
        });
        action->setCheckable(true);
        action->setChecked(isChecked);
        return action;
    };
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    clear();
    const bool hasQualifying = !qualifyingBranches(ontology, m_session.options().root).empty();
    const bool hasStandard = hasQualifying || hasBarredSubset(ontology);
    offer(this,
          hasQualifying ? tr("&Branches That Qualify Annotations")
                        : tr("Terms That GO &Bars from Annotation"),
          mask.standardSubsets && hasStandard,
          [](MaskOptions& edited, bool masks) { edited.standardSubsets = masks; })
        ->setVisible(hasStandard);
    QMenu* subsets = addMenu(ontology.kind() == Ontology::Kind::Skos ? tr("A &Scheme or Collection")
                                                                     : tr("A &Subset"));
    subsets->setEnabled(ontology.subsetNames().size() > 0);
    for (const std::string_view name : ontology.subsetNames()) {
        offer(subsets, withoutMnemonics(DataWords::subset(ontology, name)),
              std::ranges::count(mask.subsets, name) > 0,
              [subset = std::string(name)](MaskOptions& edited, bool masks) {
                  std::erase(edited.subsets, subset);
                  edited.subsets.resize(edited.subsets.size() + (masks ? 1 : 0), subset);
              });
    }
    addAction(tr("A &List of Terms…"), this, [this] {
        FileDialogs::askToOpen(
            parentWidget(), tr("Open a List of Terms to Mask"), Choose::File,
            [this](const QStringList& paths) {
                m_session.changeOptionsFromFile(
                    [path = paths.front()](AnalysisOptions& options, const Ontology& open) {
                        options.mask.list = {path.toStdString(), readTermList(path, open)};
                    });
            });
    });
    addSeparator();
    addAction(tr("To mask a branch, right-click it"))->setEnabled(false);
}

} // namespace termfield
