// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/thesauri/thesauri_document.h"
#include "views/common/lazy_page.h"
#include "views/plot/workspace.h"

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
};

} // namespace termfield
