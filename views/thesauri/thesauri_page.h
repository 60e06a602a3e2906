// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/thesauri_document.h"
#include "views/common/lazy_page.h"
#include "views/plot/workspace.h"

class QBoxLayout;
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
    // These fill the page from the top down.
    QBoxLayout* column() const { return m_column; }
    /// A row for controls.
    QBoxLayout* addBar();
    /// Such a row, with one chooser and its help.
    void addChooser(const QString& label, QComboBox* chooser, const QString& help);
    /// It takes the spare height.
    void addContent(QWidget* content);

    /// Its failures are shown as the document's.
    JobRunner* makeJobRunner();

    // These keep the choice if its name is still there, and emit nothing.
    void offerCorpora(QComboBox* box, const QString& forAll = {}) const;
    void offerThesauri(QComboBox* box) const;

    static QComboBox* makeChooser(const char* name);
    /// Its index is a Metric.
    static QComboBox* makeMetricChooser(const char* name, Metric first);

private:
    ThesauriDocument& m_document;
    QBoxLayout* m_column;
};

} // namespace termfield
