#pragma once

#include "render/printout.h"

#include <QImage>
#include <QWidget>

class QLabel;

namespace elbowroom {

/// One page's sheets side by side, with their scale, and a warning if the text gets too small.
class SheetPreview : public QWidget {
    Q_OBJECT
public:
    SheetPreview();

    void display(const Printout& page);
    /// The same picture on other paper.
    void setPaper(const std::optional<Paper>& paper);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The picture at no less than `scale`. Painting it takes long, so it is kept.
    const QImage& image(double scale);

    QWidget* stage_;
    QLabel* summary_;
    QLabel* warning_;
    std::optional<Printout> page_;
    QImage image_;
};

} // namespace elbowroom
