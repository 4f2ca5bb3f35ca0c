#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace elbowroom {

/// Searches the Bootstrap icons that the system has, by name. It deletes itself when closed.
class IconPicker : public QDialog {
    Q_OBJECT
public:
    explicit IconPicker(QWidget* parent);

signals:
    void picked(const QByteArray& svg);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void pick();

    QString folder_; ///< Empty if the icons are not installed.
    QStringList names_;
    QLineEdit* words_;
    QListWidget* found_;
    QLabel* note_;
};

} // namespace elbowroom
