// The workshop's dealings with the disk.
#include "screens/kit/paths.h"
#include "screens/kit/ui.h"
#include "screens/skins/workshop_screen.h"
#include "skin/export.h"
#include "skin/image_file.h"
#include "skin/places.h"
#include "skin/sheet_edits.h"
#include "skin/skin_edits.h"
#include "sources/files.h"
#include "store/skins/picture_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace sokotty::inline screens::inline skins {
namespace {

namespace fs = std::filesystem;

void ask_for_path(Ui& ui, std::string label, std::string text, std::string command) {
    ui.ask(TextQuestion{.label = std::move(label),
                        .text = std::move(text),
                        .on_enter =
                            [&ui, command = std::move(command)](const std::string& path) {
                                if (!split_word(path).first.empty())
                                    ui.run(command + ' ' + path);
                            },
                        .complete = complete_file});
}

std::string png_path(std::string_view typed) {
    fs::path path = path_from(typed);
    if (!path.has_extension() && path.has_filename())
        path += ".png";
    if (path.extension() != ".png" && path.extension() != ".PNG")
        throw Error("The workshop writes PNG. Give a name that ends in .png.");
    return path;
}

bool shape_misleads(const Sheet& sheet) {
    try {
        return recognise({}, sheet.image()).cut != sheet.format().cut;
    } catch (const Error&) {
        return true;
    }
}

bool has_clear_pieces(const Sheet& sheet) {
    return std::ranges::any_of(
        animated_roles, [&](Role role) { return has_transparency(sheet.figure({.role = role})); });
}

std::string companion_path(const std::string& path, int size) {
    return fmt::format("{}@{}.png", fs::path(path).replace_extension().string(), size);
}

std::string stamp_of(const fs::path& file) {
    std::error_code missing;
    const fs::file_time_type time = fs::last_write_time(file, missing);
    const std::uintmax_t size = fs::file_size(file, missing);
    return missing ? "" : fmt::format("{} {};", time.time_since_epoch().count(), size);
}

} // namespace

WorkshopScreen::~WorkshopScreen() {
    static_cast<void>(WorkshopScreen::on_quit());
}

std::string WorkshopScreen::on_quit() {
    if (draft_.is_saved())
        return {};
    draft_.mark_saved();
    try {
        std::vector<SkinCompanion> companions;
        for (const Companion& companion : draft_.skin()->companions())
            companions.push_back({companion.size, companion.bytes});
        const SkinLibrary::Added kept = player_look().skins().add(
            entry_.name + "-unsaved.png", encode_png(draft_.sheet().image()), companions);
        return fmt::format(
            "your changes to {} are kept as the skin '{}'; 'sokotty skin edit' takes "
            "that name",
            entry_.name, kept.name);
    } catch (const std::exception& error) {
        return fmt::format("your changes to {} are not saved ({}); next time, save them to another "
                           "disk before you quit",
                           entry_.name, error.what());
    }
}

std::string WorkshopScreen::stamp() const {
    std::string all = stamp_of(entry_.path);
    if (all.empty())
        return all;
    for (int size = min_tile_size; size <= largest_enhanced_size; ++size) // Where they help.
        all += stamp_of(companion_path(entry_.path, size));
    return all;
}

void WorkshopScreen::watch_file() {
    // A paint program may remove the file for a moment, or be seen halfway through writing it.
    if (const std::string now = stamp(); !now.empty() && now != file_stamp_)
        reload();
}

void WorkshopScreen::adopt(const std::string& path, Extent cut) {
    Settings& settings = player_look().settings();
    const std::string name = fs::path(path).stem();
    const auto keep = [&](Setting setting, const std::string& value) {
        if (settings.text(setting, name) != value)
            settings.choose(setting, value, name);
    };
    for (const Setting setting : {Setting::resize, Setting::alternative_wall, Setting::frame_delay,
                                  Setting::back_and_forth})
        keep(setting, std::string(settings.text(setting, entry_.name)));
    keep(Setting::columns, std::to_string(cut.width));
    keep(Setting::rows, std::to_string(cut.height));
    entry_ = {name, path, {}};
    file_stamp_ = stamp();
    draft_.mark_saved();
}

void WorkshopScreen::reload() {
    file_stamp_ = stamp();
    const bool had_changes = !draft_.is_saved();
    const std::shared_ptr<const Skin> loaded = finest_first(load_skin(entry_, settings()));
    // Companions that the workshop wrote would hide what was painted in another program.
    if (!entry_.path.empty() && entry_.path == companions_path_ &&
        std::ranges::equal(loaded->companions(), draft_.saved().companions(), {}, &Companion::bytes,
                           &Companion::bytes)) {
        draft_.change(with_sheet(draft_.saved(), loaded->sheet()));
        write_companions(entry_.path);
        file_stamp_ = stamp();
    } else {
        draft_.change(loaded);
    }
    if (!had_changes)
        draft_.mark_saved();
    choose(place_);
    marks_uses_ = false;
    if (placing_)
        adjust([](Cutout&) {});
    ui().say(had_changes ? ui().with_keys("Read the file again. {undo} brings back your changes.")
                         : "Read the file again.");
}

void WorkshopScreen::put(std::string_view path) {
    require_picture_tile();
    if (path.empty())
        return ask_for_path(ui(), "Picture for this tile: ", {}, "put");
    const std::string file = path_from(path);
    placing_ = {decode_image(file, read_file(file))};
    if (placing_->picture[{0, 0}] == opaque(rgb(0xff00ff)))
        placing_->cutout.key = ColorKey::magenta;
    marks_uses_ = false;
    adjust([](Cutout&) {});
}

void WorkshopScreen::on_paste(const std::string& text) {
    if (placing_ || !names_picture(path_from(text)))
        throw Error("Drop a picture's file here, or paste its path, to put it into the tile.");
    ui().run("put " + text);
}

void WorkshopScreen::adjust(void (*change_cutout)(Cutout&)) {
    if (!placing_)
        return;
    change_cutout(placing_->cutout);
    const Sheet& sheet = draft_.sheet();
    placing_->skin =
        with_sheet(*draft_.skin(),
                   with_tile(sheet, place_,
                             tile_from(placing_->picture, sheet.format().tile, placing_->cutout)));
}

void WorkshopScreen::keep_picture() {
    change(skin());
    placing_.reset();
    const std::optional<Role> role = piece();
    if (role && !animated_at(draft_.sheet().format(), place_) &&
        draft_.sheet().frame_count(*role) > 0)
        ui().say(ui().with_keys(
            "Its frames are still the old ones. {fill-frames} copies this tile into them."));
}

void WorkshopScreen::use() {
    if (!draft_.is_saved())
        throw Refusal(ui().with_keys("The game needs a file: save the changes with {save} first."));
    player_look().use_skin(entry_);
    ui().say(fmt::format("The game now uses {}.", entry_.name));
}

void WorkshopScreen::replace_sheet(std::string_view path) {
    const std::string file = path_from(path);
    change(std::make_shared<const Skin>(load_sheet(file, read_file(file))));
}

void WorkshopScreen::save(Saving what, std::string_view typed) {
    if (typed.empty())
        return ask_for_path(ui(), "Save a copy as: ",
                            saved_path_.empty() ? entry_.name + "-copy.png" : saved_path_, "save");
    const std::string path = png_path(typed);
    if (path == saved_path_ && what == Saving::standard)
        return write(what, path);
    if (std::error_code unreadable; fs::exists(path, unreadable))
        return ui().confirm(fmt::format("Replace {}?", fs::path(path).filename().string()),
                            [this, what, path] { write(what, path); });
    write(what, path);
}

void WorkshopScreen::write_companions(const std::string& path) {
    for (const Companion& companion : draft_.skin()->companions())
        replace_file(companion_path(path, companion.size), companion.bytes);
    companions_path_ = path;
}

void WorkshopScreen::write(Saving what, const std::string& path) {
    const Sheet& sheet = draft_.sheet();
    Image image;
    Sentence remark;
    Extent cut; // To be remembered, if the file's shape would mislead.
    if (what == Saving::standard) {
        image = standard_sheet(*draft_.skin(), draft_.skin()->own_size());
        if (const std::string lost = lost_in_standard_sheet(sheet); !lost.empty())
            remark = fmt::format(" It lacks {}; :save-layout keeps all.", lost);
        else if (has_clear_pieces(sheet))
            remark = " Pieces now include their floor; :save-layout keeps clear pixels.";
    } else if (what == Saving::own_layout) {
        image = sheet.image();
        cut = shape_misleads(sheet) ? sheet.format().cut : Extent{};
    } else if (what == Saving::tile) {
        image = sheet.cut_out(place_);
    } else if (const std::optional<Tile> tile = tile_from_place(sheet, place_)) {
        image = painter().tile(*tile, board()->layout().scale);
    } else {
        throw Error("This tile is never shown. :save-tile writes it as it is.");
    }
    replace_file(path, encode_png(image));
    if (what == Saving::standard)
        saved_path_ = path;
    if (what == Saving::standard || what == Saving::own_layout) {
        write_companions(path);
        adopt(path, cut);
        if (remark.empty())
            remark =
                ui().with_keys(" Changes to it will show here; {continue} uses it in the game.");
    }
    ui().say(fmt::format("Saved {}.", fs::path(path).filename().string()) + remark);
}

} // namespace sokotty::inline screens::inline skins
