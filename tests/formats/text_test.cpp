#include "fixtures/fixtures.h"
#include "formats/colour_text.h"
#include "formats/html_text.h"

namespace elbowroom {
namespace {

TEST(Html, BecomesPlainLines) {
    const std::initializer_list<std::pair<QString, QString>> cases{
        {"<div>one</div><div><br></div><p> two &nbsp; words </p>", "one\ntwo words"},
        {"a<BR/>b\nc", "a\nb\nc"},
        {"<table><tr><td>a</td><td>b</td></tr></table>c", "a b\nc"},
        {"1 < 2 && 3 <4", "1 < 2 && 3 <4"},
        {"x<y", "x<y"},
        {"<a title='1 > 0'>link</a><!-- <b> --><style>p {}</style>", "link"},
        {"&lt;b&gt; &amp;amp; &#9829; &#x1F642; &bogus; R&D", "<b> &amp; ♥ 🙂 &bogus; R&D"},
        {"&yuml; &Omega; &omega; &hellip; &rsaquo; &int; &harr; &diams; &#xD800;", "ÿ Ω ω … › ∫ ↔ ♦ \ufffd"}};
    for (const auto& [html, plain] : cases)
        EXPECT_EQ(readHtml(html).plain, plain);
}

TEST(Html, TakesTheStyleOfMostOfTheText) {
    const HtmlText text =
        readHtml(u"<b>Hi</b> <span style='color: rgb(255, 0, 0); font-size: 12pt'><i>longer part</i></span>");
    EXPECT_EQ(text.style, (Style{.fontColor = Colour{0xff0000}, .fontSize = 16, .italic = true}));
    EXPECT_TRUE(text.mixed);
    EXPECT_FALSE(readHtml(u"<b>one<br>two</b>").mixed);
}

TEST(Html, CountsTheEmptyLinesThatPushTheText) {
    EXPECT_EQ(readHtml(u"title<br>").linesRaised, 0);
    EXPECT_EQ(readHtml(u"title\n").linesRaised, 1);
    EXPECT_EQ(readHtml(u"title<br><br><br>").linesRaised, 2);
    EXPECT_EQ(readHtml(u"<br><br>foot").linesRaised, -2);
}

TEST(Colours, AreReadInEveryCssForm) {
    for (const char* red : {"#f00", "#FF0000", "#ff0000ff", "Red", "rgb(255, 0, 0)", "rgb(100% 0% 0% / 1)",
                            "hsl(0, 100%, 50%)", "light-dark(rgb(255, 0, 0), rgb(0, 0, 0))"})
        EXPECT_EQ(parseColour(QString(red)), Colour{0xff0000}) << red;
    EXPECT_EQ(parseColour(u"rgba(0, 0, 0, 0.2)"), Colour{0xcccccc});
    EXPECT_EQ(parseColour(u"transparent"), noColour);
    for (const char* bad : {"", "#12", "#ggg", "default", "rgb(1, 2)"})
        EXPECT_EQ(parseColour(QString(bad)), std::nullopt) << bad;
}

} // namespace
} // namespace elbowroom
