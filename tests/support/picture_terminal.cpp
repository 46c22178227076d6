#include "support/picture_terminal.h"

#include "cells/text.h"
#include "skin/image.h"
#include "skin/image_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <vector>

namespace sokotty::test {
namespace {

constexpr char32_t kitty_placeholder = 0x10EEEE;
/// libvterm does not know all of kitty's marks, so it is given the nth from here for the nth.
constexpr char32_t first_known_mark = 0x300;

void expect(bool holds, std::string_view otherwise) {
    if (!holds)
        throw std::runtime_error(fmt::format("the terminal was sent {}", otherwise));
}

/// The start of kitty's rowcolumn-diacritics.txt.
std::u32string kitty_marks() {
    const std::vector<std::pair<char32_t, char32_t>> runs{
        {0x305, 0x305}, {0x30D, 0x30E}, {0x310, 0x310}, {0x312, 0x312}, {0x33D, 0x33F},
        {0x346, 0x346}, {0x34A, 0x34C}, {0x350, 0x352}, {0x357, 0x357}, {0x35B, 0x35B},
        {0x363, 0x36F}, {0x483, 0x487}, {0x592, 0x595}, {0x597, 0x599}, {0x59C, 0x5A1},
        {0x5A8, 0x5A9}, {0x5AB, 0x5AC}, {0x5AF, 0x5AF}, {0x5C4, 0x5C4}, {0x610, 0x617},
        {0x657, 0x65B}};
    std::u32string marks;
    for (const auto& [first, last] : runs)
        for (char32_t mark = first; mark <= last; ++mark)
            marks += mark;
    return marks;
}

std::string from_base64(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    unsigned count = 0;
    for (const char digit : text.substr(0, text.find('='))) {
        bits = bits << 6U | digits.find(digit);
        if ((count += 6) >= 8)
            bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

/// Takes numbers between semicolons off the front.
std::vector<int> take_numbers(std::string_view& text) {
    std::vector<int> numbers;
    for (bool more = true; more;) {
        const char* const end =
            std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back()).ptr;
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
        more = text.starts_with(';');
        text.remove_prefix(more ? 1 : 0);
    }
    return numbers;
}

int key_value(const std::map<char, std::string>& keys, char key, int otherwise = 0) {
    return keys.contains(key) ? std::stoi(keys.at(key)) : otherwise;
}

void draw_over(Image& screen, Point corner, const Image& image) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const Point place{corner.col + x, corner.row + y};
                screen.contains(place) && image[{x, y}].alpha > 0)
                screen[place] = image[{x, y}];
}

/// The length of the escape sequence at the front, or 0 if it is not all there.
std::size_t sequence_length(std::string_view bytes) {
    if (bytes.size() < 2)
        return 0;
    if (bytes[1] != '[' && bytes[1] != 'P' && bytes[1] != '_')
        return 2;
    for (std::size_t place = 2; place < bytes.size(); ++place) {
        if (bytes[1] == '[' && bytes[place] >= '@')
            return place + 1;
        if (bytes[place] == '\x1b' && ++place < bytes.size() && bytes[place] == '\\')
            return place + 1;
    }
    return 0;
}

} // namespace

Image decode_sixel(std::string_view body) {
    expect(body.starts_with("0;1q\""), "sixel that fills its background, or has no size");
    body.remove_prefix(5);
    const std::vector<int> raster = take_numbers(body);
    Image image({raster.at(2), raster.at(3)});
    std::map<int, Rgb> palette;
    int color = 0;
    for (Point pen; !body.empty();) {
        char sign = body.front();
        body.remove_prefix(1);
        if (sign == '$' || sign == '-') {
            pen = {0, pen.row + (sign == '-' ? 6 : 0)};
            expect(pen.row < image.height(), "a band below the image");
            continue;
        }
        if (sign == '#') {
            const std::vector<int> numbers = take_numbers(body);
            const auto byte = [&](std::size_t n) {
                return static_cast<std::uint8_t>((numbers.at(n) * 255 + 50) / 100);
            };
            color = numbers.front();
            expect(color < 256, "too many colours");
            if (numbers.size() > 1)
                palette[color] = {byte(2), byte(3), byte(4)};
            continue;
        }
        int count = 1;
        if (sign == '!') {
            count = take_numbers(body).front();
            sign = body.front();
            body.remove_prefix(1);
        }
        for (; count > 0; --count, ++pen.col)
            for (int row = 0; row < 6; ++row)
                if (((sign - '?') >> row) % 2 == 1) {
                    expect(image.contains({pen.col, pen.row + row}), "a pixel outside the image");
                    image[{pen.col, pen.row + row}] = opaque(palette.at(color));
                }
    }
    return image;
}

PictureTerminal::PictureTerminal(TerminalModel model, Emulator& text)
    : model_(std::move(model)), text_(&text) {
    text.on_change([this](Rect cells, bool has_scrolled) { wipe(cells, has_scrolled); });
}

std::string PictureTerminal::feed(std::string_view bytes) {
    const std::string all = unfinished_.append(bytes);
    std::string_view rest = all;
    take(rest, model_.is_inside_tmux);
    unfinished_ = rest;
    return std::exchange(answers_, {});
}

void PictureTerminal::take(std::string_view& bytes, bool is_for_tmux) {
    static const std::u32string marks = kitty_marks();
    while (!bytes.empty()) {
        const bool is_text = bytes.front() != '\x1b';
        std::size_t length =
            is_text ? std::min(bytes.find('\x1b'), bytes.size()) : sequence_length(bytes);
        length -= is_text ? unfinished_length(bytes.substr(0, length)) : 0;
        if (length == 0)
            return;
        const std::string_view piece = bytes.substr(0, length);
        bytes.remove_prefix(length);
        if (is_text) {
            std::u32string text = to_utf32(piece);
            for (char32_t& glyph : text) {
                expect(glyph != kitty_placeholder || model_.has_placeholders, "a placeholder");
                if (const std::size_t number = marks.find(glyph); number < marks.size())
                    glyph = first_known_mark + static_cast<char32_t>(number);
            }
            std::erase(text, U'\0');
            answers_ += text_->feed(to_utf8(text));
        } else if (piece[1] == 'P' || piece[1] == '_') {
            take_string(piece, is_for_tmux);
        } else {
            take_csi(piece, is_for_tmux);
        }
    }
}

void PictureTerminal::take_csi(std::string_view sequence, bool is_for_tmux) {
    if (sequence == "\x1b[>0q") {
        answers_ += fmt::format("\x1bP>|{}\x1b\\", is_for_tmux ? "tmux 3.3a" : model_.name);
    } else if (sequence == "\x1b[c") {
        answers_ += model_.has_sixel && !is_for_tmux ? "\x1b[?62;4;22c" : "\x1b[?62;22c";
    } else if (sequence == "\x1b[16t") {
        if (model_.tells_cell_size)
            answers_ += fmt::format("\x1b[6;{};{}t", model_.cell.height, model_.cell.width);
    } else if (sequence == "\x1b[?1;1;0S") {
        answers_ += "\x1b[?1;0;1024S";
    } else {
        if (sequence == "\x1b[2J" && !is_for_tmux) {
            placements_.clear();
            std::erase_if(images_,
                          [](const auto& item) { return !item.second.second.contains('U'); });
        }
        answers_ += text_->feed(sequence);
    }
}

void PictureTerminal::take_string(std::string_view sequence, bool is_for_tmux) {
    const std::string_view body = sequence.substr(2, sequence.size() - 4);
    if (is_for_tmux) {
        expect(body.starts_with("tmux;"), "a string that tmux takes for a title");
        std::string inner;
        for (std::size_t place = 5; place < body.size(); place += body[place] == '\x1b' ? 2U : 1U)
            inner += body[place];
        if (std::string_view rest = inner; passes_through_)
            take(rest, false);
    } else if (sequence[1] == '_') {
        expect(model_.has_kitty_images, "a kitty command");
        take_kitty(body.substr(1));
    } else if (!body.starts_with("$q") && !body.starts_with("+q")) {
        expect(model_.has_sixel, "sixel");
        paint_sixel(decode_sixel(body));
    }
}

void PictureTerminal::take_kitty(std::string_view body) {
    const std::size_t end = std::min(body.find(';'), body.size());
    Keys keys;
    for (std::size_t start = 0; start < end;) {
        const std::size_t stop = std::min(body.find(',', start), end);
        keys[body[start]] = body.substr(start + 2, stop - start - 2);
        start = stop + 1;
    }
    const std::string_view data = body.substr(std::min(end + 1, body.size()));
    expect(data.size() <= 4096, "too long a piece");
    expect(upload_keys_.empty() || !keys.contains('a'), "a command in the middle of an upload");
    const bool has_more = key_value(keys, 'm') == 1;
    upload_keys_.merge(keys);
    upload_data_ += data;
    if (!has_more)
        act_on(std::exchange(upload_keys_, {}), std::exchange(upload_data_, {}));
}

void PictureTerminal::act_on(const Keys& keys, const std::string& data) {
    const std::string& action = keys.at('a');
    const long id = key_value(keys, 'i', -1 - images_received_);
    if (action == "q") {
        answers_ += fmt::format("\x1b_Gi={};OK\x1b\\", id);
        return;
    }
    expect(key_value(keys, 'q') == 2, "a command whose answer nobody reads");
    if (action == "t" || action == "T") {
        expect(!keys.contains('U') || model_.has_placeholders, "an image for placeholders");
        images_[id] = {decode_image("upload", from_base64(data)), keys};
        ++images_received_;
    }
    if (action == "p" || (action == "T" && !keys.contains('U'))) {
        expect(images_.contains(id) && key_value(keys, 'C') == 1, "a placement that fails");
        placements_[{id, key_value(keys, 'p')}] = {text_->cursor(), keys};
    } else if (action == "d" && keys.at('d') == "i") {
        placements_.erase({id, key_value(keys, 'p')});
    } else if (action == "d" && keys.at('d') != "A") {
        const bool is_range = keys.at('d') == "R";
        const auto is_meant = [&](long image) {
            return is_range ? image >= key_value(keys, 'x') && image <= key_value(keys, 'y')
                            : image == id;
        };
        std::erase_if(images_, [&](const auto& item) { return is_meant(item.first); });
        std::erase_if(placements_, [&](const auto& item) { return is_meant(item.first.first); });
    }
}

void PictureTerminal::paint_sixel(const Image& image) {
    const ScreenPoint corner = text_->cursor();
    const Extent cell = model_.cell;
    expect(image.width() <= 1000 && image.height() <= 1000, "too large an image");
    ++images_received_;
    for (int y = 0; y < image.height(); y += cell.height) {
        for (int x = 0; x < image.width(); x += cell.width) {
            Image& pixels = painted_[{corner.x + x / cell.width, corner.y + y / cell.height}];
            if (pixels.extent() != cell)
                pixels = Image(cell);
            draw_over(pixels, {},
                      cropped(image, {x, y},
                              {std::min(cell.width, image.width() - x),
                               std::min(cell.height, image.height() - y)}));
        }
    }
    // Terminals differ in where they leave the cursor.
    text_->feed(fmt::format("\x1b[{}B", image.height() / cell.height));
}

/// Scrolling would move the pictures, which shows here as their loss.
void PictureTerminal::wipe(Rect cells, bool has_scrolled) {
    for (int y = cells.y; y < cells.bottom() && !painted_.empty(); ++y)
        for (int x = cells.x; x < cells.right(); ++x)
            painted_.erase({x, y});
    if (has_scrolled)
        std::erase_if(placements_,
                      [&](const auto& item) { return cells.contains(item.second.corner); });
}

void PictureTerminal::draw_placeholders(Image& screen) const {
    const Extent size = model_.cell;
    for (int y = 0; y < text_->size().height; ++y) {
        for (int x = 0; x < text_->size().width; ++x) {
            const Cell cell = text_->at({x, y});
            const auto number = [&](std::size_t n) {
                return static_cast<int>(std::max(cell.combining.at(n), first_known_mark) -
                                        first_known_mark);
            };
            const auto found = images_.find(cell.style.foreground.code() + (number(2) << 24));
            if (cell.glyph != kitty_placeholder || cell.combining[1] == 0 || found == images_.end())
                continue;
            const auto& [image, keys] = found->second;
            const Extent fitted{key_value(keys, 'c') * size.width,
                                key_value(keys, 'r') * size.height};
            if (image.extent() == fitted)
                draw_over(screen, {x * size.width, y * size.height},
                          cropped(image, {number(1) * size.width, number(0) * size.height}, size));
        }
    }
}

Image PictureTerminal::pixels() const {
    const Extent cell = model_.cell;
    Image screen({text_->size().width * cell.width, text_->size().height * cell.height});
    for (const auto& [place, image] : painted_)
        draw_over(screen, {place.first * cell.width, place.second * cell.height}, image);
    draw_placeholders(screen);
    for (const int layer : {0, 1}) {
        for (const auto& [name, placement] : placements_) {
            const Keys& keys = placement.keys;
            const Image& image = images_.at(name.first).first;
            if (key_value(keys, 'z') != layer)
                continue;
            const Image part = cropped(
                image, {key_value(keys, 'x'), key_value(keys, 'y')},
                {key_value(keys, 'w', image.width()), key_value(keys, 'h', image.height())});
            const Extent fitted{key_value(keys, 'c') * cell.width,
                                key_value(keys, 'r') * cell.height};
            if (!keys.contains('c') || part.extent() == fitted)
                draw_over(screen,
                          {placement.corner.x * cell.width + key_value(keys, 'X'),
                           placement.corner.y * cell.height + key_value(keys, 'Y')},
                          part);
        }
    }
    return screen;
}

bool PictureTerminal::shows_pictures() const {
    return !painted_.empty() || !placements_.empty() ||
           text_->text().find(to_utf8(std::u32string(1, kitty_placeholder))) != std::string::npos;
}

} // namespace sokotty::test
