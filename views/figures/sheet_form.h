// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/figures/figures_document.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace termfield {

class SheetScene;

/// A SheetForm is a page of controls, each bound to a value in the current sheet. Every change is a
/// step that can be undone, and the controls follow the document.
class SheetForm : public QScrollArea
{
    Q_OBJECT

public:
    /// Shows the document. `scene` is null while the sheet is being drawn, and lasts until the next
    /// call.
    void refresh(const SheetScene* scene);

protected:
    /// A Field reads and writes one value of a sheet.
    template <typename Value>
    struct Field {
        std::function<Value(Sheet&)> get;
        std::function<void(Sheet&, const Value&)> set;
    };

    /// The field for the member to which `member(sheet)` refers.
    template <typename Member>
    static auto field(Member member)
    {
        using Value = std::remove_cvref_t<std::invoke_result_t<Member, Sheet&>>;
        return Field<Value>{member,
                            [member](Sheet& sheet, const Value& value) { member(sheet) = value; }};
    }
    /// The same for `member(panel)` of the current panel.
    template <typename Member>
    auto panelField(Member member)
    {
        return field([this, member](Sheet& sheet) -> auto& {
            return std::invoke(member, sheet.panels[m_document.panelIndex()]);
        });
    }

    SheetForm(FiguresDocument& document, bool needsPanel);

    FiguresDocument& document() const { return m_document; }
    QFormLayout* form() const { return m_form; }
    const SheetScene* scene() const { return m_scene; }
    /// The current panel as it is drawn, or null.
    const ComposedPanel* composedPanel() const;
    /// Adds work to refresh(), which does it only if there is a sheet, or a panel if one is needed.
    void onRefresh(std::function<void()> show) { m_refreshers.push_back(std::move(show)); }

    void addHeading(const QString& text);
    /// A text that may hold formulas. It takes effect while it is typed.
    QLineEdit* addText(const char* name, const QString& label, const Field<QString>& text);
    /// A number that may be left empty. One outside the limits is refused with a message.
    QLineEdit* addNumber(const char* name, const QString& label,
                         const Field<std::optional<double>>& number, Range limits);
    QCheckBox* addCheck(const char* name, const QString& label, const Field<bool>& isChecked);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& titles,
                         const Field<int>& index);

    /// Calls `take` with the numbers in a box once they are typed, or says why they will not do.
    static void onNumbersTyped(QLineEdit* box, Range limits, std::size_t most,
                               const std::function<void(const std::vector<double>&)>& take);
    static void showNumbers(QLineEdit* box, const std::vector<double>& numbers);

private:
    template <typename Value>
    std::function<void(const Value&)> bind(const Field<Value>& bound, const QString& label,
                                           const QString& mergeKey,
                                           const std::function<void(const Value&)>& show);

    FiguresDocument& m_document;
    bool m_needsPanel;
    QFormLayout* m_form;
    const SheetScene* m_scene = nullptr;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace termfield
