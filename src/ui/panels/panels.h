#pragma once

#include "ui/commands/commands.h"

#include <QMenuBar>
#include <QStatusBar>

namespace elbowroom {

/// The stencils, in sections and with a search. A click adds one in view, and a drag carries it onto
/// the canvas.
QWidget* newShapePalette(Canvas& canvas);
/// Shows and changes everything that is selected or, with nothing selected, the page.
QWidget* newPropertiesPanel(Commands& commands);
/// Lists the page's layers, to show, lock, name and fill them. New items go on the marked one.
QWidget* newLayersPanel(Document& document);
/// A map of the whole page with a frame round the part in view. Click or drag to go there.
QWidget* newOverview(PageView& view);
/// A tab for each page. Drag one to reorder, and double-click it to rename.
QWidget* newPageTabs(Commands& commands);
/// Finds and replaces text in the labels of every page. It adds its commands to the menu.
QWidget* newFindBar(Commands& commands, QMenu& menu);
/// A hint on what can be done next, the progress of long routing, the page's size and the zoom.
QStatusBar* newStatusBar(Commands& commands);
/// Lists every key and mouse gesture. The keys are read from the menus, so the list is always true.
void showShortcutSheet(const QMenuBar& menus);

/// Gives the canvas the selection's toolbar, and the choice of kinds beside a new step.
void addFloatingBars(Commands& commands);
/// The view between a horizontal and a vertical scroll bar, which span the page and the part in view.
QWidget* withScrollBars(PageView& view);

} // namespace elbowroom
