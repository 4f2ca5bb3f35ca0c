#pragma once

#include <QBuffer>
#include <QXmlStreamReader>

namespace elbowroom {

/// Walks the elements of untrusted XML within the limits. Every fault throws FileError with the line.
class XmlInput {
public:
    /// Stands at the root element afterwards.
    explicit XmlInput(const QByteArray& utf8);

    [[nodiscard]] QStringView name() const { return reader_.name(); }
    [[nodiscard]] QXmlStreamAttributes attributes() const { return reader_.attributes(); }
    [[nodiscard]] qint64 line() const { return reader_.lineNumber(); }
    /// How much has been read, from 0 to 1.
    [[nodiscard]] double share() const;

    /// The text as it was given. The offsets below count in it.
    [[nodiscard]] const QString& source() const { return source_; }
    /// Of the tag that was read last, be it a start tag or an end tag.
    [[nodiscard]] qsizetype tagStart() const { return source_.lastIndexOf(u'<', tagEnd() - 1); }
    [[nodiscard]] qsizetype tagEnd() const { return reader_.characterOffset(); }
    /// From `start` to the end of that tag.
    [[nodiscard]] QString sourceSince(qsizetype start) const { return source_.mid(start, tagEnd() - start); }

    /// Ends the reading and frees the text, which takes three times the file's size. Returns it from `start`
    /// on.
    QString finish(qsizetype start);

    /// Calls visit() at the start of each child of the present element, and skips whatever that leaves
    /// unread. Returns the element's own text.
    template <class Visit>
    QString forEachChild(Visit visit) {
        QString text;
        for (const int depth = depth_; nextChild(depth, text);)
            visit();
        return text;
    }

    /// For text mixed with elements: calls visit() as above, and onText() with all text between the children.
    template <class Visit, class OnText>
    void forEachNode(Visit visit, OnText onText) {
        for (const int depth = depth_; depth_ >= depth;) {
            step();
            if (reader_.isStartElement() && depth_ == depth + 1)
                visit();
            else if (reader_.isCharacters() && depth_ == depth)
                onText(reader_.text());
        }
    }

private:
    bool nextChild(int parentDepth, QString& text);
    void step();

    QString source_;
    QBuffer buffer_;
    QXmlStreamReader reader_;
    int depth_ = 0;
};

} // namespace elbowroom
