#include "core/error.h"
#include "screens/browser/browser_screen.h"
#include "screens/editor/editor_screen.h"
#include "screens/history/replay_screen.h"
#include "screens/history/tree_screen.h"
#include "screens/info/info_screen.h"
#include "screens/play/play_actions.h"
#include "screens/play/play_screen.h"
#include "screens/settings/settings_screen.h"
#include "screens/skins/gallery_screen.h"

namespace sokotty::inline screens::inline play {
namespace {

void browse(PlayScreen& screen) {
    require_stopped_clock(screen);
    screen.ui().open<BrowserScreen>();
}

void info(PlayScreen& screen) {
    require_stopped_clock(screen);
    screen.ui().open<InfoScreen>(screen.game().set(), screen.game().index());
}

void settings(PlayScreen& screen) {
    screen.ui().open<SettingsScreen>(screen.actions());
}

void watch(PlayScreen& screen) {
    require_stopped_clock(screen);
    screen.ui().open<ReplayScreen>(screen.game().set(), screen.game().index());
}

void gallery(PlayScreen& screen) {
    require_stopped_clock(screen);
    screen.ui().open<GalleryScreen>();
}

void tree(PlayScreen& screen) {
    require_stopped_clock(screen);
    screen.ui().open<TreeScreen>();
}

void edit(PlayScreen& screen) {
    require_stopped_clock(screen);
    screen.ui().open<EditorScreen>(*screen.game().set(), screen.game().index());
}

} // namespace

void require_stopped_clock(PlayScreen& screen) {
    if (screen.trial().is_under_way())
        throw Error("Not while the clock runs. :timelimit off stops it.");
}

const ActionGroup& screen_actions() {
    static const ActionGroup group{
        "screens",
        "Other screens",
        {
            {"browse", "b", "Choose a level, or import more", call<browse>},
            {"info", "i", "Level information", call<info>},
            {"settings", "C", "Change settings and keys", call<settings>},
            {"gallery", "G", "Look through the skins", call<gallery>},
            {"replay", "V", "Watch the solutions", call<watch>},
            {"tree", "T", "See every line that you have tried", call<tree>},
            {"edit", "E", "Open the level in the editor", call<edit>},
        }};
    return group;
}

} // namespace sokotty::inline screens::inline play
