#include "ui_files/desk.h"

#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "support/pages.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace elbowroom {
namespace {

QPushButton* buttonNamed(const QWidget& parent, const QString& text) {
    for (QPushButton* button : parent.findChildren<QPushButton*>())
        if (button->isVisible() && button->text().remove(u'&') == text)
            return button;
    return nullptr;
}

/// Picks an entry of a list, sets a percentage, or toggles the tick box whose text starts so.
void chooseIn(const QDialog& dialog, const QString& choice) {
    for (QComboBox* list : dialog.findChildren<QComboBox*>())
        list->setCurrentText(choice);
    if (choice.endsWith(u'%'))
        dialog.findChild<QSpinBox*>()->setValue(choice.chopped(1).toInt());
    for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
        if (box->text().remove(u'&').startsWith(choice))
            box->click();
}

Shape shapeNumber(const QString& id, qsizetype number) {
    return pages::box(id, {200.0 * number, 0, 120, 60}, Kind::Process, id);
}

} // namespace

Answers::Answers(QStringList answers) : answers_(std::move(answers)) {
    QObject::connect(&poll_, &QTimer::timeout, [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr && dialog->findChild<QProgressBar*>() == nullptr)
            answer(*dialog);
    });
    poll_.start(5);
}

void Answers::answer(QDialog& dialog) {
    if (const auto* box = qobject_cast<QMessageBox*>(&dialog))
        messages_ += box->text();
    const QString answer = answers_.isEmpty() ? QString() : answers_.takeFirst();
    if (QPushButton* button = buttonNamed(dialog, answer)) {
        button->click();
    } else if (answer.isEmpty() || qobject_cast<QMessageBox*>(&dialog) != nullptr) {
        surprised_ = true;
        dialog.reject();
    } else if (qobject_cast<QFileDialog*>(&dialog) != nullptr) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(answer);
        // Later, since it may ask a question of its own, and a timer does not fire inside its own slot.
        QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection);
    } else {
        for (const QString& choice : answer.split(u'|'))
            chooseIn(dialog, choice);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    }
}

Desk::Desk() {
    window.show();
}

QString Desk::write(const QString& name, const QByteArray& content) const {
    writeFile(path(name), content);
    return path(name);
}

void Desk::run(const char* command) const {
    window.findChild<QAction*>(command)->trigger();
}

void Desk::addShape(const QString& id) const {
    document.edit("Add", [&] { document.put(shapeNumber(id, document.page().shapes.size())); });
}

void Desk::clickNotice(const QString& button) const {
    QPushButton* found = buttonNamed(window.files().notices(), button);
    QVERIFY(found != nullptr);
    QTest::mouseClick(found, Qt::LeftButton);
    QCoreApplication::processEvents();
}

QByteArray elbowWith(const QStringList& ids) {
    Page page{.name = "Page 1"};
    for (const QString& id : ids)
        page.shapes.append(shapeNumber(id, page.shapes.size()));
    return writeElbow({.pages = {page}});
}

QStringList shapeIds(const Diagram& diagram) {
    QStringList ids;
    for (const Shape& shape : diagram.pages.first().shapes)
        ids.append(shape.id);
    return ids;
}

QStringList shapeIdsInFile(const QString& path) {
    return shapeIds(readDiagram(readFile(path)).diagram);
}

} // namespace elbowroom
