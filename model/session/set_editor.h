// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"

#include <QObject>

namespace termfield {

/// A SetEditor changes the session's annotation sets and constraints, one edit at a time. Each edit
/// reads the files again, and one that fails leaves the session as it was.
class SetEditor : public QObject
{
    Q_OBJECT

public:
    /// An annotation file, with what the user has said of its set.
    struct File {
        QString path;
        QString set;
        bool isOfMainSet = false;
        QString statedTaxon;
        QString taxon; ///< The one in force.
    };

    explicit SetEditor(Session& session) : m_session(session) {}

    std::vector<File> files() const;

    /// Adds each file as a set of its own, named after it. A file in an ontology format, and a
    /// table that is named as one of constraints, is added to the constraints instead.
    void add(const QStringList& paths);
    void addConstraints(const QStringList& paths);
    void remove(const File& file);
    void removeConstraints(const QString& path);
    /// Files with the same name are one set. The decisions on a set follow its last file.
    void rename(const File& file, const QString& name);
    /// An empty taxon leaves it to the rows.
    void setTaxon(const File& file, const QString& taxon);
    void splitBy(const QString& column);
    void replaceOntology(const QString& path);

private:
    /// `edit` gets the ontology with the main set's files, and the choices of sets.
    void change(const std::function<void(QStringList&, SetChoices&)>& edit);

    /// Once the files have been read again, gives the decisions on the file's set to the set of
    /// that name.
    void moveDecisions(const File& file, const QString& name);

    Session& m_session;
};

} // namespace termfield
