#pragma once

#include <memory>

namespace elbowroom {

/// A value that is nearly always the default, and then takes no more room than a pointer. Copies share
/// it until one is edited. Read with `->`, change with edit().
template <class Value>
class Rare {
public:
    Rare() = default;
    Rare(Value value) // NOLINT(google-explicit-constructor): it stands for the value.
        : value_(value == usual() ? nullptr : std::make_shared<Value>(std::move(value))) {}

    const Value& operator*() const { return value_ ? *value_ : usual(); }
    const Value* operator->() const { return &**this; }

    /// The reference lasts until this is next copied or assigned.
    Value& edit() {
        if (value_.use_count() != 1)
            value_ = std::make_shared<Value>(**this);
        return *value_;
    }

    bool operator==(const Rare& other) const { return value_ == other.value_ || **this == *other; }

private:
    static const Value& usual() {
        static const Value value{};
        return value;
    }

    std::shared_ptr<Value> value_;
};

} // namespace elbowroom
