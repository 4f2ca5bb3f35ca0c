#pragma once

#include <QObject>

namespace elbowroom {

class ArrangingTest : public QObject {
    Q_OBJECT
private slots:
    void layoutAndTidyGlideAndAreOneStepEach();
    void typingPushesTheNextRowOn();
    void insertsReordersAndDeletesLanes();
    void aNewStepStaysInItsLane();
    void growsATreeByChildrenAndSiblings();
    void aQuestionBecomesADecisionWithAnswers();
    void pastesAListAsATree();
    void splicesADraggedShapeAndKeepsPlacedSegments();
    void insertsAStepAndClosesTheGapAgain();
};

} // namespace elbowroom
