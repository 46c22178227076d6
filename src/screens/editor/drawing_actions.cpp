// The actions that change squares.
#include "core/error.h"
#include "screens/editor/editor_actions.h"
#include "screens/editor/editor_screen.h"
#include "screens/kit/copying.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sokotty::inline screens::inline editor {
namespace {

using editing::Editor;
using editing::NumberTarget;

/// The last that tag_character() can show.
constexpr int highest_number = 35;

void move(EditorScreen& screen, Direction direction) {
    screen.editor().move_cursor(screen.editor().cursor() + direction);
}

void stroke(EditorScreen& screen, Direction direction) {
    if (screen.editor().selection())
        return move(screen, direction);
    screen.editor().stroke_to(screen.editor().cursor() + direction, screen.paint(), false);
}

void paint(EditorScreen& screen) {
    screen.editor().paint(screen.paint());
}

std::vector<std::string> complete_brush(std::string_view typed) {
    std::vector<std::string> names;
    for (const Brush& brush : brushes)
        names.emplace_back(brush.name);
    return starting_with(std::move(names), typed);
}

std::size_t brush_named(std::string_view name) {
    for (std::size_t place = 0; place < brushes.size(); ++place)
        if (brushes.at(place).name == name)
            return place;
    throw Error(fmt::format("Choose from {}.", fmt::join(complete_brush(""), ", ")));
}

void choose_brush(EditorScreen& screen, std::string_view name) {
    const std::size_t step = name == "previous" ? brushes.size() - 1 : 1;
    screen.choose_brush(name.empty() || name == "previous"
                            ? (screen.brush() + step) % brushes.size()
                            : brush_named(name));
}

void draw(EditorScreen& screen, std::string_view name) {
    screen.choose_brush(brush_named(name));
    paint(screen);
}

std::vector<Preset> brush_keys() {
    std::vector<Preset> presets;
    for (const Brush& brush : brushes)
        presets.push_back({brush.name, brush.keys});
    return presets;
}

void number(EditorScreen& screen, std::string_view argument) {
    const auto [digits, which] = split_word(argument);
    const auto tag = static_cast<Tag>(number_in(digits, 0, highest_number));
    if (!which.empty() && which != "box" && which != "goal")
        throw Error("Type :number 3, :number 3 box or :number 3 goal");
    const NumberTarget one = which == "box" ? NumberTarget::box : NumberTarget::goal;
    if (screen.editor().number(tag, which.empty() ? NumberTarget::both : one) == 0)
        throw Error(
            fmt::format("There is no {} here to number.", which.empty() ? "box or goal" : which));
}

void undo(EditorScreen& screen) {
    if (!screen.editor().undo())
        screen.ui().say("There is nothing to undo.");
}

void redo(EditorScreen& screen) {
    if (!screen.editor().redo())
        screen.ui().say("There is nothing to redo.");
}

void centre(EditorScreen& screen) {
    screen.sheet().refit();
}

void select(EditorScreen& screen) {
    if (screen.editor().selection())
        screen.editor().end_selection();
    else
        screen.editor().begin_selection();
}

void room(EditorScreen& screen) {
    if (!screen.editor().selection())
        throw Refusal(
            screen.ui().with_keys("First select the room: {select}, then arrows or a drag."));
    screen.editor().wall_in();
}

void hold(EditorScreen& screen, Plan plan) {
    screen.ui().say(fmt::format("{}×{} held. ", plan.width(), plan.height()) +
                    screen.ui().with_keys("{put} puts its top left at the cursor."));
    screen.clipboard() = std::move(plan);
}

void copy(EditorScreen& screen, std::string_view what) {
    if (what == "rectangle")
        return hold(screen, screen.editor().copy());
    if (what != "level")
        throw Error("Type :copy rectangle or :copy level");
    const Level& level = screen.editor().level();
    if (level.rows.empty())
        throw Error("There is nothing to copy yet.");
    copy_level(screen.ui(), level);
}

std::vector<std::string> complete_copy(std::string_view typed) {
    return starting_with({"rectangle", "level"}, typed);
}

void cut(EditorScreen& screen) {
    hold(screen, screen.editor().cut());
}

void put(EditorScreen& screen) {
    if (screen.clipboard().extent().area() == 0)
        throw Refusal(screen.ui().with_keys(
            "Nothing is held yet. {select} selects, and {copy rectangle} copies."));
    screen.editor().put(screen.clipboard());
}

void turn(EditorScreen& screen, int quarter_turns, bool mirrored) {
    screen.editor().turn({quarter_turns, mirrored});
    if (!screen.editor().selection())
        screen.sheet().refit();
}

} // namespace

const ActionGroup& drawing_actions() {
    static const ActionGroup group{
        "drawing",
        "Editor: drawing",
        {{"left", "Left h a", "Move the cursor left", call<move, Direction::left>},
         {"right", "Right l d", "Move the cursor right", call<move, Direction::right>},
         {"up", "Up k w", "Move the cursor up", call<move, Direction::up>},
         {"down", "Down j s", "Move the cursor down", call<move, Direction::down>},
         {"draw", "", "Put # $ . @ * +, floor (-) or outside (Delete)", call<draw>, "PIECE",
          completing<complete_brush>, brush_keys()},
         {"brush",
          "Tab",
          "Next brush; with Shift, the one before",
          call<choose_brush>,
          "[PIECE]",
          completing<complete_brush>,
          {{"previous", "Shift+Tab"}}},
         {"paint", "Enter f", "Paint the square, or fill the rectangle", call<paint>},
         {"paint-left", "Shift+Left H", "Paint leftwards", call<stroke, Direction::left>},
         {"paint-right", "Shift+Right L", "Paint rightwards", call<stroke, Direction::right>},
         {"paint-up", "Shift+Up K", "Paint upwards", call<stroke, Direction::up>},
         {"paint-down", "Shift+Down J", "Paint downwards", call<stroke, Direction::down>},
         {.name = "number",
          .help = "Number a box or goal; 0 takes it off",
          .run = call<number>,
          .parameters = "N [box|goal]",
          // clang-format off
          .presets = {{"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}, {"5", "5"},
                      {"6", "6"}, {"7", "7"}, {"8", "8"}, {"9", "9"}, {"0", "0"}}},
         // clang-format on
         {"undo", "u Backspace", "Take back a change", call<undo>},
         {"redo", "r", "Make it again", call<redo>},
         {"centre", "z", "Fit the view to the level again", call<centre>}},
        {{"drag", "Paint with the brush"},
         {"right drag", "Erase"},
         {"middle drag", "Pan a large level"},
         {"wheel", "Up undoes, down redoes"}}};
    return group;
}

const ActionGroup& rectangle_actions() {
    static const ActionGroup group{
        "rectangles",
        "Editor: rectangles",
        {{"select", "V", "Begin a rectangle; arrows or a drag size it", call<select>},
         {"room", "W", "Make it a room: walls round, floor inside", call<room>},
         {"copy",
          "",
          "Copy it (y), or the level as text (Y)",
          call<copy>,
          "rectangle|level",
          completing<complete_copy>,
          {{"rectangle", "y"}, {"level", "Y"}}},
         {"cut", "x", "Cut it out", call<cut>},
         {"put", "p", "Put what was copied or cut at the cursor", call<put>},
         {"rotate", "o", "Turn it, or the whole level, clockwise", call<turn, 1, false>},
         {"mirror", "O", "Mirror it, or the whole level", call<turn, 0, true>}},
        {{"paste", "Put a board at the cursor, or add a solution"}}};
    return group;
}

} // namespace sokotty::inline screens::inline editor
