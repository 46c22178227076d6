#include "app/editing/draft.h"

#include "app/editing/assessment.h"
#include "formats/numbering.h"
#include "store/database/packing.h"

#include <fmt/format.h>

namespace sokotty::editing {
namespace {

constexpr char bare_floor = '-';

/// Floor lies under pieces and goals, and wherever `is_floor` says.
template <class IsFloor>
Plan plan_of(const Rows& rows, const Numbering& numbering, IsFloor is_floor) {
    Plan plan = survey(rows, numbering);
    for_each_point(plan.extent(), [&](Point square) {
        Plot& plot = plan[square];
        if (plot.ground != Ground::wall)
            plot.ground = standard_character(plot) != ' ' || is_floor(square) ? Ground::floor
                                                                              : Ground::outside;
    });
    return plan;
}

Rows rows_with_floor(const Plan& plan) {
    Rows rows(static_cast<std::size_t>(plan.height()));
    for_each_point(plan.extent(), [&](Point square) {
        const char sign = standard_character(plan[square]);
        const bool is_bare = sign == ' ' && plan[square].ground == Ground::floor;
        rows[static_cast<std::size_t>(square.row)] += is_bare ? bare_floor : sign;
    });
    return rows;
}

bool has_floor_at(const Rows& rows, Point square) {
    const std::string& row = rows[static_cast<std::size_t>(square.row)];
    const auto col = static_cast<std::size_t>(square.col);
    return col < row.size() && row[col] == bare_floor;
}

} // namespace

Draft draft_of(Level level, DraftSource source) {
    if (level.numbering.empty()) {
        // Numbers that do not match yet were read as plain notes. Here they can be put right.
        Level unfinished = level;
        unfinished.problem = "unfinished";
        take_numbering(unfinished);
        level = std::move(unfinished);
    }
    const Plan enclosed = enclosed_plan(level.rows, level.numbering);
    return {std::move(source),
            plan_of(level.rows, level.numbering,
                    [&](Point square) { return enclosed[square].ground == Ground::floor; }),
            {level.title, level.author, level.notes},
            level.recordings};
}

Draft draft_of(const DraftSource& source) {
    return draft_of(source.level, source);
}

std::string describe(const DraftSource& source) {
    if (!source.index)
        return source.storage == Storage::file ? source.name + ", new level" : "new level";
    return fmt::format("{}{}, level {}", source.storage == Storage::none ? "copy of " : "",
                       source.name, *source.index + 1);
}

std::string pack_draft(const Draft& draft) {
    const DraftSource& source = draft.source;
    const Level drawn{.title = draft.caption.title,
                      .author = draft.caption.author,
                      .rows = rows_with_floor(draft.plan),
                      .numbering = numbering_of(draft.plan),
                      .notes = draft.caption.notes,
                      .recordings = draft.solutions};
    return pack_list({pack_level(drawn), std::to_string(static_cast<int>(source.storage)),
                      source.location, source.name,
                      source.index ? std::to_string(*source.index) : "", pack_level(source.level)});
}

std::optional<Draft> unpack_draft(std::string_view packed) {
    constexpr std::size_t field_count = 6;
    const std::vector<std::string> fields = unpack_list(packed);
    if (fields.size() < field_count)
        return std::nullopt;
    const auto number = [](const std::string& text) {
        return std::strtoul(text.c_str(), nullptr, 10);
    };
    const auto storage = std::min(number(fields[1]), static_cast<unsigned long>(Storage::library));
    const Level drawn = unpack_level(fields[0]);
    return Draft{{static_cast<Storage>(storage), fields[2], fields[3],
                  fields[4].empty() ? std::nullopt : std::optional(number(fields[4])),
                  unpack_level(fields[5])},
                 plan_of(drawn.rows, drawn.numbering,
                         [&](Point square) { return has_floor_at(drawn.rows, square); }),
                 {drawn.title, drawn.author, drawn.notes},
                 drawn.recordings};
}

} // namespace sokotty::editing
