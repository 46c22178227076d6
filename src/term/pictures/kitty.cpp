#include "term/pictures/kitty.h"

#include "cells/text.h"
#include "skin/image_file.h"
#include "term/sequences.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cwchar>
#include <random>

namespace sokotty::term {
namespace {

constexpr char32_t placeholder_glyph = 0x10EEEE;

/// The protocol's combining marks for the numbers from 0.
constexpr std::array<char32_t, Picture::longest_side> number_marks{
    0x305, 0x30D, 0x30E, 0x310, 0x312, 0x33D, 0x33E, 0x33F, 0x346, 0x34A, 0x34B, 0x34C, 0x350,
    0x351, 0x352, 0x357, 0x35B, 0x363, 0x364, 0x365, 0x366, 0x367, 0x368, 0x369, 0x36A, 0x36B,
    0x36C, 0x36D, 0x36E, 0x36F, 0x483, 0x484, 0x485, 0x486, 0x487, 0x592, 0x593, 0x594, 0x595,
    0x597, 0x598, 0x599, 0x59C, 0x59D, 0x59E, 0x59F, 0x5A0, 0x5A1, 0x5A8, 0x5A9, 0x5AB, 0x5AC,
    0x5AF, 0x5C4, 0x610, 0x611, 0x612, 0x613, 0x614, 0x615, 0x616, 0x617, 0x657, 0x658};

char32_t mark_for(int number) {
    return number_marks.at(static_cast<std::size_t>(number));
}

/// q=2 asks for no answer, not even to an error.
std::string quiet_command(const std::string& keys) {
    return fmt::format("\x1b_G{},q=2\x1b\\", keys);
}

std::string with_png(const std::string& keys, const Picture& picture) {
    constexpr std::size_t longest_piece = 4096;
    const std::string data = base64(encode_png(picture.image()));
    std::string commands;
    for (std::size_t start = 0; start < data.size(); start += longest_piece)
        commands += fmt::format("\x1b_G{}q=2,m={:d};{}\x1b\\", start == 0 ? keys + ",f=100," : "",
                                start + longest_piece < data.size(),
                                std::string_view(data).substr(start, longest_piece));
    return commands;
}

std::string size_keys(const Picture& picture) {
    return fmt::format("c={},r={}", picture.cells().width, picture.cells().height);
}

} // namespace

ImageId ImageId::random() {
    return ImageId(colors + static_cast<int>(std::random_device()() % (count - colors)));
}

std::uint32_t ImageId::number() const {
    return static_cast<std::uint32_t>((ordinal_ / colors << 24) + 256 - colors + ordinal_ % colors);
}

Cell ImageId::placeholder(ScreenPoint part) const {
    // A mark that is left out would be guessed from the cell to the left, which may be anything.
    const int top_byte = ordinal_ / colors;
    return {placeholder_glyph,
            {.foreground = Color::palette(static_cast<std::uint8_t>(number()))},
            {mark_for(part.y), mark_for(part.x), top_byte > 0 ? mark_for(top_byte) : U'\0'}};
}

bool can_lay_out_placeholders() {
    const auto width = [](char32_t glyph) { return wcwidth(static_cast<wchar_t>(glyph)); };
    return width(placeholder_glyph) == 1 && glyph_width(placeholder_glyph) == 1 &&
           std::all_of(number_marks.begin(), number_marks.end(),
                       [&](char32_t mark) { return width(mark) == 0; });
}

std::string kitty_query(std::uint32_t id) {
    return fmt::format("\x1b_Gi={},s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\", id);
}

std::string kitty_upload(const Picture& picture, ImageId id, bool for_placeholders) {
    const std::string action = for_placeholders ? "a=T,U=1," + size_keys(picture) : "a=t";
    return with_png(fmt::format("{},i={}", action, id.number()), picture);
}

std::string kitty_free(ImageId id) {
    return quiet_command(fmt::format("a=d,d=I,i={}", id.number()));
}

std::string kitty_place(ImageId id, int placement, const std::string& keys) {
    return quiet_command(fmt::format("a=p,i={},p={},C=1{}", id.number(), placement, keys));
}

std::string kitty_unplace(ImageId id, int placement) {
    return quiet_command(fmt::format("a=d,d=i,i={},p={}", id.number(), placement));
}

std::string kitty_print(const Picture& picture) {
    return with_png("a=T,C=1," + size_keys(picture), picture);
}

} // namespace sokotty::term
