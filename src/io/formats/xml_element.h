#pragma once

#include <QList>
#include <QString>

namespace elbowroom {

class XmlInput;

/// An element that can be edited and still gives back, character for character, all that was not.
class XmlElement {
public:
    /// The element at which `xml` stands. What lies between `start` and its tag is kept as its lead.
    XmlElement(XmlInput& xml, qsizetype start);
    /// Throws FileError.
    static XmlElement parse(const QString& text);

    [[nodiscard]] QString text() const;
    [[nodiscard]] const QString& name() const { return name_; }

    /// A null value removes the attribute.
    void set(QStringView attribute, const QString& value);

    /// The first child of that name or, with a `role`, the first whose attribute "as" has that value.
    XmlElement* find(QStringView childName, QStringView role = {});
    /// The same, but a child that is missing is added.
    XmlElement& child(const QString& childName, const QString& role = {});
    /// Indents the new child as the rest is indented.
    XmlElement& append(const QString& childName);
    void remove(const XmlElement* child);
    void removeChildren();
    /// Puts well-formed `markup` before the end tag and the white space that leads up to it.
    void appendMarkup(const QString& markup);
    void setContent(const QString& markup);

    /// Puts the element inside a new one, which takes its place.
    void wrapIn(const QString& outerName);

private:
    XmlElement() = default;
    XmlElement& append(XmlElement child);
    [[nodiscard]] QString indentation() const;
    void open();
    void indent();

    QString name_;
    QString role_;
    QString lead_;
    QString startTag_;
    QList<XmlElement> children_;
    QString tail_; ///< From the last child on, with the end tag. Empty for <name/>.
};

} // namespace elbowroom
