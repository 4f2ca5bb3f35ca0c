#include "editor/edits/find_replace.h"
#include "ui/icons.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace elbowroom {

namespace {

class FindBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::FindBar)
public:
    FindBar(Commands& commands, QMenu& menu) : canvas_(commands.canvas()) {
        text_->setAccessibleName(tr("Find in labels"));
        text_->setPlaceholderText(tr("Find in labels"));
        text_->setMaximumWidth(320);

        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(8, 4, 4, 4);
        row->addWidget(text_, 2);
        row->addWidget(iconButton(themedIcon("up"), tr("Previous match"), [this] { go(-1); }));
        row->addWidget(iconButton(themedIcon("down"), tr("Next match"), [this] { go(1); }));
        row->addWidget(replaceRow_, 3);
        row->addWidget(count_, 1);
        row->addWidget(iconButton(themedIcon("close"), tr("Close"), [this] { dismiss(); }));
        connect(text_, &QLineEdit::textEdited, this, [this] { go(0); });

        setTabOrder(text_, replacement_);
        hide();
        commands.add(menu, {"find", tr("&Find…"), {QKeySequence::Find}}, [this] { open(false); });
        commands.add(menu, {"find-next", tr("Find &Next"), {Qt::Key_F3}}, [this] { go(1); });
        commands.add(menu, {"replace", tr("Find and Replace…"), {Qt::CTRL | Qt::Key_H}},
                     [this] { open(true); });
    }

private:
    void open(bool toReplace) {
        replaceRow_->setVisible(toReplace);
        show();
        text_->setFocus();
        text_->selectAll();
    }

    /// 1 for the next match, -1 for the one before, 0 to stay on the selected one if it matches.
    void go(int step) {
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

    void keyPressEvent(QKeyEvent* event) override {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (event->key() == Qt::Key_Escape)
            dismiss();
        else if (isEnter && replacement_->hasFocus())
            replaceSelected();
        else if (isEnter)
            go(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
        else
            QWidget::keyPressEvent(event);
    }

    QWidget* makeReplaceRow() {
        replacement_->setAccessibleName(tr("Replace with"));
        replacement_->setPlaceholderText(tr("Replace with"));
        auto* one = new QPushButton(tr("Replace"));
        auto* all = new QPushButton(tr("Replace All"));
        all->setToolTip(tr("On every page"));
        connect(one, &QPushButton::clicked, this, &FindBar::replaceSelected);
        connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
        return rowOf({replacement_, one, all});
    }

    void dismiss() {
        canvas_.setFocus();
        hide();
    }

    /// With no match selected it only goes to one, so that the user sees what is about to change.
    void replaceSelected() {
        Document& document = canvas_.workspace().document;
        document.endOpenStep();
        const QList<Match> matches = findInLabels(document.diagram(), text_->text());
        const qsizetype current = matches.indexOf(Match{document.pageIndex(), document.selection()});
        if (current >= 0) {
            replaceInLabels(document, {matches[current]}, text_->text(), replacement_->text());
            const Match& next = matches[(current + 1) % matches.size()];
            document.showPage(next.page);
            document.select(next.item);
        }
        go(0);
    }

    void replaceAll() {
        Document& document = canvas_.workspace().document;
        document.endOpenStep();
        const qsizetype count = replaceInLabels(document, findInLabels(document.diagram(), text_->text()),
                                                text_->text(), replacement_->text());
        count_->setText(count == 0 ? tr("No matches") : tr("Replaced %1").arg(count));
    }

    Canvas& canvas_;
    QLineEdit* text_ = new QLineEdit;
    QLabel* count_ = noteLabel();
    QLineEdit* replacement_ = new QLineEdit;
    QWidget* replaceRow_ = makeReplaceRow();
};

} // namespace

QWidget* newFindBar(Commands& commands, QMenu& menu) {
    return new FindBar(commands, menu);
}

} // namespace elbowroom
