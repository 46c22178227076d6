#include "support/skins.h"

#include "app/skins/skin_choice.h"
#include "support/data.h"

namespace sokotty::test {

Rgb color_at(Point place) {
    const int number = (place.row * SheetFormat::max_columns + place.col) * 37 + 5;
    const auto level = [](int digit) { return static_cast<std::uint8_t>(digit % 7 * 42 + 1); };
    return {level(number), level(number / 7), level(number / 49)};
}

Image flat_tiles(Extent cut, int tile) {
    Image image({cut.width * tile, cut.height * tile});
    for_each_point(cut, [&](Point place) {
        paste(image, {place.col * tile, place.row * tile},
              Image({tile, tile}, opaque(color_at(place))));
    });
    return image;
}

Sheet sheet_of(Image image, Extent cut) {
    const SheetFormat format = recognise("test.png", image, cut);
    return {std::move(image), format};
}

std::shared_ptr<const Skin> skin_of(Image image) {
    return std::make_shared<const Skin>(sheet_of(std::move(image)));
}

std::shared_ptr<const Skin> skin_from(const std::filesystem::path& file) {
    return std::make_shared<const Skin>(load_sheet(file.string(), file_contents(file)));
}

std::shared_ptr<const Skin> bundled_skin(const std::string& name) {
    return load_skin(SkinLibrary({}, {}).named(name), ChosenCut{});
}

std::vector<std::filesystem::path> real_skins() {
    std::vector<std::filesystem::path> files;
    if (const auto folder = test_data("skins"))
        for (const TsvRow& row : read_tsv(*folder / "expected.tsv"))
            if (row.at("file").starts_with("real/") && row.at("layout") != "none")
                files.push_back(*folder / row.at("file"));
    return files;
}

} // namespace sokotty::test
