#pragma once

// Routes depend on these hashes, so unlike std::hash they are the same everywhere.

#include <cstdint>
#include <string_view>

namespace elbowroom::routing {

/// FNV-1a.
constexpr std::uint64_t hashOf(std::string_view text) {
    std::uint64_t hash = 14'695'981'039'346'656'037U;
    for (const char letter : text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 1'099'511'628'211U;
    return hash;
}

constexpr std::uint64_t hashWith(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9e37'79b9'7f4a'7c15U;
    return hash ^ hash >> 29;
}

} // namespace elbowroom::routing
