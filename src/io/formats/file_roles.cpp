#include "io/formats/file_roles.h"

#include "model/lanes.h"

namespace elbowroom {

Diagram withPlainContainersMarked(Diagram diagram) {
    Diagram guessed = diagram;
    recogniseLanes(guessed);
    for (qsizetype page = 0; page < guessed.pages.size(); ++page)
        for (qsizetype shape = 0; shape < guessed.pages.at(page).shapes.size(); ++shape)
            if (guessed.pages.at(page).shapes.at(shape).role != diagram.pages.at(page).shapes.at(shape).role)
                diagram.pages[page].shapes[shape].role = ContainerRole::Plain;
    return diagram;
}

void unmarkPlainContainers(Diagram& diagram) {
    for (Page& page : diagram.pages)
        for (Shape& shape : page.shapes)
            if (shape.role == ContainerRole::Plain)
                shape.role.reset();
}

} // namespace elbowroom
