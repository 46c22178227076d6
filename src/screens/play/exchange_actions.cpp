#include "app/common/typed_path.h"
#include "core/error.h"
#include "core/words.h"
#include "formats/move_text.h"
#include "formats/paste.h"
#include "formats/write.h"
#include "screens/kit/copying.h"
#include "screens/play/play_actions.h"
#include "screens/play/play_screen.h"
#include "store/skins/picture_names.h"

#include <fmt/format.h>

namespace sokotty::inline screens::inline play {
namespace {

void copy(PlayScreen& screen, std::string_view what) {
    const Game& game = screen.game();
    const History& history = game.history();
    if (what == "moves") {
        if (history.depth() == 0)
            throw Error("There are no moves to copy yet.");
        return copy_moves(screen.ui(), history.moves());
    }
    if (what == "level")
        return copy_level(screen.ui(), game.level());
    if (what == "result") {
        if (!screen.result())
            throw Error("There is no result to share until the level is solved.");
        return screen.ui().copy(screen.result()->line_to_share, "the result");
    }
    if (what != "position")
        throw Error("Type :copy moves, :copy level, :copy position or :copy result");
    const Plan plan = game.position().plan();
    const Level standing{
        .title = game.level().title, .rows = to_rows(plan), .numbering = numbering_of(plan)};
    screen.ui().copy(write_level(standing), "the position");
}

std::vector<std::string> complete_copy(std::string_view typed) {
    return starting_with({"moves", "level", "position", "result"}, typed);
}

void play_text(PlayScreen& screen, std::string_view text) {
    screen.game().play_pasted(read_moves(text));
}

void open_pasted(PlayScreen& screen, const Collection& collection) {
    if (screen.is_test())
        throw Error("Only moves can be pasted during a test. Esc returns to the editor.");
    Library& library = screen.store().library();
    std::vector<std::size_t> places;
    for (const Level& level : collection.levels)
        if (level.problem.empty())
            places.push_back(library.paste(level));
    if (places.empty())
        throw Error("The pasted level cannot be played: " + collection.levels.front().problem);
    screen.game().open({library.named(Library::pasted_id), places.front()});
    const std::size_t bad = collection.levels.size() - places.size();
    screen.ui().say_saved(fmt::format("Kept {} in Pasted{}.", counted(places.size(), "level"),
                                      bad > 0 ? fmt::format("; {} cannot be played", bad) : ""));
}

} // namespace

void take_pasted(PlayScreen& screen, std::string_view text) {
    // A file that is dropped on a terminal arrives as its path.
    if (const std::string path = typed_path(text, {});
        path.find('\n') == std::string::npos && names_picture(path))
        return screen.ui().run("skin " + path);
    const Pasted pasted = read_pasted(text);
    if (const Moves* moves = std::get_if<Moves>(&pasted))
        screen.game().play_pasted(*moves);
    else
        open_pasted(screen, std::get<Collection>(pasted));
}

const ActionGroup& exchange_actions() {
    static const ActionGroup group{
        "exchange",
        "Copy and paste",
        {{"copy",
          "",
          "Copy the moves (y), level (Y) or result (%)",
          call<copy>,
          "moves|level|position|result",
          completing<complete_copy>,
          {{"moves", "y"}, {"level", "Y"}, {"result", "%"}}},
         {"play", "", "Play moves, such as 3(rRul)", call<play_text>, "MOVES"}},
        {{"paste", "Open a level or a skin's file, or play moves"}}};
    return group;
}

} // namespace sokotty::inline screens::inline play
