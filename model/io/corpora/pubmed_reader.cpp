// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/corpora/corpus_readers.h"

#include <QXmlStreamReader>

namespace termfield {
namespace {

class PubMedReader
{
    Q_DECLARE_TR_FUNCTIONS(PubMedReader)

public:
    PubMedReader(LineReader& file, CorpusBuilder& corpus) : m_file(file), m_corpus(corpus) {}

    /// Qt's reader loads no DTD and no external entity, and limits the expansion of internal ones.
    void read()
    {
        m_corpus.beginDocument(documentName(m_file));
        for (;;) {
            m_xml.readNext();
            if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
                if (!feed()) {
                    break;
                }
            } else if (m_xml.hasError()) {
                m_file.fail(m_firstLine + m_xml.lineNumber() - 1,
                            tr("this is not sound XML: %1").arg(m_xml.errorString()));
            } else if (m_xml.isEndDocument()) {
                m_xml.clear();
                m_firstLine = 0;
            } else {
                follow();
            }
        }
        if (m_depth > 0) {
            m_file.fail(tr("the XML is cut off. Download or copy the file again."));
        }
    }

private:
    bool feed()
    {
        QString block;
        for (auto piece = m_file.nextPiece(); piece; piece = m_file.nextPiece()) {
            // Nothing, not even a blank line, may come before an XML declaration.
            if (m_firstLine == 0 && piece->find_first_not_of(" \t\n") == npos) {
                continue;
            }
            m_firstLine = m_firstLine == 0 ? m_file.lineNumber() : m_firstLine;
            block += toQString(*piece);
            // A search saved in batches is several documents in a row, so each must end a block.
            if (block.size() > (1 << 16) || piece->find("</PubmedArticleSet>") != npos) {
                break;
            }
        }
        m_xml.addData(block);
        return !block.isEmpty();
    }

    void follow()
    {
        const QStringView name = m_xml.name();
        const bool isText = name == u"ArticleTitle" || name == u"AbstractText";
        if (m_xml.isStartElement()) {
            ++m_depth;
            m_needsId = m_needsId || name == u"MedlineCitation" || name == u"BookDocument";
            if (name == u"OtherAbstract") {
                const QString language = m_xml.attributes().value(u"Language"_s).toString();
                m_isTranslation = !language.isEmpty() && language != u"eng";
            }
            if (isText || name == u"PMID") {
                m_text.clear();
            }
        } else if (m_xml.isCharacters()) {
            m_text += m_xml.text();
        } else if (m_xml.isEndElement()) {
            m_isTranslation = m_isTranslation && name != u"OtherAbstract";
            if (isText && !m_isTranslation) {
                m_corpus.addParagraph(m_text.toStdString());
            } else if (name == u"PMID" && std::exchange(m_needsId, false)) {
                m_corpus.beginDocument(documentName(m_file, m_text.trimmed().toStdString()));
            }
            if (--m_depth == 0 && name == u"PubmedArticleSet") {
                m_xml.clear();
                m_firstLine = 0;
            }
        }
    }

    LineReader& m_file;
    CorpusBuilder& m_corpus;
    QXmlStreamReader m_xml;
    QString m_text; ///< Since the element of interest began, across italics and the like.
    std::size_t m_depth = 0;
    bool m_needsId = false;
    bool m_isTranslation = false; ///< PubMed's own text is always English.
    std::size_t m_firstLine = 0;  ///< Of the present XML document; 0 before it.
};

} // namespace

void readPubMed(LineReader& file, CorpusBuilder& corpus)
{
    PubMedReader(file, corpus).read();
}

} // namespace termfield
