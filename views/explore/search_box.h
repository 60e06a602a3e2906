// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/item_models/term_search.h"
#include "model/session/session.h"

#include <QFrame>
#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace termfield {

/// A box that finds terms in every namespace as the user types, and reveals the chosen one.
class SearchBox : public QWidget
{
    Q_OBJECT

public:
    explicit SearchBox(Session& session, QWidget* parent = nullptr);
    ~SearchBox() override;

    void focusAndSelect();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void describeHit(QListWidgetItem& item) const;
    void showResult(const SearchResult& result);
    void revealCurrentHit();
    void setHitsVisible(bool visible);

    Session& m_session;
    JobRunner m_jobs;
    QLineEdit* m_query;
    QListWidget* m_hits;
    QLabel* m_count;
    QPointer<QFrame> m_popup;
    std::weak_ptr<const Ontology> m_searchedOntology;
    int m_hitsWidth = 0; ///< What the first hits need to be whole.
    bool m_revealWhenFound = false;
};

} // namespace termfield
