// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"

#include <QXmlStreamReader>

#include <functional>

namespace termfield {

/// An XmlListener holds the callbacks of a streaming parse.
struct XmlListener {
    std::function<void(const QXmlStreamReader&)> start;
    /// The text is what stands after the last start tag.
    std::function<void(const QXmlStreamReader&, const QString& text)> end;
};

/// Parses a file within the limits of XmlText. Throws InputError.
void parseXml(LineReader& file, const XmlListener& listener);

std::string attributeOf(const QXmlStreamReader& xml, const char* name);

} // namespace termfield
