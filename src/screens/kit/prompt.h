// A line being typed, with completion and history.
#pragma once
#include "screens/kit/ui.h"
#include "store/database/texts.h"

namespace sokotty::inline screens::inline kit {

class Prompt {
public:
    Prompt(TextQuestion question, Texts& texts);

    enum class Result : std::uint8_t { editing, entered, cancelled };
    [[nodiscard]] Result on_key(Key key);
    /// Takes the first line.
    void paste(std::string_view text);

    /// Calls on_enter or on_cancel.
    void finish(Result result);

    /// On the last row; completions go on the row above.
    void draw(Canvas& canvas) const;

private:
    void edit(Key key);
    void edit_with_control(char32_t letter);
    void erase_back(std::size_t count);
    void insert(std::u32string_view text);
    void replace(std::string_view text);
    void changed();
    void recall(int step);
    void complete(bool backwards);
    void draw_completions(Canvas& canvas, Rect line) const;

    TextQuestion question_;
    Texts* texts_;
    std::u32string text_;
    std::size_t cursor_ = 0;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;
    std::vector<std::string> completions_;
    std::optional<std::size_t> completed_;
};

} // namespace sokotty::inline screens::inline kit
