// Words for the player, in which keys stand out. The keys are kept apart from the text rather than
// marked in it, so that nothing in a title or a path can pass for one.
#pragma once
#include "core/error.h"
#include "screens/kit/canvas.h"

#include <string>
#include <vector>

namespace sokotty::inline screens::inline kit {

class Sentence {
public:
    Sentence() = default;
    /// The text may be anybody's.
    Sentence(const std::string& text, const Style& style = {});
    Sentence(const char* text, const Style& style = {}) : Sentence(std::string(text), style) {}
    /// Gives `style` to all but the keys.
    Sentence(Sentence words, const Style& style);
    [[nodiscard]] static Sentence key(const std::string& name);

    [[nodiscard]] bool empty() const { return spans_.empty(); }
    [[nodiscard]] std::string text() const;
    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    /// Broken at spaces. If `most` lines are too few, the last holds all that is left.
    [[nodiscard]] std::vector<std::vector<Span>> lines(int width, int most = 1000) const;

    friend Sentence operator+(Sentence first, const Sentence& second) {
        first.spans_.insert(first.spans_.end(), second.spans_.begin(), second.spans_.end());
        return first;
    }

private:
    [[nodiscard]] std::vector<Span> part(std::size_t start, std::size_t end) const;

    std::vector<Span> spans_; ///< Each is clean, and none is empty.
};

/// An Error that names keys.
class Refusal final : public Error {
public:
    explicit Refusal(const Sentence& words) : Error(words.text()), words_(words) {}

    [[nodiscard]] const Sentence& words() const { return words_; }

private:
    Sentence words_;
};

[[nodiscard]] Sentence words_of(const Error& error);

/// Wraps it into the top of `area`, and cuts those rows off.
void write_wrapped(Canvas& canvas, Rect& area, const Sentence& sentence);

} // namespace sokotty::inline screens::inline kit
