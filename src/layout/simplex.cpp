#include "layout/simplex.h"

#include <algorithm>
#include <utility>

namespace elbowroom::layered {
namespace {

/// A spanning tree of bounds that are met exactly, hung from a root that stands for zero.
class TightTree {
public:
    TightTree(std::vector<Simplex::Bound> bounds, const std::vector<std::int64_t>& forces)
        : bounds_(std::move(bounds)), root_(static_cast<int>(forces.size())), vertices_(forces.size() + 1) {
        for (int v = 0; v < root_; ++v) {
            bounds_.push_back({root_, v, 0});
            vertices_[v].force = forces[v];
        }
        for (int b = 0; b < static_cast<int>(bounds_.size()); ++b) {
            vertices_[bounds_[b].low].bounds.push_back(b);
            vertices_[bounds_[b].high].bounds.push_back(b);
        }
        startFromLowest();
    }

    std::vector<int> solve() {
        // An exchange takes time with the size of what it moves, and small ones spare many a large one.
        for (int largest = 256; 2 * largest < root_; largest *= 4)
            improve(largest);
        improve(root_);
        std::vector<int> values(root_);
        for (int v = 0; v < root_; ++v)
            values[v] = vertices_[v].value - vertices_[root_].value;
        return values;
    }

private:
    struct Vertex {
        std::vector<int> bounds;
        std::vector<int> treeBounds; ///< Those of them that are in the tree.
        int value = 0;
        int toParent = -1;
        int size = 1;           ///< The number of vertices in its subtree.
        std::int64_t force = 0; ///< What raising its subtree by one costs.
        std::int64_t mark = 0;
    };

    [[nodiscard]] int across(int bound, int v) const { return bounds_[bound].low + bounds_[bound].high - v; }
    [[nodiscard]] int parentOf(int v) const { return across(vertices_[v].toParent, v); }
    [[nodiscard]] int slack(const Simplex::Bound& bound) const {
        return vertices_[bound.high].value - vertices_[bound.low].value - bound.distance;
    }

    void addToTree(int bound) {
        for (const int v : {bounds_[bound].low, bounds_[bound].high})
            vertices_[v].treeBounds.push_back(bound);
    }

    /// The first feasible tree, by longest paths: each variable hangs from the bound that holds it up.
    void startFromLowest() {
        std::vector<int> waitingFor(vertices_.size());
        for (const Simplex::Bound& bound : bounds_)
            ++waitingFor[bound.high];
        std::vector<int> order{root_};
        for (std::size_t next = 0; next < order.size(); ++next) {
            for (const int b : vertices_[order[next]].bounds) {
                const Simplex::Bound& bound = bounds_[b];
                if (bound.low != order[next])
                    continue;
                if (Vertex& high = vertices_[bound.high]; slack(bound) <= 0) {
                    high.value -= slack(bound);
                    high.toParent = b;
                }
                if (--waitingFor[bound.high] == 0)
                    order.push_back(bound.high);
            }
        }
        for (auto v = order.rbegin(); *v != root_; ++v) {
            addToTree(vertices_[*v].toParent);
            vertices_[parentOf(*v)].size += vertices_[*v].size;
            vertices_[parentOf(*v)].force += vertices_[*v].force;
        }
    }

    /// Makes exchanges that move at most so many vertices, until none pays or the time is up.
    void improve(int largest) {
        const std::int64_t allowed = 20'000'000 + 600 * static_cast<std::int64_t>(bounds_.size());
        for (int v = 0, idle = 0; idle <= root_ && work_ < allowed; v = (v + 1) % root_, ++idle, ++work_) {
            if (hasNegativeCutValue(v) && std::min(vertices_[v].size, root_ - vertices_[v].size) <= largest) {
                exchange(v);
                idle = 0;
            }
        }
    }

    /// Whether the tree edge above the vertex has a negative cut value, so that it pays to replace it.
    [[nodiscard]] bool hasNegativeCutValue(int v) const {
        const Vertex& vertex = vertices_[v];
        return bounds_[vertex.toParent].high == v ? vertex.force < 0 : vertex.force > 0;
    }

    /// Marks and lists the vertices that the tree joins to `start` without the bound `cut`.
    void gatherSide(int start, int cut) {
        ++mark_;
        side_.assign(1, start);
        vertices_[start].mark = mark_;
        for (std::size_t next = 0; next < side_.size(); ++next) {
            const Vertex& vertex = vertices_[side_[next]];
            work_ += static_cast<std::int64_t>(vertex.bounds.size());
            for (const int b : vertex.treeBounds) {
                Vertex& other = vertices_[across(b, side_[next])];
                if (b != cut && other.mark != mark_) {
                    other.mark = mark_;
                    side_.push_back(across(b, side_[next]));
                }
            }
        }
    }

    /// The bound that stops the gathered side first.
    [[nodiscard]] int enteringBound(bool rising) const {
        int best = -1;
        for (const int v : side_) {
            for (const int b : vertices_[v].bounds) {
                const bool stops = (bounds_[b].low == v) == rising && vertices_[across(b, v)].mark != mark_;
                if (stops &&
                    (best < 0 || std::pair(slack(bounds_[b]), b) < std::pair(slack(bounds_[best]), best)))
                    best = b;
            }
        }
        return best;
    }

    /// Moves the subtree, or all the rest if that is less, until another bound holds it.
    void exchange(int top) {
        const int cut = vertices_[top].toParent;
        const bool inside = 2 * vertices_[top].size <= root_;
        const bool rising = (bounds_[cut].high == top) == inside;
        gatherSide(inside ? top : parentOf(top), cut);
        const int stop = enteringBound(rising);
        const int step = slack(bounds_[stop]) * (rising ? 1 : -1);
        for (const int v : side_)
            vertices_[v].value += step;
        const bool lowIsInside = (vertices_[bounds_[stop].low].mark == mark_) == inside;
        for (const int v : {bounds_[cut].low, bounds_[cut].high})
            std::erase(vertices_[v].treeBounds, cut);
        addToTree(stop);
        rehang(top, lowIsInside ? bounds_[stop].low : bounds_[stop].high, stop);
    }

    void rehang(int top, int newTop, int bound) {
        const int size = vertices_[top].size;
        const std::int64_t force = vertices_[top].force;
        // Up from the old parent and the new one until they meet. The smaller subtree is no ancestor.
        for (int from = parentOf(top), to = across(bound, newTop); from != to; ++work_) {
            const bool losing = to == root_ || (from != root_ && vertices_[from].size < vertices_[to].size);
            int& v = losing ? from : to;
            vertices_[v].size += losing ? -size : size;
            vertices_[v].force += losing ? -force : force;
            v = parentOf(v);
        }
        // The path from the new top to the old one turns round.
        int sizeBelow = 0;
        std::int64_t forceBelow = 0;
        for (int v = newTop, below = -1; below != top; ++work_) {
            const int parent = parentOf(v);
            std::swap(vertices_[v].toParent, bound);
            sizeBelow = std::exchange(vertices_[v].size, size - sizeBelow);
            forceBelow = std::exchange(vertices_[v].force, force - forceBelow);
            below = std::exchange(v, parent);
        }
    }

    std::vector<Simplex::Bound> bounds_;
    int root_;
    std::vector<Vertex> vertices_;
    std::vector<int> side_;
    std::int64_t mark_ = 0;
    std::int64_t work_ = 0;
};

} // namespace

int Simplex::addVariable() {
    forces_.push_back(0);
    return static_cast<int>(forces_.size()) - 1;
}

void Simplex::shorten(int low, int high, std::int64_t cost) {
    charge(high, cost);
    charge(low, -cost);
}

void Simplex::attract(int one, int other, int distance, std::int64_t cost) {
    const int higher = addVariable(); // Of the two, once the distance is taken off.
    require(one, higher, std::max(distance, 0));
    require(other, higher, std::max(-distance, 0));
    shorten(one, higher, cost);
    shorten(other, higher, cost);
}

std::vector<int> Simplex::solve() const {
    return TightTree(bounds_, forces_).solve();
}

} // namespace elbowroom::layered
