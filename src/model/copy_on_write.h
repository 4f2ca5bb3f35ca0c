#pragma once

#include <QSharedDataPointer>

namespace elbowroom {

/// A value that is nearly always the default, and then takes no more room than a pointer. Copies share
/// it until one is edited. Read with `->`, change with edit().
template <class Value>
class CopyOnWrite {
public:
    CopyOnWrite() = default;
    CopyOnWrite(Value value) // NOLINT(google-explicit-constructor): it stands for the value.
        : data_(value == usual() ? nullptr : new Data{{}, std::move(value)}) {}

    const Value& operator*() const { return data_ ? data_->value : usual(); }
    const Value* operator->() const { return &**this; }

    /// The reference lasts until this is next copied or assigned.
    Value& edit() {
        if (!data_)
            data_ = new Data{};
        return data_->value;
    }

    bool operator==(const CopyOnWrite& other) const { return data_ == other.data_ || **this == *other; }

private:
    struct Data : QSharedData {
        Value value;
    };

    static const Value& usual() {
        static const Value value{};
        return value;
    }

    QSharedDataPointer<Data> data_;
};

} // namespace elbowroom
