#include "app/editing/saving.h"
#include "core/rng.h"
#include "formats/read.h"
#include "formats/write.h"
#include "screens/editor/editor_screen.h"
#include "support/catch.h"
#include "support/golden.h"
#include "support/run_cli.h"
#include "support/saved.h"
#include "support/small_levels.h"

using namespace sokotty;
using namespace sokotty::test;

namespace {

const Rows corridor_rows{"#####", "#@$.#", "#####"};
constexpr const char* corridor_keys = "V l l l l j j W k h . h $ h @";

constexpr const char* pack =
    "My pack\r\nAuthor: A. Nonymous\r\n\r\n"
    "First\r\n#####\r\n#@$.#\r\n#####\r\nA note.\r\n\r\nSolution\r\nR\r\n\r\n"
    "Second\r\n######\r\n#@$ .#\r\n######\r\nKeep this.\r\n\r\n"
    "Solution\r\nRR\r\n\r\n"
    "Third\r\n#####\r\n#.$@#\r\n#####\r\n\r\nSolution\r\nL\r\n";

/// A game with the editor in front.
class Author : public ScriptedGame {
public:
    explicit Author(const Script& script = still(one_box_room),
                    const editing::DraftSource& source = editing::new_in_library())
        : ScriptedGame(script) {
        auto screen =
            std::make_unique<EditorScreen>(ui(), ui().store(), ui().look(), ui().game(), source);
        screen_ = screen.get();
        ui().push(std::move(screen));
        resize(script.size);
    }

    [[nodiscard]] editing::Editor& editor() { return screen_->editor(); }
    [[nodiscard]] const Level& level() { return editor().level(); }
    [[nodiscard]] const Rows& rows() { return level().rows; }

    [[nodiscard]] std::optional<ScreenPoint> cell_over(Point square) {
        for (int y = 0; y < terminal().size().height; ++y)
            for (int x = 0; x < terminal().size().width; ++x)
                if (screen_->sheet().square_at({x, y}) == square)
                    return ScreenPoint{x, y};
        return std::nullopt;
    }

    void drag(const std::vector<Point>& way, Mouse::Button button = Mouse::Button::left) {
        for (const Point& square : way)
            send(Mouse{button, &square == way.data() ? Mouse::Phase::press : Mouse::Phase::drag,
                       cell_over(square).value()});
        send(Mouse{button, Mouse::Phase::release, cell_over(way.back()).value()});
    }

private:
    EditorScreen* screen_;
};

Script at_home(const TemporaryFolder& home) {
    Script script = still(one_box_room);
    script.home = home.path();
    return script;
}

std::vector<Level> levels_of(const std::filesystem::path& file) {
    return read_levels(file_contents(file), "test").levels;
}

} // namespace

TEST_CASE("a level is drawn by keys, and the verdict follows each step", "[editor]") {
    Author author;
    CHECK(author.shows("nothing drawn yet"));
    author.keys("V l l l l j j W");
    CHECK(author.shows("no player"));
    author.keys("k h h h @");
    CHECK(author.shows("no box"));
    author.keys("l $ t");
    CHECK(author.shows("It cannot be played yet: 1 box, 0 goals."));
    author.keys("l .");
    CHECK(author.rows() == corridor_rows);
    CHECK(author.shows("ready to test"));
    check_golden("editor", author.terminal().frame);

    author.keys("k Delete");
    CHECK(author.shows("open at 3,0"));
    author.keys("u j $ h .");
    CHECK(author.shows("box at 3,1 can never"));
    author.keys("u u h h # H H");
    CHECK(author.rows() == Rows{"  #####", "###@$.#", "  #####"});
}

TEST_CASE("the mouse draws the same level in every view", "[editor]") {
    for (const char* setting : {"view ascii", "view text", "view blocks", "tile 3", "color none"}) {
        INFO(setting);
        Author author({.levels = one_box_room, .settings = {setting}});
        author.drag({{-2, -1}, {2, -1}, {2, 1}, {-2, 1}, {-2, -1}});
        author.drag({{2, 2}, {2, 3}});
        author.keys("Tab");
        author.drag({{0, 0}});
        author.keys("Tab");
        author.drag({{1, 0}});
        author.click_on(author.shows("Brush") ? "@    │" : " @  * ");
        author.drag({{-1, 0}});
        author.drag({{2, 3}, {2, 2}}, Mouse::Button::right);
        CHECK(author.rows() == corridor_rows);
        author.keys("u");
        CHECK(author.rows().size() == 5);
    }
}

TEST_CASE("the sheet stands still during a drag, and then grows", "[editor]") {
    Author author({.levels = one_box_room, .settings = {"view blocks"}});
    REQUIRE_FALSE(author.cell_over({-9, 0}));
    const std::optional<ScreenPoint> middle = author.cell_over({0, 0});
    author.send(Mouse{.point = middle.value()});
    author.send(Mouse{.phase = Mouse::Phase::drag, .point = {1, middle->y}});
    CHECK(author.cell_over({0, 0}) == middle);
    author.send(Mouse{.phase = Mouse::Phase::release, .point = {1, middle->y}});
    CHECK(author.cell_over(author.editor().cursor() + Direction::left));

    for (int step = 0; step < 90; ++step) {
        author.keys("J");
        REQUIRE(author.cell_over(author.editor().cursor()));
    }
    CHECK(author.rows().size() == 91);
    CHECK(author.shows("↑ more"));
}

TEST_CASE("rectangles are copied, cut, put, turned and mirrored", "[editor]") {
    Author author;
    author.keys(corridor_keys);
    author.keys("O");
    CHECK(author.rows() == Rows{"#####", "#.$@#", "#####"});
    author.keys("o");
    CHECK(author.rows() == Rows{"###", "#.#", "#$#", "#@#", "###"});
    author.keys("u u V");
    author.drag({{2, 1}, {4, 2}});
    CHECK(author.shows("3×2"));
    author.click_on("copy");
    author.keys("h h p");
    CHECK(author.rows() == Rows{"#####", "#@$.#", "##$.#", "  ###"});
    author.keys("V l O Esc");
    CHECK(author.rows()[2] == "##.$#");
    author.keys("V l j x");
    CHECK(author.rows() == Rows{"#####", "#@$.#", "##.", "  #"});
    author.keys("V h k #");
    CHECK(author.rows() == Rows{"#####", "#@$.#", "##.##", "  ###"});
}

TEST_CASE("undo and redo retrace any drawing, and its draft reads back", "[editor]") {
    const std::vector<std::string> keys{"h", "j", "k", "l", "H", "J", "K", "L", "#", "$", ".", "@",
                                        "*", "+", "-", "V", "W", "y", "x", "p", "o", "O", "1", "2"};
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        INFO("seed " << seed);
        Rng rng(seed);
        Author author;
        std::vector<editing::Draft> stages{author.editor().draft()};
        for (int count = 0; count < 150; ++count) {
            const unsigned before = author.editor().revision();
            author.keys(keys[rng.below(keys.size())]);
            if (author.editor().revision() != before)
                stages.push_back(author.editor().draft());
            REQUIRE(editing::unpack_draft(pack_draft(stages.back())) == stages.back());
        }
        for (std::size_t stage = stages.size() - 1; stage-- > 0;) {
            author.keys("u");
            REQUIRE(author.editor().draft() == stages[stage]);
        }
        for (std::size_t stage = 1; stage < stages.size(); ++stage) {
            author.keys("r");
            REQUIRE(author.editor().draft() == stages[stage]);
        }
    }
}

TEST_CASE("test play keeps the solution, and leaves the player's progress alone", "[editor]") {
    Author author;
    author.keys(corridor_keys);
    author.keys("t Right");
    CHECK(author.shows("Solved"));
    author.keys("Esc");
    CHECK(author.shows("✓ solvable"));
    CHECK(author.ui().store().progress().played_levels().empty());
    author.keys("t");
    CHECK(author.shows("Moves 0"));
    author.keys("Esc o");
    CHECK(to_lurd(author.editor().solution().value()) == "D");
    author.keys("j #");
    CHECK(author.level().recordings.empty());
}

TEST_CASE("the solver's answer holds for the board that was asked about", "[editor]") {
    Author author;
    author.paste(one_box_room);
    author.keys("c");
    author.wait_for("It can be solved in 6 moves and 4 pushes.");
    author.keys("T End");
    CHECK(author.shows("Solved"));
    author.keys("Esc n");

    author.paste("#######\n#  . .#\n#  $  #\n## #$ #\n#  #@ #\n#######\n");
    REQUIRE(author.shows("ready to test"));
    author.keys("c");
    author.wait_until([&] { return !author.shows("Esc stop"); });
    CHECK(author.shows("has proved that it has no solution"));
    author.keys("j j j l l l");
    CHECK(author.shows("no solution"));
    author.keys("-");
    CHECK_FALSE(author.shows("no solution"));
}

TEST_CASE("saving changes one level of a file and no other byte", "[editor]") {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "pack.sok";
    put_file(file, pack);
    Author author(still(one_box_room), editing::source_in_file(file, 0));
    author.keys("PgDn j j #");
    CHECK(author.shows("pack.sok, level 2 · Second"));
    author.command("w");
    std::string expected = pack;
    expected.insert(expected.find("Keep this."), " #\r\n");
    CHECK(file_contents(file) == expected);

    author.keys("k k l l . l - Ctrl+S");
    CHECK(levels_of(file)[1].rows[1] == "#@$. #");
    CHECK(levels_of(file)[1].notes == std::vector<std::string>{"Keep this."});
    CHECK(levels_of(file)[1].recordings.empty());
    CHECK(file_contents(file).starts_with(expected.substr(0, expected.find("Second"))));
    CHECK(file_contents(file).ends_with(expected.substr(expected.find("Third"))));

    author.keys("n");
    author.keys(corridor_keys);
    author.keys("Ctrl+S P");
    CHECK(author.shows("4/4"));
    CHECK(author.ui().game().level().rows == corridor_rows);
}

TEST_CASE("a save never writes over another's change, and a failed one loses nothing", "[editor]") {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "pack.sok";
    put_file(file, pack);
    Author author(still(one_box_room), editing::source_in_file(file, 1));
    std::string theirs = pack;
    theirs.insert(theirs.find("Keep this."), "Their note.\r\n");
    put_file(file, theirs);
    author.keys("O Ctrl+S n");
    CHECK(file_contents(file) == theirs);
    author.command("w " + (folder.path() / "missing" / "new.sok").string());
    CHECK(author.editor().is_unsaved());
    author.keys("Ctrl+S y");
    CHECK(file_contents(file).starts_with(theirs));
    CHECK(levels_of(file).at(3).rows[1] == "#. $@#");
}

TEST_CASE("numbers, title and author are saved, and the numbers are played", "[editor]") {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "new.sok";
    Author author;
    author.paste("#######\n#.$@$.#\n#######\n");
    author.keys("j l 1");
    CHECK(author.shows("number 1: 0 boxes, 1 goal"));
    author.keys("l 1 l 1");
    CHECK(author.shows("There is no box or goal here"));
    author.keys("l V l");
    author.command("number 12");
    author.keys("i");
    author.type(" Two ways\t");
    author.keys("Enter M e Enter");
    author.command("w " + file);
    const Level saved = levels_of(file).at(0);
    CHECK(saved.numbering == Numbering{{1, 12}, {1, 12}});
    CHECK(saved.title.starts_with("Two ways"));
    CHECK(saved.author == "Me");
    author.keys("P");
    CHECK(author.ui().game().record().mode().numbered);
}

TEST_CASE("E edits a copy of a bundled level, and a level of My levels in place", "[editor]") {
    ScriptedGame game({.settings = {"view text", "animation off"}});
    const Rows original = game.ui().game().level().rows;
    game.keys("E");
    CHECK(game.shows("copy of Tutorial, level 1"));
    game.keys("o Ctrl+S P");
    CHECK(game.shows("My levels 1/1"));
    CHECK(game.ui().game().level().rows != original);
    game.keys("E o o o Ctrl+S q");
    CHECK(game.shows("My levels 1/1"));
    CHECK(game.ui().game().level().rows == original);
}

TEST_CASE("the browser opens the editor, and shows what was saved", "[editor]") {
    ScriptedGame game({.settings = {"view text", "animation off"}});
    game.keys("b Right E");
    CHECK(game.shows("copy of Tutorial, level 2"));
    game.keys("Ctrl+S q Tab End");
    CHECK(game.shows("▸My levels"));
    game.keys("E i Ctrl+U Z e d Enter Enter Ctrl+S q");
    CHECK(game.shows("Zed"));
    game.keys("E P");
    CHECK(game.shows("My levels 1/1 · Zed"));
    CHECK(game.ui().is_alone());
}

TEST_CASE("a draft is on disk as soon as it is on the screen", "[editor]") {
    const TemporaryFolder home;
    Author first(at_home(home));
    first.keys(corridor_keys);
    first.keys("l 3");

    Author second(at_home(home));
    CHECK(second.shows("This is your unsaved draft."));
    CHECK(second.level() == first.level());
    second.keys("@ h h h #");
    first.keys("0 n D");
    CHECK(first.shows("2 levels"));
    first.keys("Down Delete y Enter");
    CHECK(first.rows() == corridor_rows);
    first.keys("Ctrl+S D");
    CHECK(first.shows("There are no drafts"));
}

TEST_CASE("a solution found just before quitting is kept with the draft", "[editor]") {
    const TemporaryFolder home;
    {
        Author author(at_home(home));
        author.keys(corridor_keys);
        author.keys("t Right Ctrl+C");
    }
    Author author(at_home(home));
    CHECK(author.shows("✓ solvable"));
    author.command("revert");
    CHECK(author.rows().empty());
    author.keys("u");
    CHECK(author.shows("✓ solvable"));
}

TEST_CASE("without the file action the editor neither writes nor lists files", "[editor]") {
    const TemporaryFolder folder;
    put_file(folder.path() / "private.sok", pack);
    Script script = still(one_box_room);
    script.permit = [](const ActionGroup& group, const Action& /*action*/) {
        return group.name != "level-files";
    };
    Author author(script);
    author.keys(corridor_keys);
    CHECK(author.ui()
              .keymap()
              .complete(author.ui().front(), "w " + folder.path().string() + "/")
              .empty());
    author.command("w " + (folder.path() / "private.sok").string());
    CHECK(file_contents(folder.path() / "private.sok") == pack);
    author.command("w");
    CHECK(author.shows("Saved as My levels, level 1."));
}

TEST_CASE("saving says what the file's format cannot hold", "[editor]") {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "pack.slc";
    const Collection levels = read_levels(pack, "test");
    put_file(file, write_levels(levels, Format::slc));
    Author author(still(one_box_room), editing::source_in_file(file, 0));
    REQUIRE(author.editor().add_solution(levels.levels.at(0).recordings.at(0).moves));
    author.keys("Ctrl+S");
    CHECK(author.shows("Saved as pack.slc, level 1. That format cannot hold its solution."));
    author.keys("l 1 l 1 Ctrl+S");
    CHECK(author.shows(" pack.slc: this format cannot hold numbered boxes; save as SOK"));
}

TEST_CASE("edit refuses what it could not save to", "[editor]") {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "pack.sok";
    put_file(file, pack);
    CHECK(run_cli({"edit", file, "--level", "5"}).refused_with("there is no level 5; it has 3"));
    CHECK(run_cli({"edit", folder.path()}).refused_with("not a plain file"));
    CHECK(run_cli({"edit", "--level", "2"}).refused_with("needs a FILE"));
}

TEST_CASE("a gap is named where the wall is broken, not in the yard before it", "[editor]") {
    const Rows rows{"##   ##", "### ###", "#@$  .#", "#######"};
    CHECK(editing::assess(rows, {}).faults == std::vector<std::string>{"open at 3,1"});
}

TEST_CASE("a solution that ignores the numbers is kept, but proves nothing", "[editor]") {
    Author author;
    author.paste("#######\n#.$@$.#\n#######\nboxorder: 1 2\ngoalorder: 2 1\n\nSolution\nLrR\n");
    author.keys("o");
    REQUIRE(author.level().recordings.size() == 1);
    CHECK_FALSE(author.editor().best());
}

TEST_CASE("without colour, the cursor and the rectangle do not look like wall", "[editor]") {
    Author author({.levels = one_box_room, .settings = {"color none"}});
    author.keys("V l");
    CHECK(author.shows("::‹›"));
}

TEST_CASE("on a full disk nothing is called saved, and saving again adds one level", "[editor]") {
    Author author;
    author.keys(corridor_keys);
    std::string after_save;
    std::string after_new;
    {
        const FileSizeLimit full(0);
        author.command("w");
        after_save = author.text();
        author.keys("i x Enter Enter n");
        after_new = author.text();
    }
    CHECK(after_save.find("Not sav") != std::string::npos);
    CHECK(after_save.find("Saved") == std::string::npos);
    CHECK(after_new.find("Not saved") != std::string::npos);
    author.keys("D Enter");
    author.command("w");
    CHECK(author.ui().store().library().named("own")->size() == 1);
    CHECK(author.ui().store().problem() == std::nullopt);
}

TEST_CASE("a file that must become UTF-8 is said to", "[editor]") {
    const TemporaryFolder folder;
    const std::string path = folder.path() / "old.sok";
    put_file(path, "; Entrep\xF4t de la ville\n#####\n#@$.#\n#####\n");
    Author author(still(one_box_room), editing::source_in_file(path, 0));
    author.editor().set_caption({.title = "倉庫"});
    author.command("w");
    CHECK(author.shows("UTF-8 now"));
}
