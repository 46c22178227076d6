#include "app/skins/skin_choice.h"
#include "cli/look.h"
#include "cli/report.h"
#include "cli/skin_options.h"
#include "skin/check.h"

#include <fmt/format.h>

namespace sokotty::cli {
namespace {

Record facts_of(const SkinEntry& entry, const Skin& skin) {
    const SheetFormat& format = skin.format();
    const Description& description = skin.sheet().description();
    std::vector<std::string> companions;
    for (const int size : skin.companion_sizes())
        companions.push_back(fmt::format("@{}", size));
    return {{"name", entry.name},
            {"layout", name_of(format.kind)},
            {"columns", format.cut.width},
            {"rows", format.cut.height},
            {"tile_width", format.tile.width},
            {"tile_height", format.tile.height},
            {"resizable", format.is_resizable()},
            {"directional", format.directional},
            {"frames", skin.sheet().most_frames()},
            {"split_x", description.split.width},
            {"split_y", description.split.height},
            {"grid", description.allows_grid()},
            {"rgb_marks", description.rgb_marks},
            {"companions", companions}};
}

/// A list in JSON; otherwise a line each, under one label.
void add_lines(Record& record, const std::string& key, const std::vector<std::string>& lines,
               bool json) {
    if (json) {
        record.push_back({key, lines});
        return;
    }
    for (const std::string& line : lines)
        record.push_back({&line == lines.data() ? key : "", line});
}

Exit info(const Arguments& arguments, const Streams& streams) {
    Store store(Home::from_environment(), Access::read);
    say_config_mistakes(streams, store.settings());
    const SkinEntry entry = chosen_skin(arguments, store, arguments.text("SKIN").value_or(""));
    const std::shared_ptr<const Skin> skin = load_skin(entry, store.settings());
    std::vector<std::string> findings;
    for (SkinFinding& finding :
         check_skin(skin, block_look(store.settings(), entry.name, ColorDepth::truecolor)))
        findings.push_back(std::move(finding.text));
    Record record = facts_of(entry, *skin);
    add_lines(record, "check", findings, arguments.has("--json"));
    add_lines(record, "text", skin->sheet().description().text, arguments.has("--json"));
    report_one(arguments, streams, record);
    return Exit::done;
}

} // namespace

Command skin_info_command() {
    return {.name = "skin info",
            .summary = "Tell what the program makes of a skin",
            .details = "Gives the layout (new, old or relative), the size of the tiles, what the "
                       "description tile says, and what a check of the skin finds. Resizable is "
                       "YSokoban's rule: tiles over 40 pixels, and not the old layout.",
            .group = Group::skins,
            .order = 2,
            .options = skin_operand() + cut_options() + json_option(),
            .examples = {{"sokotty skin info brick.bmp", "See how a file is read"}},
            .run = info};
}

} // namespace sokotty::cli
