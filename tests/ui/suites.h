#pragma once

#include <QObject>

namespace elbowroom {

// Each holds its tests as private slots, which its own source file defines.

class DrawingTest : public QObject {
    Q_OBJECT
private slots:
    void drawsConnectsDragsUndoesSavesAndReopens();
    void buildsTheEightShapeChartInAtMost25Actions();
    void buildsALoopFromTheKeyboardAlone();
    void addsFromHoverArrowsAndThePalette();
    void splicesADroppedShapeAndRejoinsOnDeleting();
    void editsLabelsInPlace();
    void sharesKeysBetweenALabelAndTheWindow();
    void cyclesKindsButLeavesContainers();
    void takesComposedText();
    void copiesAndPastesBetweenWindows();
};

class GestureTest : public QObject {
    Q_OBJECT
private slots:
    void selectsByClickShiftAndBand();
    void escapeCancelsADrag();
    void resizesWhileRoutesFollow();
    void dropsEndsFreePinnedAndLoose();
    void keepsAHandPlacedSegment();
    void dragsFirstAndLastSegments();
    void keepsADraggedLabelOnItsRoute();
    void movesInAndOutOfNestedContainers();
    void picksAGroupThenItsMember();
    void snapsNudgesAndCopies();
    void pansZoomsAndScrollsAtTheEdge();
    void followsThePointerWhileRoutesCatchUp();
    void showsTheProgressOfALongUpdate();
    void explainsABlockedRoute();
};

class PanelTest : public QObject {
    Q_OBJECT
private slots:
    void propertiesActOnTheWholeSelection();
    void aTypedNumberIsKeptOrCancelled();
    void routingPanelAndOverlaysShowTheRealStages();
    void theGridSampleShowsAStaircaseBecomeOneCorner();
    void reroutesTheSelectionOrEverything();
    void managesPagesAndFindsAcrossThem();
    void aMovedPageStaysInView();
    void offersContextMenusAndAnOverview();
    void addsAndPastesWhereTheMenuOpened();
    void theCanvasFollowsADarkWindow();
    void listsTheShortcuts();
    void remembersItsPanelsAndOptions();
    void namesEveryControl();
    void documentsEveryShortcutOnce();
    void samplesAreSoundAndCleanlyRouted();
};

class ShapesTest : public QObject {
    Q_OBJECT
private slots:
    void findsAShapeByAnotherProgramsName();
    void keepsASelectionInThePalette();
    void showsMixedTickBoxesAndThePagesOwnSettings();
    void hidesALayerFromItsPanel();
};

class RandomTest : public QObject {
    Q_OBJECT
private slots:
    void undoRestoresTheSavedBytes_data();
    void undoRestoresTheSavedBytes();
};

} // namespace elbowroom
