// Real levels and skins by other authors, found through the variable SOKOTTY_TEST_DATA.
#pragma once
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sokotty::test {

/// The path of `name` in the test data. Without the data it prints the line that marks the test
/// as skipped and gives nothing; the test then returns.
[[nodiscard]] std::optional<std::filesystem::path> test_data(const std::string& name);

/// Marks the running test as skipped; the test then returns.
void skip(const std::string& reason);

[[nodiscard]] std::string file_contents(const std::filesystem::path& path);
void put_file(const std::filesystem::path& path, std::string_view contents);

/// The rows of a tab-separated file, each keyed by the names in the first line.
using TsvRow = std::map<std::string, std::string>;
[[nodiscard]] std::vector<TsvRow> read_tsv(const std::filesystem::path& path);

/// An empty folder that is removed with its contents.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace sokotty::test
