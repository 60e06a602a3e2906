// SPDX-License-Identifier: GPL-3.0-only
// Reads SpreadsheetML, as ECMA-376 defines it.
#include "model/io/workbook_sheet.h"

#include "model/core/strings.h"
#include "model/io/delimited_text.h"
#include "model/io/reading_choices.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <mutex>

namespace termfield {
namespace {

/// A cell's row and column, from 1.
using CellPlace = std::pair<int, int>;

/// The place of a reference such as "AB12". Zeros if it is none.
CellPlace placeOfCell(QStringView reference)
{
    int column = 0;
    for (int letters = 0;
         letters < 3 && !reference.isEmpty() && reference[0] >= u'A' && reference[0] <= u'Z';
         ++letters) {
        column = 26 * column + reference[0].unicode() - u'A' + 1;
        reference = reference.mid(1);
    }
    return {reference.toInt(), column};
}

/// The text of a string's runs, without their readings in another script.
QString richText(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            depth -= xml.isEndElement() ? 1 : 0;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else {
            ++depth;
        }
    }
    return text.remove(u"_x000D_"_s);
}

using WorkbookParts = std::map<QString, QByteArray>;
using Grid = std::map<CellPlace, QString>;

/// Repeats a cell that is merged downwards in each of those rows, and returns their number.
int fillDown(Grid& cells, const QString& range)
{
    const auto first = cells.find(placeOfCell(range.section(u':', 0, 0)));
    if (first == cells.end()) {
        return 0;
    }
    const auto [top, column] = first->first;
    const int bottom =
        std::clamp(placeOfCell(range.section(u':', 1)).first, top, cells.rbegin()->first.first);
    for (int row = top + 1; row <= bottom; ++row) {
        cells[{row, column}] = first->second;
    }
    return bottom - top;
}

class WorkbookReader
{
    Q_DECLARE_TR_FUNCTIONS(WorkbookReader)

public:
    WorkbookReader(const WorkbookParts& parts, const QString& path) : m_parts(parts), m_path(path)
    {
    }

    QByteArray read(const QString& sheet);

private:
    using Visit = std::function<void(QXmlStreamReader&, const QXmlStreamAttributes&)>;

    /// Visits each element of the part, if there is one.
    void forEachElement(const QString& part, const Visit& visit) const;
    QString partOfSheet(const QString& sheet);
    void readStyles();
    QString valueOfCell(QXmlStreamReader& xml, const QXmlStreamAttributes& attributes) const;
    Grid readCells(const QString& part) const;
    [[noreturn]] void fail(const QString& cause) const
    {
        throw InputError(QDir::toNativeSeparators(m_path), 0, cause);
    }

    const WorkbookParts& m_parts;
    const QString& m_path;
    QStringList m_strings;
    QList<bool> m_isDateStyle;
    QList<int> m_digitsOfStyle; ///< For a format such as 000, which gives an id its leading zeros.
    QDate m_dayZero{1899, 12, 30};
};

void WorkbookReader::forEachElement(const QString& part, const Visit& visit) const
{
    if (!m_parts.contains(part)) {
        return;
    }
    // The format allows no DTD, and without one there are no entities to expand.
    QXmlStreamReader xml(m_parts.at(part));
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
        if (xml.isStartElement()) {
            visit(xml, xml.attributes());
        }
    }
    if (xml.hasError() || xml.isDTD()) {
        fail(tr("the workbook is damaged. Save it again from a spreadsheet program."));
    }
}

QString WorkbookReader::partOfSheet(const QString& sheet)
{
    std::map<QString, QString> targets;
    forEachElement(u"xl/_rels/workbook.xml.rels"_s, [&](auto& /*xml*/, const auto& attributes) {
        const QString target = attributes.value(u"Target"_s).toString();
        targets[attributes.value(u"Id"_s).toString()] =
            target.startsWith(u'/') ? target.mid(1) : u"xl/"_s + target;
    });
    QStringList names;
    QStringList parts;
    ReadingQuestion question;
    static const QRegularExpression value(uR"(<(\w+:)?(v|is)[ >])"_s);
    std::map<QString, bool> hasCells;
    for (const auto& [part, bytes] : m_parts) {
        hasCells[part] = QString::fromLatin1(bytes.left(1 << 20)).contains(value);
    }
    forEachElement(u"xl/workbook.xml"_s, [&](auto& xml, const auto& attributes) {
        if (const QStringView is1904 = attributes.value(u"date1904"_s);
            is1904 == u"1" || is1904 == u"true") {
            m_dayZero = {1904, 1, 1};
        }
        const auto relation = std::ranges::find(attributes, u"id"_s, &QXmlStreamAttribute::name);
        if (xml.name() == u"sheet" && relation != attributes.end()) {
            names << withoutControls(attributes.value(u"name"_s).toString());
            parts << targets[relation->value().toString()];
            if (hasCells[parts.back()] && !attributes.value(u"state"_s).endsWith(u"idden")) {
                question.sheets << names.back();
            }
        }
    });
    if (question.sheets.isEmpty() && sheet.isEmpty()) {
        fail(tr("the workbook has no sheet with cells."));
    }
    const QString wanted =
        sheet.isEmpty() && question.sheets.size() == 1 ? question.sheets.front() : sheet;
    if (const qsizetype place = names.contains(wanted) ? names.indexOf(wanted) : wanted.toInt() - 1;
        place >= 0 && place < parts.size()) {
        return parts[place];
    }
    question.path = m_path;
    question.cause = sheet.isEmpty() ? tr("the workbook has several sheets.")
                                     : tr("the workbook has no sheet “%1”.").arg(sheet);
    throw ChoiceNeeded(QDir::toNativeSeparators(m_path), 0, question,
                       tr("Choose one with --sheet, or save it as a file of its own: %1.")
                           .arg(question.sheets.mid(0, 20).join(u", ")));
}

/// A date is a number of days, and only its style tells it from any other.
void WorkbookReader::readStyles()
{
    static const QRegularExpression literal(uR"("[^"]*"|\[[^\]]*\]|\\.)"_s);
    static const QRegularExpression dayOrYear(u"[dy]"_s, QRegularExpression::CaseInsensitiveOption);
    QSet<int> dateFormats{14, 15, 16, 17, 22};
    static const QRegularExpression zeros(uR"(\A0{2,20}\z)"_s);
    QHash<int, int> digits;
    bool isInCellStyles = false;
    forEachElement(u"xl/styles.xml"_s, [&](auto& xml, const auto& attributes) {
        const int format = attributes.value(u"numFmtId"_s).toInt();
        QString code = attributes.value(u"formatCode"_s).toString();
        if (code.contains(zeros)) {
            digits[format] = static_cast<int>(code.size());
        } else if (code.remove(literal).contains(dayOrYear)) {
            dateFormats << format;
        } else if (xml.name() == u"xf" && isInCellStyles) {
            m_isDateStyle << dateFormats.contains(format);
            m_digitsOfStyle << digits.value(format);
        }
        isInCellStyles |= xml.name() == u"cellXfs";
    });
}

QString WorkbookReader::valueOfCell(QXmlStreamReader& xml,
                                    const QXmlStreamAttributes& attributes) const
{
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"v" || xml.name() == u"is") {
            text = xml.name() == u"v" ? xml.readElementText() : richText(xml);
        } else {
            xml.skipCurrentElement();
        }
    }
    const QStringView type = attributes.value(u"t"_s);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (type == u"s" && isNumber) {
        return m_strings.value(text.toInt());
    }
    if (type == u"b") {
        return number == 0 ? u"FALSE"_s : u"TRUE"_s;
    }
    if (!isNumber || (!type.isEmpty() && type != u"n")) {
        return text;
    }
    constexpr double lastDay = 2'958'465;
    const int style = attributes.value(u"s"_s).toInt();
    if (m_isDateStyle.value(style) && number >= 1 && number <= lastDay) {
        return m_dayZero.addDays(static_cast<qint64>(number)).toString(Qt::ISODate);
    }
    return QString::number(number, 'g', 15)
        .rightJustified(number < 0 ? 0 : m_digitsOfStyle.value(style), u'0');
}

Grid WorkbookReader::readCells(const QString& part) const
{
    Grid cells;
    CellPlace place;
    qsizetype copies = 0;
    forEachElement(part, [&](auto& xml, const auto& attributes) {
        constexpr int lastRow = 1 << 20;
        const QStringView reference = attributes.value(u"r"_s);
        if (xml.name() == u"row") {
            place = {reference.isEmpty() ? place.first + 1 : reference.toInt(), 0};
        } else if (xml.name() == u"c") {
            place.second = reference.isEmpty() ? place.second + 1 : placeOfCell(reference).second;
            if (const QString value = valueOfCell(xml, attributes); !value.isEmpty()) {
                cells[place] = value;
            }
        } else if (xml.name() == u"mergeCell") {
            copies += fillDown(cells, attributes.value(u"ref"_s).toString());
        }
        if (place.first > lastRow || copies > lastRow ||
            (xml.name() == u"c" && std::min(place.first, place.second) < 1)) {
            xml.raiseError();
        }
    });
    return cells;
}

QByteArray WorkbookReader::read(const QString& sheet)
{
    const QString part = partOfSheet(sheet);
    forEachElement(u"xl/sharedStrings.xml"_s, [this](auto& xml, const auto& /*attributes*/) {
        if (xml.name() == u"si") {
            m_strings << richText(xml);
        }
    });
    readStyles();
    const Grid cells = readCells(part);
    int width = 0;
    qsizetype size = 0;
    for (const auto& [place, value] : cells) {
        width = std::max(width, place.second);
        size += value.size();
    }
    if (!cells.empty() &&
        size + qsizetype{width} * cells.rbegin()->first.first > Workbook::maxBytes) {
        fail(tr("the sheet gives more than %1 MB of text. Save it as CSV.")
                 .arg(Workbook::maxBytes >> 20));
    }
    // The mark keeps the text from being taken for another encoding.
    QByteArray text = "\xEF\xBB\xBF";
    int line = 0;
    for (auto cell = cells.begin(); cell != cells.end();) {
        const int row = cell->first.first;
        QStringList values(width);
        for (; cell != cells.end() && cell->first.first == row; ++cell) {
            values[cell->first.second - 1] = cell->second;
        }
        text += QByteArray(row - 1 - std::exchange(line, row), '\n') +
                delimitedRow(values, TableFormat::Tsv);
    }
    return text;
}

} // namespace

bool isPartOfOfficeDocument(const QString& path)
{
    return path == u"[Content_Types].xml" || path == u"mimetype" || path.startsWith(u"xl/") ||
           path.startsWith(u"_rels/") || path.startsWith(u"customXml/") ||
           path.startsWith(u"docProps/");
}

bool Workbook::needs(const QString& part)
{
    return part.startsWith(u"xl/") && (part.endsWith(u".xml") || part.endsWith(u".rels"));
}

void Workbook::append(const QString& part, QByteArrayView bytes)
{
    m_bytes += bytes.size();
    if (m_bytes > maxBytes) {
        throw InputError(QDir::toNativeSeparators(m_path), 0,
                         Io::tr("the workbook unpacks to more than %1 MB. Save the sheet as CSV.")
                             .arg(maxBytes >> 20));
    }
    m_parts[part].append(bytes);
}

QByteArray Workbook::sheetAsText(const QString& sheet) const
{
    if (!m_parts.contains(u"xl/workbook.xml"_s)) {
        throw NotText(QDir::toNativeSeparators(m_path),
                      Io::tr("this is an office document, but not an .xlsx workbook. Save "
                             "the sheet as that or as CSV."));
    }
    // A file is opened several times to tell its kind, and even its head takes the whole sheet's
    // XML. So the last sheet is kept, under a hash of all that it was made from.
    static std::mutex mutex;
    static std::optional<std::pair<std::size_t, QByteArray>> last;
    const std::size_t key = qHashRange(m_parts.begin(), m_parts.end(), qHash(sheet));
    if (const std::scoped_lock lock(mutex); last && last->first == key) {
        return last->second;
    }
    const QByteArray text = WorkbookReader(m_parts, m_path).read(sheet);
    const std::scoped_lock lock(mutex);
    return last.emplace(key, text).second;
}

} // namespace termfield
