// Each line is first summed up by the kinds of sign in it. Runs of lines that could be rows are
// then cut into boards, and only those are written out, so prose is never expanded.
#include "formats/board_finder.h"

#include "formats/rows.h"
#include "formats/runs.h"

#include <algorithm>

namespace sokotty::inline formats {
namespace {

/// A set of the kinds below.
using Signs = std::uint16_t;

constexpr Signs wall = 1U << 0U;
constexpr Signs blank = 1U << 1U;
constexpr Signs player = 1U << 2U; // @ +
constexpr Signs piece = 1U << 3U;  // $ .
constexpr Signs star = 1U << 4U;
constexpr Signs letter_player = 1U << 5U; // p P m M
constexpr Signs letter_piece = 1U << 6U;  // b B o
constexpr Signs count_sign = 1U << 7U;    // digits but 8, and parentheses
constexpr Signs eight = 1U << 8U;
constexpr Signs bar = 1U << 9U;
constexpr Signs round_player = 1U << 10U; // C E
constexpr Signs round_piece = 1U << 11U;  // O and long dashes
constexpr Signs initial_goal = 1U << 12U; // G
constexpr Signs bad_runs = 1U << 13U;
constexpr Signs prose = 1U << 14U;

constexpr Signs any_player = player | letter_player | round_player;
constexpr Signs letter_signs =
    letter_player | letter_piece | round_player | round_piece | initial_goal;
constexpr Signs any_piece = player | piece | star | letter_signs;

constexpr Signs standard_signs =
    wall | blank | player | piece | star | letter_player | letter_piece | count_sign | eight | bar;
constexpr Signs round_signs = wall | blank | eight | round_player | round_piece | bad_runs;
constexpr Signs initial_signs = wall | blank | letter_player | letter_piece | initial_goal;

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
    set("#", wall);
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
    BoardFinder(const Lines& lines, const TextOrigin& origin) : lines_(&lines), origin_(origin) {
        signs_.reserve(lines.size());
        for (const Line& line : lines)
            signs_.push_back(line.in_comment ? Signs{0} : signs_of(line.text));
    }

    std::vector<FoundBoard> find() && {
        for_each_run({0, signs_.size()}, UINT16_MAX, [&](LineRange run) { read_run(run); });
        return std::move(boards_);
    }

private:
    template <class Visit>
    void for_each_run(LineRange range, Signs allowed, Visit visit) const {
        std::size_t first = range.first;
        for (std::size_t at = range.first; at <= range.end; ++at) {
            if (at < range.end && signs_[at] != 0 && only(signs_[at], allowed))
                continue;
            if (at > first)
                visit(LineRange{first, at});
            first = at + 1;
        }
    }

    [[nodiscard]] std::string_view text(std::size_t at) const {
        return right_trimmed((*lines_)[at].text);
    }

    [[nodiscard]] Signs signs_in(LineRange range) const {
        Signs signs = 0;
        for (std::size_t at = range.first; at < range.end; ++at)
            signs |= signs_[at];
        return signs;
    }

    /// "B", "2." and "# Bob" are made of board signs, but beside a board they are its title.
    [[nodiscard]] bool is_wordy(std::size_t at, Signs run) const {
        const Signs signs = signs_[at];
        if (has(signs, bar))
            return false;
        if (has(signs, wall))
            return has(signs, letter_signs) && has(run, player) &&
                   !has(signs, player | piece | star);
        if (has(signs, letter_signs))
            return has(run, player) || !has(signs, blank);
        return has(signs, count_sign | eight) && !has(signs, star);
    }

    [[nodiscard]] LineRange without_words(LineRange range) const {
        const Signs run = signs_in(range);
        while (range.size() > 0 && is_wordy(range.first, run))
            ++range.first;
        while (range.size() > 0 && is_wordy(range.end - 1, run))
            --range.end;
        return range;
    }

    void read_run(LineRange run) {
        const Signs signs = signs_in(without_words(run));
        if (has(signs, round_player) && only(signs, round_signs))
            cut(without_words(run), Notation::round);
        else if (has(signs, initial_goal) && only(signs, initial_signs))
            cut(without_words(run), Notation::initials);
        else
            for_each_run(run, standard_signs,
                         [&](LineRange part) { cut(part, Notation::standard); });
    }

    /// An empty row, a title or a line of several rows starts a new level if there is a player
    /// before it and one after it.
    void cut(LineRange run, Notation notation) {
        const Signs all = signs_in(run);
        std::size_t first = run.first;
        std::size_t seam = first;
        bool has_player = false;
        for (std::size_t at = run.first; at < run.end; ++at) {
            const Signs signs = signs_[at];
            if (only(signs, blank) || (!has(signs, wall) && is_wordy(at, all))) {
                seam = has_player ? at + 1 : seam;
                continue;
            }
            if (has_player && has(signs, bar) &&
                std::count(text(at).begin(), text(at).end(), '|') > 1)
                seam = at;
            if (!has(signs, any_player))
                continue;
            if (seam > first) {
                read_board(without_words({first, seam}), notation);
                first = seam;
            }
            has_player = true;
        }
        read_board(without_words({first, run.end}), notation);
    }

    void read_board(LineRange range, Notation notation) {
        const Signs signs = signs_in(range);
        if (!has(signs, any_piece) || !has(signs, wall | player) ||
            (range.size() < 3 && !has(signs, bar)))
            return;
        constexpr std::size_t most_lines = 100'000;
        if (range.size() > most_lines)
            origin_.fail(range.first, "board too large: it may take 100,000 lines at most");
        Rows rows = decode(range, notation);
        const bool framed = is_framed(rows);
        rows = tidied(std::move(rows));
        if (!framed && (rows.size() < 3 || !has(signs, wall)))
            return;
        while (only(signs_[range.first], blank) && range.size() > 1)
            ++range.first;
        while (only(signs_[range.end - 1], blank) && range.size() > 1)
            --range.end;
        origin_.spend(Cost::levels, 1);
        origin_.spend(Cost::squares, extent_of(rows).area());
        boards_.push_back({range, std::move(rows)});
    }

    [[nodiscard]] std::string expanded(std::size_t at) const {
        const std::size_t size = expanded_size(text(at)).value_or(0);
        if (size > max_line_squares)
            origin_.fail(at, line_too_large);
        return has(signs_[at], count_sign | eight) ? expand_runs(text(at)) : std::string(text(at));
    }

    [[nodiscard]] Rows decode(LineRange range, Notation notation) const {
        Rows rows;
        for (std::size_t at = range.first; at < range.end; ++at) {
            const std::string line =
                notation == Notation::round ? from_round(text(at)) : expanded(at);
            split_rows(line, rows, origin_);
        }
        for (std::string& row : rows)
            std::transform(row.begin(), row.end(), row.begin(),
                           notation == Notation::initials ? from_initial : standard_sign);
        return rows;
    }

    const Lines* lines_;
    TextOrigin origin_;
    std::vector<Signs> signs_;
    std::vector<FoundBoard> boards_;
};

} // namespace

std::vector<FoundBoard> find_boards(const Lines& lines, const TextOrigin& origin) {
    return BoardFinder(lines, origin).find();
}

bool could_be_row(std::string_view line) {
    return has(signs_of(line), wall | bar | any_piece);
}

} // namespace sokotty::inline formats
