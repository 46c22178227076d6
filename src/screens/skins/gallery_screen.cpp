#include "screens/skins/gallery_screen.h"

#include "app/skins/skin_slots.h"
#include "render/sample.h"
#include "screens/kit/ui.h"
#include "screens/skins/skin_report.h"
#include "screens/skins/workshop_screen.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline screens::inline skins {
namespace {

std::vector<SkinEntry> library_with(const SkinLibrary& library, const SkinEntry& entry) {
    std::vector<SkinEntry> skins = library.list();
    if (std::ranges::find(skins, entry) == skins.end())
        skins.push_back(entry);
    return skins;
}

} // namespace

GalleryScreen::GalleryScreen(Ui& ui, Look& look, const Game& game)
    : GalleryScreen(ui, look, game, library_with(look.skins(), look.skin_entry()),
                    look.skin_entry()) {}

GalleryScreen::GalleryScreen(Ui& ui, Look& look, const Game& game, std::vector<SkinEntry> skins,
                             const SkinEntry& first)
    : SkinScreen(ui, look, game), list_(std::move(skins), ui.waker()), scene_(level_scene()),
      loading_(ui.waker()) {
    list_.choose(first);
}

ActionGroups GalleryScreen::actions() const {
    return {&gallery_actions(), &list_actions(), &skin_look_actions()};
}

KeyLine GalleryScreen::key_line() {
    constexpr std::array pages{"sample", "sheet", "level"};
    return {{{"continue", "use"},
             {"", "assign", "F3-F8"},
             {"larger", "size", "[ ]"},
             {"page", pages.at(static_cast<std::size_t>(page_))},
             {"filter", "search"},
             ui().is_alone() ? KeyHint{"quit", "quit"} : KeyHint{"cancel", "back"},
             {"kind", "filter"},
             {"info", "information"},
             {"workshop", "edit"}}};
}

const SkinEntry& GalleryScreen::chosen() const {
    if (list_.chosen() == nullptr)
        throw Refusal(ui().with_keys("No skin matches. {cancel} shows them all again."));
    return *list_.chosen();
}

bool GalleryScreen::is_previewing_chosen() const {
    return preview_ && list_.chosen() != nullptr && preview_->entry == *list_.chosen();
}

std::shared_ptr<const Skin> GalleryScreen::skin() const {
    return is_previewing_chosen() && preview_->skin ? preview_->skin
                                                    : load_skin(chosen(), settings());
}

void GalleryScreen::reload() {
    list_.forget_chosen();
    loading_.cancel();
    preview_.reset();
}

std::optional<Instant> GalleryScreen::tick() {
    if (std::optional<Preview> loaded = loading_.take()) {
        preview_ = std::move(loaded);
        animation_start_ = ui().now();
    }
    // One at a time, so that the skins a held key runs past are never loaded.
    if (!loading_.is_running() && list_.chosen() != nullptr && !is_previewing_chosen())
        send_for_preview();
    list_.survey(settings());
    return animate();
}

void GalleryScreen::send_for_preview() {
    const SkinEntry& entry = chosen();
    loading_.start([entry, cut = chosen_cut(settings(), entry.name),
                    look = look_of(entry.name, player_look().abilities().depth), scene = scene_,
                    fit = request(), window = board()->layout().window](const Worker&) {
        Preview preview{entry};
        try {
            preview.skin = load_skin(entry, cut);
        } catch (const Error& error) {
            preview.problem = cause_of(error, entry);
            return preview;
        }
        // Drawing it once here scales the tiles, which is slow for a large skin.
        const Extent board = scene.spots.extent();
        const Scale scale = skin_scale(*preview.skin, board, {window.width, window.height}, fit);
        CellBuffer scratch({window.right(), window.bottom()});
        preview.painter.emplace(preview.skin, look)
            .draw(scratch, scene, centred_layout(scale, board, window));
        return preview;
    });
}

/// A skin that the cursor has come to rest on plays its animations twice.
std::optional<Instant> GalleryScreen::animate() {
    constexpr auto rest = std::chrono::milliseconds(400);
    std::optional<Instant> next;
    bool playing = false;
    if (animation_start_ && is_previewing_chosen() && preview_->skin &&
        settings().is_on(Setting::animation) && player_look().can_animate(view())) {
        const FrameTiming timing = frame_timing(*preview_->skin, settings(), preview_->entry.name);
        const Instant start = *animation_start_ + rest;
        const auto step = ui().now() < start ? -1 : (ui().now() - start) / timing.delay;
        if (step < 2 * static_cast<std::int64_t>(timing.steps)) {
            playing = step >= 0;
            scene_.frame = playing ? static_cast<int>(step) : 0;
            next = start + (step + 1) * timing.delay;
        }
    }
    for (Spot& spot : scene_.spots)
        spot.animated = playing && spot.plot.piece != Piece::none;
    return next;
}

bool GalleryScreen::cancel() {
    const bool was_narrowed = !list_.search().empty() || list_.filter() != SkinFilter::all;
    list_.narrow({}, SkinFilter::all);
    return was_narrowed;
}

void GalleryScreen::use() {
    Ui& stage = ui();
    Look& look = player_look();
    look.use_skin(chosen());
    if (const std::optional<int> size = request().tile_in(view());
        size != look.request().tile_in(view()))
        settings().choose(tile_setting(view()), std::to_string(size.value_or(0)));
    if (look.request().view.value_or(View::blocks) < View::blocks)
        settings().choose(Setting::view, "auto");
    const std::string message = "Skin: " + chosen().name;
    if (stage.is_alone())
        return stage.say(message + stage.with_keys(". The game will use it; {quit} quits."));
    stage.close();
    stage.say(message);
}

void GalleryScreen::assign(std::string_view slot) {
    const int number = number_in(slot, first_slot, last_slot);
    static_cast<void>(skin()); // A file that is no skin gets no key.
    settings().choose(slot_setting(number), skin_reference(player_look().skins(), chosen()));
    ui().say(fmt::format("F{} is now {}.", number, chosen().name));
}

void GalleryScreen::next_page() {
    page_ = static_cast<Page>((static_cast<int>(page_) + 1) % 3);
    scene_ = page_ == Page::level ? level_scene() : sample_scene();
    animation_start_ = ui().now();
}

void GalleryScreen::search() {
    const auto narrow = [this](const std::string& text) { list_.narrow(text, list_.filter()); };
    ui().ask(
        TextQuestion{.label = "/", .on_enter = narrow, .on_change = narrow, .on_cancel = [narrow] {
                         narrow({});
                     }});
}

void GalleryScreen::next_filter() {
    const SkinFilter filter = list_.filter();
    list_.narrow(list_.search(), filter == SkinFilter::relative
                                     ? SkinFilter::all
                                     : static_cast<SkinFilter>(static_cast<int>(filter) + 1));
}

void GalleryScreen::show_report() {
    ui().open<SkinReportScreen>(chosen().name, skin(),
                                look_of(chosen().name, player_look().abilities().depth));
}

void GalleryScreen::edit() {
    ui().open<WorkshopScreen>(player_look(), game(), chosen());
    reload(); // The file may be another when the workshop closes.
}

void GalleryScreen::add_to_library() {
    const SkinEntry& entry = chosen();
    static_cast<void>(skin());
    const SkinLibrary::Added added =
        player_look().skins().add(entry.path, entry.bytes(), entry.companions());
    ui().say(fmt::format("{} the library as {}.", added.is_new ? "Copied into" : "It is already in",
                         added.name));
}

const ActionGroup& gallery_actions() {
    using Gallery = GalleryScreen;
    static const ActionGroup group{
        "gallery",
        "Skin gallery",
        {{"continue", "Enter", "Use this skin, at this size", call<&Gallery::use>},
         {"next-skin", "S", "Next skin", call<&Gallery::move, ListMove::down>},
         {"previous-skin", "A", "Previous skin", call<&Gallery::move, ListMove::up>},
         {.name = "assign",
          .help = "Put this skin on that key",
          .run = call<&Gallery::assign>,
          .parameters = "N",
          .presets =
              {{"3", "F3"}, {"4", "F4"}, {"5", "F5"}, {"6", "F6"}, {"7", "F7"}, {"8", "F8"}}},
         {"page", "Tab", "Show the level, a sample or the sheet", call<&Gallery::next_page>},
         {"filter", "/", "Search by name", call<&Gallery::search>},
         {"kind", "f", "All, usable, animated, or one layout", call<&Gallery::next_filter>},
         {"info", "i", "Layout, credits and a check", call<&Gallery::show_report>},
         {"workshop", "E", "Edit it in the workshop", call<&Gallery::edit>},
         {"import", "I", "Copy it into the library", call<&Gallery::add_to_library>}},
        {{"Click", "Preview a skin; click it again to use it"}}};
    return group;
}

} // namespace sokotty::inline screens::inline skins
