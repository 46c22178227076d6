#include "skin/image_file.h"
#include "support/catch.h"
#include "support/run_cli.h"
#include "support/skins.h"

#include <algorithm>

using namespace sokotty;
using test::CliResult;
using test::color_at;
using test::run_cli;

namespace {

const char* const corridor_level = "#####\n#@$.#\n#####\n";

class Files {
public:
    [[nodiscard]] std::string path(const std::string& name = {}) const {
        return (folder_.path() / name).string();
    }
    [[nodiscard]] std::string add(const std::string& name, const Image& image) const {
        test::put_file(path(name), encode_png(image));
        return path(name);
    }
    [[nodiscard]] Image image(const std::string& name) const {
        return decode_image(name, test::file_contents(path(name)));
    }

private:
    test::TemporaryFolder folder_;
};

bool holds(const CliResult& result, std::string_view part) {
    return result.out.find(part) != std::string::npos;
}

auto lines_of(const CliResult& result) {
    return std::count(result.out.begin(), result.out.end(), '\n');
}

} // namespace

TEST_CASE("show prints the standard characters after the moves", "[show]") {
    CHECK(run_cli({"show", "-", "--view", "ascii"}, corridor_level).out == corridor_level);
    CHECK(run_cli({"show", "-", "--view", "ascii", "--moves", "R"}, corridor_level).out ==
          "#####\n# @*#\n#####\n");
    CHECK(run_cli({"show", "-", "--moves", "RR"}, corridor_level).refused_with("level 1"));
}

TEST_CASE("show sends colour down a pipe only when asked", "[show]") {
    CHECK_FALSE(holds(run_cli({"show", "-"}, corridor_level), "\x1b"));
    CHECK(
        holds(run_cli({"show", "-", "--view", "text", "--color", "256"}, corridor_level), "\x1b["));
    const CliResult blocks =
        run_cli({"show", "-", "--tile", "4", "--color", "truecolor"}, corridor_level);
    CHECK(holds(blocks, "48;2;"));
    CHECK(lines_of(blocks) == 6);
    CHECK_FALSE(
        holds(run_cli({"show", "-", "--tile", "4", "--color", "256"}, corridor_level), "8;2;"));
}

TEST_CASE("show writes a PNG of exactly the board's tiles", "[show]") {
    const Files files;
    const std::string skin = files.add("flat.png", test::flat_tiles({4, 8}, 12));
    REQUIRE(run_cli({"show", "-", "--skin", skin, "--tile", "3", "--no-enhance", "--png",
                     files.path("out.png")},
                    corridor_level)
                .status == 0);
    const Image picture = files.image("out.png");
    REQUIRE(picture.extent() == Extent{15, 9});
    CHECK(picture[{7, 4}].color == color_at(standard_place(Role::box)));
}

TEST_CASE("show refuses a picture past the limit, and a skin that is none", "[show]") {
    const Files files;
    const std::string wall(400, '#');
    const std::string hall = wall + "\n#@$." + wall.substr(4) + "\n" + wall + "\n";
    CHECK(run_cli({"show", "-", "--tile", "256", "--png", files.path("out.png")}, hall)
              .refused_with("smaller --tile"));
    const std::string photo = files.add("photo.png", Image({301, 77}, opaque({})));
    CHECK(run_cli({"show", "-", "--skin", photo}, corridor_level)
              .refused_with("photo.png: not a skin: 301x77"));
}

TEST_CASE("skin info tells the layout, and obeys an override", "[skin-commands]") {
    const Files files;
    const std::string skin = files.add("wide.png", test::flat_tiles({8, 8}, 21));
    const test::JsonLine guessed = run_cli({"skin", "info", skin, "--json"}).json().at(0);
    CHECK(guessed.at("layout") == "relative");
    CHECK(guessed.at("tile_width") == "42");
    CHECK(guessed.at("resizable") == "true");
    const test::JsonLine told =
        run_cli({"skin", "info", skin, "--columns", "8", "--json"}).json().at(0);
    CHECK(told.at("rows") == "8");
    CHECK(told.at("frames") == "8");
    CHECK(told.at("resizable") == "false");
}

TEST_CASE("a damaged companion is named when its skin is loaded", "[skin-commands]") {
    const Files files;
    const std::string skin = files.add("mine.png", test::flat_tiles({4, 8}, 16));
    static_cast<void>(files.add("mine@4.png", test::flat_tiles({4, 8}, 5)));
    CHECK(run_cli({"skin", "export", skin, "-o", files.path("out.png")})
              .refused_with("mine@4.png: a companion"));
}

TEST_CASE("skin export writes a 4x8 sheet of the given size", "[skin-commands]") {
    const Files files;
    const std::string skin = files.add("turning.png", test::flat_tiles({4, 6}, 12));
    const CliResult result =
        run_cli({"skin", "export", skin, "--tile", "20", "-o", files.path("out.png")});
    CHECK(result.status == 0);
    CHECK(result.err == "sokotty: the 4x8 layout leaves out the player's directions\n");
    CHECK(files.image("out.png").extent() == Extent{80, 160});
}

TEST_CASE("a previewed skin fits the room that it is given", "[skin-commands]") {
    const CliResult result =
        run_cli({"skin", "preview", "timber", "--width", "40", "--height", "14"});
    CHECK(result.out.starts_with("timber  4x8, "));
    CHECK(lines_of(result) == 13);
    CHECK_FALSE(holds(result, "\x1b"));
    CHECK(holds(run_cli({"skin", "preview", "timber", "--color", "truecolor"}), "48;2;"));
}

TEST_CASE("a contact sheet labels every file, and says why one is no skin", "[skin-commands]") {
    const Files files;
    static_cast<void>(files.add("a\x1b[2Jb.png", test::flat_tiles({4, 8}, 12)));
    const std::string photo = files.add("photo.png", Image({301, 77}, opaque({})));
    const CliResult result = run_cli({"skin", "preview", files.path()});
    CHECK(result.status == 0);
    CHECK(holds(result, "[2Jb  4x8, 12 px"));
    CHECK(holds(result, "photo\n"));
    CHECK(holds(result, "! not a skin: 301x77"));
    CHECK_FALSE(holds(result, "\x1b"));
    CHECK(run_cli({"skin", "preview", photo}).refused_with("not a skin"));
}
