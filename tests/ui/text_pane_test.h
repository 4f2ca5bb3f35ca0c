#pragma once

#include <QObject>

namespace elbowroom {

class TextPaneTest : public QObject {
    Q_OBJECT
private slots:
    void typingDrawsAndIsOneUndoStep();
    void drawingEditsTheText();
    void anErrorIsMarkedAndLosesNothing();
    void aMovedLineKeepsItsShapes();
    void selectionFollowsBothWays();
    void offersAnUpdateWhenTheSourceChanges();
    void copiesAndPastesMermaid();
    void marksWhatMermaidItselfRefuses();
    void pastesRowsAsAnOrgChart();
    void tellsDiagramTextFromWords();
};

} // namespace elbowroom
