// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/thesauri_page.h"

#include "model/results/thesauri/thesaurus_labels.h"
#include "views/common/widgets.h"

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

ThesauriPage::ThesauriPage(ThesauriDocument& document) : m_document(document)
{
    connect(&document, &ThesauriDocument::studyChanged, this, &LazyPage::invalidate);
}

void ThesauriPage::setContent(const std::vector<BoxItem>& controls, QWidget* content)
{
    setLayout(vbox({hbox(controls, {QMargins(6, 4, 6, 4), 6}), {content, 1}}, flush));
}

void ThesauriPage::setContent(const QString& label, QComboBox* chooser, const QString& help,
                              QWidget* content)
{
    setContent({labelled(label, chooser, help), {quietLabel(help), 1}}, content);
}

QString ThesauriPage::inputsNeeded()
{
    return tr("This needs a thesaurus and a corpus. Add them on the left.");
}

void ThesauriPage::drawScores(Plot* plot, const FigureMaker& make) const
{
    m_document.study().hasScores() ? plot->draw(make) : plot->showMessage(inputsNeeded());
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
    QStringList names = ThesaurusLabels::corpusList(*comparison());
    offer(box, names.size() > 1 && !forAll.isEmpty() ? names << forAll : names);
}

void ThesauriPage::offerThesauri(QComboBox* box) const
{
    offer(box, ThesaurusLabels::thesaurusList(*comparison()));
}

QComboBox* ThesauriPage::makeChooser(const char* name)
{
    QComboBox* box = comboBox(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    return box;
}

QComboBox* ThesauriPage::makeMetricChooser(const char* name, Metric first)
{
    QComboBox* box = makeChooser(name);
    for (const Metric metric : allMetrics) {
        addItemWithHelp(box, ThesaurusLabels::of(metric).title, ThesaurusLabels::of(metric).help);
    }
    box->setCurrentIndex(static_cast<int>(first));
    return box;
}

} // namespace termfield
