#include "support/golden.h"

#include "support/catch.h"
#include "support/data.h"
#include "support/paths.h"

#include <algorithm>
#include <cstdlib>
#include <fmt/format.h>

namespace sokotty::test {
namespace {

std::string described(const CellBuffer& screen) {
    std::string glyphs;
    std::string letters;
    std::string legend;
    std::vector<Style> styles{Style{}};
    for (int y = 0; y < screen.size().height; ++y) {
        glyphs += screen.line_text(y) + '\n';
        for (int x = 0; x < screen.size().width; ++x) {
            const Style style = screen.at({x, y}).style;
            const auto place = std::ranges::find(styles, style) - styles.begin();
            const char letter = place == 0 ? '.' : static_cast<char>('a' + (place - 1) % 26);
            letters += letter;
            if (static_cast<std::size_t>(place) < styles.size())
                continue;
            styles.push_back(style);
            legend +=
                fmt::format("{}: {} on {}{}{}{}\n", letter, style.foreground.code(),
                            style.background.code(), style.bold ? " bold" : "",
                            style.reverse ? " reverse" : "", style.underline ? " underline" : "");
        }
        letters += '\n';
    }
    return glyphs + '\n' + letters + '\n' + legend;
}

} // namespace

void check_golden(const std::string& name, const CellBuffer& screen) {
    const std::filesystem::path file = project_path() / "tests/fixtures/screens" / (name + ".txt");
    if (std::getenv("SOKOTTY_WRITE_GOLDEN") != nullptr)
        put_file(file, described(screen));
    INFO(file);
    CHECK(described(screen) == file_contents(file));
}

} // namespace sokotty::test
