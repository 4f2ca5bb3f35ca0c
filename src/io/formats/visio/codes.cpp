#include "io/formats/visio/codes.h"

#include "io/formats/interchange.h"
#include "io/formats/visio/visio_file.h"
#include "model/limits.h"
#include "model/quantize.h"
#include "model/style_properties.h"

#include <QMap>
#include <QUrlQuery>

#include <algorithm>
#include <array>
#include <cmath>

namespace elbowroom::visio {
namespace {

/// The first code of each arrow is the one that is written.
constexpr auto arrowCodes = std::to_array<std::pair<int, Arrow>>({
    // clang-format off
    {0, Arrow::None}, {4, Arrow::Filled}, {3, Arrow::Open}, {1, Arrow::Open}, {7, Arrow::Open},
    {12, Arrow::Open}, {43, Arrow::Open}, {44, Arrow::Open}, {45, Arrow::Open}, {5, Arrow::Notched},
    {8, Arrow::Notched}, {16, Arrow::Hollow}, {14, Arrow::Hollow}, {15, Arrow::Hollow}, {18, Arrow::Hollow},
    {40, Arrow::Hollow}, {17, Arrow::HollowNotched}, {19, Arrow::HollowNotched}, {23, Arrow::Slash},
    {9, Arrow::Slash}, {42, Arrow::Circle}, {10, Arrow::Circle}, {35, Arrow::Circle}, {36, Arrow::Circle},
    {37, Arrow::Circle}, {38, Arrow::Circle}, {41, Arrow::HollowCircle}, {20, Arrow::HollowCircle},
    {31, Arrow::HollowCircle}, {32, Arrow::HollowCircle}, {33, Arrow::HollowCircle},
    {34, Arrow::HollowCircle}, {11, Arrow::Square}, {21, Arrow::HollowSquare}, {22, Arrow::HollowDiamond},
    {24, Arrow::One}, {25, Arrow::OnlyOne}, {26, Arrow::OnlyOne}, {27, Arrow::Many}, {28, Arrow::OneOrMany},
    {29, Arrow::ZeroOrMany}, {30, Arrow::ZeroOrOne}, {39, Arrow::Double},
    // Visio lacks these.
    {22, Arrow::Diamond}, {23, Arrow::Cross}, {3, Arrow::Half},
    // clang-format on
});

/// In pixels, to which twice the line's width is added.
constexpr std::array<double, 7> arrowSizes{2, 3, 5, 7, 9, 22, 45};
constexpr int usualArrowSize = 2;

constexpr int dashedCode = 9;
constexpr int dottedCode = 10;

/// Dashes and gaps in line widths, by the value of LinePattern.
const QMap<int, DashPattern>& linePatterns() {
    // clang-format off
    static const QMap<int, DashPattern> patterns{
        {2, {6, 3}}, {3, {1, 3}}, {4, {6, 3, 1, 3}}, {5, {6, 3, 1, 3, 1, 3}}, {6, {6, 3, 6, 3, 1, 3}},
        {7, {14, 2, 6, 2}}, {8, {14, 2, 6, 2, 6, 2}}, {9, {3, 2}}, {10, {1, 2}}, {11, {3, 2, 1, 2}},
        {12, {3, 2, 1, 2, 1, 2}}, {13, {3, 2, 3, 2, 1, 2}}, {14, {7, 2, 3, 2}}, {15, {7, 2, 3, 2, 3, 2}},
        {16, {11, 5}}, {17, {1, 5}}, {18, {11, 5, 1, 5}}, {19, {11, 5, 1, 5, 1, 5}},
        {20, {11, 5, 11, 5, 1, 5}}, {21, {27, 5, 11, 5}}, {22, {27, 5, 11, 5, 11, 5}}, {23, {2, 2}}};
    // clang-format on
    return patterns;
}

template <class Visit>
void forEachImpliedSetting(Visit visit) {
    static const QByteArrayList keys =
        QByteArray("labelPlace labelDx labelDy labelInBox wrap featureSize cornerRadius "
                   "paddingLeft paddingTop paddingRight paddingBottom")
            .split(' ');
    forEachStyleProperty([&]<class Stored, class Resolved>(StyleProperty<Stored, Resolved> property) {
        if constexpr (std::is_arithmetic_v<Stored> || std::is_enum_v<Stored>) {
            if (keys.contains(property.key))
                visit(property);
        }
    });
}

constexpr auto paperCodes = std::to_array<std::pair<int, QStringView>>({{1, u"Letter"},
                                                                        {3, u"Tabloid"},
                                                                        {5, u"Legal"},
                                                                        {7, u"Executive"},
                                                                        {8, u"A3"},
                                                                        {9, u"A4"},
                                                                        {11, u"A5"},
                                                                        {66, u"A2"}});

} // namespace

Arrow arrowOfCode(int code) {
    const auto* found = std::ranges::find(arrowCodes, code, &std::pair<int, Arrow>::first);
    return found == arrowCodes.end() ? Arrow::Filled : found->second;
}

int codeOf(Arrow arrow) {
    const auto* found = std::ranges::find(arrowCodes, arrow, &std::pair<int, Arrow>::second);
    return found == arrowCodes.end() ? codeOf(Arrow::Filled) : found->first;
}

std::optional<float> arrowSizeOfCode(int code, double strokeWidth) {
    if (code == usualArrowSize || code < 0 || code >= std::ssize(arrowSizes))
        return std::nullopt;
    return static_cast<float>(std::min(arrowSizes.at(code) + 2 * strokeWidth, limits::strokeWidth));
}

int codeOfArrowSize(std::optional<double> size, double strokeWidth) {
    if (!size)
        return usualArrowSize;
    const auto error = [&](double length) { return std::abs(length + 2 * strokeWidth - *size); };
    return static_cast<int>(std::ranges::min_element(arrowSizes, {}, error) - arrowSizes.begin());
}

void takeDashOfCode(int code, Style& style) {
    const DashPattern pattern = linePatterns().value(code);
    if (pattern.isEmpty())
        return;
    style.dash = pattern.first() == 1 ? Dash::Dotted : Dash::Dashed;
    if (code != dashedCode && code != dottedCode)
        style.dashPattern = pattern;
}

int codeOfDash(const ResolvedStyle& resolved) {
    const DashPattern& wanted = resolved.dashPattern;
    if (resolved.dash == Dash::Solid)
        return 1;
    if (wanted.isEmpty())
        return resolved.dash == Dash::Dashed ? dashedCode : dottedCode;
    const auto error = [&](const DashPattern& pattern) {
        constexpr qsizetype compared = 12;
        double sum = 0;
        for (qsizetype i = 0; i < compared; ++i)
            sum += std::abs(std::log(pattern[i % pattern.size()] / std::max(wanted[i % wanted.size()], 0.1)));
        return sum;
    };
    return std::ranges::min_element(linePatterns(), {}, error).key();
}

QString impliedSettingsText(const Style& style) {
    QUrlQuery query;
    forEachImpliedSetting([&](auto property) {
        const auto& setting = style.*property.setting;
        if constexpr (std::is_enum_v<typename std::remove_cvref_t<decltype(setting)>::value_type>) {
            if (setting)
                query.addQueryItem(property.key, wordFor(setting));
        } else if (setting) {
            query.addQueryItem(property.key, QString::number(static_cast<double>(*setting), 'g', 8));
        }
    });
    return query.toString();
}

Style impliedSettingsFrom(const QString& text) {
    const QUrlQuery query(text.left(1000));
    Style style;
    forEachImpliedSetting([&](auto property) {
        auto& setting = style.*property.setting;
        using Stored = typename std::remove_cvref_t<decltype(setting)>::value_type;
        const QString value = query.queryItemValue(property.key);
        if constexpr (std::is_enum_v<Stored>)
            setting = fromWord<Stored>(value);
        else if (const auto number = toNumber(value))
            setting = static_cast<Stored>(
                property.isNumber ? quantized(std::clamp(*number, property.range.least, property.range.most))
                                  : *number);
    });
    return style;
}

const PaperSize* paperOfCode(int code) {
    const auto* found = std::ranges::find(paperCodes, code, &std::pair<int, QStringView>::first);
    return found == paperCodes.end() ? nullptr : paperSizeNamed(found->second);
}

int codeOfPaper(QSizeF millimetres) {
    const auto* found = std::ranges::find(paperCodes, paperSizeNear(millimetres),
                                          [](const auto& entry) { return paperSizeNamed(entry.second); });
    return found == paperCodes.end() ? 0 : found->first;
}

} // namespace elbowroom::visio
