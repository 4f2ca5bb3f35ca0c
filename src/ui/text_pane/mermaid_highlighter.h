#pragma once

#include <QSyntaxHighlighter>

namespace elbowroom {

/// Colours keywords, arrows, labels and comments, line by line, so it also copes with unfinished text.
class MermaidHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setDark(bool dark);

protected:
    void highlightBlock(const QString& line) override;

private:
    bool dark_ = false;
};

} // namespace elbowroom
