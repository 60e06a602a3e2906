// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/commands/command_writer.h"

#include <QDir>
#include <QRegularExpression>

namespace termfield {
namespace {

QString nameOfPath(const QString& path)
{
    return QFileInfo(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).fileName();
}

/// As one word for the shell.
QString shellQuoted(const QString& word)
{
    static const QRegularExpression plain(uR"(\A[-\w./:,=+@%]+\z)"_s);
    return word.contains(plain)
               ? word
               : u'\'' + withoutControls(word).replace(u'\'', uR"('\'')"_s) + u'\'';
}

} // namespace

CommandWriter::CommandWriter(const QString& command, Paths paths)
    : m_arguments{{{u"termfield"_s, command}}}, m_paths(paths)
{
}

QString CommandWriter::pathOf(const QString& path)
{
    if (path.isEmpty() || path.startsWith(u":/")) {
        return path;
    }
    if (!m_files.contains(path)) {
        m_files << path;
    }
    if (m_paths == Paths::Absolute) {
        return QFileInfo(path).absoluteFilePath();
    }
    const QString name = nameOfPath(path);
    // Two releases often have the same name, and must not become one file.
    const auto namesakes =
        std::ranges::count(m_files.first(m_files.indexOf(path)), name, nameOfPath);
    if (namesakes > 0) {
        return u"folder-%1/%2"_s.arg(QString::number(namesakes + 1), name);
    }
    static const QRegularExpression misread(uR"(\A([-[]|(none|english)\z))"_s);
    return name.contains(misread) ? u"./"_s + name : name;
}

void CommandWriter::addWord(const QString& word)
{
    m_arguments.push_back({{word}});
}

void CommandWriter::add(const QString& flag, const QString& value)
{
    if (!value.isEmpty()) {
        m_arguments.push_back({{flag}, {value}});
    }
}

void CommandWriter::addOption(const QStringList& words, const Option& option,
                              const QString& valuePrefix)
{
    if (option.flag.empty() || option.isDefault()) {
        return;
    }
    if (option.kind == Option::Kind::Switch) {
        m_arguments.push_back(
            {valuePrefix.isEmpty() ? words : words + QStringList(toQString(option.flag))});
        return;
    }
    QStringList values = option.values();
    if (values.removeAll(QString()) > 0 && option.takesSeveral()) {
        addObstacle(tr("%1 cannot name an empty value.").arg(u"--"_s + toQString(option.flag)));
    }
    // In "LANGUAGE|none|FILE", whatever is not a keyword or a choice is a path.
    QStringList keywords = toQString(option.argument).split(u'|');
    if (keywords.takeLast() == u"FILE") {
        for (QString& value : values) {
            value =
                keywords.contains(value) || option.choices.contains(value) ? value : pathOf(value);
        }
    }
    if (!values.isEmpty()) {
        m_arguments.push_back({words, values, option.kind == Option::Kind::List, valuePrefix});
    }
}

void CommandWriter::add(const OptionList& options, const QString& prefix)
{
    for (const Option& option : options) {
        addOption({u"--"_s + prefix + toQString(option.flag)}, option);
    }
}

void CommandWriter::addShared(std::span<const Input> inputs, std::string_view option,
                              const QString& flag)
{
    const auto of = [&](const Input& input) -> const Option& {
        return optionWithFlag(input.options, option);
    };
    if (inputs.empty() || std::ranges::any_of(inputs, [&](const Input& input) {
            return of(input).values() != of(inputs.front()).values();
        })) {
        return;
    }
    addOption({flag}, of(inputs.front()));
    for (const Input& input : inputs) {
        of(input).setValues(of(input).defaults);
    }
}

void CommandWriter::addSingly(std::span<const Input> inputs, const QString& prefix)
{
    for (const Input& input : inputs) {
        for (const Option& option : input.options) {
            addOption({u"--%1for"_s.arg(prefix), input.name}, option,
                      toQString(option.flag) + u'=');
        }
    }
}

ShellCommand CommandWriter::finish(const Checksums& checksums) const
{
    const bool keepsCommas = std::ranges::any_of(m_arguments, [](const Argument& argument) {
        return argument.isList && argument.values.join(QString()).contains(u',');
    });
    QStringList words;
    for (const Argument& argument : m_arguments) {
        if (argument.values.isEmpty()) {
            words << argument.words;
        }
        for (const QString& value : argument.isList && !keepsCommas
                                        ? QStringList(argument.values.join(u','))
                                        : argument.values) {
            words << argument.words << argument.valuePrefix + value;
            if (words.back().startsWith(u'-')) {
                const QString attached = words.takeLast();
                words.back() += u'=' + attached;
            }
        }
    }
    if (keepsCommas) {
        words << u"--no-split"_s;
    }
    ShellCommand command{{}, m_obstacles, {}};
    for (QString& word : words) {
        if (word != withoutControls(word)) {
            command.obstacles
                << tr("“%1” holds a control character.").arg(excerpt(word.toStdString()));
        }
        word = shellQuoted(word);
    }
    command.line = words.join(u' ');
    command.obstacles.removeDuplicates();
    for (const QString& path : m_files) {
        if (checksums.contains(path)) {
            command.checksums[path] = checksums[path];
        }
    }
    return command;
}

} // namespace termfield
