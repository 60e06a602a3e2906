// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/line_reader.h"

#include <functional>

namespace termfield {

/// A JsonString is a string in a JSON document, with its place.
struct JsonString {
    std::string_view path; ///< Such as ".graphs[].nodes[].id".
    std::string_view key;  ///< The last in the path, if there is one.
    std::string_view text;
    std::size_t object; ///< The number of the object that holds it; 0 outside any.
};

/// A JsonListener holds the callbacks of a streaming parse, which needs little memory.
struct JsonListener {
    std::function<void(const JsonString&)> string = {};
    std::function<void(std::string_view path)> trueValue = {};
    std::function<void(std::string_view path)> end = {}; ///< Of an object or an array.
};

/// A JsonError says why parsing stopped, and where.
struct JsonError {
    enum class Kind { Syntax, CutOff, TooDeep };

    Kind kind;
    std::size_t line; ///< 0 in a text.
    QString message;
};

/// Parses a file or a text with RapidJSON. The values before an error are still reported.
std::optional<JsonError> parseJson(LineReader& file, const JsonListener& listener);
std::optional<JsonError> parseJson(std::string_view text, const JsonListener& listener);

} // namespace termfield
