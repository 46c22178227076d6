#include "formats/totals.h"

#include <fmt/format.h>

namespace sokotty::inline formats {
namespace {

struct Limit {
    std::size_t most;
    std::string_view words;
};

constexpr std::array<Limit, 5> limits{{{4'000'000, "4,000,000 lines"},
                                       {200'000, "200,000 levels"},
                                       {64'000'000, "64,000,000 characters of levels"},
                                       {32'000'000, "32,000,000 squares"},
                                       {50'000'000, "50,000,000 moves"}}};

} // namespace

void SourceTotals::add(Counted what, std::size_t amount, std::string_view name) {
    throw_if_stopped(stop_);
    const Limit& limit = limits[static_cast<std::size_t>(what)];
    std::size_t& total = totals_[static_cast<std::size_t>(what)];
    if (amount > limit.most - total)
        throw TooLarge(fmt::format("{}: too large: the limit is {} in all", name, limit.words));
    total += amount;
}

void ReadContext::fail(std::size_t line, std::string_view cause) const {
    throw Error(fmt::format("{}:{}: {}", name, line + 1, cause));
}

} // namespace sokotty::inline formats
