// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/xml_events.h"

#include "model/core/strings.h"
#include "model/io/ontologies/xml_text.h"

namespace termfield {
namespace {

/// Qt's reader can lose its place in markup that arrives in two parts, so it gets a device that
/// never keeps it waiting.
class XmlDevice : public QIODevice
{
public:
    explicit XmlDevice(LineReader& file) : m_text(file) { QIODevice::open(ReadOnly | Unbuffered); }
    bool isSequential() const override { return true; }

protected:
    qint64 writeData(const char*, qint64) override { return -1; }
    qint64 readData(char* data, qint64 most) override
    {
        if (m_piece.empty()) {
            m_piece = m_text.next().value_or("");
        }
        const std::size_t count = m_piece.copy(data, most);
        m_piece.remove_prefix(count);
        return static_cast<qint64>(count);
    }

private:
    XmlText m_text;
    std::string_view m_piece;
};

} // namespace

void parseXml(LineReader& file, const XmlListener& listener)
{
    XmlDevice device(file);
    QXmlStreamReader xml(&device);
    QString text;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            text.clear();
            listener.start(xml);
        } else if (xml.isEndElement()) {
            listener.end(xml, text);
        } else if (xml.isCharacters()) {
            text += xml.text();
        }
    }
    if (xml.hasError()) {
        file.fail(
            xml.lineNumber(),
            Io::tr("this is not valid XML: %1").arg(withoutControls(xml.errorString().left(200))));
    }
}

std::string attributeOf(const QXmlStreamReader& xml, const char* name)
{
    return xml.attributes().value(QLatin1String(name)).toString().toStdString();
}

} // namespace termfield
