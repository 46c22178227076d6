#include "cli/skin_options.h"

#include "core/error.h"

#include <fmt/format.h>

#include <filesystem>

namespace sokotty::cli {
namespace {

Option count_option(Setting setting) {
    const SettingInfo& info = info_of(setting);
    return {.name = fmt::format("--{}", info.name),
            .kind = Kind::integer,
            .value_name = "N",
            .help = fmt::format("The skin's {} of tiles, if its shape misleads", info.name),
            .min = static_cast<double>(info.low),
            .max = static_cast<double>(info.high)};
}

} // namespace

Options skin_operand() {
    return {{.name = "SKIN",
             .kind = Kind::path,
             .help = "A skin's name, or an image file",
             .required = true}};
}

Options cut_options() {
    return {count_option(Setting::columns), count_option(Setting::rows)};
}

Options resize_option() {
    return {{.name = "--resize",
             .kind = Kind::choice,
             .help = "How tiles are scaled; nearest keeps pixel art sharp",
             .choices = {"average", "nearest"}}};
}

void apply_skin_flags(const Arguments& arguments, Settings& settings, const SkinEntry& skin) {
    for (const Setting setting : {Setting::columns, Setting::rows, Setting::resize})
        if (const auto value = arguments.text(fmt::format("--{}", info_of(setting).name)))
            settings.set_flag(setting, *value, skin.name);
}

SkinEntry chosen_skin(const Arguments& arguments, Store& store, const std::string& name_or_path) {
    SkinEntry skin = store.skins().named(name_or_path);
    apply_skin_flags(arguments, store.settings(), skin);
    return skin;
}

std::vector<SkinEntry> skins_at(const SkinLibrary& library, const std::string& source) {
    std::error_code unreadable;
    if (!std::filesystem::is_directory(source, unreadable))
        return {library.named(source)};
    std::vector<SkinEntry> skins = skins_in(source);
    if (skins.empty())
        throw Error(fmt::format("{}: the folder holds no PNG, BMP, JPG or GIF picture", source));
    return skins;
}

} // namespace sokotty::cli
