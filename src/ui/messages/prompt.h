#pragma once

#include <QMessageBox>

namespace elbowroom {

/// A modal question or message. All of it is plain text, since it quotes file names and labels.
struct Prompt {
    struct Choice {
        QString text;
        QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    };

    QMessageBox::Icon icon = QMessageBox::Warning;
    QString headline;
    QString explanation;
    QList<Choice> choices; ///< The first is the default, and Esc picks the rejecting one. None means OK.
};

/// The role of the chosen button.
QMessageBox::ButtonRole ask(QWidget* window, const Prompt& prompt);

/// Shows lines that may be many and long, in a list that can be scrolled and copied.
void showList(QWidget* window, const QString& title, const QStringList& lines);

/// A dialog with the content and a Close button. It deletes itself when closed.
QDialog* dialogAround(QWidget* content, QWidget* window, const QString& title);

} // namespace elbowroom
