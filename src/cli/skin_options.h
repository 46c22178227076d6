// What the commands on skins share: their options, and the settings that those stand for.
#pragma once
#include "cli/command.h"
#include "store/store.h"

namespace sokotty::cli {

/// SKIN, a name or a file.
[[nodiscard]] Options skin_operand();
/// --columns and --rows.
[[nodiscard]] Options cut_options();
/// --resize.
[[nodiscard]] Options resize_option();

/// Gives the flags that hold for one skin to `settings`.
void apply_skin_flags(const Arguments& arguments, Settings& settings, const SkinEntry& skin);

/// The skin of that name or path, with its flags applied. Throws Error if there is none.
[[nodiscard]] SkinEntry chosen_skin(const Arguments& arguments, Store& store,
                                    const std::string& name_or_path);

/// The skins of a folder, or else the one of that name or path. Throws Error if there is none.
[[nodiscard]] std::vector<SkinEntry> skins_at(const SkinLibrary& library,
                                              const std::string& source);

} // namespace sokotty::cli
