#include "app/skins/look.h"
#include "app/skins/skin_choice.h"
#include "cells/text.h"
#include "cli/look.h"
#include "cli/printing.h"
#include "cli/skin_options.h"
#include "core/error.h"
#include "render/sample.h"

namespace sokotty::cli {
namespace {

constexpr int gap = 2;
constexpr int contact_tile = 4;
constexpr int narrowest_panel = 26;

/// One skin of a contact sheet, or else why it cannot be shown.
struct Panel {
    std::string name;
    std::optional<BoardPainter> painter;
    std::string problem;
};

class ContactSheet {
public:
    ContactSheet(const Arguments& arguments, const Streams& streams, Store& store)
        : arguments_(&arguments), settings_(&store.settings()),
          printer_(arguments, streams, store.settings()) {}

    void print_alone(const SkinEntry& entry) {
        std::vector<Panel> row;
        row.push_back({entry.name, painter_for(entry)});
        const ScreenSize room = printer_.room();
        const Scale scale = skin_scale(row.front().painter->skin(), scene_.spots.extent(),
                                       {room.width, room.height - 1}, request());
        print_row(row, characters_or(scale), room.width);
    }

    /// Returns how many could be loaded.
    int print_all(const std::vector<SkinEntry>& entries) {
        const int fitting = printer_.room().width / scene_.spots.width();
        const Scale scale = characters_or(
            gets_pixels(request())
                ? fitting_scale(scene_.spots.extent(),
                                {printer_.room().width, scene_.spots.height() * contact_tile / 2},
                                request())
                : Scale::blocks(
                      request().tile.value_or(std::clamp(fitting, min_tile_size, contact_tile))));
        const int width = std::max(scale.size_of(scene_.spots.extent()).width,
                                   std::min(narrowest_panel, printer_.room().width));
        const auto across =
            static_cast<std::size_t>(std::max(1, (printer_.room().width + gap) / (width + gap)));
        int loaded = 0;
        std::vector<Panel> row;
        for (const SkinEntry& entry : entries) {
            row.push_back(panel_for(entry));
            loaded += row.back().painter ? 1 : 0;
            if (row.size() == across || &entry == &entries.back()) {
                print_row(row, scale, width, &entry == &entries.back() ? 0 : 1);
                row.clear();
            }
        }
        return loaded;
    }

private:
    /// Only the flags count: what the player chose for the game would hide the skins.
    [[nodiscard]] FitRequest request() const {
        const std::optional<int> tile = arguments_->integer("--tile");
        return {view_named(arguments_->text("--view").value_or("")), tile, tile,
                printer_.abilities()};
    }

    [[nodiscard]] Scale characters_or(Scale scale) const {
        const std::optional<View> view = request().view;
        if (view == View::ascii)
            return Scale::ascii();
        return view == View::text ? Scale::text(2) : scale;
    }

    BoardPainter painter_for(const SkinEntry& entry) {
        apply_skin_flags(*arguments_, *settings_, entry);
        return {load_skin(entry, *settings_),
                block_look(*settings_, entry.name, printer_.abilities().depth)};
    }

    Panel panel_for(const SkinEntry& entry) {
        try {
            return {entry.name, painter_for(entry)};
        } catch (const Error& error) {
            return {entry.name, std::nullopt, cause_of(error, entry)};
        }
    }

    void print_row(std::vector<Panel>& row, Scale scale, int width, int space_below = 0) const {
        const ScreenSize board = scale.size_of(scene_.spots.extent());
        const int step = std::max(width, board.width) + gap;
        printer_.print(
            {static_cast<int>(row.size()) * step, 1 + board.height + space_below},
            [&](CellBuffer& buffer, ScreenPoint origin) {
                for (Panel& panel : row) {
                    draw(buffer, {origin.x, origin.y, step - gap, 1 + board.height}, panel, scale);
                    origin.x += step;
                }
            });
    }

    void draw(CellBuffer& buffer, Rect area, Panel& panel, Scale scale) const {
        const int used = buffer.write(area, panel.name, {.bold = true}) + gap;
        if (!panel.painter) {
            int line = 0;
            for (const std::string& text : wrapped("! " + panel.problem, area.width))
                buffer.write(area.line(++line), text);
            return;
        }
        const Skin& skin = panel.painter->skin();
        const std::string facts =
            summary_of(scale.view == View::pixels ? skin.finest_sheet().format() : skin.format());
        if (used + text_width(facts) <= area.width)
            buffer.write({area.x + used, area.y, area.width - used, 1}, facts);
        const Layout layout{scale, scene_.spots.extent(), buffer.bounds(), {area.x, area.y + 1}};
        panel.painter->draw(buffer, scene_, layout);
    }

    const Arguments* arguments_;
    Settings* settings_;
    Printer printer_;
    Scene scene_ = sample_scene();
};

Exit preview(const Arguments& arguments, const Streams& streams) {
    Store store(Home::from_environment(), Access::read);
    say_config_mistakes(streams, store.settings());
    std::vector<std::string> sources = arguments.all("SKIN");
    if (const std::optional<std::string> flagged = arguments.text("--skin"))
        sources.push_back(*flagged);
    std::vector<SkinEntry> entries =
        sources.empty() ? store.skins().list() : std::vector<SkinEntry>{};
    for (const std::string& source : sources)
        for (SkinEntry& entry : skins_at(store.skins(), source))
            entries.push_back(std::move(entry));

    ContactSheet sheet(arguments, streams, store);
    if (entries.size() == 1)
        sheet.print_alone(entries.front());
    else if (sheet.print_all(entries) == 0)
        throw Error("none of these pictures is a skin");
    return Exit::done;
}

} // namespace

Command skin_preview_command() {
    const Options skins{{.name = "SKIN",
                         .kind = Kind::path,
                         .help = "A skin's name, an image file or a folder (default: the library)",
                         .repeats = true}};
    return {.name = "skin preview",
            .summary = "Print a sample board in each skin",
            .details =
                "One skin fills the window. Several make a contact sheet, on which a file that "
                "is no skin keeps its place, with the reason.\n"
                "A pipe gets shades of grey unless --color is given. A file manager's "
                "previewer should pass --color, --width and --height.",
            .group = Group::skins,
            .order = 1,
            .options = skins + printing_options(),
            .examples = {{"sokotty skin preview ~/skins", "See a whole folder"},
                         {"sokotty skin preview ~/skins --tile 8 --color truecolor | less -R",
                          "Page through it at a larger size"}},
            .run = preview};
}

} // namespace sokotty::cli
