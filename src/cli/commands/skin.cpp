#include "cli/interactive.h"
#include "cli/look.h"
#include "cli/skin_options.h"
#include "screens/skins/gallery_screen.h"

namespace sokotty::cli {
namespace {

Exit gallery(const Arguments& arguments, const Streams& streams) {
    Store store(Home::from_environment(), Access::write);
    apply_look_flags(arguments, store);
    const std::optional<std::string> source = arguments.text("FILE|FOLDER");
    if (!source)
        return run_screens(streams, store, resumed_level(store), [](Stage& stage) {
            stage.open<GalleryScreen>(stage.look(), stage.game());
        });

    std::vector<SkinEntry> skins = skins_at(store.skins(), *source);
    const SkinEntry first = skins.front();
    for (const SkinEntry& skin : skins)
        apply_skin_flags(arguments, store.settings(), skin);
    if (skins.size() == 1) // There is more to compare it with.
        for (SkinEntry& other : store.skins().list())
            if (other != first)
                skins.push_back(std::move(other));
    return run_screens(streams, store, resumed_level(store), [&](Stage& stage) {
        stage.open<GalleryScreen>(stage.look(), stage.game(), skins, first);
    });
}

} // namespace

Command skin_command() {
    const Options source{{.name = "FILE|FOLDER",
                          .kind = Kind::path,
                          .help = "A skin, or a folder of them (default: the library)"}};
    return {.name = "skin",
            .summary = "Look through skins in the gallery",
            .details = "Each skin is shown on the level in play. Enter makes it the game's skin, "
                       "F3 to F8 put it on that key, and I copies it into the library.",
            .group = Group::skins,
            .options = source + look_options() + cut_options(),
            .examples = {{"sokotty skin ~/Downloads/skins", "Try a folder of skins"}},
            .run = gallery};
}

} // namespace sokotty::cli
