// Skins made up for tests, and those of the test data.
#pragma once
#include "skin/skin.h"

#include <filesystem>
#include <memory>

namespace sokotty::test {

/// Another for each place of a sheet, and far enough from its neighbours' to be told apart.
[[nodiscard]] Rgb color_at(Point place);

/// Each tile is flat, in the colour of its place.
[[nodiscard]] Image flat_tiles(Extent cut, int tile);

[[nodiscard]] Sheet sheet_of(Image image, Extent cut = {});
[[nodiscard]] std::shared_ptr<const Skin> skin_of(Image image);

[[nodiscard]] std::shared_ptr<const Skin> skin_from(const std::filesystem::path& file);
/// With its companions.
[[nodiscard]] std::shared_ptr<const Skin> bundled_skin(const std::string& name);

/// The files of the test data's real skins. Without the data the test is skipped, and gets none.
[[nodiscard]] std::vector<std::filesystem::path> real_skins();

} // namespace sokotty::test
