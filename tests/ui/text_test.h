#pragma once

#include <QObject>
#include <QUrl>

namespace elbowroom {

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void stylesTextWhileItIsTyped();
    void continuesAndEndsAList();
    void stylesWholeLabelsOfTheSelection();
    void keepsStylesThroughARevision();
    void escapeKeepsWhatWaitsToBeRedone();
    void keepsTheFocusWhileTextIsComposed();
    void pastesAndDropsImages();
    void copiesAPictureForOtherPrograms();
    void searchesAndEmbedsIcons();
    void followsOnlySafeLinksOnACtrlClick();

public slots:
    void noteOpened(const QUrl& address) { opened_.append(address.toString()); }

private:
    QStringList opened_;
};

} // namespace elbowroom
