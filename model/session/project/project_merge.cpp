// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/project/project_merge.h"

#include "model/core/strings.h"
#include "model/session/project/project_format.h"

namespace termfield {
namespace {

struct ProjectSections {
    Q_DECLARE_TR_FUNCTIONS(ProjectSections)

public:
    static QList<std::pair<QString, QString>> keysAndTitles()
    {
        return {{u"explore"_s, tr("Explore's files, filters, masks or options")},
                {u"baseline"_s, tr("The baseline of the comparison")},
                {u"runs"_s, tr("The other runs")},
                {u"optimal_size"_s, tr("The settings of Optimal size")},
                {u"classroom"_s, tr("The settings of the Classroom")},
                {u"teaching"_s, tr("The lessons, or the answers to them")},
                {u"thesauri"_s, tr("The thesauri, the corpora or their options")},
                {u"figures"_s, tr("The figures")}};
    }
};

} // namespace

QStringList changedSections(const Project& project, const QList<QJsonObject>& known)
{
    const QJsonObject json = projectJson(project);
    QStringList changed;
    for (const auto& section : ProjectSections::keysAndTitles()) {
        if (std::ranges::none_of(known, [&](const QJsonObject& version) {
                return version[section.first] == json[section.first];
            })) {
            changed << section.first;
        }
    }
    return changed;
}

Project withSections(const Project& project, const Project& other, const QStringList& sections)
{
    QJsonObject json = projectJson(project);
    const QJsonObject otherJson = projectJson(other);
    for (const QString& section : sections) {
        json.insert(section, otherJson[section]);
    }
    Project combined = projectFromJson(json, {});
    combined.checksums = other.checksums;
    combined.checksums.insert(project.checksums);
    return combined;
}

QString sectionTitle(const QString& section)
{
    const auto sections = ProjectSections::keysAndTitles();
    return std::ranges::find(sections, section, &std::pair<QString, QString>::first)->second;
}

} // namespace termfield
