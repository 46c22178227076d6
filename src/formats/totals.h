// Run lengths and archives let a small source ask for a great deal, so its totals are counted.
#pragma once
#include "core/stop.h"

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace sokotty::inline formats {

/// The source as a whole is refused, even if other files in it are good.
class TooLarge : public Error {
public:
    using Error::Error;
};

enum class Counted : std::uint8_t { lines, levels, signs, squares, moves };

class SourceTotals {
public:
    SourceTotals() = default;
    explicit SourceTotals(std::stop_token stop) : stop_(std::move(stop)) {}

    /// Call it before doing the work. Throws Stopped, or TooLarge starting with `name`.
    void add(Counted what, std::size_t amount, std::string_view name);

private:
    std::array<std::size_t, 5> totals_{};
    std::stop_token stop_;
};

/// The file that is being read, and the totals of its source.
struct ReadContext {
    std::string_view name;
    SourceTotals* totals;

    void count(Counted what, std::size_t amount) const { totals->add(what, amount, name); }

    /// `line` is counted from 0.
    [[noreturn]] void fail(std::size_t line, std::string_view cause) const;
};

} // namespace sokotty::inline formats
