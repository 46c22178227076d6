#include "screens/common/look_actions.h"

#include "app/skins/skin_slots.h"
#include "core/error.h"
#include "screens/kit/board_pane.h"
#include "screens/kit/paths.h"
#include "screens/kit/ui.h"

#include <algorithm>
#include <fmt/format.h>

namespace sokotty::inline screens::inline common {
namespace {

Look& look_of(Screen& screen) {
    return screen.board()->look();
}

Scale shown_scale(Screen& screen) {
    screen.ui().lay_out();
    return screen.board()->layout().scale;
}

void say_look(Screen& screen) {
    screen.ui().say(look_of(screen).caption(shown_scale(screen)));
}

void require_skin(Screen& screen) {
    if (shown_scale(screen).shows_skin())
        return;
    if (!can_show(View::blocks, look_of(screen).abilities()))
        throw Error("That is for skins, which need colour and UTF-8. Try sokotty doctor.");
    throw Refusal(screen.ui().with_keys("That is for skins, which {view} switches to."));
}

void next_view(Screen& screen, std::string_view name) {
    Ui& ui = screen.ui();
    if (!name.empty()) {
        look_of(screen).settings().choose(Setting::view, name);
        return say_look(screen);
    }
    View view = shown_scale(screen).view;
    do
        view = view == View::ascii ? View::pixels : static_cast<View>(static_cast<int>(view) - 1);
    while (!can_show(view, look_of(screen).abilities()));
    // Going once round must not leave the view fixed, or large levels would scroll for no reason.
    look_of(screen).settings().choose(Setting::view, "auto");
    const Layout& layout = screen.board()->layout();
    const Scale automatic =
        look_of(screen).scale_for(layout.board, {layout.window.width, layout.window.height});
    if (automatic.view != view)
        look_of(screen).settings().choose(Setting::view, name_of(view));
    ui.say(fmt::format("View: {}", name_of(view)));
}

std::vector<std::string> complete_view(std::string_view typed) {
    return starting_with({"auto", "ascii", "text", "blocks", "pixels"}, typed);
}

void say_skin(Screen& screen) {
    Ui& ui = screen.ui();
    const bool is_seen = shown_scale(screen).shows_skin();
    ui.say("Skin: " + look_of(screen).skin_entry().name +
           (is_seen ? "" : ui.with_keys(". To see it in full, press {view}.")));
}

void step_skin(Screen& screen, int step) {
    Look& look = look_of(screen);
    const std::vector<SkinEntry> skins = look_of(screen).skins().list();
    const std::size_t count = skins.size();
    auto place =
        static_cast<std::size_t>(std::ranges::find(skins, look.skin_entry()) - skins.begin());
    if (place == count && step > 0)
        place = count - 1;
    for (std::size_t tried = 1;; ++tried) {
        place = (place + (step > 0 ? 1 : count - 1)) % count;
        try {
            look.use_skin(skins[place]);
            return say_skin(screen);
        } catch (const Error&) { // One bad file must not bar the way to those after it.
            if (tried == count)
                throw;
        }
    }
}

void use_skin(Screen& screen, std::string_view name) {
    const SkinLibrary& library = look_of(screen).skins();
    const std::optional<SkinEntry> found = library.find(path_from(name));
    look_of(screen).use_skin(found ? *found : library.named(std::string(name)));
    say_skin(screen);
}

std::vector<std::string> complete_skin(Screen& screen, std::string_view typed) {
    std::vector<std::string> names;
    for (const SkinEntry& entry : look_of(screen).skins().list())
        names.push_back(entry.name);
    return starting_with(std::move(names), typed);
}

/// Requires a size that is fixed, and so the same in any room.
void set_tile(Screen& screen, int size) {
    Look& look = look_of(screen);
    look.settings().choose(tile_setting(shown_scale(screen).view), std::to_string(size));
    screen.ui().say(look.caption(look.scale_for(screen.board()->layout().board, {})));
}

void toggle_fit(Screen& screen) {
    Look& look = look_of(screen);
    const View view = gets_pixels(look.request()) ? View::pixels : View::blocks;
    if (look.request().tile_in(view)) {
        look.settings().choose(tile_setting(view), "0");
        return say_look(screen);
    }
    require_skin(screen);
    set_tile(screen, shown_scale(screen).tile());
}

void resize(Screen& screen, int by) {
    require_skin(screen);
    const SettingInfo& range = info_of(Setting::tile);
    set_tile(screen, std::clamp(stepped_tile(shown_scale(screen), by), range.low, range.high));
}

void own_size(Screen& screen) {
    require_skin(screen);
    const int size = own_tile(look_of(screen).painter().skin(), shown_scale(screen).view);
    set_tile(screen, std::min(size, info_of(Setting::tile).high));
}

void other_resize_method(Screen& screen) {
    require_skin(screen);
    Ui& ui = screen.ui();
    const std::string skin = look_of(screen).skin_entry().name;
    look_of(screen).settings().step(Setting::resize, 1, skin);
    ui.say("Resize method: " + look_of(screen).settings().text(Setting::resize, skin));
}

void toggle_grid(Screen& screen) {
    require_skin(screen);
    Ui& ui = screen.ui();
    look_of(screen).settings().step(Setting::grid);
    const auto& colors = look_of(screen).painter().skin().sheet().description().grid;
    if (!look_of(screen).settings().is_on(Setting::grid))
        ui.say("Grid off.");
    else if (std::ranges::none_of(colors, [](const auto& color) { return color.has_value(); }))
        ui.say("Grid on, but this skin has none.");
    else if (shown_scale(screen).tile() < smallest_with_grid)
        ui.say(fmt::format("Grid on, but it shows only from {} px.", smallest_with_grid));
    else
        ui.say("Grid on.");
}

Setting slot_named(std::string_view number) {
    return slot_setting(number_in(number, first_slot, last_slot));
}

void use_slot(Screen& screen, std::string_view argument) {
    const auto [number, rest] = split_word(argument);
    if (!rest.empty() && rest != "grid")
        throw Error("Type :slot 3, or :slot 3 grid");
    use_skin(screen, look_of(screen).settings().text(slot_named(number)));
    if (!rest.empty())
        toggle_grid(screen);
}

void assign_slot(Screen& screen, std::string_view number) {
    Ui& ui = screen.ui();
    const SkinEntry& entry = look_of(screen).skin_entry();
    look_of(screen).settings().choose(slot_named(number),
                                      skin_reference(look_of(screen).skins(), entry));
    ui.say_saved(fmt::format("Slot {} holds {}.", number, entry.name));
}

void toggle_reach(Screen& screen) {
    Ui& ui = screen.ui();
    look_of(screen).settings().step(Setting::reach);
    ui.say(look_of(screen).settings().is_on(Setting::reach)
               ? "A selected box shows where it can go."
               : "A selected box no longer shows where it can go.");
}

} // namespace

const ActionGroup& look_actions() {
    static const ActionGroup group{
        "look",
        "Look",
        {{"view", "v", "Next view: pixels, blocks, text, ascii", call<next_view>, "[NAME]",
          completing<complete_view>},
         {"next-skin", "S", "Next skin", call<step_skin, 1>},
         {"previous-skin", "A", "Previous skin", call<step_skin, -1>},
         {"skin", "", "Use a skin", call<use_skin>, "NAME|FILE", complete_skin},
         {.name = "slot",
          .help = "Skin of F3 to F8; Ctrl toggles the grid",
          .run = call<use_slot>,
          .parameters = "N [grid]",
          // clang-format off
          .presets = {{"3", "F3"}, {"4", "F4"}, {"5", "F5"}, {"6", "F6"}, {"7", "F7"}, {"8", "F8"},
                      {"3 grid", "Ctrl+F3"}, {"4 grid", "Ctrl+F4"}, {"5 grid", "Ctrl+F5"},
                      {"6 grid", "Ctrl+F6"}, {"7 grid", "Ctrl+F7"}, {"8 grid", "Ctrl+F8"}}},
         // clang-format on
         {"assign", "", "Put this skin in a slot, 3 to 8", call<assign_slot>, "N"},
         {"fit", "*", "Auto-fit on or off", call<toggle_fit>},
         {"own-size", "=", "The skin's own size", call<own_size>},
         {"smaller", "- [", "Smaller tiles", call<resize, -1>},
         {"larger", "+ ]", "Larger tiles", call<resize, 1>},
         {"resize", "# `", "The other resize method", call<other_resize_method>},
         {"grid", "Ctrl+N", "Grid on or off", call<toggle_grid>},
         {"reach", "F9", "Marks on reachable squares on or off", call<toggle_reach>}},
        {{"Ctrl+wheel", "Larger or smaller"}}};
    return group;
}

} // namespace sokotty::inline screens::inline common
