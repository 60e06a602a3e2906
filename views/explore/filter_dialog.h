// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QDialog>

class QCheckBox;
class QDateEdit;
class QGridLayout;
class QLabel;
class QListWidget;

namespace termfield {

/// The dialog that chooses the rows that count. It does not block, and each change refits at once.
class FilterDialog : public QDialog
{
    Q_OBJECT

public:
    FilterDialog(Session& session, QWidget* parent);

private:
    static constexpr int listsInRow = 4;

    struct DateBound {
        QCheckBox* isSet;
        QDateEdit* date;
        std::uint32_t RowFilter::* member;
    };

    QLayout* makePresets();
    QListWidget* addList(const Facet& facet);
    QLayout* makeDateBound(const char* name, const QString& text,
                           std::uint32_t RowFilter::* member);
    void editFilter(const std::function<void(RowFilter&)>& edit);
    void takeList(const Facet& facet);
    void askForObjects();
    void fillLists();
    void showFilter();

    Session& m_session;
    std::map<Facet, QListWidget*> m_lists;
    std::vector<DateBound> m_bounds;
    QLabel* m_objects;
    QCheckBox* m_dropsRedundant;
    QCheckBox* m_keepsRedundant;
    QLabel* m_outcome;
    QWidget* m_presets;
    QGridLayout* m_grid;
    std::weak_ptr<const AnnotationSet> m_listed;
};

} // namespace termfield
