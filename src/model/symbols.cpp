#include "model/symbols.h"

#include "model/names.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace elbowroom {
namespace {

/// Paths in a square, as a ShapeType has them.
struct SymbolType {
    const char* title;
    std::string_view body;
    std::string_view lines;
    std::string_view solid;
};

constexpr std::string_view plusSign = "M.4,0 .6,0 .6,.4 1,.4 1,.6 .6,.6 .6,1 .4,1 .4,.6 0,.6 0,.4 .4,.4 Z";
constexpr std::string_view timesSign =
    "M.2,.06 .5,.36 .8,.06 .94,.2 .64,.5 .94,.8 .8,.94 .5,.64 .2,.94 .06,.8 .36,.5 .06,.2 Z";

/// In the order of Symbol.
constexpr std::array<SymbolType, namesOf<Symbol>.size()> symbolTypes{{
    {QT_TRANSLATE_NOOP("Symbol", "Message"), "R0,.16 1,.84", "M0,.16 .5,.56 1,.16"},
    {QT_TRANSLATE_NOOP("Symbol", "Timer"), "O-.08,-.08 1.08,1.08",
     "M.6,.14 .5,.5 .78,.5 M.5,-.08 .5,.04 M.5,1.08 .5,.96 M-.08,.5 .04,.5 M1.08,.5 .96,.5"},
    {QT_TRANSLATE_NOOP("Symbol", "Error"), "M.04,.96 .32,.08 .64,.54 .96,.04 .68,.92 .36,.5 Z"},
    {QT_TRANSLATE_NOOP("Symbol", "Escalation"), "M.5,0 .86,.94 .5,.6 .14,.94 Z"},
    {QT_TRANSLATE_NOOP("Symbol", "Signal"), "M.5,-.04 .98,.8 .02,.8 Z"},
    {QT_TRANSLATE_NOOP("Symbol", "Conditional"), "R.12,.02 .88,.98",
     "M.24,.22 .76,.22 M.24,.41 .76,.41 M.24,.59 .76,.59 M.24,.78 .76,.78"},
    {QT_TRANSLATE_NOOP("Symbol", "Link"), "M.04,.32 .58,.32 .58,.08 1,.5 .58,.92 .58,.68 .04,.68 Z"},
    {QT_TRANSLATE_NOOP("Symbol", "Compensation"), "M-.06,.5 .42,.14 .42,.86 Z M.42,.5 .9,.14 .9,.86 Z"},
    {QT_TRANSLATE_NOOP("Symbol", "Cancel"), timesSign},
    {QT_TRANSLATE_NOOP("Symbol", "Terminate"), "", "", "O-.06,-.06 1.06,1.06"},
    {QT_TRANSLATE_NOOP("Symbol", "Multiple"), "M.5,-.02 1,.34 .81,.92 .19,.92 0,.34 Z"},
    {QT_TRANSLATE_NOOP("Symbol", "Parallel multiple"), plusSign},
    {QT_TRANSLATE_NOOP("Symbol", "Exclusive"), "", "", timesSign},
    {QT_TRANSLATE_NOOP("Symbol", "Parallel"), "", "", plusSign},
    {QT_TRANSLATE_NOOP("Symbol", "Inclusive"), "", "", "O0,0 1,1 O.12,.12 .88,.88"},
    {QT_TRANSLATE_NOOP("Symbol", "Complex"), "", "",
     "M.43,0 .57,0 .57,.33 .8,.1 .9,.2 .67,.43 1,.43 1,.57 .67,.57 .9,.8 .8,.9 .57,.67 .57,1 .43,1 .43,.67 "
     ".2,.9 .1,.8 .33,.57 0,.57 0,.43 .33,.43 .1,.2 .2,.1 .43,.33 Z"},
    {QT_TRANSLATE_NOOP("Symbol", "Event-based"), "",
     "O-.12,-.12 1.12,1.12 O0,0 1,1 M.5,.18 .81,.4 .69,.76 .31,.76 .19,.4 Z"},
    {QT_TRANSLATE_NOOP("Symbol", "User"),
     "O.28,0 .72,.46 M.06,1 C.06,.62 .24,.52 .5,.52 C.76,.52 .94,.62 .94,1 Z"},
    {QT_TRANSLATE_NOOP("Symbol", "Service"),
     "M.4,0 .6,0 .63,.17 .72,.22 .88,.16 .98,.34 .85,.45 .85,.55 .98,.66 .88,.84 .72,.78 .63,.83 .6,1 .4,1 "
     ".37,.83 .28,.78 .12,.84 .02,.66 .15,.55 .15,.45 .02,.34 .12,.16 .28,.22 .37,.17 Z",
     "O.35,.35 .65,.65"},
    {QT_TRANSLATE_NOOP("Symbol", "Script"), "M.3,0 .92,0 C.4,.35 1.2,.65 .7,1 L.08,1 C.6,.65 -.2,.35 .3,0 Z",
     "M.28,.26 .6,.26 M.34,.5 .66,.5 M.4,.74 .72,.74"},
    {QT_TRANSLATE_NOOP("Symbol", "Manual"),
     "M0,.38 .3,.1 .52,.1 .4,.3 1,.3 1,.45 .92,.45 .92,.6 .84,.6 .84,.75 .74,.75 .74,.9 .1,.9 0,.8 Z",
     "M.5,.45 .92,.45 M.5,.6 .84,.6 M.5,.75 .74,.75"},
    {QT_TRANSLATE_NOOP("Symbol", "Business rule"), "R0,.12 1,.88",
     "M0,.36 1,.36 M0,.62 1,.62 M.3,.36 .3,.88"},
    {QT_TRANSLATE_NOOP("Symbol", "Loop"), "",
     "M.62,.92 C1.1,.74 1.02,.06 .52,.06 C.1,.06 -.04,.58 .3,.86 M0,.88 .32,.88 .34,.56"},
    {QT_TRANSLATE_NOOP("Symbol", "Parallel instances"), "", "", "R.08,0 .26,1 R.41,0 .59,1 R.74,0 .92,1"},
    {QT_TRANSLATE_NOOP("Symbol", "Sequential instances"), "", "", "R0,.08 1,.26 R0,.41 1,.59 R0,.74 1,.92"},
    {QT_TRANSLATE_NOOP("Symbol", "Subprocess"), "", "R0,0 1,1 M.2,.5 .8,.5 M.5,.2 .5,.8"},
    {QT_TRANSLATE_NOOP("Symbol", "Ad hoc"), "", "M0,.62 C.3,-.1 .7,1.1 1,.38"},
}};

void appendSymbol(QList<Figure>& figures, Symbol symbol, bool filled, const QRectF& area,
                  double strokeWidth) {
    const auto append = [&](std::string_view text, Paint fill, Paint stroke) {
        const Path path = parsePath(text, area.size()).value_or(Path());
        if (!path.isEmpty()) {
            figures.append({path.mapped([&](QPointF at) { return at + area.topLeft(); }), fill, stroke,
                            strokeWidth, Dash::Solid});
        }
    };
    const SymbolType& type = symbolTypes.at(static_cast<std::size_t>(symbol));
    const bool inverted = filled && !type.body.empty();
    append(type.body, inverted ? Paint(Ink::Stroke) : noColour, Ink::Stroke);
    append(type.lines, noColour, inverted ? Paint(paperColour) : Ink::Stroke);
    append(type.solid, Ink::Stroke, noColour);
}

} // namespace

QList<Figure> symbolFigures(const Shape& shape) {
    constexpr double margin = 5;
    const Artwork& art = *shape.art;
    const QRectF& box = shape.box;
    const double shorter = std::min(box.width(), box.height());
    const double strokeWidth = std::min(shape.style->strokeWidth.value_or(1.2), 1.2);
    QList<Figure> figures;
    if (art.symbol) {
        const Form form = typeOf(shape).form;
        const double side =
            form == Form::Box ? std::min(16.0, shorter / 3) : shorter * (form == Form::Round ? 0.5 : 0.44);
        const QPointF corner = form == Form::Box ? box.topLeft() + QPointF(margin, margin)
                                                 : box.center() - QPointF(side, side) / 2;
        appendSymbol(figures, *art.symbol, art.symbolFilled, {corner, QSizeF(side, side)}, strokeWidth);
    }
    const double side = std::min(13.0, shorter / 4);
    const double pitch = side * 1.3;
    QPointF corner(box.center().x() - (pitch * static_cast<double>(art.markers.size() - 1) + side) / 2,
                   box.bottom() - side - margin / 2);
    for (const Symbol marker : art.markers) {
        appendSymbol(figures, marker, false, {corner, QSizeF(side, side)}, strokeWidth);
        corner.rx() += pitch;
    }
    return figures;
}

QString titleOf(Symbol symbol) {
    return QCoreApplication::translate("Symbol", symbolTypes.at(static_cast<std::size_t>(symbol)).title);
}

} // namespace elbowroom
