#pragma once

#include "review/marked_page.h"

#include <QDialog>

class QTreeWidget;

namespace elbowroom {

class ReviewView;

/// Shows a comparison as a list beside a picture, which follows the list.
class CompareWindow : public QDialog {
    Q_OBJECT
public:
    CompareWindow(const QString& title, const Comparison& comparison, QWidget* parent);

private:
    void listChanges(const Comparison& comparison);

    QTreeWidget* changes_;
    ReviewView* view_;
};

} // namespace elbowroom
