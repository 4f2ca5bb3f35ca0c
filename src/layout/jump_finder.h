#pragma once

#include "layout/track.h"

namespace elbowroom {

/// Keeps the line jumps of the tracks that ask for them. Where two such tracks cross, the flatter one hops.
class JumpFinder {
public:
    explicit JumpFinder(const LineIndex& lines) : lines_(lines) {}

    void add(Track& track);
    void remove(Track& track);
    /// Brings the jumps up to date, and adds to `changed` the tracks whose jumps differ.
    void update(TrackSet& changed);

private:
    void markCrossed(const Track& track);
    [[nodiscard]] QList<Jump> jumpsOf(Track& track) const;

    const LineIndex& lines_;
    qsizetype jumpers_ = 0;
    TrackSet stale_;
};

} // namespace elbowroom
