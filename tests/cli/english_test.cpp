#include "cli/command_line.h"

#include <QDir>

namespace elbowroom {
namespace {

using namespace fixtures;

TEST_F(CommandLine, SpeaksEnglishWhateverTheLocaleOrTheEditorsLanguage) {
    write("faulty.elbow", elbow(R"({"id": "a", "x": 0, "y": 0, "width": 90, "height": 60, "parent": "b"})"));
    const auto transcript = [&] {
        QString said;
        // The last has the C library give the cause.
        for (const char* words : {"--help", "convert faulty.elbow - --to svg", "check a.elbow",
                                  "diff a.elbow faulty.elbow", "convert a.elbow/b.elbow b.svg"}) {
            const Outcome outcome = run(words);
            said += outcome.output + outcome.errors;
        }
        return said;
    };
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    const QString english = transcript();
    EXPECT_TRUE(mentions(english, "which does not exist"));
    EXPECT_TRUE(mentions(english, "Not a directory"));

    ASSERT_TRUE(QDir(folder.path()).mkdir("elbowroom"));
    write("elbowroom/elbowroom.conf", "[view]\nlanguage=zh_CN\n");
    environment.insert("XDG_CONFIG_HOME", folder.path());
    environment.insert("LANGUAGE", "zh_CN");
    EXPECT_EQ(transcript().toStdString(), english.toStdString());
    environment.insert("LC_ALL", "zh_CN.UTF-8");
    EXPECT_EQ(transcript().toStdString(), english.toStdString());
}

} // namespace
} // namespace elbowroom
