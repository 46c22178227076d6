// Random numbers that are the same on every machine; the standard distributions are not.
#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace sokotty {

/// SplitMix64's finaliser. Saved progress and seeds depend on it, so it never changes.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

class Rng {
public:
    explicit constexpr Rng(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    /// From 0 to `count` - 1.
    constexpr std::size_t below(std::size_t count) { return next() % count; }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
    }

    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[below(items.size())];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

} // namespace sokotty
