#include "io/formats/mermaid/yaml_keys.h"

#include <algorithm>
#include <optional>
#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace elbowroom::mermaid {
namespace {

/// Listens to the parser instead of building its tree, so that depth and aliases cost nothing.
class KeyCollector : public YAML::EventHandler {
public:
    explicit KeyCollector(qint64 firstLine) : firstLine_(firstLine) {}

    QHash<QString, QString> take() { return std::move(keys_); }

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark&, YAML::anchor_t) override { add({}); }
    void OnAlias(const YAML::Mark&, YAML::anchor_t anchor) override { add(anchored_.value(anchor)); }
    void OnScalar(const YAML::Mark&, const std::string&, YAML::anchor_t anchor,
                  const std::string& value) override {
        add(*anchored_.insert(anchor, QString::fromStdString(value)));
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {
        open(mark, false);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                    YAML::EmitterStyle::value) override {
        open(mark, true);
    }
    void OnSequenceEnd() override { levels_.removeLast(); }
    void OnMapEnd() override { levels_.removeLast(); }

private:
    /// A mapping or a sequence that is open.
    struct Level {
        std::optional<QString> prefix; ///< Of its keys. Unset where they are of no use.
        std::optional<QString> key;    ///< The one that waits for its value.
    };

    void open(const YAML::Mark& mark, bool mapping) {
        constexpr qsizetype longestPrefix = 60;
        std::optional<QString> prefix = levels_.isEmpty() ? std::optional(QString()) : std::nullopt;
        if (!levels_.isEmpty() && levels_.last().key)
            prefix = *levels_.last().prefix + *levels_.last().key + u'.';
        add({});
        levels_.append({mapping && prefix && prefix->size() <= longestPrefix ? prefix : std::nullopt});
        checkDepth(levels_.size(), firstLine_ + mark.line);
    }

    void add(const QString& scalar) {
        if (levels_.isEmpty() || !levels_.last().prefix)
            return;
        auto& [prefix, key] = levels_.last();
        if (key)
            keys_.insert(*prefix + *key, scalar);
        key = key ? std::nullopt : std::optional(scalar);
    }

    qint64 firstLine_;
    QList<Level> levels_;
    QHash<QString, QString> keys_;
    QHash<YAML::anchor_t, QString> anchored_;
};

} // namespace

QHash<QString, QString> yamlKeys(const QString& yaml, qint64 firstLine, ReadContext& context) try {
    // The parser may hold a token for each of these before it reports the first.
    context.countDetails(
        std::ranges::count_if(yaml, [](QChar mark) { return QStringView(u"[{,?-\n").contains(mark); }));
    std::istringstream input(yaml.toStdString());
    KeyCollector keys(firstLine);
    YAML::Parser(input).HandleNextDocument(keys);
    return keys.take();
} catch (const YAML::Exception& error) {
    const qint64 line = std::clamp<qint64>(error.mark.line, 0, yaml.count(u'\n'));
    throw FileError(FileText::tr("invalid YAML: %1").arg(QString::fromStdString(error.msg)),
                    firstLine + line);
}

} // namespace elbowroom::mermaid
