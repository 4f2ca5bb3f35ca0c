#include "io/formats/mermaid/yaml_keys.h"

#include "io/formats/read_context.h"

#include <algorithm>
#include <optional>
#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace elbowroom::mermaid {
namespace {

/// Listens to the parser instead of building its tree, so that depth and aliases cost nothing.
class OutermostKeys : public YAML::EventHandler {
public:
    explicit OutermostKeys(qint64 firstLine) : firstLine_(firstLine) {}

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
    void OnSequenceEnd() override { --depth_; }
    void OnMapEnd() override { --depth_; }

private:
    void open(const YAML::Mark& mark, bool mapping) {
        add({});
        isMapping_ = depth_ == 0 ? mapping : isMapping_;
        checkDepth(++depth_, firstLine_ + mark.line);
    }

    void add(const QString& scalar) {
        if (depth_ != 1 || !isMapping_)
            return;
        if (key_)
            keys_.insert(*key_, scalar);
        key_ = key_ ? std::nullopt : std::optional(scalar);
    }

    qint64 firstLine_;
    int depth_ = 0;
    bool isMapping_ = false;
    std::optional<QString> key_;
    QHash<QString, QString> keys_;
    QHash<YAML::anchor_t, QString> anchored_;
};

} // namespace

QHash<QString, QString> yamlKeys(const QString& yaml, qint64 firstLine, ReadContext& context) try {
    // The parser may hold a token for each of these before it reports the first.
    context.countDetails(
        std::ranges::count_if(yaml, [](QChar mark) { return QStringView(u"[{,?-\n").contains(mark); }));
    std::istringstream input(yaml.toStdString());
    OutermostKeys keys(firstLine);
    YAML::Parser(input).HandleNextDocument(keys);
    return keys.take();
} catch (const YAML::Exception& error) {
    const qint64 line = std::clamp<qint64>(error.mark.line, 0, yaml.count(u'\n'));
    throw FileError(FileText::tr("invalid YAML: %1").arg(QString::fromStdString(error.msg)),
                    firstLine + line);
}

} // namespace elbowroom::mermaid
