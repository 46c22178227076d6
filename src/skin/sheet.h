// One image cut into tiles, and the rules that make a square's picture from them.
#pragma once
#include "skin/description.h"
#include "skin/sheet_format.h"

namespace sokotty::inline skin {

class Sheet {
public:
    /// Requires the format that recognise() gives for `image`.
    Sheet(Image image, const SheetFormat& format);
    /// The same, but whatever is in the description tile is ignored.
    Sheet(Image image, const SheetFormat& format, Description description);

    [[nodiscard]] const Image& image() const { return image_; }
    [[nodiscard]] const SheetFormat& format() const { return format_; }
    [[nodiscard]] const Description& description() const { return description_; }

    /// The pixels at a column and row, as they are in the file.
    [[nodiscard]] Image cut_out(Point place) const;

    /// The length of the animation of `role`; 0 if it has none.
    [[nodiscard]] int frame_count(Role role) const;
    [[nodiscard]] int most_frames() const;

    /// Whether the sheet draws an invalid box for `role`. Many leave that tile blank.
    [[nodiscard]] bool has_own_picture(Role role) const;

    /// The places that figure() takes its pixels from: four for a wall, in reading order of its
    /// quarters, none for an outside that is not drawn, otherwise one.
    [[nodiscard]] std::vector<Point> sources(const Tile& tile) const;

    /// The top layer of a square, with blank tiles replaced. A frame must lie within the sheet.
    [[nodiscard]] Image figure(const Tile& tile) const;

    /// The figure over its goal and floor. Only the outside can have clear pixels.
    [[nodiscard]] Image picture(const Tile& tile) const;

    [[nodiscard]] std::optional<Rgb> grid_color(const Tile& tile) const;

private:
    [[nodiscard]] bool is_blank(Point place) const { return blank_[place] != 0; }
    [[nodiscard]] Point figure_source(const Tile& tile) const;
    [[nodiscard]] Point quarter_source(Joins joins, Point corner) const;

    Image image_;
    SheetFormat format_;
    Description description_;
    Grid<std::uint8_t> blank_;
    Image floor_;
    Image goal_;
};

} // namespace sokotty::inline skin
