// A terminal without a window: libvterm, and a note of the modes that have been switched.
#pragma once
#include "cells/cell_buffer.h"

#include <functional>
#include <set>

struct VTerm;

namespace sokotty::test {

class Emulator {
public:
    explicit Emulator(ScreenSize size);
    Emulator(const Emulator&) = delete;
    Emulator& operator=(const Emulator&) = delete;
    ~Emulator();

    /// Takes a program's output, and returns the terminal's answers to any questions in it.
    std::string feed(std::string_view bytes);
    void resize(ScreenSize size);

    /// It is told of cells that are written, erased or scrolled into, even if they look as before.
    using Watcher = std::function<void(Rect cells, bool has_scrolled)>;
    void on_change(Watcher watcher);

    [[nodiscard]] ScreenSize size() const;
    [[nodiscard]] Cell at(ScreenPoint point) const;
    [[nodiscard]] ScreenPoint cursor() const;

    /// Without trailing blanks. In text() every line ends with a line feed.
    [[nodiscard]] std::string line(int y) const;
    [[nodiscard]] std::string text() const;

    /// The first cell of the first place where `part` stands.
    [[nodiscard]] std::optional<ScreenPoint> find(std::string_view part) const;

    /// The private modes that are not as a shell expects them, such as 1049 or 25.
    [[nodiscard]] const std::set<int>& changed_modes() const { return changed_modes_; }

private:
    void note_modes(std::string_view bytes);

    VTerm* terminal_;
    Watcher watcher_;
    std::string unfinished_character_;
    std::string sequence_;
    std::string answers_;
    std::set<int> changed_modes_;
};

/// The bytes at the end that begin a UTF-8 character without finishing it.
[[nodiscard]] std::size_t unfinished_length(std::string_view bytes);

/// The colours of a cell's upper and lower halves, if it is a blank or a block.
[[nodiscard]] std::optional<std::pair<Color, Color>> pixels_of(const Cell& cell);

/// Whether nobody could tell them apart, as with a blank and a full block of its background.
[[nodiscard]] bool look_alike(const Cell& a, const Cell& b);

} // namespace sokotty::test
