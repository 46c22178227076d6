// Each line is first summed up by the kinds of sign in it. Runs of lines that could be rows are
// then cut into boards, and only those are written out, so prose is never expanded.
#include "formats/board_finder.h"

#include "formats/rows.h"
#include "formats/runs.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace sokotty::inline formats {
namespace {

/// A set of the kinds below.
using Signs = std::uint32_t;

constexpr Signs hash_wall = 1U << 0U;
constexpr Signs blank = 1U << 1U;
constexpr Signs player = 1U << 2U; // @ +
constexpr Signs piece = 1U << 3U;  // $ .
constexpr Signs star = 1U << 4U;
constexpr Signs letter_player = 1U << 5U; // p P m M
constexpr Signs letter_piece = 1U << 6U;  // b B o
constexpr Signs count_sign = 1U << 7U;    // digits but 8, and parentheses
constexpr Signs eight = 1U << 8U;
constexpr Signs bar = 1U << 9U;
// The "round" notation draws C, E, O and 8, and a dash for a goal.
constexpr Signs round_player = 1U << 10U; // C E
constexpr Signs round_piece = 1U << 11U;  // O and long dashes
constexpr Signs initial_goal = 1U << 12U; // G
constexpr Signs bad_runs = 1U << 13U;
constexpr Signs prose = 1U << 14U;
constexpr Signs letter_wall = 1U << 15U; // W
constexpr Signs flaw = 1U << 16U;        // See FlawedRow.
constexpr Signs unknown_signs = 1U << 17U;

constexpr Signs wall = hash_wall | letter_wall;
constexpr Signs any_player = player | letter_player | round_player;
constexpr Signs letter_signs =
    letter_player | letter_piece | round_player | round_piece | initial_goal;
constexpr Signs any_piece = player | piece | star | letter_signs;

constexpr Signs standard_signs = wall | blank | player | piece | star | letter_player |
                                 letter_piece | count_sign | eight | bar | flaw | unknown_signs;
constexpr Signs round_signs = wall | blank | eight | round_player | round_piece | bad_runs | flaw;
constexpr Signs initial_signs = wall | blank | letter_player | letter_piece | initial_goal | flaw;

enum class Notation : std::uint8_t { standard, round, initials };

constexpr bool has(Signs signs, unsigned any) {
    return (signs & any) != 0;
}

constexpr bool only(Signs signs, unsigned allowed) {
    return (signs & ~allowed) == 0;
}

constexpr std::array<Signs, 256> sign_table = [] {
    std::array<Signs, 256> table{};
    table.fill(prose);
    const auto set = [&](std::string_view signs, Signs kind) {
        for (const char sign : signs)
            table[static_cast<unsigned char>(sign)] = kind;
    };
    set("#", hash_wall);
    set("W", letter_wall);
    set(" \t-_", blank);
    set("@+", player);
    set("$.", piece);
    set("*", star);
    set("pPmM", letter_player);
    set("bBo", letter_piece);
    set("012345679()", count_sign);
    set("8", eight);
    set("|", bar);
    set("CE", round_player);
    set("O", round_piece);
    set("G", initial_goal);
    return table;
}();

constexpr std::size_t long_dash_size = 3;

bool starts_with_long_dash(std::string_view text) {
    return text.starts_with("\u2014") || text.starts_with("\u2013");
}

/// Nothing is set if the line is no row in any notation.
Signs signs_of(std::string_view line) {
    line = right_trimmed(line);
    Signs signs = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        Signs kind = sign_table[static_cast<unsigned char>(line[at])];
        if (kind == prose) {
            if (!starts_with_long_dash(line.substr(at)))
                return 0;
            kind = round_piece;
            at += long_dash_size - 1;
        }
        signs |= kind;
    }
    if (has(signs, count_sign | eight) && !expanded_size(line))
        signs |= bad_runs;
    const bool fits =
        only(signs, standard_signs) || only(signs, round_signs) || only(signs, initial_signs);
    return fits ? signs : Signs{0};
}

/// A line that would be a row but for a note after it, or for signs that no notation has.
struct FlawedRow {
    std::string_view row; ///< Empty if the line is plainly text.
    std::string_view note;
};

bool has_two_walls(std::string_view text) {
    return text.find('#') != text.rfind('#');
}

bool has_word(std::string_view text) {
    const auto is_small = [](char sign) { return sign >= 'a' && sign <= 'z'; };
    for (; text.size() > 2; text.remove_prefix(1)) {
        if (std::all_of(text.begin(), text.begin() + 3, is_small) && text[0] != text[1] &&
            text[1] != text[2])
            return true;
    }
    return false;
}

FlawedRow flawed_row(std::string_view line) {
    std::string_view row = right_trimmed(line.substr(0, line.find(';')));
    if (!has_two_walls(row))
        return {};
    // One more than npos is 0.
    const std::string_view walled =
        row.substr(0, std::max(row.rfind("# ") + 1, row.rfind("#\t") + 1));
    if (!row.ends_with('#') && has_two_walls(walled))
        row = walled;
    return has_word(row) ? FlawedRow{} : FlawedRow{row, trimmed(line.substr(row.size()))};
}

Signs signs_of(const FlawedRow& flawed) {
    if (const Signs signs = signs_of(flawed.row); signs != 0 && only(signs, standard_signs))
        return signs | flaw;
    return hash_wall | flaw | unknown_signs | (has_any(flawed.row, "@+") ? player : 0) |
           (has_any(flawed.row, "$.*") ? piece : 0);
}

std::string from_round(std::string_view line) {
    constexpr std::string_view round = "CEO8-";
    constexpr std::string_view standard = "@+$*.";
    std::string row;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (starts_with_long_dash(line.substr(at))) {
            row += '.';
            at += long_dash_size - 1;
        } else {
            const std::size_t found = round.find(line[at]);
            row += found == std::string_view::npos ? line[at] : standard[found];
        }
    }
    return row;
}

char from_initial(char sign) {
    constexpr std::string_view initials = "PpBbG";
    constexpr std::string_view standard = "@+$*.";
    const std::size_t found = initials.find(sign);
    return found == std::string_view::npos ? standard_sign(sign) : standard[found];
}

bool holds(const Rows& rows, std::string_view signs) {
    return std::any_of(rows.begin(), rows.end(),
                       [&](const std::string& row) { return has_any(row, signs); });
}

/// A board too thin for the usual test stands between two empty rows.
bool is_framed(const Rows& rows) {
    return trimmed(rows.front()).empty() && trimmed(rows.back()).empty() && holds(rows, "@+") &&
           holds(rows, "$*") && holds(rows, ".*+");
}

class BoardFinder {
public:
    BoardFinder(const Lines& lines, const ReadContext& context)
        : lines_(&lines), context_(context) {
        signs_.reserve(lines.size());
        for (const Line& line : lines)
            signs_.push_back(line.in_comment ? Signs{0} : signs_of(line.text));
    }

    std::vector<FoundBoard> find() && {
        for_each_run([&](LineRange run) {
            if (notation_of(run) != Notation::standard)
                return;
            for (std::size_t at = run.first; at < run.end; ++at)
                signs_[at] = only(signs_[at], standard_signs) ? signs_[at] : 0;
        });
        join_flawed_rows();
        for_each_run([&](LineRange run) {
            const Notation notation = notation_of(run);
            split_into_boards(notation == Notation::standard ? run : without_titles(run), notation);
        });
        return std::move(boards_);
    }

private:
    template <class Visit>
    void for_each_run(Visit visit) const {
        for (std::size_t at = 0; at < signs_.size(); ++at) {
            if (const LineRange run = run_from(at); run.size() > 0) {
                visit(run);
                at = run.end;
            }
        }
    }

    [[nodiscard]] LineRange run_from(std::size_t first) const {
        LineRange run{first, first};
        while (run.end < signs_.size() && signs_[run.end] != 0)
            ++run.end;
        return run;
    }

    [[nodiscard]] std::string_view text(std::size_t at) const {
        const std::string& line = (*lines_)[at].text;
        return has(signs_[at], flaw) ? flawed_row(line).row : right_trimmed(line);
    }

    [[nodiscard]] Signs signs_in(LineRange range) const {
        Signs signs = 0;
        for (std::size_t at = range.first; at < range.end; ++at)
            signs |= signs_[at];
        return signs;
    }

    /// "B", "2." and "# Bob" are made of board signs, but beside a board they are its title.
    [[nodiscard]] bool looks_like_title(std::size_t at, Signs run) const {
        const Signs signs = signs_[at];
        if (has(signs, bar))
            return false;
        if (has(signs, wall))
            return !has(signs, player | piece | star) &&
                   ((has(signs, letter_signs) && has(run, player)) ||
                    (!has(signs, hash_wall) && has(run, hash_wall)));
        if (has(signs, letter_signs))
            return has(run, player) || !has(signs, blank);
        return has(signs, count_sign | eight) && !has(signs, star);
    }

    [[nodiscard]] LineRange without_titles(LineRange range) const {
        const Signs run = signs_in(range);
        while (range.size() > 0 && looks_like_title(range.first, run))
            ++range.first;
        while (range.size() > 0 && looks_like_title(range.end - 1, run))
            --range.end;
        return range;
    }

    [[nodiscard]] Notation notation_of(LineRange run) const {
        const Signs signs = signs_in(without_titles(run));
        if (has(signs, round_player) && only(signs, round_signs))
            return Notation::round;
        return has(signs, initial_goal) && only(signs, initial_signs) ? Notation::initials
                                                                      : Notation::standard;
    }

    [[nodiscard]] FlawedRow flawed_at(std::size_t at) const {
        const Line& line = (*lines_)[at];
        return line.in_comment ? FlawedRow{} : flawed_row(line.text);
    }

    enum class Wholeness : std::uint8_t { fragment, doubtful, whole };

    /// Of the rows in `part`, seen from its row `edge`.
    [[nodiscard]] Wholeness wholeness(LineRange part, std::size_t edge) const {
        const Signs signs = signs_in(part);
        if (!has(signs, wall))
            return Wholeness::doubtful;
        if (has(signs, bar) || std::cmp_greater(part.size(), max_board_side))
            return Wholeness::whole;
        if (part.size() < 3)
            return Wholeness::fragment;
        if (has(signs, any_player)) {
            const Rows rows = tidied(decode(part, Notation::standard));
            context_.count(Counted::squares, extent_of(rows).area());
            if (is_closed(rows))
                return Wholeness::whole;
        }
        return only(signs_of(trimmed(text(edge))), wall) ? Wholeness::doubtful
                                                         : Wholeness::fragment;
    }

    /// A heading such as "## Porch" looks like a flawed row, so such lines join only rows that are
    /// incomplete without them. A note behind a semicolon leaves no doubt.
    void join_flawed_rows() {
        for (LineRange upper = run_from(0); upper.end < signs_.size();) {
            LineRange flawed{upper.end, upper.end};
            bool are_sure = true;
            for (; flawed.end < signs_.size() && signs_[flawed.end] == 0; ++flawed.end) {
                const FlawedRow next = flawed_at(flawed.end);
                if (next.row.empty())
                    break;
                are_sure = are_sure && next.note.starts_with(';');
            }
            const LineRange lower = run_from(std::max(flawed.end, flawed.first + 1));
            if (flawed.size() > 0) {
                const auto [least, most] =
                    std::minmax({wholeness(upper, upper.end - 1), wholeness(lower, lower.first)});
                const bool joins =
                    are_sure || (least == Wholeness::fragment && most != Wholeness::whole);
                for (std::size_t at = flawed.first; joins && at < flawed.end; ++at)
                    signs_[at] = signs_of(flawed_at(at));
            }
            upper = lower;
        }
    }

    /// Rows with unknown signs may also be a frame around a few words.
    [[nodiscard]] bool is_foreign_board(LineRange range) const {
        constexpr std::size_t most_kinds = 4;
        std::set<char> kinds;
        std::size_t foreign_rows = 0;
        for (std::size_t at = range.first; at < range.end; ++at) {
            foreign_rows += has(signs_[at], unknown_signs) ? 1U : 0U;
            for (const char sign : text(at)) {
                if (standard_sign(sign) == 0 && sign > ' ')
                    kinds.insert(sign);
            }
        }
        const Signs signs = signs_in(range);
        return (has(signs, player) && has(signs, piece | star)) ||
               (kinds.size() <= most_kinds && (has(signs, any_piece) || foreign_rows > 1));
    }

    /// An empty row, a title or a line of several rows starts a new level if there is a player
    /// before it and one after it.
    void split_into_boards(LineRange run, Notation notation) {
        const Signs all = signs_in(run);
        std::size_t first = run.first;
        std::size_t boundary = first;
        bool has_player = false;
        for (std::size_t at = run.first; at < run.end; ++at) {
            const Signs signs = signs_[at];
            if (only(signs, blank) || (!has(signs, wall) && looks_like_title(at, all))) {
                boundary = has_player ? at + 1 : boundary;
                continue;
            }
            if (has_player && has(signs, bar) &&
                std::count(text(at).begin(), text(at).end(), '|') > 1)
                boundary = at;
            if (!has(signs, any_player))
                continue;
            if (boundary > first) {
                read_board(without_titles({first, boundary}), notation);
                first = boundary;
            }
            has_player = true;
        }
        read_board(without_titles({first, run.end}), notation);
    }

    void read_board(LineRange range, Notation notation) {
        const Signs signs = signs_in(range);
        const bool has_unknown = has(signs, unknown_signs);
        if (!(has_unknown ? is_foreign_board(range) : has(signs, any_piece)) ||
            !has(signs, wall | player) || (range.size() < 3 && !has(signs, bar)))
            return;
        constexpr std::size_t most_lines = 100'000;
        if (range.size() > most_lines)
            context_.fail(range.first, "board too large: it may take 100,000 lines at most");
        Level level{.rows = decode(range, notation)};
        const bool framed = is_framed(level.rows);
        if (has_unknown)
            level = level_of(std::move(level.rows), context_);
        else
            level.rows = tidied(std::move(level.rows));
        if (!framed && (level.rows.size() < 3 || !has(signs, wall)))
            return;
        while (only(signs_[range.first], blank) && range.size() > 1)
            ++range.first;
        while (only(signs_[range.end - 1], blank) && range.size() > 1)
            --range.end;
        context_.count(Counted::levels, 1);
        context_.count(Counted::squares, extent_of(level.rows).area());
        for (std::size_t at = range.first; at < range.end; ++at) {
            if (has(signs_[at], flaw) && !flawed_at(at).note.empty())
                level.notes.emplace_back(flawed_at(at).note);
        }
        boards_.push_back({range, std::move(level)});
    }

    [[nodiscard]] std::string expanded(std::size_t at) const {
        const std::size_t size = expanded_size(text(at)).value_or(0);
        if (size > max_line_squares)
            context_.fail(at, line_too_large);
        return has(signs_[at], count_sign | eight) ? expand_runs(text(at)) : std::string(text(at));
    }

    [[nodiscard]] Rows decode(LineRange range, Notation notation) const {
        Rows rows;
        for (std::size_t at = range.first; at < range.end; ++at) {
            const std::string line =
                notation == Notation::round ? from_round(text(at)) : expanded(at);
            split_rows(line, rows, context_);
        }
        if (has(signs_in(range), unknown_signs))
            return rows;
        for (std::string& row : rows)
            std::transform(row.begin(), row.end(), row.begin(),
                           notation == Notation::initials ? from_initial : standard_sign);
        return rows;
    }

    const Lines* lines_;
    ReadContext context_;
    std::vector<Signs> signs_;
    std::vector<FoundBoard> boards_;
};

} // namespace

std::vector<FoundBoard> find_boards(const Lines& lines, const ReadContext& context) {
    return BoardFinder(lines, context).find();
}

bool could_be_row(std::string_view line) {
    return has(signs_of(line), wall | bar | any_piece) ||
           (has_any(line, ";") && !flawed_row(line).row.empty());
}

} // namespace sokotty::inline formats
