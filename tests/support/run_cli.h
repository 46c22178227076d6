// Runs the command line in this process, with a home folder of its own.
#pragma once
#include "support/data.h"

namespace sokotty::test {

/// While one lives, HOME and the XDG variables point into an empty folder.
class TemporaryHome {
public:
    TemporaryHome();
    TemporaryHome(const TemporaryHome&) = delete;
    TemporaryHome& operator=(const TemporaryHome&) = delete;
    ~TemporaryHome();

    [[nodiscard]] const std::filesystem::path& path() const { return folder_.path(); }

private:
    TemporaryFolder folder_;
    std::map<std::string, std::optional<std::string>> previous_;
};

/// The keys of one line of --json. A string is given bare; anything else as JSON, such as "null",
/// "true", "12" or "[\"a\"]".
using JsonLine = std::map<std::string, std::string>;

struct CliResult {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] std::vector<JsonLine> json() const;

    /// Status 2, and one line on standard error that holds `part`.
    [[nodiscard]] bool refused_with(std::string_view part) const;
};

/// Runs in a new, empty home.
[[nodiscard]] CliResult run_cli(const std::vector<std::string>& words,
                                const std::string& input = {});

/// Runs in `home`, where an earlier command may have stored something.
[[nodiscard]] CliResult run_cli(const TemporaryHome& home, const std::vector<std::string>& words,
                                const std::string& input = {});

} // namespace sokotty::test
