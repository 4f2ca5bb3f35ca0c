#pragma once

#include "io/formats/ids.h"
#include "io/formats/mermaid/chart.h"
#include "io/formats/mermaid/scanner.h"

#include <QRegularExpression>

namespace elbowroom::mermaid {

/// Reads the statements that are particular to state, class and entity-relationship diagrams.
class NotationParser {
public:
    /// `statement` is the one being read, which receives the places of its names.
    NotationParser(Scanner& scanner, ChartBuilder& builder, Statement& statement, ReadContext& context)
        : scanner_(scanner), builder_(builder), statement_(statement), context_(context) {}

    /// Throws FileError.
    Statement::Type readStatement();
    /// Throws FileError if a brace is still open.
    void finish() const;

private:
    /// A composite state or a namespace that is open.
    struct Scope {
        QString id;
        qint64 line = 0;
        int region = 1; ///< Of a state that "--" divides into concurrent regions.
        QStringList members = {};
    };

    Statement::Type readStateStatement();
    Statement::Type readClassStatement();
    Statement::Type readEntityStatement();
    Statement::Type readBody(const QString& id, void (NotationParser::*readMember)(const QString&));
    void readClassMember(const QString& id);
    void readAttribute(const QString& id);
    void addClassMember(const QString& id, const QString& text);

    /// Steps over the pattern if it comes next, and keeps the match for the functions below.
    bool take(const QRegularExpression& pattern);
    [[nodiscard]] QString group(const QString& name) const { return match_.captured(name).trimmed(); }
    /// The id in that group of the match. It makes the node, with the classes that follow it.
    QString mention(const QString& name);
    void adopt(const QString& id);
    Statement::Type addLink(Link link);
    Statement::Type addNote(const QString& text, const QString& target);
    Statement::Type open(const QString& id);
    void addRegion();

    Scanner& scanner_;
    ChartBuilder& builder_;
    Statement& statement_;
    ReadContext& context_;
    QRegularExpressionMatch match_;
    qsizetype matchStart_ = 0;
    QList<Scope> scopes_;
    IdPool noteIds_;
};

} // namespace elbowroom::mermaid
