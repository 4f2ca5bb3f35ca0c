#include "review/review_text.h"

#include "io/formats/file_error.h"

#include <array>

namespace elbowroom {

const char* subjectName(DiagramPart subject) {
    return std::array{"diagram", "page", "shape", "connector"}.at(static_cast<std::size_t>(subject));
}

QString shownValue(const QByteArray& json) {
    constexpr qsizetype longest = 60;
    const QString text = json.isEmpty() ? ReviewText::tr("none") : QString::fromUtf8(json);
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QByteArray jsonLines(const QByteArrayList& elements) {
    return elements.isEmpty() ? "[]" : "[\n " + elements.join(",\n ") + "\n]";
}

ItemNames::ItemNames(const Page& page) : shapes_(byId(page.shapes)), connectors_(byId(page.connectors)) {}

QString ItemNames::shape(const QString& id) const {
    const QString label = shapes_.value(id)->label.simplified();
    return quoted(label.isEmpty() ? id : label);
}

QString ItemNames::connector(const QString& id) const {
    const auto name = [this](const End& end) {
        return end.shape ? shape(*end.shape) : ReviewText::tr("nothing");
    };
    return ReviewText::tr("from %1 to %2")
        .arg(name(connectors_.value(id)->from), name(connectors_.value(id)->to));
}

} // namespace elbowroom
