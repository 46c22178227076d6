// One skin in one look, in whichever view a layout asks for.
#pragma once
#include "render/blocks.h"
#include "render/characters.h"
#include "render/pixels.h"

#include <memory>
#include <optional>

namespace sokotty::inline render {

/// What a view needs is made when that view is first drawn.
class BoardPainter {
public:
    BoardPainter(std::shared_ptr<const Skin> skin, const BlockLook& look);

    [[nodiscard]] const Skin& skin() const { return *skin_; }
    [[nodiscard]] const BlockLook& look() const { return blocks_.look(); }

    void draw(CellBuffer& buffer, const Scene& scene, const Layout& layout);

    /// One tile as a board shows it. Requires a scale of a view that shows the skin.
    [[nodiscard]] Image tile(const Tile& which, Scale scale);

    [[nodiscard]] BlockPainter& blocks() { return blocks_; }
    [[nodiscard]] PixelPainter& pixels();

private:
    std::shared_ptr<const Skin> skin_;
    BlockPainter blocks_;
    std::optional<PixelPainter> pixels_;
    std::optional<Inks> inks_;
};

/// Whether the text view wears a skin's colours.
[[nodiscard]] constexpr bool has_skin_inks(ColorDepth depth) {
    return depth > ColorDepth::ansi16;
}

} // namespace sokotty::inline render
