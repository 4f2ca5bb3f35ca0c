#pragma once

#include <QMap>
#include <QWidget>

#include <functional>

namespace elbowroom {

class Document;

struct Notice {
    enum class Topic { Autosave, OutsideChange, Opening, Result, Source };
    struct Button {
        QString text;
        std::function<void()> action;
    };

    Topic topic = Topic::Result;
    bool warning = false;
    QString text;        ///< Plain.
    QStringList details; ///< Shown on request.
    QList<Button> buttons;
    bool closable = true;
};

/// Messages above the canvas that stay until they are answered or no longer true, and never
/// interrupt. There is at most one for each topic.
class NoticeBar : public QWidget {
    Q_OBJECT
public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void post(const Notice& notice);
    /// Posts the summary with its warnings, or withdraws the topic if there is nothing to say.
    void report(Notice::Topic topic, const QString& summary, const QStringList& warnings);
    /// Posts a result that the document's next edit withdraws, since it may then no longer be true.
    void postUntilEdited(const Document& document, const QString& result);
    void withdraw(Notice::Topic topic);
    /// Empty if there is no such notice.
    [[nodiscard]] QString text(Notice::Topic topic) const;

private:
    QWidget* makeRow(const Notice& notice);

    QMap<Notice::Topic, QWidget*> rows_;
};

} // namespace elbowroom
