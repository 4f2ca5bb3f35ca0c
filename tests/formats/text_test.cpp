#include "fixtures/fixtures.h"
#include "io/formats/colour_text.h"
#include "io/formats/html_text.h"
#include "io/formats/read_context.h"
#include "io/formats/text_encoding.h"

#include <QStringEncoder>

#include <random>

namespace elbowroom {
namespace {

TEST(Html, GivesTheLinesThatABrowserShows) {
    const std::initializer_list<std::pair<QString, QString>> cases{
        {"<div>one</div><div><br></div><p> two   words </p>", "one\n\ntwo words"},
        {"a<BR/>b\nc", "a\nb\nc"},
        {"title<br>", "title"},
        {"title\n", "title\n"},
        {"<br><br>foot<br><br>", "\n\nfoot\n"},
        {"&nbsp; &nbsp;in 5&nbsp;kg", "   in 5\u00a0kg"},
        {"<pre>a  b</pre>", "a  b"},
        {"<table>\n<tr><td>a</td><td>b</td></tr>\n</table>c", "a b\nc"},
        {"1 < 2 && 3 <4", "1 < 2 && 3 <4"},
        {"<a title='1 > 0'>link</a><!-- <b> --><style>p {}</style>", "link"},
        {"&lt;b&gt; &amp;amp; &#9829; &#x1F642; &bogus; R&D", "<b> &amp; ♥ 🙂 &bogus; R&D"},
        {"Za&ccaron;&aacute;tek &Omega; &hellip; &#150; &#xD800;", "Začátek Ω … – \ufffd"},
        {"<table><math><th><mo><select></table>safe", "safe"}};
    for (const auto& [html, plain] : cases)
        EXPECT_EQ(fromHtml(html).plain(), plain) << html.toStdString();
}

TEST(Html, TypedByHandKeepsComparisons) {
    for (const QString text : {"low<high and step>0", "a<b and c>d", "x<y", "List<String>", "i<p"})
        EXPECT_EQ(fromHtml(text, {.typedByHand = true}).plain(), text);
    EXPECT_EQ(fromHtml(u"i<n<br/><b class='x'>next</B>", {.typedByHand = true}).plain(), "i<n\nnext");
}

TEST(Html, GivesRunsTheirStyles) {
    const StyledText text = fromHtml(u"10<sup>3</sup><s><font color=red style='font-size: 150%'>x</font></s>"
                                     "<span style='BACKGROUND-COLOR: #c00'>y</span>",
                                     {.fontSize = 20});
    const QList<TextRun> runs{{"10"},
                              {"3", {.script = Script::Super}},
                              {"x", {.strikeThrough = true, .colour = Colour{0xff0000}, .size = 30}},
                              {"y", {.highlight = Colour{0xcc0000}}}};
    EXPECT_EQ(text.paragraphs.value(0).runs, runs);
}

TEST(Html, NumbersEachListOnItsOwn) {
    const StyledText text = fromHtml(
        u"<ol start=3><li>a<ol><li>b</li></ol></li><li>c<br>more<li>d</ol><ol><li>e</ol><ul><li>f</ul>");
    EXPECT_EQ(text.plain(), "a\nb\nc\nmore\nd\ne\nf");
    EXPECT_EQ(text.numbers(), (QList<int>{3, 1, 4, 0, 5, 1, 0}));
    EXPECT_EQ(text.paragraphs.last().marker, ListMarker::Bullet);
}

TEST(Html, LiftsWhatAllTheTextShares) {
    StyledText text =
        fromHtml(u"<center><font color=red><b>Hi</b></font> <font color=red>there</font></center>");
    Style style;
    liftCommonStyle(text, style);
    EXPECT_EQ(style, (Style{.fontColor = Colour{0xff0000}, .align = Align::Center}));
    EXPECT_EQ(toHtml(text), "<b>Hi</b> there");
}

TEST(Html, KeepsTheTextOfMarkupPastTheLimits) {
    EXPECT_EQ(fromHtml(QString("<b>x").repeated(50'000)).plain(), QString(50'000, u'x'));
}

StyledText randomStyledText(std::mt19937& random) {
    const QStringList pieces{"a", " ", "  ", "<b>", "&amp;", "\u00a0", "\t", "\"", "שלום", "\u2003"};
    const QList<RunStyle> styles{{},
                                 {.bold = true, .script = Script::Sub},
                                 {.italic = false, .underline = true, .size = 9.5},
                                 {.strikeThrough = true, .colour = Colour{0x123456}, .family = "Noto Sans"}};
    const auto below = [&](qsizetype count) { return static_cast<int>(random() % count); };
    const bool blocks = below(2) == 0;
    StyledText text;
    for (int lines = 1 + below(4); lines > 0; --lines) {
        Paragraph& paragraph = text.paragraphs.emplace_back();
        if (blocks)
            paragraph = {.marker = ListMarker(below(3)), .indent = below(3), .ruled = below(5) == 0};
        if (blocks && below(3) == 0)
            paragraph.align = Align(below(3));
        for (int runs = below(5); runs > 0; --runs)
            paragraph.append(pieces[below(pieces.size())], styles[below(styles.size())]);
    }
    return text;
}

TEST(Html, ReadsBackWhatItWrites) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 500; ++trial) {
        const StyledText text = randomStyledText(random);
        const QString html = toHtml(text);
        ASSERT_EQ(fromHtml(html), text) << html.toStdString();
        ASSERT_EQ(fromHtml(html, {.typedByHand = true}), text) << html.toStdString();
    }
}

TEST(Encodings, FollowTheXmlDeclaration) {
    const auto decoded = [](const QByteArray& name, const QByteArray& bytes) {
        ReadContext context;
        const QByteArray head = "<?xml version='1.0' encoding='" + name + "'?>";
        const QString text = asUtf8(head + bytes, context).sliced(head.size());
        EXPECT_EQ(context.warnings(), QStringList());
        return text;
    };
    EXPECT_EQ(decoded("GBK", "\xcc\xe1\xbd\xbb"), "提交");
    EXPECT_EQ(decoded("shift_jis", "\x8a\x4a\x8e\x6e"), "開始");
    EXPECT_EQ(decoded("windows-1251", "\xc4\xe0"), "Да");
    EXPECT_EQ(decoded("GBK", "提交"), "提交");
    EXPECT_THROW(decoded("klingon", "\xff"), FileError);
}

TEST(Encodings, OfWindowsAreReadWithAWarning) {
    ReadContext context;
    EXPECT_EQ(QString(asUtf8("Caf\xe9 \x96 5 \x80", context)), "Café – 5 €");
    EXPECT_TRUE(fixtures::mentions(context.warnings().value(0), "Windows-1252"));
}

TEST(Encodings, AreReadRightOrRefused) {
    const QList<std::pair<const char*, QStringList>> samples{
        {"GBK", {"开始", "提交申请", "审批通过", "检查库存", "发货", "结束"}},
        {"windows-1251", {"Начало", "Проверка заказа", "Оплата получена", "Доставка", "Конец"}},
        {"windows-1250", {"Zamówienie złożone", "Płatność"}},
        {"windows-1252", {"Año nuevo", "Größe prüfen", "Café fermé"}}};
    for (const auto& [encoding, labels] : samples) {
        QString text = "flowchart TD\n";
        bool read = false;
        for (const QString& label : labels) {
            text += "  a[" + label + "] --> b\n";
            ReadContext context;
            const QString refusal = fixtures::errorOf([&, name = encoding] {
                EXPECT_EQ(QString(asUtf8(QStringEncoder(name).encode(text), context)), text);
            });
            read = refusal.isEmpty();
            EXPECT_TRUE(read || fixtures::mentions(refusal, "encoding"));
        }
        EXPECT_TRUE(read || QByteArray(encoding) == "windows-1250") << encoding;
    }
}

TEST(Colours, AreReadInEveryCssForm) {
    for (const char* red : {"#f00", "#FF0000", "#ff0000ff", "Red", "rgb(255, 0, 0)", "rgb(100% 0% 0% / 1)",
                            "hsl(0, 100%, 50%)", "light-dark(rgb(255, 0, 0), rgb(0, 0, 0))"})
        EXPECT_EQ(parseColour(QString(red)), Colour{0xff0000}) << red;
    EXPECT_EQ(parseColour(u"rgba(0, 0, 0, 0.2)"), Colour{0xcccccc});
    EXPECT_EQ(parseColour(u"transparent"), noColour);
    EXPECT_EQ(parseColour(u"RebeccaPurple"), Colour{0x663399});
    for (const char* bad : {"", "#12", "#ggg", "default", "rgb(1, 2)"})
        EXPECT_EQ(parseColour(QString(bad)), std::nullopt) << bad;
}

} // namespace
} // namespace elbowroom
