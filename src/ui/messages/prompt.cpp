#include "ui/messages/prompt.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace elbowroom {

QMessageBox::ButtonRole ask(QWidget* window, const Prompt& prompt) {
    QMessageBox box(prompt.icon, QStringLiteral("Elbowroom"), {}, QMessageBox::NoButton, window);
    box.setTextFormat(Qt::PlainText);
    // Not setInformativeText(), which guesses at rich text whatever the format says.
    box.setText(prompt.explanation.isEmpty() ? prompt.headline
                                             : prompt.headline + "\n\n" + prompt.explanation);
    for (const Prompt::Choice& choice : prompt.choices) {
        QPushButton* button = box.addButton(choice.text, choice.role);
        if (box.defaultButton() == nullptr)
            box.setDefaultButton(button);
        if (choice.role == QMessageBox::RejectRole)
            box.setEscapeButton(button);
    }
    box.exec();
    return box.clickedButton() != nullptr ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

QDialog* dialogAround(QWidget* content, QWidget* window, const QString& title) {
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(640, 340);
    content->setAccessibleName(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(content);
    layout->addWidget(buttons);
    return dialog;
}

void showList(QWidget* window, const QString& title, const QStringList& lines) {
    auto* list = new QPlainTextEdit(lines.join(u'\n'));
    list->setReadOnly(true);
    dialogAround(list, window, title)->exec();
}

} // namespace elbowroom
