#include "ui/panels/find_bar.h"

#include "ui/canvas/canvas.h"
#include "ui/icons.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace elbowroom {

FindBar::FindBar(Canvas& canvas) : canvas_(canvas), text_(new QLineEdit), count_(noteLabel()) {
    text_->setAccessibleName(tr("Find in labels"));
    text_->setPlaceholderText(tr("Find in labels"));
    text_->setMaximumWidth(320);
    QToolButton* previous = iconButton(themedIcon("up"), tr("Previous match"));
    QToolButton* next = iconButton(themedIcon("down"), tr("Next match"));
    QToolButton* close = iconButton(themedIcon("close"), tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(text_, 2);
    row->addWidget(previous);
    row->addWidget(next);
    row->addWidget(count_, 1);
    row->addWidget(close);
    connect(text_, &QLineEdit::textEdited, this, [this] { go(0); });
    connect(previous, &QToolButton::clicked, this, [this] { go(-1); });
    connect(next, &QToolButton::clicked, this, [this] { go(1); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    hide();
}

void FindBar::open() {
    show();
    text_->setFocus();
    text_->selectAll();
}

void FindBar::dismiss() {
    canvas_.setFocus();
    hide();
}

void FindBar::go(int step) {
    Document& document = canvas_.workspace().document;
    const QList<Match> matches = findInLabels(document.diagram(), text_->text());
    if (matches.isEmpty()) {
        count_->setText(text_->text().isEmpty() ? QString() : tr("No matches"));
        return;
    }
    const qsizetype current = matches.indexOf(Match{document.pageIndex(), document.selection()});
    const qsizetype index =
        ((current < 0 ? std::min(step, 0) : current + step) + matches.size()) % matches.size();
    document.showPage(matches[index].page);
    document.select(matches[index].item);
    canvas_.revealSelection();
    count_->setText(tr("%1 of %2").arg(index + 1).arg(matches.size()));
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        go(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace elbowroom
