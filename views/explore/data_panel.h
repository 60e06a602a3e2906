// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/set_editor.h"
#include "views/common/file_dialogs.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QTableWidget;
class QTableWidgetItem;
class QToolButton;

namespace termfield {

/// The panel that adds, names and removes annotation sets and taxon constraints. Files that are
/// dropped on it are added to what is open.
class DataPanel : public QWidget
{
    Q_OBJECT

public:
    explicit DataPanel(Session& session);

Q_SIGNALS:
    void inputRequested();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeOntologyPart();
    QLayout* makeSetsPart();
    QWidget* makeConstraintsPart();
    QToolButton* makeButton(const char* name, const char* icon, const QString& text,
                            const std::function<void()>& act);
    QToolButton* makeOpenButton(const char* name, const char* icon, const QString& title,
                                Choose choice,
                                const std::function<void(const QStringList&)>& accepted);
    void takeEdit(const QTableWidgetItem* item);
    void showInputs();
    void showFiles();
    void showSplits();

    Session& m_session;
    SetEditor m_editor;
    std::vector<SetEditor::File> m_shownFiles;
    QLabel* m_ontology;
    QTableWidget* m_files;
    QComboBox* m_split;
    QComboBox* m_objectKind;
    QListWidget* m_constraints;
    QWidget* m_constraintsPart;
};

} // namespace termfield
