// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "views/thesauri/thesauri_page.h"

namespace termfield {

class TablePanel;

/// The page of small multiples: the main measures, each over all thesauri and corpora.
class MeasuresPage : public ThesauriPage
{
    Q_OBJECT

public:
    explicit MeasuresPage(ThesauriDocument& document);

protected:
    void refresh() override;

private:
    std::vector<Plot*> m_plots;
};

/// The page that plots breadth against size, and precision against recall, for one corpus.
class FitnessPage : public ThesauriPage
{
    Q_OBJECT

public:
    explicit FitnessPage(ThesauriDocument& document);

protected:
    void refresh() override;

private:
    QComboBox* m_corpus;
    Plot* m_frontier;
    Plot* m_precision;
};

/// The page of what the thesauri share: headwords on the left, and pairs on the right.
class OverlapsPage : public ThesauriPage
{
    Q_OBJECT

public:
    explicit OverlapsPage(ThesauriDocument& document);

protected:
    void refresh() override;

private:
    std::array<Plot*, 2> m_plots;
    std::array<TablePanel*, 2> m_tables;
};

/// The page of distances between the corpora.
class CorporaPage : public ThesauriPage
{
    Q_OBJECT

public:
    explicit CorporaPage(ThesauriDocument& document);

protected:
    void refresh() override;

private:
    QComboBox* m_metric;
    Plot* m_tree;
    Plot* m_matrix;
    TablePanel* m_corpora;
    TablePanel* m_distances;
};

} // namespace termfield
