// The values that commands report, and their JSON.
#pragma once
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sokotty::cli {

/// Converts from whatever a command has at hand. An empty optional is null.
struct Datum {
    std::variant<std::monostate, bool, std::int64_t, double, std::string, std::vector<std::string>>
        value;

    Datum() = default;
    Datum(std::nullopt_t /*null*/) {}
    Datum(bool truth) : value(truth) {}
    template <std::integral Integer>
    Datum(Integer number) : value(static_cast<std::int64_t>(number)) {}
    Datum(double number) : value(number) {}
    Datum(const char* text) : value(std::string(text)) {}
    Datum(std::string_view text) : value(std::string(text)) {}
    Datum(std::string text) : value(std::move(text)) {}
    Datum(std::vector<std::string> texts) : value(std::move(texts)) {}
    template <class T>
    Datum(const std::optional<T>& maybe) : Datum(maybe ? Datum(*maybe) : Datum()) {}
};

struct Field {
    std::string key;
    Datum datum;
};

using Record = std::vector<Field>;

/// One line, in pure ASCII so that no title can command the terminal that shows it.
[[nodiscard]] std::string to_json(const Record& record);

} // namespace sokotty::cli
