#include "support/emulator.h"

#include <vterm.h>

#include <bit>
#include <sstream>
#include <utility>

namespace sokotty::test {
namespace {

Color color_of(const VTermColor& color) {
    if ((color.type & VTERM_COLOR_DEFAULT_MASK) != 0)
        return {};
    if ((color.type & VTERM_COLOR_TYPE_MASK) == VTERM_COLOR_INDEXED)
        return Color::palette(color.indexed.idx);
    return Color(Rgb{color.rgb.red, color.rgb.green, color.rgb.blue});
}

Rect rect_of(VTermRect cells) {
    return {cells.start_col, cells.start_row, cells.end_col - cells.start_col,
            cells.end_row - cells.start_row};
}

} // namespace

std::size_t unfinished_length(std::string_view bytes) {
    for (std::size_t length = 1; length <= std::min<std::size_t>(3, bytes.size()); ++length) {
        const int ones = std::countl_one(static_cast<unsigned char>(bytes[bytes.size() - length]));
        if (ones != 1)
            return std::cmp_greater(ones, length) ? length : 0;
    }
    return 0;
}

Emulator::Emulator(ScreenSize size) : terminal_(vterm_new(size.height, size.width)) {
    vterm_set_utf8(terminal_, 1);
    vterm_output_set_callback(
        terminal_,
        [](const char* bytes, std::size_t size_in_bytes, void* answers) {
            static_cast<std::string*>(answers)->append(bytes, size_in_bytes);
        },
        &answers_);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal_), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal_), 1);
}

Emulator::~Emulator() {
    vterm_free(terminal_);
}

std::string Emulator::feed(std::string_view bytes) {
    note_modes(bytes);
    // libvterm 0.1 garbles a character that is split between two writes.
    const std::string all = unfinished_character_.append(bytes);
    const std::size_t whole = all.size() - unfinished_length(all);
    unfinished_character_ = all.substr(whole);
    vterm_input_write(terminal_, all.data(), whole);
    return std::exchange(answers_, {});
}

void Emulator::on_change(Watcher watcher) {
    static const VTermScreenCallbacks callbacks = [] {
        VTermScreenCallbacks made{};
        made.damage = [](VTermRect cells, void* user) {
            (*static_cast<Watcher*>(user))(rect_of(cells), false);
            return 1;
        };
        made.moverect = [](VTermRect to, VTermRect /*from*/, void* user) {
            (*static_cast<Watcher*>(user))(rect_of(to), true);
            return 1;
        };
        return made;
    }();
    watcher_ = std::move(watcher);
    vterm_screen_set_callbacks(vterm_obtain_screen(terminal_), &callbacks, &watcher_);
}

void Emulator::resize(ScreenSize size) {
    vterm_set_size(terminal_, size.height, size.width);
}

ScreenSize Emulator::size() const {
    ScreenSize size;
    vterm_get_size(terminal_, &size.height, &size.width);
    return size;
}

Cell Emulator::at(ScreenPoint point) const {
    VTermScreenCell found{};
    vterm_screen_get_cell(vterm_obtain_screen(terminal_), {point.y, point.x}, &found);
    Cell cell{.style = {.foreground = color_of(found.fg),
                        .background = color_of(found.bg),
                        .bold = found.attrs.bold != 0,
                        .reverse = found.attrs.reverse != 0,
                        .underline = found.attrs.underline != 0}};
    if (found.chars[0] == 0)
        return cell;
    cell.glyph = found.chars[0] == UINT32_MAX ? Cell::covered : found.chars[0];
    for (std::size_t mark = 0; mark < cell.combining.size() && found.chars[mark + 1] != 0; ++mark)
        cell.combining.at(mark) = cell.glyph == Cell::covered ? 0 : found.chars[mark + 1];
    return cell;
}

ScreenPoint Emulator::cursor() const {
    VTermPos position{};
    vterm_state_get_cursorpos(vterm_obtain_state(terminal_), &position);
    return {position.col, position.row};
}

std::string Emulator::line(int y) const {
    std::string text;
    for (int x = 0, width = size().width; x < width; ++x)
        append_glyph(text, at({x, y}));
    return text.erase(text.find_last_not_of(' ') + 1);
}

std::string Emulator::text() const {
    std::string text;
    for (int y = 0; y < size().height; ++y)
        text += line(y) + '\n';
    return text;
}

std::optional<ScreenPoint> Emulator::find(std::string_view part) const {
    for (int y = 0; y < size().height; ++y) {
        const std::size_t offset = (line(y) + ' ').find(part);
        if (offset == std::string::npos)
            continue;
        int x = 0;
        for (std::string before; before.size() < offset || at({x, y}).glyph == Cell::covered; ++x)
            append_glyph(before, at({x, y}));
        return ScreenPoint{x, y};
    }
    return std::nullopt;
}

void Emulator::note_modes(std::string_view bytes) {
    for (const char byte : bytes) {
        if (byte == '\x1b')
            sequence_.clear();
        else if (sequence_.empty())
            continue;
        sequence_ += byte;
        if (byte < '@' || sequence_.size() <= 2)
            continue;
        if (sequence_.starts_with("\x1b[?") && (byte == 'h' || byte == 'l')) {
            std::istringstream numbers(sequence_.substr(3));
            for (int mode = 0; numbers >> mode; numbers.ignore()) {
                const bool usually_on = mode == 7 || mode == 25;
                if ((byte == 'h') == usually_on)
                    changed_modes_.erase(mode);
                else
                    changed_modes_.insert(mode);
            }
        }
        sequence_.clear();
    }
}

std::optional<std::pair<Color, Color>> pixels_of(const Cell& cell) {
    const Style& style = cell.style;
    if (style.reverse || style.underline || cell.combining[0] != 0)
        return std::nullopt;
    if (cell.glyph == U' ')
        return std::pair(style.background, style.background);
    if (style.foreground.is_default())
        return std::nullopt;
    if (cell.glyph == U'▀')
        return std::pair(style.foreground, style.background);
    if (cell.glyph == U'▄')
        return std::pair(style.background, style.foreground);
    if (cell.glyph == U'█')
        return std::pair(style.foreground, style.foreground);
    return std::nullopt;
}

bool look_alike(const Cell& a, const Cell& b) {
    if (a.glyph == Cell::covered)
        return b.glyph == Cell::covered;
    return a == b || (pixels_of(a) && pixels_of(a) == pixels_of(b));
}

} // namespace sokotty::test
