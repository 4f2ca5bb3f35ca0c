#include "editor/edits/starters.h"

#include "editor/edits/creation.h"
#include "model/default_look.h"

#include <QCoreApplication>

namespace elbowroom {

void startSwimlanes(Document& document) {
    for (int place = 0; place < 3; ++place) {
        Shape lane{.kind = Kind::Container,
                   .box = {0, 140.0 * place, 800, 140},
                   .label = QCoreApplication::translate("Chart", "Lane %1").arg(place + 1),
                   .role = ContainerRole::Lane,
                   .style = Style{.titleBand = TitleBand::Left}};
        applyTint(lane, place);
        addShape(document, lane);
    }
    Shape start = blankShape(Kind::Terminator);
    start.label = QCoreApplication::translate("Chart", "Start");
    start.box.moveCenter({110, 70});
    addShape(document, start);
}

void startOrgChart(Document& document) {
    document.changePage([](Page& page) { page.flow = Flow::Down; });
    Shape top = blankShape(Kind::Process);
    top.label = QCoreApplication::translate("Chart", "Director");
    const QString head = addShape(document, top);
    for (int count = 0; count < 2; ++count) {
        Shape manager = *document.shape(addConnectedShape(document, head, Side::Bottom));
        manager.label = QCoreApplication::translate("Chart", "Manager");
        document.put(manager);
    }
    document.select(Selection::ofShape(head));
}

} // namespace elbowroom
