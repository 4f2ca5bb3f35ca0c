#pragma once

#include "editor/workspace.h"
#include "ui/widgets/throttle.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QVBoxLayout;

namespace elbowroom {

class Overlays;

/// The router's settings, the overlays, and figures on its last update and the inspected connector.
class RoutingPanel : public QWidget {
    Q_OBJECT
public:
    RoutingPanel(Workspace& workspace, Overlays& overlays);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct StageRow {
        QLabel* length;
        QLabel* bends;
    };

    void addSettings(QVBoxLayout& column);
    void addSearch(QFormLayout& form);
    /// Only those that a search on this page uses.
    void offerStrategies();
    void addNumber(QFormLayout& form, const QString& name, const QString& tip,
                   double routing::Settings::*setting, double least, double greatest);
    void follow(const std::function<void()>& show);
    void change(const std::function<void(routing::Settings&)>& set);
    void addOverlays(QVBoxLayout& column);
    void addFigures(QVBoxLayout& column);
    void showFigures();

    Workspace& workspace_;
    Overlays& overlays_;
    QComboBox* strategy_ = nullptr;
    QLabel* lastUpdate_ = nullptr;
    QLabel* connectorNote_ = nullptr;
    QWidget* stageTable_ = nullptr;
    QList<StageRow> stageRows_;
    Throttle throttle_;
};

} // namespace elbowroom
