#include "screens/skins/workshop_screen.h"

#include "core/orientation.h"
#include "render/sample.h"
#include "screens/kit/ui.h"
#include "screens/skins/skin_report.h"
#include "skin/export.h"
#include "skin/places.h"
#include "skin/sheet_edits.h"
#include "skin/skin_edits.h"

#include <fmt/format.h>

#include <algorithm>

namespace sokotty::inline screens::inline skins {

WorkshopScreen::WorkshopScreen(Ui& ui, Look& look, const Game& game, SkinEntry entry)
    : SkinScreen(ui, look, game), entry_(std::move(entry)),
      draft_(finest_first(load_skin(entry_, look.settings()))), place_(standard_place(Role::box)),
      scene_(sample_scene()) {
    file_stamp_ = stamp();
}

ActionGroups WorkshopScreen::actions() const {
    return {placing_ ? &placing_actions() : &workshop_actions(), &skin_look_actions()};
}

KeyLine WorkshopScreen::key_line() {
    if (placing_)
        return {{{"continue", "keep"},
                 {"cancel", "drop"},
                 {"key", "key"},
                 {"more-clear", "cut", "< >"},
                 {"dither", "dither"},
                 {"rotate", "turn"},
                 {"mirror", "mirror"},
                 {"half-clear", "half clear"}}};
    if (animated_at(draft_.sheet().format(), place_))
        return {{{"flip", "play"},
                 {"add-frame", "add"},
                 {"remove-frame", "remove"},
                 {"frame-later", "order", "< >"},
                 {"faster", "speed", ", ."},
                 {"put", "put"},
                 {"save", "save"},
                 {"back-and-forth", "back and forth"},
                 {"undo", "undo"}}};
    return {{{"arrows", "tile"},
             {"put", "put picture"},
             {"recolor", "recolour"},
             {"undo", "undo"},
             {"info", "check"},
             {"save", "save copy"},
             {"quit", "back"},
             {"flip", "play"},
             {"rotate", "turn"},
             {"mirror", "mirror"},
             {"page", "level"},
             {"colors", "colours"}}};
}

std::shared_ptr<const Skin> WorkshopScreen::skin() const {
    return placing_ ? placing_->skin : draft_.skin();
}

std::optional<Instant> WorkshopScreen::tick() {
    constexpr auto between_looks = std::chrono::milliseconds(500);
    std::optional<Instant> next;
    if (!entry_.path.empty()) {
        watch_file();
        next = ui().now() + between_looks;
    }
    if (playing_since_) {
        const auto delay = frame_timing(*skin(), settings(), entry_.name).delay;
        const auto step = (ui().now() - *playing_since_) / delay;
        scene_.frame = static_cast<int>(step);
        next = std::min(next.value_or(Instant::max()), *playing_since_ + (step + 1) * delay);
    }
    return next;
}

bool WorkshopScreen::cancel() {
    if (placing_ || playing_since_ || marks_uses_) {
        placing_.reset();
        playing_since_.reset();
        marks_uses_ = false;
        return true;
    }
    if (ui().is_alone())
        return false;
    leave();
    return true;
}

void WorkshopScreen::leave() {
    if (draft_.is_saved())
        return ui().close();
    ui().confirm("The changes are not saved. Leave without them?", [this] {
        draft_.mark_saved();
        ui().close();
    });
}

void WorkshopScreen::move(ListMove way) {
    constexpr std::array ways{Direction::left, Direction::right, Direction::up, Direction::down};
    if (!placing_)
        choose(place_ + ways.at(static_cast<std::size_t>(way)));
}

void WorkshopScreen::choose(Point place) {
    const Extent cut = draft_.sheet().format().cut;
    place_ = {std::clamp(place.col, 0, cut.width - 1), std::clamp(place.row, 0, cut.height - 1)};
    marks_uses_ = true;
}

void WorkshopScreen::change(Sheet sheet) {
    change(with_sheet(*draft_.skin(), std::move(sheet)));
}

void WorkshopScreen::change(std::shared_ptr<const Skin> changed) {
    draft_.change(std::move(changed));
    choose(place_);
    marks_uses_ = false;
}

void WorkshopScreen::zoom(int by) {
    ui().lay_out();
    zoom_ = sheet_picture_.bounded(sheet_size_ + by * std::max(1, sheet_size_ / 4));
}

void WorkshopScreen::next_board() {
    shows_level_ = !shows_level_;
    scene_ = shows_level_ ? level_scene() : sample_scene();
}

void WorkshopScreen::next_depth() {
    show_in(View::blocks);
    const ColorDepth shown = painter().look().depth;
    depth_ = shown <= ColorDepth::ansi16 ? ColorDepth::truecolor
                                         : static_cast<ColorDepth>(static_cast<int>(shown) - 1);
}

void WorkshopScreen::show_report() {
    ui().open<SkinReportScreen>(entry_.name, skin(), painter().look());
}

BoardPainter& WorkshopScreen::painter() {
    const BlockLook look = look_of(entry_.name, std::min(depth_, player_look().abilities().depth));
    if (!painter_ || &painter_->skin() != skin().get() || painter_->look() != look)
        return painter_.emplace(skin(), look);
    return *painter_;
}

void WorkshopScreen::require_picture_tile() const {
    if (place_ == places::description && draft_.sheet().format().kind != SheetKind::old)
        throw Error("The description tile holds the walls' split and the grid. Choose another.");
}

void WorkshopScreen::turn(int quarter_turns, bool mirrored) {
    require_picture_tile();
    const Image tile = Orientation{quarter_turns, mirrored}.apply(draft_.sheet().cut_out(place_));
    change(with_tile(draft_.sheet(), place_, tile));
}

void WorkshopScreen::clear() {
    require_picture_tile();
    change(with_tile(draft_.sheet(), place_, Image(draft_.sheet().cut_out(place_).extent())));
}

void WorkshopScreen::copy() {
    copied_ = draft_.sheet().cut_out(place_);
    ui().say(ui().with_keys("Copied. {paste} puts it into another tile."));
}

void WorkshopScreen::paste() {
    if (!copied_)
        throw Refusal(ui().with_keys("Copy a tile with {copy} first."));
    require_picture_tile();
    change(with_tile(draft_.sheet(), place_, *copied_));
}

void WorkshopScreen::undo() {
    if (!draft_.undo())
        ui().say("Nothing to undo.");
    choose(place_);
    marks_uses_ = false;
}

void WorkshopScreen::redo() {
    if (!draft_.redo())
        ui().say("Nothing to redo.");
    choose(place_);
    marks_uses_ = false;
}

void WorkshopScreen::resample(std::string_view size) {
    const int side = number_in(size, min_tile_size, max_tile_size);
    const std::string lost = lost_in_standard_sheet(draft_.sheet());
    std::vector<Companion> smaller = draft_.skin()->companions();
    std::erase_if(smaller, [side](const Companion& companion) { return companion.size >= side; });
    change(std::make_shared<const Skin>(
        Sheet(standard_sheet(*draft_.skin(), side, painter().look().resize),
              {SheetKind::standard, standard_cut, {side, side}}),
        std::move(smaller)));
    if (!lost.empty())
        ui().say(fmt::format("The 4x8 layout leaves out {}.", lost));
}

void WorkshopScreen::recolor(bool whole, std::string_view degrees) {
    const std::optional<Tile> tile = tile_from_place(draft_.sheet(), place_);
    const std::optional<Role> role = tile ? tile->role : piece();
    if (!whole && !role)
        throw Error("This tile is never shown. Choose another.");
    change(recolored(*draft_.skin(), degrees.empty() ? 30 : number_in(degrees, -360, 360),
                     whole ? std::nullopt : role));
}

std::optional<Role> WorkshopScreen::piece() const {
    const std::optional<Role> moving = animated_at(draft_.sheet().format(), place_);
    const std::optional<Tile> tile = tile_from_place(draft_.sheet(), place_);
    return moving || !tile || !animation_index(tile->role) ? moving : tile->role;
}

Role WorkshopScreen::required_piece() const {
    const std::optional<Role> role = piece();
    if (!role)
        throw Error("Only the player and the box have frames. Choose one of their tiles.");
    return *role;
}

Role WorkshopScreen::animated_piece() const {
    const std::optional<Role> role = animated_at(draft_.sheet().format(), place_);
    if (!role || place_.col >= draft_.sheet().frame_count(*role))
        throw Refusal(
            ui().with_keys("Choose a frame, outlined in cyan. {add-frame} on a piece adds one."));
    return *role;
}

void WorkshopScreen::toggle_playing() {
    playing_since_ = playing_since_ ? std::nullopt : std::optional(ui().now());
    marks_uses_ = false;
}

void WorkshopScreen::change_delay(int by) {
    Settings& settings = player_look().settings();
    settings.step(Setting::frame_delay, by, entry_.name);
    ui().say(fmt::format("{} ms a frame", settings.number(Setting::frame_delay, entry_.name)));
}

void WorkshopScreen::add_frame() {
    const Role role = required_piece();
    const bool on_frame = animated_at(draft_.sheet().format(), place_).has_value();
    const Sheet sheet = with_animation_rows(draft_.sheet(), role);
    std::vector<Image> frames = frames_of(sheet, role);
    const int last = static_cast<int>(frames.size()) - 1;
    const int after = on_frame ? std::min(place_.col, last) : last;
    frames.insert(frames.begin() + after + 1, Image(frames.at(static_cast<std::size_t>(after))));
    Sheet longer = with_frames(sheet, role, frames);
    place_ = {after + 1, sheet.format().animation_row(role).value_or(0)};
    change(std::move(longer));
}

void WorkshopScreen::fill_frames() {
    const Role role = required_piece();
    const Sheet sheet = with_animation_rows(draft_.sheet(), role);
    std::vector<Image> frames = frames_of(sheet, role);
    std::ranges::fill(frames, draft_.sheet().cut_out(place_));
    change(with_frames(sheet, role, frames));
}

void WorkshopScreen::remove_frame() {
    const Role role = animated_piece();
    std::vector<Image> frames = frames_of(draft_.sheet(), role);
    frames.erase(frames.begin() + place_.col);
    place_.col = std::max(0, std::min(place_.col, static_cast<int>(frames.size()) - 1));
    change(with_frames(draft_.sheet(), role, frames));
}

void WorkshopScreen::move_frame(int by) {
    const Role role = animated_piece();
    std::vector<Image> frames = frames_of(draft_.sheet(), role);
    const int to = place_.col + by;
    if (to < 0 || to >= static_cast<int>(frames.size()))
        return;
    std::iter_swap(frames.begin() + place_.col, frames.begin() + to);
    place_.col = to;
    change(with_frames(draft_.sheet(), role, frames));
}

} // namespace sokotty::inline screens::inline skins
