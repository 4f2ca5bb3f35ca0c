#include "io/formats/xml_element.h"

#include "io/formats/xml_input.h"
#include "io/formats/xml_output.h"

#include <QRegularExpression>

#include <algorithm>

namespace elbowroom {
namespace {

constexpr QStringView oneIndent = u"  ";

} // namespace

XmlElement::XmlElement(XmlInput& xml, qsizetype start)
    : name_(xml.name().toString()),
      role_(xml.attributes().value("as").toString()),
      lead_(xml.source().mid(start, xml.tagStart() - start)),
      startTag_(xml.sourceSince(xml.tagStart())) {
    qsizetype done = xml.tagEnd();
    xml.forEachChild([&] {
        children_.append(XmlElement(xml, done));
        done = xml.tagEnd();
    });
    tail_ = xml.sourceSince(done);
}

XmlElement XmlElement::parse(const QString& text) {
    const QString whole = "<all>" + text + "</all>";
    XmlInput xml(whole.toUtf8());
    return XmlElement(xml, 0).children_.value(0, XmlElement());
}

QString XmlElement::text() const {
    QString result = lead_ + startTag_;
    for (const XmlElement& inner : children_)
        result += inner.text();
    return result + tail_;
}

void XmlElement::set(QStringView attribute, const QString& value) {
    // Qt lets control characters into names, and \s would take some of them for spaces.
    static const QRegularExpression next(R"(\G\s+([^ \t\r\n=]+)\s*=\s*("[^"]*"|'[^']*'))");
    qsizetype end = 1 + name_.size();
    qsizetype place = end; // For a new one. The role is last by custom.
    for (QRegularExpressionMatch match; (match = next.match(startTag_, end)).hasMatch();) {
        end = match.capturedEnd();
        place = match.capturedView(1) == u"as" ? match.capturedStart() : end;
        if (match.capturedView(1) != attribute)
            continue;
        if (value.isNull())
            startTag_.remove(match.capturedStart(), match.capturedLength());
        else
            startTag_.replace(match.capturedStart(2), match.capturedLength(2),
                              quotedAttribute(value, match.capturedView(2).front()));
        return;
    }
    if (!value.isNull())
        startTag_.insert(place, u' ' + attribute.toString() + u'=' + quotedAttribute(value));
}

XmlElement* XmlElement::find(QStringView childName, QStringView role) {
    const auto found = std::ranges::find_if(children_, [&](const XmlElement& inner) {
        return role.isEmpty() ? inner.name_ == childName : inner.role_ == role;
    });
    return found == children_.end() ? nullptr : &*found;
}

XmlElement& XmlElement::child(const QString& childName, const QString& role) {
    if (XmlElement* found = find(childName, role))
        return *found;
    return append(parse(u'<' + childName + (role.isEmpty() ? "" : " as=\"" + role + u'"') + " />"));
}

XmlElement& XmlElement::append(XmlElement child) {
    open();
    child.lead_ = indentation().isEmpty() ? QString() : indentation().append(oneIndent);
    return children_.emplaceBack(std::move(child));
}

XmlElement& XmlElement::append(const QString& childName) {
    return append(parse(u'<' + childName + " />"));
}

void XmlElement::remove(const XmlElement* child) {
    if (child)
        children_.removeAt(child - children_.constData());
}

void XmlElement::removeChildren() {
    children_.clear();
}

void XmlElement::appendMarkup(const QString& markup) {
    open();
    tail_.prepend(markup);
}

void XmlElement::setContent(const QString& markup) {
    children_.clear();
    open();
    tail_ = markup + "</" + name_ + u'>';
}

void XmlElement::wrapIn(const QString& outerName) {
    XmlElement outer = parse(u'<' + outerName + "/>");
    outer.lead_ = lead_;
    indent();
    outer.append(std::move(*this));
    *this = std::move(outer);
}

/// The line break and the white space before the start tag; empty if it does not start a line.
QString XmlElement::indentation() const {
    const qsizetype lineBreak = lead_.lastIndexOf(u'\n');
    return lineBreak >= 0 && QStringView(lead_).sliced(lineBreak).trimmed().isEmpty()
               ? lead_.sliced(lineBreak)
               : QString();
}

/// Makes <name/> into <name></name>.
void XmlElement::open() {
    if (!tail_.isEmpty())
        return;
    startTag_ = startTag_.chopped(2).trimmed() + u'>';
    tail_ = indentation() + "</" + name_ + u'>';
}

void XmlElement::indent() {
    const QString deeper = u'\n' + oneIndent.toString();
    lead_.replace(u'\n', deeper);
    tail_.replace(u'\n', deeper);
    for (XmlElement& inner : children_)
        inner.indent();
}

} // namespace elbowroom
