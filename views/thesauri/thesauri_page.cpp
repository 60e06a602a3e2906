// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/thesauri_page.h"

#include "model/results/thesauri/thesaurus_labels.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/widgets.h"

#include <QComboBox>

namespace termfield {
namespace {

void offer(QComboBox* box, const QStringList& names)
{
    const QSignalBlocker blocker(box);
    const QString chosen = box->currentText();
    box->clear();
    box->addItems(names);
    box->setCurrentIndex(std::max(box->findText(chosen), 0));
}

} // namespace

ThesauriPage::ThesauriPage(ThesauriDocument& document)
    : m_document(document), m_column(flushColumn(this))
{
    connect(&document, &ThesauriDocument::studyChanged, this, &LazyPage::invalidate);
}

QBoxLayout* ThesauriPage::addBar()
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(6);
    m_column->addLayout(bar);
    return bar;
}

void ThesauriPage::addChooser(const QString& label, QComboBox* chooser, const QString& help)
{
    QBoxLayout* bar = addBar();
    addLabelled(bar, label, chooser, help);
    bar->addWidget(quietLabel(help), 1);
}

void ThesauriPage::addContent(QWidget* content)
{
    m_column->addWidget(content, 1);
}

JobRunner* ThesauriPage::makeJobRunner()
{
    auto* jobs = new JobRunner(this);
    connect(jobs, &JobRunner::failed, &m_document.jobs(), &JobRunner::failed);
    // What it was working on belongs to the study before.
    connect(&m_document, &ThesauriDocument::aboutToChange, jobs, &JobRunner::cancel);
    return jobs;
}

void ThesauriPage::offerCorpora(QComboBox* box, const QString& forAll) const
{
    QStringList names;
    for (std::size_t corpus = 0; corpus < comparison()->corpora.size(); ++corpus) {
        names << ThesaurusLabels::corpusName(*comparison(), corpus);
    }
    offer(box, names.size() > 1 && !forAll.isEmpty() ? names << forAll : names);
}

void ThesauriPage::offerThesauri(QComboBox* box) const
{
    QStringList names;
    for (std::size_t thesaurus = 0; thesaurus < comparison()->thesaurusCount(); ++thesaurus) {
        names << ThesaurusLabels::thesaurusName(*comparison(), thesaurus);
    }
    offer(box, names);
}

QComboBox* ThesauriPage::makeChooser(const char* name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    return box;
}

QComboBox* ThesauriPage::makeMetricChooser(const char* name, Metric first)
{
    QComboBox* box = makeChooser(name);
    for (const Metric metric : allMetrics) {
        box->addItem(ThesaurusLabels::of(metric).title);
        box->setItemData(box->count() - 1, plainToolTip(ThesaurusLabels::of(metric).help),
                         Qt::ToolTipRole);
    }
    box->setCurrentIndex(static_cast<int>(first));
    return box;
}

} // namespace termfield
