#pragma once

#include <QList>
#include <QObject>

namespace elbowroom {

inline QList<QObject* (*)(QObject*)>& suiteMakers() {
    static QList<QObject* (*)(QObject*)> makers;
    return makers;
}

/// A constant of this type beside a suite's class has main() run the suite.
template <class Suite>
struct SuiteEntry {
    SuiteEntry() {
        suiteMakers().append([](QObject* owner) -> QObject* {
            auto* suite = new Suite;
            suite->setParent(owner);
            return suite;
        });
    }
};

} // namespace elbowroom
