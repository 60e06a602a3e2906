// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/thesauri_document.h"
#include "views/common/layouts.h"
#include "views/common/lazy_page.h"
#include "views/plot/plot.h"

class QComboBox;

namespace termfield {

/// A tab of the Thesauri workspace. Its refresh() shows the document's present study.
class ThesauriPage : public LazyPage
{
    Q_OBJECT

public:
    explicit ThesauriPage(ThesauriDocument& document);

protected:
    ThesauriDocument& document() const { return m_document; }
    const ComparisonPointer& comparison() const { return m_document.comparison(); }
    /// Lays out the page with a row of controls above its content.
    void setContent(const std::vector<BoxItem>& controls, QWidget* content);
    /// Likewise, for one combo box with its help beside it.
    void setContent(const QString& label, QComboBox* chooser, const QString& help,
                    QWidget* content);

    /// The message for a page that has no scores to show.
    static QString inputsNeeded();
    /// Draws the figure if there are scores, and otherwise shows that message.
    void drawScores(Plot* plot, const FigureMaker& make) const;
    /// Makes a runner whose failures are shown as the document's, and which a new study cancels.
    JobRunner* makeJobRunner();

    // These fill a combo box without a signal, and keep its choice if that name is still there.
    void offerCorpora(QComboBox* box, const QString& forAll = {}) const;
    void offerThesauri(QComboBox* box) const;

    static QComboBox* makeChooser(const char* name);
    /// Makes a combo box whose index is a Metric.
    static QComboBox* makeMetricChooser(const char* name, Metric first);

private:
    ThesauriDocument& m_document;
};

} // namespace termfield
