// What was typed for one command, already checked against its options.
#pragma once
#include "core/geometry.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokotty::cli {

struct Command;

/// Values are asked for by the option's name ("--level", "SOURCE"). One that is required or has a
/// fallback is always there; one that the command does not take is never there.
class Arguments {
public:
    /// `words` follow the command's name. Throws Error on wrong usage.
    Arguments(const Command& command, const std::vector<std::string>& words);

    [[nodiscard]] bool has(std::string_view name) const { return !all(name).empty(); }
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    [[nodiscard]] std::optional<int> integer(std::string_view name) const;
    /// For an integer whose range goes beyond int.
    [[nodiscard]] std::optional<std::int64_t> long_integer(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    [[nodiscard]] std::optional<Point> square(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;

private:
    std::vector<std::pair<std::string, std::string>> values_;
};

} // namespace sokotty::cli
