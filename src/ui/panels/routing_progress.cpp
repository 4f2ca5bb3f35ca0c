#include "ui/panels/routing_progress.h"

#include "editor/workspace.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace elbowroom {

RoutingProgress::RoutingProgress(Workspace& workspace) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Routing progress"));
    bar->setFormat(tr("Routing %p%"));
    bar->setFixedSize(160, fontMetrics().height() + 4);
    auto* reason = new QLabel;
    reason->setTextFormat(Qt::PlainText);
    auto* button = new QToolButton;
    button->setObjectName("routing-stop");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{bar, reason, button})
        row->addWidget(part);

    const auto present = [=, this](const QString& whyStopped, bool visible) {
        reason->setText(whyStopped);
        bar->setVisible(whyStopped.isEmpty());
        button->setText(whyStopped.isEmpty() ? tr("Cancel") : tr("Route Again"));
        setVisible(visible);
    };
    present({}, false);
    LiveRoutes* live = &workspace.layout;
    connect(live, &LiveRoutes::progressed, this, [=](double share) {
        bar->setValue(static_cast<int>(share * 100));
        if (reason->text().isEmpty())
            present({}, share < 1);
    });
    connect(live, &LiveRoutes::stopped, this, [=](const QString& why) {
        present(tr("%1 The diagram is unharmed, but its connectors are not up to date.").arg(why), true);
    });
    connect(live, &LiveRoutes::restarted, this, [=] { present({}, false); });
    connect(button, &QToolButton::clicked, this, [=, &workspace] {
        if (reason->text().isEmpty())
            live->cancel();
        else
            workspace.layOutPage();
    });
}

} // namespace elbowroom
