#include "screens/kit/sentence.h"

#include "cells/text.h"
#include "render/theme.h"

#include <algorithm>
#include <utility>

namespace sokotty::inline screens::inline kit {

Sentence::Sentence(const std::string& text, const Style& style) {
    if (!text.empty())
        spans_.push_back({clean_text(text), style});
}

Sentence::Sentence(Sentence words, const Style& style) : spans_(std::move(words.spans_)) {
    for (Span& span : spans_)
        if (span.style != theme::key)
            span.style = style;
}

Sentence Sentence::key(const std::string& name) {
    return {name, theme::key};
}

std::string Sentence::text() const {
    std::string whole;
    for (const Span& span : spans_)
        whole += span.text;
    return whole;
}

std::vector<Span> Sentence::part(std::size_t start, std::size_t end) const {
    std::vector<Span> found;
    std::size_t offset = 0;
    for (const Span& span : spans_) {
        const std::size_t from = std::max(start, offset);
        const std::size_t to = std::min(end, offset + span.text.size());
        if (from < to)
            found.push_back({span.text.substr(from - offset, to - from), span.style});
        offset += span.text.size();
    }
    return found;
}

std::vector<std::vector<Span>> Sentence::lines(int width, int most) const {
    const std::string whole = text();
    std::vector<std::vector<Span>> rows;
    std::size_t end = 0;
    for (const std::string& line : wrapped(whole, width)) {
        const std::size_t start = whole.find(line, end);
        if (start == std::string::npos || std::ssize(rows) >= most)
            break;
        end = std::ssize(rows) + 1 == most ? whole.size() : start + line.size();
        rows.push_back(part(start, end));
    }
    return rows;
}

Sentence words_of(const Error& error) {
    const auto* refusal = dynamic_cast<const Refusal*>(&error);
    return refusal != nullptr ? refusal->words() : Sentence(error.what());
}

void write_wrapped(Canvas& canvas, Rect& area, const Sentence& sentence) {
    for (const std::vector<Span>& line : sentence.lines(area.width, area.height))
        canvas.write(cut_top(area, 1), line);
}

} // namespace sokotty::inline screens::inline kit
