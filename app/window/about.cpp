// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/about.h"

#include "model/core/strings.h"
#include "model/results/thesauri/lexical_study.h"
#include "model/settings/example.h"
#include "views/common/report_view.h"
#include "views/common/widgets.h"

#include <QApplication>

namespace termfield {
namespace {

struct About {
    Q_DECLARE_TR_FUNCTIONS(About)
};

QString section(const QString& title, const QStringList& paragraphsHtml)
{
    return u"<h3>%1</h3><p>%2</p>"_s.arg(title, paragraphsHtml.join(u"</p><p>"));
}

QString aboutHtml()
{
    const QString libraries =
        u"Qt %1 (LGPL 3), Qt Charts (GPL 3), Boost (Boost Software License), Eigen (MPL 2.0), "
        "libarchive (BSD), zlib (zlib), Raptor (LGPL 2.1, Apache 2.0), libxml2 (MIT), "
        "ICU (Unicode License), RapidJSON (MIT), Snowball (BSD), utf8proc (MIT), "
        "robin-map (MIT), CLI11 (BSD)."_s.arg(QLatin1String(qVersion()));
    return u"<p>%1</p>"_s.arg(About::tr("<b>Termfield %1</b> shows whether an ontology fits the "
                                        "way it is used. It is free software under the GNU General "
                                        "Public License, version 3, and never uses the network.")
                                  .arg(QCoreApplication::applicationVersion())) +
           section(About::tr("The papers"),
                   {About::tr("The model is that of D. C. Hoyle and A. Brass, <i>Statistical "
                              "mechanics of ontology based annotations</i>, Physica A (2016), "
                              "doi:10.1016/j.physa.2015.09.020. The random field and the subtree "
                              "tests are Termfield's additions."),
                    About::tr("Breadth and depth are those of L. Yao and others, <i>Benchmarking "
                              "Ontologies: Bigger or Better?</i>, PLoS Computational Biology 7(1): "
                              "e1001055 (2011). The estimators are Termfield's.")}) +
           section(About::tr("The example data"),
                   {exampleCredit().toHtmlEscaped(), lexicalExampleCredit().toHtmlEscaped()}) +
           section(About::tr("Libraries"),
                   {libraries, About::tr("Evidence codes are derived from the Evidence &amp; "
                                         "Conclusion Ontology (CC0).")}) +
           section(About::tr("Translations"),
                   {About::tr("German and Spanish are model-translated: a language model wrote "
                              "them, and no native speaker has checked them.")});
}

} // namespace

void showAbout(QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(About::tr("About Termfield"));
    auto* text = new ReportView("credits", dialog->windowTitle());
    text->showHtml(aboutHtml());
    dialog->setLayout(
        vbox({hbox({{iconLabel(QApplication::windowIcon(), 64), 0, Qt::AlignTop}, text}),
              dialogButtons(dialog, QDialogButtonBox::Close)}));
    dialog->resize(780, 620);
    dialog->open();
}

} // namespace termfield
