#include "formats/limits.h"
#include "sources/files.h"
#include "sources/installed.h"
#include "sources/source.h"
#include "support/catch.h"
#include "support/data.h"
#include "support/errors.h"
#include "support/paths.h"

#include <algorithm>

#include <sys/stat.h>

using namespace sokotty;
using namespace sokotty::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

using Texts = std::vector<std::string>;

const std::string board = "#####\n#@$.#\n#####\n";

void put(const fs::path& path, const std::string& bytes) {
    fs::create_directories(path.parent_path());
    put_file(path, bytes);
}

template <class Titled>
Texts titles_of(const std::vector<Titled>& things) {
    Texts titles;
    for (const Titled& thing : things)
        titles.push_back(thing.title);
    return titles;
}

/// A gzip file of one stored block. Its checksum is not filled in, as libarchive reads none.
std::string gzipped(const std::string& bytes) {
    const auto low = static_cast<char>(bytes.size() % 256);
    const auto high = static_cast<char>(bytes.size() / 256);
    return "\x1F\x8B\x08\0\0\0\0\0\0\x03\x01"s + low + high + static_cast<char>(~low) +
           static_cast<char>(~high) + bytes + std::string(8, '\0');
}

} // namespace

TEST_CASE("names are ordered as a person would", "[sources]") {
    const Texts ordered{"a/z", "a.1", "A2", "a2", "a010", "a11", "a99999999999999999999x", "B"};
    Texts names(ordered.rbegin(), ordered.rend());
    std::sort(names.begin(), names.end(), natural_less);
    CHECK(names == ordered);
}

TEST_CASE("a title is made from a path or an address", "[sources]") {
    CHECK(title_from_name("levels/microban.xsb.gz") == "microban");
    CHECK(title_from_name("my/Levels vol. 2/") == "Levels vol. 2");
    CHECK(title_from_name("http://127.0.0.1/sets/yard.slc?page=a/b") == "yard");
    CHECK(title_from_name(".") == "Levels");
}

TEST_CASE("a short file in an old encoding keeps its board and its letters", "[sources]") {
    const auto title = [](const std::string& bytes) {
        return read_source(SourceFile{"in", bytes}).levels.at(0).title;
    };
    CHECK(title("; Caf\xE9\n" + board) == "Café");
    CHECK(title("; \x93Hi\x94\n" + board) == "“Hi”");
    std::string wide = "\xFF\xFE";
    for (const char sign : "; A\xF1o\n" + board)
        wide += {sign, '\0'};
    CHECK(title(wide) == "Año");
}

TEST_CASE("a named encoding comes first, then a page's own, then the library's", "[sources]") {
    const auto title = [](const std::string& bytes, const std::string& encoding = "") {
        return read_source(SourceFile{.name = "in", .bytes = bytes, .encoding = encoding})
            .levels.at(0)
            .title;
    };
    const std::string russian = "\xD3\xE7\xEA\xE8\xE9 \xEF\xF0\xE8\xF7\xE0\xEB\n" + board;
    CHECK(title(russian) == "Узкий причал");
    CHECK(title(gzipped("A\xF1o\n" + board), "windows-1252") == "Año");
    const auto page = [](const std::string& meta, const std::string& heading) {
        return "<html><META " + meta + "><h2>" + heading + "</h2><pre>" + board + "</pre>";
    };
    CHECK(title(page("charset='windows-1251'", "\xDF")) == "Я");
    CHECK(title(page("content=\"text/html; charset=ISO-8859-1\"", "It\x92s")) == "It’s");
    CHECK(title(page("charset=windows-1251", "Я")) == "Я");
    CHECK(title(page("charset=windows-1251", "\xDF"), "windows-1252") == "ß");
    CHECK(title("<SokobanLevels><Level Id='\xDF'/></SokobanLevels>", "windows-1251") == "Я");
}

TEST_CASE("any archive is read, and names in a zip are UTF-8 or code page 437", "[sources]") {
    const auto titles = [](const char* name) {
        const fs::path path = project_path() / "tests/fixtures/archives" / name;
        return titles_of(read_collections(files_at(path)).collections);
    };
    for (const char* name : {"porch.7z", "porch.tar.xz", "Porch.xsb.bz2", "porch.a"})
        CHECK(titles(name) == Texts{"Porch"});
    CHECK(titles("names.zip") == Texts{"Größe", "Мир", "Café"});
}

TEST_CASE("a folder is one collection, in natural order and with its solutions", "[sources]") {
    const TemporaryFolder folder;
    put(folder.path() / "10.xsb", "Ten\n" + board);
    put(folder.path() / "2.xsb", "Two\n" + board);
    put(folder.path() / "2.sol", "r\n");
    put(folder.path() / "3.slc", "<SokobanLevels><Level>");
    put(folder.path() / "README", "Have fun");
    put(folder.path() / ".hidden/1.xsb", board);
    put(folder.path() / "__MACOSX/1.xsb", board);
    put(folder.path() / "sub/pair.gz", gzipped("A\n" + board + "\nB\n" + board));

    const Collection set = read_source(folder.path().string());
    REQUIRE(titles_of(set.levels) == Texts{"Two", "3", "Ten", "A", "B"});
    CHECK(to_lurd(set.levels[0].recordings.at(0).moves) == "R");
    CHECK(set.levels[1].problem.ends_with("3.slc:1: the XML ends early"));

    const Findings found = read_collections(files_at(folder.path()));
    CHECK(titles_of(found.collections) == Texts{title_from_name(folder.path().string()), "pair"});
    CHECK(found.skipped.size() == 2);
}

TEST_CASE("a zip is read in memory, and a damaged archive is refused", "[sources]") {
    const std::string zip = file_contents(project_path() / "tests/fuzz/seeds/folder.zip");
    const std::vector<SourceFile> files = unpack({"in.zip", gzipped(zip)});
    REQUIRE(files.size() == 3);
    CHECK(files[1].name == "in.zip/a/1.xsb");
    CHECK(files[1].bytes == board);
    for (const std::string& bytes : {zip.substr(0, 40), gzipped(board).substr(0, 20)}) {
        const std::string message = error_from([&] {
            return read_source(SourceFile{"in", bytes});
        });
        INFO(message);
        CHECK(message.starts_with("in"));
        CHECK(message.find("cannot be unpacked") != std::string::npos);
    }
}

TEST_CASE("a file that is missing or too large is refused by name", "[sources]") {
    const TemporaryFolder folder;
    const std::string path = folder.path() / "in.sok";
    CHECK(error_from([&] { return read_source(path); }) == path + ": No such file or directory");
    put(path, board);
    fs::resize_file(path, max_file_bytes + 1);
    CHECK(error_from([&] { return read_source(path); }) ==
          path + ": too large: the limit is 32 MiB for one file");
}

TEST_CASE("replacing a file keeps its link and permissions and leaves nothing else", "[sources]") {
    const TemporaryFolder folder;
    const fs::path file = folder.path() / "file";
    put(file, "old");
    fs::permissions(file, fs::perms::owner_all);
    fs::create_symlink("file", folder.path() / "link");
    replace_file(folder.path() / "link", "new");
    CHECK(file_contents(file) == "new");
    CHECK(fs::status(file).permissions() == fs::perms::owner_all);
    CHECK_THROWS_AS(replace_file(folder.path() / "missing/file", "x"), Error);
    CHECK_THROWS_AS(replace_file(folder.path(), "x"), Error);
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("replacing a file keeps its hard links and its owner", "[sources]") {
    const TemporaryFolder folder;
    const fs::path file = folder.path() / "file";
    put(file, "old");
    const uid_t owner = geteuid() == 0 ? 65534 : geteuid(); // Only root can give a file away.
    REQUIRE(chown(file.c_str(), owner, getegid()) == 0);
    replace_file(file, "new");
    fs::create_hard_link(file, folder.path() / "twin");
    for (const std::string text : {"much longer", "short"}) {
        replace_file(file, text);
        CHECK(file_contents(folder.path() / "twin") == text);
    }
    struct stat status {};
    REQUIRE(stat(file.c_str(), &status) == 0);
    CHECK(status.st_uid == owner);
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("a level is saved in the encoding of its file, but never into an archive", "[sources]") {
    const TemporaryFolder folder;
    const std::string path = folder.path() / "in.sok";
    Level level{.title = "Café", .rows = {"#####", "#.$@#", "#####"}};
    CHECK(save_level(path, std::nullopt, level).index == 0);
    const std::string latin = "; Entrep\xF4t de la ville\n" + board;
    put(path, latin);
    CHECK_FALSE(save_level(path, std::nullopt, level).became_utf8);
    CHECK(file_contents(path).starts_with(latin));
    level.title = "倉庫";
    CHECK(save_level(path, 1, level).became_utf8);
    CHECK(titles_of(read_source(path).levels) == Texts{"Entrepôt de la ville", "倉庫"});
    put(path, "\xEF\xBB\xBF; Cut short \xE5\x80\n" + board);
    CHECK_THROWS_AS(save_level(path, 0, level), Error);
    put(path, gzipped(board));
    CHECK_THROWS_AS(save_level(path, 0, level), Error);
    CHECK(file_contents(path) == gzipped(board));
}

TEST_CASE("the levels of other packages are grouped into sets", "[sources]") {
    const TemporaryFolder root;
    CHECK(installed_sets(root.path()).empty());
    const fs::path games = root.path() / "usr/share/games";
    for (const char* name :
         {"microban01_0001", "microban01_0002", "microban02_0001", "new0001", "multiplayer0001"})
        put(games / "cavepacker/maps" / (name + ".sok"s), board);
    put(games / "cavepacker/maps/microban01_0002.sol", "r");
    put(games / "xsok/Sokoban.def",
        ";WALLS\n;LEVEL 1\n" + board + ";LEVEL 2\n;AUTHOR Ann\n" + board);

    std::vector<Collection> sets;
    for (const InstalledSet& set : installed_sets(root.path()))
        sets.push_back(read_installed(set));
    REQUIRE(titles_of(sets) == Texts{"Microban", "Microban 2", "new", "Xsok Sokoban"});
    CHECK(sets[0].levels.at(0).recordings.empty());
    CHECK(sets[0].levels.at(1).recordings.at(0).kind == Recording::Kind::solution);
    CHECK(sets[3].levels.at(1).author == "Ann");
}

TEST_CASE("every installed level can be played, and its solution solves it", "[sources]") {
    const std::vector<InstalledSet> sets = installed_sets("/");
    if (sets.empty())
        return skip("neither cavepacker-data nor xsok is installed");
    for (const InstalledSet& set : sets) {
        INFO(set.id);
        std::ptrdiff_t solved = 0;
        for (const Level& level : read_installed(set).levels) {
            CHECK(level.problem.empty());
            for (const Recording& recording : level.recordings)
                solved += recording.kind == Recording::Kind::solution ? 1 : 0;
        }
        CHECK(solved ==
              std::count_if(set.files.begin(), set.files.end(),
                            [](const std::string& file) { return file.ends_with(".sol"); }));
    }
}
