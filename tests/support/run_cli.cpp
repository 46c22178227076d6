#include "support/run_cli.h"

#include "cli/run.h"

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>

namespace sokotty::test {
namespace {

constexpr std::array home_variables{"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"};

void move_home_to(const std::filesystem::path& home) {
    setenv("HOME", home.c_str(), 1);
    setenv("XDG_DATA_HOME", (home / ".local/share").c_str(), 1);
    setenv("XDG_CONFIG_HOME", (home / ".config").c_str(), 1);
}

} // namespace

TemporaryHome::TemporaryHome() {
    for (const char* name : home_variables) {
        const char* value = std::getenv(name);
        previous_[name] = value == nullptr ? std::nullopt : std::optional<std::string>(value);
    }
    move_home_to(path());
}

TemporaryHome::~TemporaryHome() {
    for (const auto& [name, value] : previous_) {
        if (value)
            setenv(name.c_str(), value->c_str(), 1);
        else
            unsetenv(name.c_str());
    }
}

std::vector<JsonLine> CliResult::json() const {
    std::vector<JsonLine> lines;
    std::istringstream stream(out);
    for (std::string line; std::getline(stream, line);) {
        JsonLine& fields = lines.emplace_back();
        const auto object = nlohmann::json::parse(line);
        for (const auto& item : object.items())
            fields[item.key()] =
                item.value().is_string() ? item.value().get<std::string>() : item.value().dump();
    }
    return lines;
}

bool CliResult::refused_with(std::string_view part) const {
    return status == 2 && err.find('\n') + 1 == err.size() && err.find(part) != std::string::npos;
}

CliResult run_cli(const std::vector<std::string>& words, const std::string& input) {
    return run_cli(TemporaryHome(), words, input);
}

CliResult run_cli(const TemporaryHome& home, const std::vector<std::string>& words,
                  const std::string& input) {
    move_home_to(home.path());
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const cli::Exit status = cli::run(words, {in, out, err});
    return {static_cast<int>(status), out.str(), err.str()};
}

} // namespace sokotty::test
