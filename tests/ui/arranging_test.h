#pragma once

#include <QObject>

namespace elbowroom {

class ArrangingTest : public QObject {
    Q_OBJECT
private slots:
    void layoutAndTidyGlideAndAreOneStepEach();
    void typingPushesTheNextRowOn();
    void growsATreeByChildrenAndSiblings();
    void aQuestionBecomesADecisionWithAnswers();
    void pastesAListAsATree();
    void splicesADraggedShapeAndKeepsPlacedSegments();
    void insertsAStepAndClosesTheGapAgain();
};

} // namespace elbowroom
