#include "io/formats/mermaid/restyling.h"

#include "io/formats/mermaid/wording.h"
#include "model/matching.h"

#include <algorithm>

namespace elbowroom::mermaid {
namespace {

QStringView propertyOf(QStringView declaration) {
    return declaration.left(declaration.indexOf(u':')).trimmed();
}

/// The declarations of `css`, changed where the item as `written` looks other than `wanted`.
template <class Item>
QStringList revisedCss(const QString& css, const Item& written, const Item& wanted) {
    QStringList declarations;
    for (const QStringView declaration : declarationsIn(css))
        declarations.append(declaration.toString());
    const QStringList drawn = drawnDeclarationsOf(written);
    const QStringList set = declarationsOf(wanted);
    const QStringList inherited = declarationsOf(written);
    for (const QString& declaration : drawnDeclarationsOf(wanted)) {
        if (drawn.contains(declaration))
            continue;
        const auto isSame = [&](const QString& other) {
            return propertyOf(other) == propertyOf(declaration);
        };
        const auto own = std::find_if(declarations.rbegin(), declarations.rend(), isSame);
        const bool isSet = std::ranges::any_of(set, isSame);
        if (own == declarations.rend()) {
            // The usual value is spelled out only to override a class.
            if (isSet || std::ranges::any_of(inherited, isSame) || propertyOf(declaration) != u"color")
                declarations.append(declaration);
        } else if (isSet) {
            *own = declaration;
        } else {
            declarations.removeIf(isSame);
        }
    }
    return declarations;
}

class Restyler {
public:
    explicit Restyler(Draft& draft) : draft_(draft) {
        for (const Statement& statement : draft.chart().statements) {
            if (statement.type != Statement::Type::Style && statement.type != Statement::Type::LinkStyle)
                continue;
            for (const Mention& mention : statement.groups[0])
                last_.insert((statement.type == Statement::Type::Style ? "style " : "linkStyle ") +
                                 mention.id,
                             &statement);
        }
    }

    /// `subject` is the statement's start, as in "linkStyle 3".
    template <class Item>
    void restyle(const QString& subject, const Item& written, const Item& wanted) {
        if (written.style == wanted.style)
            return;
        const Statement* statement = last_.value(subject);
        const QString old = statement ? statement->value.in(draft_.text()) : QString();
        const QString css = revisedCss(old, written, wanted).join(u',');
        if (css == old)
            return;
        if (statement && statement->groups[0].size() == 1 && css.isEmpty())
            draft_.replace(*statement, {});
        else if (statement && statement->groups[0].size() == 1)
            draft_.replace(statement->value, css);
        else
            added_.append(subject + u' ' + (css.isEmpty() ? "fill:none" : css));
    }

    bool commit() {
        draft_.append(added_);
        return draft_.commit();
    }

private:
    Draft& draft_;
    QHash<QString, const Statement*> last_;
    QStringList added_;
};

bool restyleOnce(Draft& draft, const ChartView& view) {
    Restyler restyler(draft);
    for (const Shape& written : draft.page().shapes)
        if (const Shape* wanted = view.shape(written.id))
            restyler.restyle("style " + written.id, written, *wanted);
    const QList<qsizetype> wanted = matchedByEnds(view.page().connectors, draft.page().connectors);
    for (qsizetype link = 0; link < draft.chart().links.size(); ++link) {
        const qsizetype connector = draft.connectorOfLink(link);
        if (connector >= 0 && wanted[connector] >= 0)
            restyler.restyle("linkStyle " + QString::number(link), draft.page().connectors[connector],
                             view.page().connectors[wanted[connector]]);
    }
    return restyler.commit();
}

} // namespace

void restyle(Draft& draft, const ChartView& view) {
    // Taking a declaration away may uncover an earlier one or a class's, which the next round overrides.
    for (int round = 0; round < 3 && restyleOnce(draft, view);)
        ++round;
}

} // namespace elbowroom::mermaid
