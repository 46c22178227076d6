#include "formats/write.h"
#include "store/file_set.h"
#include "store/packing.h"
#include "support/catch.h"
#include "support/saved.h"

using namespace sokotty;
using namespace sokotty::test;

namespace {

/// A file of three levels, of which the second was in play.
struct PlayedFile {
    SavedHome home;
    Store store = home.open();
    std::string path = home.path() / "yard.sok";

    PlayedFile() {
        write({corridor(1), corridor(2), corridor(3)});
        open()->keep_ready(1);
    }
    void write(std::vector<Level> levels) const {
        put_file(path, write_levels({.notes = {"Numbered: yes"}, .levels = std::move(levels)}));
    }
    std::shared_ptr<const LevelSet> open() { return file_set(path, store.texts()); }

    /// Changes one of the things that are kept of the file.
    void forge(std::size_t field, const std::string& value) {
        std::vector<std::string> fields = unpack_list(store.texts().get("excerpt").value());
        fields.at(field) = value;
        store.texts().set("excerpt", pack_list(fields));
    }
};

} // namespace

TEST_CASE("a file that is opened again gives all its levels, even once it is gone", "[store]") {
    PlayedFile file;
    const std::shared_ptr<const LevelSet> set = file.open();
    std::filesystem::remove(file.path);
    CHECK(set->name() == "yard");
    CHECK(set->starts_numbered());
    REQUIRE(set->size() == 3);
    CHECK(set->level(1).rows == corridor(2).rows);
    CHECK(set->level(2).rows == corridor(3).rows);
    CHECK(set->entries().size() == 3);
}

TEST_CASE("the level in play comes from the store only while its file is unchanged", "[store]") {
    PlayedFile file;
    file.forge(5, pack_level(room()));
    CHECK(file.open()->level(1).rows == room().rows);

    file.write({corridor(1), corridor(3), corridor(2)});
    CHECK(file.open()->level(1).rows == corridor(3).rows);
}

TEST_CASE("a file that another release counted otherwise is right from the next start", "[store]") {
    PlayedFile file;
    file.forge(3, "5");
    const std::shared_ptr<const LevelSet> set = file.open();
    CHECK_FALSE(set->level(4).problem.empty());
    CHECK(set->entries().size() == set->size());
    set->keep_ready(0);
    CHECK(file.open()->size() == 3);
}
