#include "ui/messages/notice_bar.h"

#include "editor/document.h"
#include "model/wording.h"
#include "ui/icons.h"
#include "ui/messages/prompt.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace elbowroom {
namespace {

/// A translucent tint over the window's own colour suits light and dark palettes alike.
class NoticeRow : public QWidget {
public:
    explicit NoticeRow(bool warning)
        : accent_(warning ? QColor(0xf0, 0xa0, 0x20) : QColor(0x3d, 0x8b, 0xe0)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(0, 0, 4, height(), accent_);
        painter.setOpacity(0.2);
        painter.fillRect(rect(), accent_);
        painter.fillRect(0, height() - 1, width(), 1, accent_);
    }

private:
    QColor accent_;
};

constexpr qsizetype longestShown = 300;

/// Cut to what suits a bar, and with places to wrap within long words such as paths.
QString wrappable(const QString& text) {
    static const QRegularExpression longWord(R"((\S{24})(?=\S))");
    QString shown = text.size() > longestShown ? text.left(longestShown) + "…" : text;
    return shown.replace(longWord, QStringLiteral("\\1\u200b"));
}

} // namespace

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Notices"));
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
}

void NoticeBar::post(const Notice& notice) {
    withdraw(notice.topic);
    QWidget* row = rows_[notice.topic] = makeRow(notice);
    layout()->addWidget(row);
    row->show();
}

void NoticeBar::report(Notice::Topic topic, const QString& summary, const QStringList& warnings) {
    QString text = wording::paragraph({summary, warnings.value(0)});
    if (warnings.size() > 1)
        text = tr("%1 (the first of %2 warnings)").arg(text, QString::number(warnings.size()));
    if (text.isEmpty())
        withdraw(topic);
    else
        post({topic, !warnings.isEmpty(), text,
              warnings.isEmpty() || summary.isEmpty() ? warnings : QStringList(summary) + warnings});
}

void NoticeBar::postUntilEdited(const Document& document, const QString& result) {
    post({.text = result});
    connect(&document, &Document::edited, rows_[Notice::Topic::Result], [this, result] {
        if (text(Notice::Topic::Result) == result)
            withdraw(Notice::Topic::Result);
    });
}

void NoticeBar::withdraw(Notice::Topic topic) {
    if (QWidget* row = rows_.take(topic)) {
        row->hide();
        row->deleteLater(); // Its own button may be the caller.
    }
}

QString NoticeBar::text(Notice::Topic topic) const {
    const QWidget* row = rows_.value(topic);
    return row != nullptr ? row->findChild<QLabel*>()->accessibleName() : QString();
}

QWidget* NoticeBar::makeRow(const Notice& notice) {
    auto* row = new NoticeRow(notice.warning);
    auto* parts = new QHBoxLayout(row);
    parts->setContentsMargins(14, 6, 6, 6);
    auto* label = new QLabel(wrappable(notice.text));
    label->setAccessibleName(notice.text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // A long path must not make the window wider.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    label->setSizePolicy(policy);
    parts->addWidget(label, 1);

    const auto addButton = [&](QAbstractButton* button, const std::function<void()>& action) {
        button->setFocusPolicy(Qt::TabFocus); // A click leaves the keyboard with the canvas.
        // Queued, so that an action may open a dialog and withdraw the row that it came from.
        connect(button, &QAbstractButton::clicked, this, action, Qt::QueuedConnection);
        parts->addWidget(button);
    };
    for (const Notice::Button& button : notice.buttons)
        addButton(new QPushButton(button.text), button.action);
    const bool cut = notice.details.isEmpty() && notice.text.size() > longestShown;
    if (cut || !notice.details.isEmpty())
        addButton(new QPushButton(tr("Details…")),
                  [this, details = cut ? QStringList(notice.text) : notice.details] {
                      showList(window(), tr("Details"), details);
                  });
    if (notice.closable) {
        auto* close = new QToolButton;
        close->setAutoRaise(true);
        close->setIcon(themedIcon("close"));
        close->setAccessibleName(tr("Dismiss"));
        close->setToolTip(tr("Dismiss"));
        addButton(close, [this, topic = notice.topic] { withdraw(topic); });
    }
    return row;
}

} // namespace elbowroom
