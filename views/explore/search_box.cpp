// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/search_box.h"

#include "model/core/strings.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/icons.h"
#include "views/common/widgets.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QListWidget>

namespace termfield {

SearchBox::SearchBox(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session),
      m_query(lineEdit("search", tr("Search by id, name or synonym"))),
      m_hits(named(new QListWidget, "searchHits", tr("Search results"))), m_count(quietLabel()),
      m_popup(new QFrame(this))
{
    m_query->setClearButtonEnabled(true);
    m_query->installEventFilter(this);
    m_hits->setTextElideMode(Qt::ElideMiddle);
    m_hits->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHitsVisible(false);

    m_query->addAction(symbolIcon("search"), QLineEdit::LeadingPosition);
    m_hits->setFocusProxy(m_query);
    m_hits->setFrameShape(QFrame::NoFrame);
    m_popup->setFrameShape(QFrame::StyledPanel);
    m_popup->setAutoFillBackground(true);
    m_popup->setLayout(vbox({m_hits, m_count}, {QMargins(3, 3, 3, 3), 3}));
    setLayout(vbox({m_query}, flush));
    setMinimumWidth(120);
    setMaximumWidth(300);

    connect(m_query, &QLineEdit::textChanged, this, &SearchBox::search);
    const auto choose = [this] {
        revealCurrentHit();
        setHitsVisible(false);
    };
    connect(m_query, &QLineEdit::returnPressed, this, choose);
    connect(m_hits, &QListWidget::itemClicked, this, choose);
    connect(&session, &Session::resultChanged, this, [this] {
        if (m_searchedOntology.lock() != m_session.analysis()->ontology) {
            m_query->clear();
        }
        for (int row = 0; row < m_hits->count(); ++row) {
            describeHit(*m_hits->item(row));
        }
    });
}

SearchBox::~SearchBox()
{
    m_query->removeEventFilter(this);
    delete m_popup;
}

void SearchBox::focusAndSelect()
{
    m_query->setFocus(Qt::ShortcutFocusReason);
    m_query->selectAll();
}

bool SearchBox::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (event->type() == QEvent::FocusOut) {
        setHitsVisible(false);
    }
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        setHitsVisible(!m_query->text().isEmpty());
        QCoreApplication::sendEvent(m_hits, event);
        revealCurrentHit();
        return true;
    }
    if (key == Qt::Key_Escape) {
        m_query->clear();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void SearchBox::setHitsVisible(bool visible)
{
    if (!m_popup) {
        return;
    }
    // It floats over the page, but is no window, so that the keyboard stays in the box.
    if (visible) {
        m_hits->setVisible(m_hits->count() > 0);
        m_popup->setParent(window());
        const int least = 64 * fontMetrics().averageCharWidth();
        const int room = mapTo(window(), rect().bottomRight()).x() * 3 / 5;
        const int width = std::max(least, std::min(m_hitsWidth, room));
        m_popup->setGeometry({mapTo(window(), rect().bottomRight() + QPoint(1 - width, 2)),
                              QSize(width, m_popup->layout()->totalHeightForWidth(width))});
        m_popup->raise();
    }
    m_popup->setVisible(visible);
}

void SearchBox::search()
{
    m_revealWhenFound = false;
    if (m_query->text().trimmed().isEmpty()) {
        m_jobs.cancel();
        m_hits->clear();
        setHitsVisible(false);
        return;
    }
    m_searchedOntology = m_session.analysis()->ontology;
    m_jobs.start(tr("Searching…"), [this, analysis = m_session.analysis(),
                                    query = m_query->text()](const Progress& progress) {
        const auto isShown = [&](TermIndex term) { return analysis->dag.node(term) != noNode; };
        return [this, result = searchTerms(*analysis->ontology, query, isShown, progress)] {
            showResult(result);
        };
    });
}

void SearchBox::describeHit(QListWidgetItem& item) const
{
    const Analysis& analysis = *m_session.analysis();
    const Ontology& ontology = *analysis.ontology;
    const auto hit = item.data(valueRole).value<SearchHit>();
    const Term& term = ontology[hit.term];
    QString text = withoutControls(toQString(term.label()));
    if (!hit.foundAs.isEmpty()) {
        text = tr("%1, found as “%2”").arg(text, hit.foundAs);
    }
    if (analysis.dag.node(hit.term) == noNode) {
        const bool isElsewhere = !m_session.result().namespaces.empty() &&
                                 ontology.namespaces()[term.nameSpace] != analysis.nameSpace;
        text = isElsewhere
                   ? tr("%1 (in %2)").arg(text, excerpt(ontology.namespaces()[term.nameSpace]))
                   : tr("%1 (outside the root)").arg(text);
    }
    item.setText(text);
    item.setToolTip(plainToolTip(toQString(term.id) + u'\n' + text));
}

void SearchBox::showResult(const SearchResult& result)
{
    constexpr int hitsInSight = 10;
    m_hits->clear();
    m_hitsWidth = 0;
    for (const SearchHit& hit : result.hits) {
        auto* item = new QListWidgetItem(m_hits);
        item->setData(valueRole, QVariant::fromValue(hit));
        describeHit(*item);
        item->setSizeHint({0, fontMetrics().height() + 6});
        if (m_hits->count() <= hitsInSight) {
            m_hitsWidth = std::max(m_hitsWidth, cellWidth(item->text(), fontMetrics()) + 20);
        }
    }
    m_hits->setCurrentRow(0);
    m_hits->setFixedHeight(std::min(m_hits->count(), hitsInSight) * m_hits->sizeHintForRow(0) +
                           2 * m_hits->frameWidth());
    if (result.total == 0) {
        m_count->setText(tr("No current term has this in its id, name or synonyms."));
    } else if (result.total > result.hits.size()) {
        m_count->setText(tr("The best %L1 of %L2 matches. Add a word to narrow them.")
                             .arg(result.hits.size())
                             .arg(result.total));
    } else {
        m_count->setText(
            tr("%Ln match(es). Enter or the arrow keys reveal one.", nullptr, m_hits->count()));
    }
    setHitsVisible(m_query->hasFocus() && !m_revealWhenFound);
    if (std::exchange(m_revealWhenFound, false)) {
        revealCurrentHit();
    }
}

void SearchBox::revealCurrentHit()
{
    if (m_jobs.isBusy()) {
        m_revealWhenFound = true;
    } else if (const QListWidgetItem* item = m_hits->currentItem()) {
        m_session.reveal(item->data(valueRole).value<SearchHit>().term);
    }
}

} // namespace termfield
