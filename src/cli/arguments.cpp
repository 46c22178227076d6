#include "cli/arguments.h"

#include "cli/command.h"
#include "cli/tokens.h"
#include "core/error.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sstream>

namespace sokotty::cli {
namespace {

template <class Number>
std::optional<Number> to_number(std::string_view text) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc{} || result.ptr != end)
        return std::nullopt;
    return number;
}

/// Apple's from_chars reads no fractions before macOS 26.
template <>
std::optional<double> to_number(std::string_view text) {
    std::istringstream stream{std::string(text)};
    double number = 0;
    if (!(stream >> std::noskipws >> number) || !stream.eof())
        return std::nullopt;
    return number;
}

std::optional<Point> to_point(std::string text) {
    std::erase(text, ' ');
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos)
        return std::nullopt;
    const auto col = to_number<int>(text.substr(0, comma));
    const auto row = to_number<int>(text.substr(comma + 1));
    if (!col || !row)
        return std::nullopt;
    return Point{*col, *row};
}

template <class Number>
bool is_in_range(const Option& option, const std::string& value) {
    const auto number = to_number<Number>(value);
    return number && static_cast<double>(*number) >= option.min &&
           static_cast<double>(*number) <= option.max;
}

/// What the option takes, if `value` is not that.
std::optional<std::string> unmet_need(const Option& option, const std::string& value) {
    if (option.kind == Kind::integer && !is_in_range<std::int64_t>(option, value))
        return fmt::format("a whole number from {:.0f} to {:.0f}", option.min, option.max);
    if (option.kind == Kind::number && !is_in_range<double>(option, value))
        return fmt::format("a number from {} to {}", option.min, option.max);
    if (option.kind == Kind::square && !to_point(value))
        return "COL,ROW such as 3,2";
    if (option.kind == Kind::path && value.empty())
        return "a name";
    if (option.kind == Kind::choice && std::ranges::count(option.choices, value) == 0)
        return fmt::format("one of {}", fmt::join(option.choices, ", "));
    return std::nullopt;
}

/// As is usual, the last of a repeated flag wins.
std::vector<std::string> checked_values(const Option& option, std::vector<std::string> values) {
    if (values.empty() && option.required)
        throw Error(fmt::format("{} is missing", option.name));
    if (values.empty() && !option.fallback.empty())
        return {option.fallback};
    for (const std::string& value : values)
        if (const auto need = unmet_need(option, value))
            throw Error(fmt::format("{} takes {}, not '{}'", option.name, *need, value));
    if (values.size() > 1 && !option.repeats)
        return {values.back()};
    return values;
}

void refuse_extras(const std::vector<std::string>& extras) {
    if (extras.empty())
        return;
    const std::string& word = extras.front();
    const bool is_flag = word.size() > 1 && word.starts_with('-');
    throw Error(fmt::format("{} '{}'", is_flag ? "unknown option" : "unexpected argument", word));
}

} // namespace

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) {
    std::vector<Slot> slots;
    for (const Option& option : command.options)
        slots.push_back({option.alias.empty() ? option.name : option.name + ',' + option.alias,
                         option.kind != Kind::flag, option.repeats});
    refuse_extras(fill_slots(slots, words));
    for (std::size_t i = 0; i < slots.size(); ++i)
        for (std::string& value : checked_values(command.options[i], slots[i].found))
            values_.emplace_back(command.options[i].name, std::move(value));
    for (const Option& option : command.options)
        if (has(option.name) && has(option.excludes))
            throw Error(fmt::format("give {} or {}, not both", option.excludes, option.name));
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    std::vector<std::string> found;
    for (const auto& [key, value] : values_)
        if (key == name)
            found.push_back(value);
    return found;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    return has(name) ? std::optional(all(name).front()) : std::nullopt;
}

std::optional<int> Arguments::integer(std::string_view name) const {
    return to_number<int>(text(name).value_or(""));
}

std::optional<std::int64_t> Arguments::long_integer(std::string_view name) const {
    return to_number<std::int64_t>(text(name).value_or(""));
}

std::optional<double> Arguments::number(std::string_view name) const {
    return to_number<double>(text(name).value_or(""));
}

std::optional<Point> Arguments::square(std::string_view name) const {
    return to_point(text(name).value_or(""));
}

} // namespace sokotty::cli
