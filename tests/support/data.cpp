#include "support/data.h"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

namespace sokotty::test {
namespace {

std::vector<std::string> split_at_tabs(const std::string& line) {
    std::vector<std::string> fields;
    std::istringstream stream(line);
    for (std::string field; std::getline(stream, field, '\t');)
        fields.push_back(field);
    return fields;
}

} // namespace

std::optional<std::filesystem::path> test_data(const std::string& name) {
    const char* root = std::getenv("SOKOTTY_TEST_DATA");
    if (root != nullptr && *root != '\0')
        return std::filesystem::path(root) / name;
    skip("set SOKOTTY_TEST_DATA to the folder that holds " + name);
    return std::nullopt;
}

void skip(const std::string& reason) {
    std::cout << "SKIPPED: " << reason << '\n';
}

std::string file_contents(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot read " + path.string());
    std::ostringstream contents;
    contents << file.rdbuf();
    return contents.str();
}

void put_file(const std::filesystem::path& path, std::string_view contents) {
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path, std::ios::binary) << contents))
        throw std::runtime_error("cannot write " + path.string());
}

std::vector<TsvRow> read_tsv(const std::filesystem::path& path) {
    std::istringstream lines(file_contents(path));
    std::string line;
    std::getline(lines, line);
    const std::vector<std::string> names = split_at_tabs(line);
    std::vector<TsvRow> rows;
    while (std::getline(lines, line)) {
        std::vector<std::string> fields = split_at_tabs(line);
        fields.resize(names.size());
        TsvRow& row = rows.emplace_back();
        for (std::size_t i = 0; i < names.size(); ++i)
            row[names[i]] = fields[i];
    }
    return rows;
}

TemporaryFolder::TemporaryFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "sokotty-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr)
        throw std::runtime_error("cannot make a temporary folder");
    path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace sokotty::test
