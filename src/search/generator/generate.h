// New levels. The same arguments give the same level on every machine.
#pragma once
#include "core/moves.h"
#include "core/plan.h"

#include <optional>
#include <stop_token>

namespace sokotty::inline search {

enum class Difficulty : std::uint8_t { easy, medium, hard, expert };

inline constexpr std::array all_difficulties{Difficulty::easy, Difficulty::medium, Difficulty::hard,
                                             Difficulty::expert};

/// "easy", "medium", "hard" or "expert".
[[nodiscard]] std::string_view name_of(Difficulty difficulty);

inline constexpr int max_generated_boxes = 12;

struct GeneratedLevel {
    Rows rows; ///< At most 17 columns by 10 rows.
    Moves solution;
};

/// With as many boxes as suit the difficulty. Takes up to a few seconds; nothing only if stopped.
[[nodiscard]] std::optional<GeneratedLevel>
generate_level(std::uint64_t seed, Difficulty difficulty, const std::stop_token& stop);

/// Requires 1 to max_generated_boxes boxes.
[[nodiscard]] std::optional<GeneratedLevel>
generate_level(std::uint64_t seed, Difficulty difficulty, int boxes, const std::stop_token& stop);

} // namespace sokotty::inline search
