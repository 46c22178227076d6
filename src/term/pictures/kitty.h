// The commands of kitty's graphics protocol: https://sw.kovidgoyal.net/kitty/graphics-protocol/
#pragma once
#include "cells/cell_buffer.h"

#include <cstdint>
#include <string>

namespace sokotty::term {

/// The name of an image in the terminal's memory. A placeholder spells it as a palette colour,
/// which tmux leaves exact, and a mark for its top byte.
class ImageId {
public:
    static constexpr int colors = 240;
    static constexpr int count = colors * Picture::longest_side;

    /// The first `colors` of them need no mark.
    explicit constexpr ImageId(int ordinal = 0) : ordinal_(ordinal % count) {}
    /// For where other programs' images share the terminal's memory.
    [[nodiscard]] static ImageId random();

    [[nodiscard]] ImageId next() const { return ImageId(ordinal_ + 1); }
    [[nodiscard]] std::uint32_t number() const;
    /// The cell that shows this column and row of the image.
    [[nodiscard]] Cell placeholder(ScreenPoint part) const;

    friend constexpr auto operator<=>(ImageId, ImageId) = default;

private:
    int ordinal_;
};

/// ncurses takes widths from the C library, which must know the placeholder and its marks.
[[nodiscard]] bool can_lay_out_placeholders();

/// Stores nothing, and is answered with Reply::Kind::image_ok.
[[nodiscard]] std::string kitty_query(std::uint32_t id);

[[nodiscard]] std::string kitty_upload(const Picture& picture, ImageId id, bool for_placeholders);
[[nodiscard]] std::string kitty_free(ImageId id);
/// All the images of the screen in use, from the middle of any command.
inline constexpr const char* kitty_free_all =
    "\x1b\\\x1b_Ga=d,d=A,q=2\x1b\\\x1b_Ga=d,d=R,x=1,y=2147483647,q=2\x1b\\";

/// Shows an image at the cursor, or moves the placement of that number there. `keys` are more of
/// the protocol's, each after a comma.
[[nodiscard]] std::string kitty_place(ImageId id, int placement, const std::string& keys);
[[nodiscard]] std::string kitty_unplace(ImageId id, int placement);

/// Shows a picture at the cursor, without a name: it scrolls with the text and goes with it.
[[nodiscard]] std::string kitty_print(const Picture& picture);

} // namespace sokotty::term
