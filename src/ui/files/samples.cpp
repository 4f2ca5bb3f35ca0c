#include "ui/files/samples.h"

#include "model/diagram.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace elbowroom {
namespace {

/// resources/translations/update gathers these texts from the samples' files.
QString sampleText(const QString& english) {
    return QCoreApplication::translate("Sample", qUtf8Printable(english));
}

} // namespace

QString sampleTitle(const QString& path) {
    const QString name = QFileInfo(path).baseName().replace(u'-', u' ');
    return sampleText(name.left(1).toUpper() + name.mid(1));
}

void translateSample(Diagram& sample) {
    for (Page& page : sample.pages) {
        page.name = sampleText(page.name);
        for (Shape& shape : page.shapes)
            shape.label = sampleText(shape.label);
        for (Connector& connector : page.connectors)
            for (Label& label : connector.labels)
                label.text = sampleText(label.text);
    }
}

} // namespace elbowroom
