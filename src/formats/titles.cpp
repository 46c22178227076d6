// A line between two boards could belong to either. Each way of placing titles and authors is
// therefore put to a vote of all levels, so that one odd level cannot shift the others.
#include "formats/titles.h"

#include "formats/recording.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <set>
#include <utility>

namespace sokotty::inline formats {
namespace {

bool is_semicolon_line(const Line& line) {
    return !line.in_comment && trimmed(line.text).starts_with(';');
}

bool is_nickname(const Line& line) {
    const std::string_view text = trimmed(line.text);
    return text.size() > 1 && has_any(text.substr(0, 1), "'\"") && text.back() == text.front();
}

bool holds_moves(const Line& line) {
    return !line.in_comment && (is_move_line(line.text) || !moves_after_title(line.text).empty());
}

/// "Chapter One: The Start" has the form of a note, but none of the usual keys.
bool can_be_colon_title(const Line& line) {
    constexpr std::array keys{"collection", "set",  "comment", "copyright", "email",
                              "e-mail",     "date", "game",    "solver",    "homepage",
                              "website",    "url",  "note",    "id",        "puzzle type"};
    const Field field = field_of(line);
    return !field.value.empty() && !is_level_field(field) && !holds_moves(line) &&
           std::none_of(keys.begin(), keys.end(), [&](auto key) { return field.is(key); });
}

bool can_be_title(const Line& line) {
    return !line.in_comment && field_of(line).key.empty() && moves_after_title(line.text).empty();
}

/// A title around its first number: "Level ", 12 and " (hard)".
struct NumberedTitle {
    std::string_view before;
    std::optional<int> number;
    std::string_view after;
};

NumberedTitle numbered_title(const Line& line) {
    const std::string_view text = title_text(line.text);
    const std::size_t digit = std::min(text.find_first_of("0123456789"), text.size());
    std::uint16_t number = 0;
    const auto [end, error] =
        std::from_chars(text.data() + digit, text.data() + text.size(), number);
    if (error != std::errc{} || !can_be_title(line))
        return {};
    return {text.substr(0, digit), number, {end, text.data() + text.size()}};
}

class TitleFinder {
public:
    TitleFinder(const Lines& lines, const std::vector<FoundBoard>& boards)
        : lines_(&lines), count_(boards.size()), gaps_{{0, lines.size()}} {
        for (const FoundBoard& board : boards) {
            gaps_.back().end = board.lines.first;
            gaps_.push_back({board.lines.end, lines.size()});
            starts_.push_back({board.lines.first, std::nullopt});
        }
    }

    std::vector<LevelStart> find() && {
        const bool has_title_fields = take_fields_above("title");
        if (count_ > 1)
            take_fields_above("author");
        if (has_title_fields || take_titles_below()) {
            // An odd level may still have a plain title line.
            for (std::size_t level = 1; level < count_; ++level) {
                if (!has_title_fields || starts_[level].first == gaps_[level].end)
                    take_plain_title_above(level);
            }
        } else {
            take_titles_above();
        }
        return std::move(starts_);
    }

private:
    [[nodiscard]] const Line& line(std::size_t at) const { return (*lines_)[at]; }
    [[nodiscard]] bool is_most(std::size_t levels) const { return 2 * levels > count_; }

    /// The first line in `range` that passes `test`, or else its end.
    template <class Test>
    [[nodiscard]] std::size_t first_line(LineRange range, Test test) const {
        while (range.size() > 0 && !test(line(range.first)))
            ++range.first;
        return range.first;
    }

    /// The first of the lines at the end of `range` that all pass `test`.
    template <class Test>
    [[nodiscard]] std::size_t last_lines(LineRange range, Test test) const {
        while (range.size() > 0 && test(line(range.end - 1)))
            --range.end;
        return range.end;
    }

    [[nodiscard]] LineRange first_paragraph(LineRange gap) const {
        gap.first = first_line(gap, std::not_fn(is_spacing));
        return {gap.first, first_line(gap, is_spacing)};
    }

    [[nodiscard]] LineRange last_paragraph(LineRange gap) const {
        gap.end = last_lines(gap, is_spacing);
        return {last_lines(gap, std::not_fn(is_spacing)), gap.end};
    }

    [[nodiscard]] std::size_t spacing_above(LineRange text, LineRange gap) const {
        return text.first - last_lines({gap.first, text.first}, is_spacing);
    }

    [[nodiscard]] std::size_t spacing_below(LineRange text, LineRange gap) const {
        return first_line({text.end, gap.end}, std::not_fn(is_spacing)) - text.end;
    }

    [[nodiscard]] std::size_t find_field(std::string_view key, LineRange range) const {
        return first_line(range, [&](const Line& one) { return field_of(one).is(key); });
    }

    /// The paragraph with that field, if only paragraphs of fields part it from the end of `gap`.
    [[nodiscard]] LineRange paragraph_with(std::string_view key, LineRange gap) const {
        gap.first = last_lines(gap, std::not_fn(holds_moves));
        for (LineRange text; (text = last_paragraph(gap)).size() > 0; gap.end = text.first) {
            if (find_field(key, text) < text.end)
                return text;
            if (field_of(line(text.first)).key.empty() ||
                (text.size() == 1 && can_be_colon_title(line(text.first))))
                break;
        }
        return {};
    }

    void set_title(std::size_t level, std::size_t at) {
        starts_[level] = {std::min(starts_[level].first, at), at};
    }

    /// A field belongs to the board under it if none follows the last board, and it is usually
    /// nearer to that one or else stands above nearly every board.
    bool take_fields_above(std::string_view key) {
        if (find_field(key, gaps_.back()) < gaps_.back().end)
            return false;
        std::vector<std::pair<std::size_t, std::size_t>> firsts; // By level.
        std::size_t nearer = 0;
        std::size_t elsewhere = 0;
        std::size_t usual_spacing = 0;
        std::size_t usual_lines_before = 0;
        for (std::size_t level = 1; level < count_; ++level) {
            const LineRange gap = gaps_[level];
            const LineRange text = paragraph_with(key, gap);
            if (text.size() == 0 || spacing_above(text, gap) < spacing_below(text, gap)) {
                elsewhere += find_field(key, gap) < gap.end ? 1U : 0U;
                continue;
            }
            const std::size_t field = find_field(key, text);
            firsts.emplace_back(level, spacing_above(text, gap) > 0 ? text.first : field);
            usual_lines_before = field - firsts.back().second;
            usual_spacing = spacing_below(text, gap);
            nearer += spacing_above(text, gap) > usual_spacing ? 1U : 0U;
        }
        const bool is_usually_nearer = 2 * nearer > firsts.size() + elsewhere;
        const LineRange head = paragraph_with(key, gaps_[0]);
        const std::size_t field =
            last_lines(head, [&](const Line& one) { return !field_of(one).is(key); });
        const bool is_of_set =
            key == "author" && !is_usually_nearer && find_field("collection", head) < head.end;
        const bool has_first = head.size() > 0 && is_most(firsts.size() + 1) && !is_of_set &&
                               (count_ == 1 || spacing_below(head, gaps_[0]) == usual_spacing);
        if (has_first)
            firsts.emplace_back(0,
                                field - 1 - std::min(usual_lines_before, field - 1 - head.first));
        if (!is_usually_nearer && !(has_first && 4 * firsts.size() >= 3 * count_))
            return false;
        for (const auto& [level, first] : firsts)
            starts_[level].first = std::min(starts_[level].first, first);
        return true;
    }

    /// The first line of text under the board, if it could be its title.
    [[nodiscard]] std::optional<std::size_t> line_below(std::size_t level) const {
        const LineRange text = first_paragraph({gaps_[level + 1].first, own_lines_end(level)});
        if (text.size() == 0)
            return std::nullopt;
        const Line& first = line(text.first);
        const bool heads_moves = names_recording(first.text) || holds_moves(first);
        const bool fits = can_be_title(first) || can_be_colon_title(first);
        return fits && !heads_moves && !title_text(first.text).empty() ? std::optional(text.first)
                                                                       : std::nullopt;
    }

    [[nodiscard]] std::size_t own_lines_end(std::size_t level) const {
        return level + 1 < count_ ? starts_[level + 1].first : lines_->size();
    }

    /// How many blank lines may part a title from the board above it, if the next is no farther.
    enum class Reach : std::uint8_t { never, only_if_nearer, touching, any };

    /// The two ends of the file show on which side of the boards its titles can stand.
    [[nodiscard]] Reach reach_below() const {
        const auto number_at = [&](std::optional<std::size_t> at) {
            return at ? numbered_title(line(*at)).number.value_or(-2) : -2;
        };
        const std::optional<std::size_t> last = line_below(count_ - 1);
        const LineRange head = last_paragraph(gaps_[0]);
        const bool has_head = head.size() > 0 && can_be_title(line(head.end - 1));
        const bool head_touches = has_head && head.end == gaps_[0].end;
        if (has_head && count_ > 1 && number_at(head.end - 1) + 1 == number_at(line_below(0)))
            return Reach::never;
        if (!last) {
            const bool head_is_bare =
                has_head && head.size() == 1 && !is_semicolon_line(line(head.first));
            return head_touches || head_is_bare ? Reach::never : Reach::only_if_nearer;
        }
        const bool counts_up =
            number_at(line_below(0)) == 1 && std::cmp_equal(number_at(last), count_);
        if (count_ > 2 && (counts_up || head.size() == 0))
            return Reach::any;
        return counts_up || !head_touches ? Reach::touching : Reach::only_if_nearer;
    }

    bool take_titles_below() {
        const Reach reach = reach_below();
        if (reach == Reach::never)
            return false;
        std::vector<std::pair<std::size_t, LineRange>> titles; // By level.
        std::size_t below = 0;
        std::size_t lone_semicolons = 0;
        std::size_t above = 0;
        std::string_view last_key;
        for (std::size_t level = 0; level < count_; ++level) {
            const LineRange gap = gaps_[level + 1];
            const bool is_last = level + 1 == count_;
            const LineRange text = first_paragraph(gap);
            const bool is_near = text.first == gap.first &&
                                 (text.end < gap.end || is_last || reach == Reach::touching);
            const bool is_title = (is_near || reach == Reach::any) && line_below(level);
            const Field field = text.size() > 0 ? field_of(line(text.first)) : Field{};
            // A key that comes again and again is a note's.
            if (is_title && (field.key.empty() || field.key != last_key)) {
                titles.emplace_back(level, text);
                ++below;
                lone_semicolons +=
                    is_semicolon_line(line(text.first)) && field.key.empty() &&
                            (text.size() == 1 || !is_semicolon_line(line(text.first + 1)))
                        ? 1U
                        : 0U;
            } else if (is_near && field.is("title")) {
                ++below;
            }
            last_key = field.key;
            const LineRange next = last_paragraph({is_title ? text.end : gap.first, gap.end});
            above += !is_last && next.size() > 0 && can_be_title(line(next.first)) &&
                             !holds_moves(line(next.end - 1))
                         ? 1U
                         : 0U;
        }
        above += above > 0 ? 1U : 0U; // The first level's, which cannot be told from the header.
        const bool wins = (lone_semicolons > 0 && lone_semicolons >= above) ||
                          (count_ > 1 && is_most(below) && below > above);
        if (!wins || titles.empty())
            return false;
        for (const auto& [level, text] : titles) {
            starts_[level].title = text.first;
            gaps_[level + 1].first = text.end;
        }
        return true;
    }

    /// The last paragraph before the level's fields, if it has any above, or else its board.
    [[nodiscard]] LineRange paragraph_above(std::size_t level) const {
        const LineRange gap = gaps_[level];
        return last_paragraph({gap.first, std::max(gap.first, starts_[level].first)});
    }

    /// A line among the level's fields, or one that stands alone or over a nickname.
    void take_plain_title_above(std::size_t level) {
        if (starts_[level].title)
            return;
        const std::size_t end = gaps_[level].end;
        const std::size_t among_fields =
            first_line({starts_[level].first, end},
                       [](const Line& one) { return can_be_title(one) && !is_spacing(one); });
        const LineRange text = paragraph_above(level);
        if (among_fields < end)
            set_title(level, among_fields);
        else if ((text.size() == 1 || (text.size() == 2 && is_nickname(line(text.end - 1)))) &&
                 can_be_title(line(text.first)))
            set_title(level, text.first);
    }

    /// The first line of a longer paragraph that looks like the head of the level.
    [[nodiscard]] std::optional<std::size_t> head_of_paragraph(std::size_t level) const {
        const LineRange gap = gaps_[level];
        const LineRange text = last_paragraph(gap);
        const std::size_t head = first_line(
            text, [](const Line& one) { return !is_spacing({std::string(title_text(one.text))}); });
        if (head == text.end || !can_be_title(line(head)) ||
            first_line(text, holds_moves) < text.end)
            return std::nullopt;
        const std::size_t above = spacing_above(text, gap);
        const std::size_t below = spacing_below(text, gap);
        // In SOK, a bare line with more text under it is a note.
        const bool heads_comment = head + 1 < text.end && is_semicolon_line(line(head + 1));
        const bool is_marked = is_semicolon_line(line(head)) || (above > 0 && heads_comment);
        const bool is_numbered = numbered_title(line(head)).number.has_value();
        return (is_marked && above >= below) || (is_numbered && above > below) ? std::optional(head)
                                                                               : std::nullopt;
    }

    [[nodiscard]] std::size_t titled() const {
        return static_cast<std::size_t>(std::count_if(
            starts_.begin(), starts_.end(), [](const LevelStart& start) { return start.title; }));
    }

    /// Lone lines with a colon are titles if most levels then have one, and no note has their key.
    void take_colon_titles() {
        std::vector<std::pair<std::size_t, std::size_t>> titles; // By level.
        for (std::size_t level = 0; level < count_; ++level) {
            const LineRange text = paragraph_above(level);
            if (!starts_[level].title && text.size() == 1 && can_be_colon_title(line(text.first)))
                titles.emplace_back(level, text.first);
        }
        if (titles.empty())
            return;
        std::set<std::string_view> note_keys;
        auto next = titles.begin();
        for (std::size_t at = 0; at < lines_->size(); ++at) {
            if (next != titles.end() && next->second == at)
                ++next;
            else
                note_keys.insert(field_of(line(at)).key);
        }
        std::erase_if(titles, [&](const auto& title) {
            return note_keys.contains(field_of(line(title.second)).key);
        });
        if (!is_most(titled() + titles.size()))
            return;
        for (const auto& [level, at] : titles)
            set_title(level, at);
    }

    /// If the title of `neighbour` has a number, a line with the next one is the title of `level`.
    void follow_numbering(std::size_t level, std::size_t neighbour) {
        const std::optional<std::size_t> known = starts_[neighbour].title;
        const NumberedTitle model = known ? numbered_title(line(*known)) : NumberedTitle{};
        if (!model.number)
            return;
        const LineRange gap = gaps_[level];
        const std::size_t paragraph = last_paragraph(gap).first;
        const auto fits = [&](std::size_t at) {
            const NumberedTitle title = numbered_title(line(at));
            return title.number == *model.number + (level > neighbour ? 1 : -1) &&
                   title.before == model.before && (at >= paragraph || title.after == model.after);
        };
        if (starts_[level].title && fits(*starts_[level].title))
            return;
        for (std::size_t at = gap.end; at-- > gap.first && !holds_moves(line(at));) {
            if (fits(at))
                return set_title(level, at);
        }
    }

    /// The header may run on into the first title, which then stands as the others do.
    void take_title_from_header() {
        std::size_t fewest_lines = SIZE_MAX;
        std::size_t with_semicolon = 0;
        std::size_t with_number = 0;
        for (std::size_t level = 1; level < count_; ++level) {
            if (const std::optional<std::size_t> at = starts_[level].title) {
                fewest_lines = std::min(fewest_lines, last_paragraph(gaps_[level]).end - *at);
                with_semicolon += is_semicolon_line(line(*at)) ? 1U : 0U;
                with_number += numbered_title(line(*at)).number ? 1U : 0U;
            }
        }
        const LineRange text = last_paragraph(gaps_[0]);
        if (starts_[0].title || !is_most(titled() + 1) || fewest_lines > text.size() ||
            (count_ > 2 && with_number == titled()))
            return;
        std::size_t at = text.end - fewest_lines;
        at -= at > text.first && is_nickname(line(at)) ? 1U : 0U;
        const bool has_semicolon = is_semicolon_line(line(at));
        const bool ends_prose = !has_semicolon && at > text.first && can_be_title(line(at - 1)) &&
                                !is_semicolon_line(line(at - 1));
        if (can_be_title(line(at)) && !ends_prose &&
            has_semicolon == (2 * with_semicolon > titled()))
            set_title(0, at);
    }

    void take_titles_above() {
        std::vector<std::pair<std::size_t, std::size_t>> heads; // By level.
        for (std::size_t level = 0; level < count_; ++level) {
            take_plain_title_above(level);
            const auto head =
                level > 0 && !starts_[level].title ? head_of_paragraph(level) : std::nullopt;
            if (!head)
                continue;
            const LineRange banner{*head, gaps_[level].end};
            if (last_lines(banner, is_semicolon_line) == banner.first)
                set_title(level, *head);
            else
                heads.emplace_back(level, *head);
        }
        // If text follows the last board too, such paragraphs may be notes on the board above.
        const bool ends_in_board = last_paragraph(gaps_.back()).size() == 0;
        if (is_most(titled() + (ends_in_board ? heads.size() + 1 : 1))) {
            for (const auto& [level, at] : heads)
                set_title(level, at);
        }
        take_colon_titles();
        for (std::size_t level = 1; level < count_; ++level)
            follow_numbering(level, level - 1);
        for (std::size_t level = count_ - 1; level > 0; --level)
            follow_numbering(level - 1, level);
        take_title_from_header();
    }

    const Lines* lines_;
    std::size_t count_;
    std::vector<LineRange> gaps_; ///< The text above each board, and last the text after them all.
    std::vector<LevelStart> starts_;
};

} // namespace

bool is_spacing(const Line& line) {
    if (line.in_comment)
        return false;
    const std::string_view text = trimmed(line.text);
    return text.empty() || text.starts_with("::") || text.starts_with("```") ||
           text.starts_with("~~~") ||
           (has_any(text.substr(0, 1), "~-=*_") &&
            text.find_first_not_of(text.front()) == std::string_view::npos);
}

Field field_of(const Line& line) {
    return line.in_comment ? Field{} : field_of(line.text);
}

bool is_level_field(const Field& field) {
    return field.is("title") || field.is("author") || field.is("boxorder") || field.is("goalorder");
}

std::string_view title_text(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with(';'))
        return line.substr(std::min(line.size(), line.find_first_not_of("; \t")));
    const std::size_t marks = line.find_first_not_of('#');
    return marks != std::string_view::npos && line[marks] == ' ' ? trimmed(line.substr(marks))
                                                                 : line;
}

std::vector<LevelStart> find_level_starts(const Lines& lines,
                                          const std::vector<FoundBoard>& boards) {
    return TitleFinder(lines, boards).find();
}

} // namespace sokotty::inline formats
