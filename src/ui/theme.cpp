#include "ui/theme.h"

#include "ui/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace elbowroom {
namespace {

QColor blend(const QColor& from, const QColor& to, float share) {
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

/// The window's colour, a little way toward its text.
QColor shade(const QPalette& palette, float share) {
    return blend(palette.color(QPalette::Window), palette.color(QPalette::Active, QPalette::WindowText),
                 share);
}

void fillRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& border,
                 double radius = 4) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

/// Fusion with flat bars, buttons and tabs. It takes every colour from the palette.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        switch (element) {
        case PE_PanelButtonTool:
            paintButton(*option, *painter, !option->state.testFlag(State_AutoRaise));
            break;
        case PE_PanelButtonCommand: paintButton(*option, *painter, true); break;
        case PE_IndicatorDockWidgetResizeHandle:
            painter->fillRect(option->rect, shade(option->palette, 0.13F));
            break;
        case PE_IndicatorToolBarSeparator:
            painter->fillRect(option->rect.center().x(), option->rect.center().y() - 9, 1, 20,
                              shade(option->palette, 0.16F));
            break;
        case PE_IndicatorCheckBox: // Fusion's frame is lost on a dark window.
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            fillRounded(*painter, option->rect, Qt::transparent, shade(option->palette, 0.45F), 1);
            break;
        case PE_FrameTabBarBase:
        case PE_FrameStatusBarItem: break;
        case PE_PanelStatusBar:
            painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)),
                              shade(option->palette, 0.13F));
            break;
        default: QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const QRect& box = option->rect;
        if (element == CE_ToolBar) {
            painter->fillRect(box, option->palette.window());
            painter->fillRect(box.left(), box.bottom(), box.width(), 1, shade(option->palette, 0.13F));
        } else if (element == CE_TabBarTabShape) {
            if (option->state.testFlag(State_MouseOver))
                painter->fillRect(box, shade(option->palette, 0.06F));
            if (option->state.testFlag(State_Selected))
                painter->fillRect(box.left() + 4, box.bottom() - 1, box.width() - 8, 2,
                                  option->palette.highlight());
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    /// A scroll bar is a slim rounded handle, without a groove or arrows.
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        painter->fillRect(option->rect, option->palette.window());
        const QColor handle = shade(
            option->palette, option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 0.45F : 0.25F);
        fillRounded(*painter,
                    subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                    handle, handle, 3);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_DockWidgetSeparatorExtent: return 1;
        case PM_ScrollBarExtent: return 12;
        case PM_ToolBarIconSize: return 20;
        case PM_ToolBarItemMargin: return 3;
        case PM_ToolBarItemSpacing: return 2;
        case PM_ToolBarSeparatorExtent: return 13;
        case PM_MenuHMargin:
        case PM_MenuVMargin: return 4;
        case PM_TabBarTabVSpace: return 16;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        return icon == SP_ToolBarHorizontalExtensionButton ? themedIcon("more")
                                                           : QProxyStyle::standardIcon(icon, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        return type == CT_MenuItem ? size + QSize(8, 5) : size;
    }

private:
    static void paintButton(const QStyleOption& option, QPainter& painter, bool framed) {
        const QPalette& palette = option.palette;
        const bool focused = option.state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
        QColor fill = framed ? palette.color(QPalette::Button) : Qt::transparent;
        if (option.state.testAnyFlags(State_On | State_Sunken))
            fill = blend(palette.color(QPalette::Window), accent, 0.22F);
        else if (option.state.testFlags(State_MouseOver | State_Enabled))
            fill = shade(palette, 0.08F);
        fillRounded(painter, option.rect, fill,
                    focused  ? accent
                    : framed ? shade(palette, 0.24F)
                             : Qt::transparent);
    }
};

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& accent) {
    QPalette palette(base, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.04F));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.4F));
    }
    palette.setColor(QPalette::PlaceholderText, blend(window, text, 0.66F));
    palette.setColor(QPalette::Mid, blend(window, text, 0.2F));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

/// Whether the palette is only Qt's fallback, because no desktop has supplied one.
bool isFallback(const QPalette& palette) {
    return palette.color(QPalette::Window) == QColor(0xef, 0xef, 0xef);
}

} // namespace

Theme savedTheme() {
    const QString name = QSettings().value("view/theme").toString();
    return name == u"light" ? Theme::Light : name == u"dark" ? Theme::Dark : Theme::Desktop;
}

void setTheme(Theme theme) {
    if (theme != savedTheme())
        QSettings().setValue("view/theme", theme == Theme::Light  ? "light"
                                           : theme == Theme::Dark ? "dark"
                                                                  : "desktop");
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(QPalette()); // With no role set, this brings back the desktop's.
    if (theme == Theme::Dark)
        QApplication::setPalette(paletteOf(0x272a30, 0x1d1f24, 0xe3e6eb, 0x4c8df6));
    else if (theme == Theme::Light || isFallback(QApplication::palette()))
        QApplication::setPalette(paletteOf(0xf5f6f8, 0xffffff, 0x2b333e, 0x2f6fe4));
}

} // namespace elbowroom
