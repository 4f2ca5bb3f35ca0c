#include "editor/queries/family.h"
#include "ui/panels/panels.h"
#include "ui/panels/routing_progress.h"
#include "ui/widgets/controls.h"

#include <QLabel>

namespace elbowroom {

namespace {

class StatusBar : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::StatusBar)
public:
    explicit StatusBar(Commands& commands)
        : canvas_(commands.canvas()), hint_(noteLabel()), counts_(noteLabel()) {
        setSizeGripEnabled(false);
        hint_->setWordWrap(false);
        hint_->setIndent(8);
        hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        counts_->setWordWrap(false);
        counts_->setContentsMargins(12, 0, 12, 0);
        // As an ordinary widget it would be hidden for each message, and the others would jump left.
        addPermanentWidget(hint_, 1);
        connect(this, &QStatusBar::messageChanged, this, &StatusBar::showHint);
        addPermanentWidget(new RoutingProgress(canvas_.workspace()));
        addPermanentWidget(counts_);
        addZoom(commands);

        for (const auto signal : {&Document::selectionChanged, &Document::edited, &Document::pageReplaced})
            connect(&commands.document(), signal, this, &StatusBar::refresh);
        connect(&canvas_.interaction(), &Interaction::changed, this, &StatusBar::showHint);
        connect(&canvas_.labelEditor(), &LabelEditor::targetChanged, this, &StatusBar::showHint);
        connect(&canvas_.labelEditor(), &LabelEditor::cancelled, this,
                [this] { showMessage(tr("Typing cancelled  ·  Ctrl+Y brings the text back"), 5000); });
        connect(&commands.document(), &Document::edited, this, &StatusBar::clearMessage);
        refresh();
    }

private:
    void addZoom(const Commands& commands) {
        QToolButton* figure = iconButton({}, commands.action("actual-size")->toolTip());
        figure->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000%")) + 12);
        connect(figure, &QToolButton::clicked, commands.action("actual-size"), &QAction::trigger);
        const auto showZoom = [this, figure] {
            const double percent = canvas_.workspace().zoom * 100;
            figure->setText(tr("%1%").arg(locale().toString(percent, 'f', percent < 1 ? 1 : 0)));
        };
        connect(&canvas_, &PageView::viewChanged, figure, showZoom);
        showZoom();
        addPermanentWidget(rowOf({iconButton(commands.action("zoom-out")), figure,
                                  iconButton(commands.action("zoom-in")), iconButton(commands.action("fit"))},
                                 true));
    }

    void showHint() { hint_->setText(currentMessage().isEmpty() ? hint() : currentMessage()); }

    /// It goes through the whole page, so the frames of a drag only call showHint().
    void refresh() {
        showHint();
        const Document& document = canvas_.workspace().document;
        const auto count = [this](qsizetype number, const QString& one, const QString& many) {
            return number == 1 ? one : many.arg(locale().toString(number));
        };
        const qsizetype shapes = std::ranges::count(document.page().shapes, false, &Shape::group);
        counts_->setText(document.selection().size() > 1
                             ? tr("%1 selected").arg(locale().toString(document.selection().size()))
                             : tr("%1, %2").arg(count(shapes, tr("1 shape"), tr("%1 shapes")),
                                                count(document.page().connectors.size(), tr("1 connector"),
                                                      tr("%1 connectors"))));
    }

    [[nodiscard]] QString hint() const {
        const Document& document = canvas_.workspace().document;
        if (canvas_.labelEditor().target())
            return tr("Enter keeps the text  ·  Shift+Enter breaks the line  ·  Esc cancels");
        if (canvas_.interaction().isChoosingTarget())
            return tr(
                "Click the shape to connect to, or choose it with the arrow keys and Enter  ·  Esc cancels");
        if (canvas_.interaction().isActive() && canvas_.interaction().feedback().offersShape)
            return tr("Let go to add a shape here  ·  Hold Ctrl to leave the end loose  ·  Esc cancels");
        if (canvas_.interaction().isActive())
            return tr("Alt suspends snapping  ·  Esc cancels");
        if (canvas_.interaction().hasConnectorTool())
            return tr("Drag from one shape to another, or click one and then the other  ·  Esc goes back to "
                      "selecting");
        if (onlySelectedShape(document))
            return tr("Type to label  ·  Click or drag an arrow for the next step  ·  Tab changes the kind");
        if (onlySelectedConnector(document))
            return tr("Type to label  ·  Drag an end, a segment or the label  ·  Ctrl+R resets the route");
        if (document.selection().size() > 1)
            return tr("Ctrl+G groups  ·  Ctrl+D duplicates  ·  Shift-click adds or removes one");
        return tr("Double-click to add a shape  ·  Right-drag pans  ·  Ctrl+wheel zooms");
    }

    Canvas& canvas_;
    QLabel* hint_;
    QLabel* counts_;
};

} // namespace

QStatusBar* newStatusBar(Commands& commands) {
    return new StatusBar(commands);
}

} // namespace elbowroom
