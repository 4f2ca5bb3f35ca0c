#pragma once

#include <QIcon>
#include <QToolButton>

#include <functional>

class QGridLayout;

namespace elbowroom {

class Canvas;

/// Keeps the mouse for the whole drag, unlike QDrag, so the canvas shows the real shape and its guides.
class StencilButton : public QToolButton {
public:
    struct Offer {
        QString name;
        QIcon icon;
        std::function<bool(const QString& search)> matches;
        std::function<void()> add;
        std::function<void()> beginCarrying;
    };

    StencilButton(Canvas& canvas, Offer offer);
    [[nodiscard]] bool matches(const QString& search) const { return offer_.matches(search); }
    void showName(bool shown);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Canvas& canvas_;
    Offer offer_;
    bool carrying_ = false;
};

/// One section of the palette: a heading that folds it, over a grid of buttons.
class PaletteShelf : public QWidget {
    Q_OBJECT
public:
    /// `key` names it in the settings, which remember whether it is folded.
    PaletteShelf(const QString& key, const QString& title, bool named);

    void setButtons(const QList<StencilButton*>& buttons);
    /// Shows the buttons that match, with their names, even when folded. An empty search shows all.
    void filter(const QString& search);
    [[nodiscard]] StencilButton* firstMatch() const;

private:
    QToolButton* heading_;
    QGridLayout* grid_;
    QList<StencilButton*> buttons_;
    QString search_;
    bool named_;
};

} // namespace elbowroom
