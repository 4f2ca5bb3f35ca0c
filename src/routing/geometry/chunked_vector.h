#pragma once

#include <array>
#include <memory>
#include <vector>

namespace elbowroom::routing {

/// A growing array for large elements: it never holds much room to spare, nor two copies while it grows.
template <class T>
class ChunkedVector {
public:
    std::size_t size() const { return size_; }
    T& operator[](std::size_t index) { return (*chunks_[index / chunkSize])[index % chunkSize]; }
    const T& operator[](std::size_t index) const { return (*chunks_[index / chunkSize])[index % chunkSize]; }

    /// Adds a default element.
    void grow() {
        if (size_++ % chunkSize == 0)
            chunks_.push_back(std::make_unique<std::array<T, chunkSize>>());
    }

private:
    static constexpr std::size_t chunkSize = 32;

    std::vector<std::unique_ptr<std::array<T, chunkSize>>> chunks_;
    std::size_t size_ = 0;
};

} // namespace elbowroom::routing
