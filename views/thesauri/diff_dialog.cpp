// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/diff_dialog.h"

#include "model/core/strings.h"
#include "model/io/plain_name.h"
#include "model/results/thesauri/thesaurus_review.h"
#include "views/common/file_dialogs.h"
#include "views/common/report_view.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

namespace termfield {
namespace {

QString diffRow(const DiffLine& line, ThemeColors colours)
{
    const auto number = [](std::size_t value) {
        return u"<td align=right class='quiet' style='white-space:pre'>%1</td>"_s.arg(
            value > 0 ? QString::number(value) : QString());
    };
    QString text = line.kind == DiffLine::Kind::Gap ? u"…"_s : withoutControls(line.text, u"\t");
    QString style;
    QString sign;
    // A line of Moby's can fill the dialog.
    constexpr qsizetype longestContext = 160;
    if (const bool isAdded = line.kind == DiffLine::Kind::Added;
        isAdded || line.kind == DiffLine::Kind::Removed) {
        style = u"background:"_s + colours(QColor(isAdded ? 0xd5ece5 : 0xf8dcdc)).name();
        sign = isAdded ? u"+"_s : u"−"_s;
    } else if (text.size() > longestContext) {
        text = text.left(longestContext) + u'…';
    }
    return u"<tr style='%1'>%2<td>%3</td>"
           "<td width='100%' style='white-space:pre-wrap'>%4</td></tr>"_s.arg(
               style, number(line.before) + number(line.after), sign, text.toHtmlEscaped());
}

QString diffHtml(const std::vector<DiffLine>& lines, ThemeColors colours)
{
    QString html;
    for (const DiffLine& line : lines) {
        html += diffRow(line, colours);
    }
    return u"<table cellspacing=0 cellpadding=3 style='font-family:monospace'>%1</table>"_s.arg(
        html);
}

} // namespace

QString DiffDialog::absenceRemark(const ThesaurusEdit& edit)
{
    constexpr std::size_t mostNamed = 3;
    QStringList names;
    for (const SynonymRule& rule : edit.absentRules | std::views::take(mostNamed)) {
        names << u"“%1”"_s.arg(excerpt(ThesaurusReview::text(rule).toStdString()));
    }
    if (edit.absentRules.size() > mostNamed) {
        names << u"…"_s;
    }
    return names.isEmpty() ? QString()
                           : tr("Not removed, because the file no longer has such a rule: %1. You "
                                "can reopen the decision under Decided.")
                                 .arg(names.join(u", "));
}

QString DiffDialog::explanation(const ThesaurusEdit& edit)
{
    if (edit.isListOfChanges) {
        return tr("Termfield cannot edit a thesaurus in this format. It can save these changes as "
                  "a table.");
    }
    const QString name = QDir::toNativeSeparators(edit.source.path);
    return edit.canReplaceFile
               ? tr("The marked lines of %1 will change. All the rest stays as it is.").arg(name)
               : tr("%1 is compressed, a workbook or read-only. Its text can be saved as a copy "
                    "with these changes.")
                     .arg(name);
}

DiffDialog::DiffDialog(QWidget* parent, const std::shared_ptr<const ThesaurusEdit>& edit,
                       const std::vector<DiffLine>& lines)
    : QDialog(parent->window())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Save the Changes"));
    resize(720, 440);
    auto* diff = new ReportView("diff", tr("Changes"));
    diff->showHtml(diffHtml(lines, ThemeColors::of(palette())));
    QDialogButtonBox* buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    const auto saveCopy = [=, this] {
        reject();
        FileDialogs::askToSave(
            parent, windowTitle(),
            plainName(edit->source.path) + (edit->isListOfChanges ? u"_changes"_s : u"_reviewed"_s),
            {{tr("Text"), edit->suffix}}, [=](const QString& path) {
                FileDialogs::saveInBackground(parent, path, [edit] { return edit->content; });
            });
    };
    QPushButton* usual =
        pushButton("saveCopy", edit->isListOfChanges ? tr("Save the Table…") : tr("Save a Copy…"),
                   {}, this, saveCopy);
    buttons->addButton(usual, QDialogButtonBox::ActionRole);
    if (edit->canReplaceFile) {
        usual = named(buttons->addButton(QDialogButtonBox::Save), "saveInPlace");
    }
    QStringList remarks{explanation(*edit), absenceRemark(*edit)};
    if (edit->formatToState) {
        remarks << tr("The new content looks like another format. When you add it anew, choose the "
                      "format “%1”, or put “%1:” before its path on the command line.")
                       .arg(formatName(*edit->formatToState));
    }
    remarks.removeAll(QString());
    setLayout(vbox({named(wrappedLabel(remarks.join(u'\n')), "diffRemarks"), {diff, 1}, buttons}));
    usual->setDefault(true);
    usual->setFocus();
}

} // namespace termfield
