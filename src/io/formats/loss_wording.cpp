#include "io/formats/loss_wording.h"

#include "io/formats/file_error.h"

#include <array>

namespace elbowroom {
namespace {

struct LossTopic {
    const char* keys; ///< With spaces between them.
    const char* wording;
};

constexpr auto lossTopics = std::to_array<LossTopic>({
    {"fill gradient gradientDirection bodyFill", QT_TRANSLATE_NOOP("FileText", "fill colours")},
    {"stroke strokeWidth", QT_TRANSLATE_NOOP("FileText", "line colours and widths")},
    {"dash dashPattern", QT_TRANSLATE_NOOP("FileText", "dash patterns")},
    {"startArrow endArrow", QT_TRANSLATE_NOOP("FileText", "arrowheads")},
    {"startArrowSize endArrowSize", QT_TRANSLATE_NOOP("FileText", "the sizes of arrowheads")},
    {"fontColor fontFamily fontSize bold italic underline strikeThrough",
     QT_TRANSLATE_NOOP("FileText", "fonts and text colours")},
    {"align verticalAlign labelPlace wrap verticalText labelInBox paddingLeft paddingTop "
     "paddingRight paddingBottom labelDx labelDy textDirection clipLabel",
     QT_TRANSLATE_NOOP("FileText", "the way that text is placed and wrapped")},
    {"labelFill labelStroke", QT_TRANSLATE_NOOP("FileText", "the backgrounds and borders of labels")},
    {"titleBand titleSize", QT_TRANSLATE_NOOP("FileText", "title bands")},
    {"rounded curved cornerRadius", QT_TRANSLATE_NOOP("FileText", "rounded corners and curves")},
    {"jumps", QT_TRANSLATE_NOOP("FileText", "line jumps")},
    {"trunk trunks", QT_TRANSLATE_NOOP("FileText", "which connectors share a line")},
    {"doubled bandWidth", QT_TRANSLATE_NOOP("FileText", "double lines and block arrows")},
    {"opacity fillOpacity strokeOpacity textOpacity", QT_TRANSLATE_NOOP("FileText", "transparency")},
    {"shadow", QT_TRANSLATE_NOOP("FileText", "shadows")},
    {"kind featureSize drawing stencil", QT_TRANSLATE_NOOP("FileText", "the outlines of some shapes")},
    {"turns flipH flipV rotation", QT_TRANSLATE_NOOP("FileText", "rotations and flips")},
    {"image stretched imageArea crop", QT_TRANSLATE_NOOP("FileText", "images, or how they are placed")},
    {"symbol symbolFilled markers", QT_TRANSLATE_NOOP("FileText", "BPMN signs")},
    {"label labels", QT_TRANSLATE_NOOP("FileText", "the text of some labels")},
    {"styled", QT_TRANSLATE_NOOP("FileText", "the formatting within labels")},
    {"rows row", QT_TRANSLATE_NOOP("FileText", "the rows of tables")},
    {"parent group", QT_TRANSLATE_NOOP("FileText", "which container holds a shape")},
    {"role", QT_TRANSLATE_NOOP("FileText", "lanes and phases")},
    {"collapsed expandedSize", QT_TRANSLATE_NOOP("FileText", "that a container is collapsed")},
    {"flow", QT_TRANSLATE_NOOP("FileText", "the direction of flow")},
    {"link tooltip", QT_TRANSLATE_NOOP("FileText", "links and tooltips")},
    {"data", QT_TRANSLATE_NOOP("FileText", "the data of shapes and connectors")},
    {"ownColors", QT_TRANSLATE_NOOP("FileText", "the colours that a theme replaced")},
    {"layer layers", QT_TRANSLATE_NOOP("FileText", "layers")},
    {"hidden", QT_TRANSLATE_NOOP("FileText", "hidden items")},
    {"shapes", QT_TRANSLATE_NOOP("FileText", "some shapes")},
    {"connectors", QT_TRANSLATE_NOOP("FileText", "some connectors")},
    {"box", QT_TRANSLATE_NOOP("FileText", "the exact places and sizes of shapes")},
    {"ends", QT_TRANSLATE_NOOP("FileText", "where connectors end")},
    {"route via side", QT_TRANSLATE_NOOP("FileText", "the way that connectors are routed")},
    {"pages", QT_TRANSLATE_NOOP("FileText", "the other pages")},
    {"name", QT_TRANSLATE_NOOP("FileText", "the names of pages")},
    {"title accessibleTitle description", QT_TRANSLATE_NOOP("FileText", "a page's title and description")},
    {"background", QT_TRANSLATE_NOOP("FileText", "a page's colour")},
    {"paper", QT_TRANSLATE_NOOP("FileText", "the paper")},
    {"routing search", QT_TRANSLATE_NOOP("FileText", "the routing settings")},
    {"defaults", QT_TRANSLATE_NOOP("FileText", "the looks set as default")},
    {"source", QT_TRANSLATE_NOOP("FileText", "the link to the source file")},
    {"unknown", QT_TRANSLATE_NOOP("FileText", "keys that other programs added")},
});

} // namespace

QString wordingOfLoss(const QString& key) {
    for (const LossTopic& topic : lossTopics)
        if (QString(topic.keys).split(u' ').contains(key))
            return FileText::tr(topic.wording);
    return quoted(key);
}

} // namespace elbowroom
