#include "io/formats/visio/codes.h"

#include <algorithm>
#include <array>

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

Dash dashOfCode(int pattern) {
    if (pattern == 3 || pattern == 10 || pattern == 17)
        return Dash::Dotted;
    return pattern >= 2 && pattern <= 23 ? Dash::Dashed : Dash::Solid;
}

int codeOf(Dash dash) {
    return dash == Dash::Solid ? 1 : dash == Dash::Dashed ? 9 : 10;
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
