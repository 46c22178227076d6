// A terminal that shows pictures: it decodes sixel and kitty's protocol from their specifications,
// and leaves the text to an Emulator.
#pragma once
#include "cells/pixel.h"
#include "support/emulator.h"

#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace sokotty::test {

struct TerminalModel {
    std::string name; ///< Its answer to XTVERSION.
    bool has_sixel = false;
    bool has_kitty_images = false;
    bool has_placeholders = false;
    bool is_inside_tmux = false;
    Extent cell{10, 20};
    bool tells_cell_size = true; ///< Otherwise only the window's size does.
};

inline const TerminalModel new_kitty{
    .name = "kitty(0.41.1)", .has_kitty_images = true, .has_placeholders = true};
inline const TerminalModel old_kitty{.name = "kitty(0.26.5)", .has_kitty_images = true};
inline const TerminalModel kitty_with_tmux{.name = "kitty(0.41.1)",
                                           .has_kitty_images = true,
                                           .has_placeholders = true,
                                           .is_inside_tmux = true,
                                           .tells_cell_size = false};
inline const TerminalModel foot{.name = "foot(1.13.1)", .has_sixel = true};

/// Pixels that the image leaves unset are clear. `body` is what stands between DCS and ST.
[[nodiscard]] Image decode_sixel(std::string_view body);

class PictureTerminal {
public:
    PictureTerminal(TerminalModel model, Emulator& text);
    PictureTerminal(const PictureTerminal&) = delete;
    PictureTerminal& operator=(const PictureTerminal&) = delete;

    /// As Emulator::feed. Throws std::runtime_error on what this model would show as rubbish.
    std::string feed(std::string_view bytes);

    [[nodiscard]] const TerminalModel& model() const { return model_; }
    void set_cell(Extent cell) { model_.cell = cell; }
    /// tmux passes nothing on while it is false.
    void set_passthrough(bool on) { passes_through_ = on; }

    /// The whole screen, clear where there is no picture.
    [[nodiscard]] Image pixels() const;
    [[nodiscard]] bool shows_pictures() const;
    [[nodiscard]] std::size_t stored_images() const { return images_.size(); }
    /// Uploads and sixel images so far.
    [[nodiscard]] int images_received() const { return images_received_; }

private:
    using Keys = std::map<char, std::string>;
    struct Placement {
        ScreenPoint corner;
        Keys keys;
    };

    void take(std::string_view& bytes, bool is_for_tmux);
    void take_csi(std::string_view sequence, bool is_for_tmux);
    void take_string(std::string_view sequence, bool is_for_tmux);
    void take_kitty(std::string_view body);
    void act_on(const Keys& keys, const std::string& data);
    void paint_sixel(const Image& image);
    void wipe(Rect cells, bool has_scrolled);
    void draw_placeholders(Image& screen) const;

    TerminalModel model_;
    Emulator* text_;
    bool passes_through_ = true;
    std::string unfinished_;
    std::string answers_;
    std::map<std::pair<int, int>, Image> painted_; ///< Sixel's pixels, by column and row.
    std::map<long, std::pair<Image, Keys>> images_;
    std::map<std::pair<long, long>, Placement> placements_; ///< By image and number.
    Keys upload_keys_;
    std::string upload_data_;
    int images_received_ = 0;
};

} // namespace sokotty::test
