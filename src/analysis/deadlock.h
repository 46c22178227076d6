// The check that the game runs after each push. It answers "lost" or "cannot tell", never wrongly,
// and counts its work, so that it ends within a frame and gives the same answer on any machine.
#pragma once
#include "core/position.h"

namespace sokotty::inline analysis {

enum class DeadlockKind : std::uint8_t {
    dead_square, ///< The boxes stand where none could reach a goal, even alone.
    freeze,      ///< They can never move again, and not all are finished.
    shortage,    ///< They have too few goals within reach between them.
    blockade,    ///< They are frozen on goals, and leave other boxes too few.
    corral,      ///< They shut in an area that can be neither entered nor finished.
};

/// "dead-square", "freeze", "corral", and "bipartite" for the two that matching finds.
[[nodiscard]] std::string_view name_of(DeadlockKind kind);

struct Deadlock {
    DeadlockKind kind = DeadlockKind::dead_square;
    std::vector<Square> boxes; ///< The guilty ones, in reading order. Never empty.
};

/// One sentence for the player.
[[nodiscard]] std::string_view explain(const Deadlock& deadlock);

/// For the positions of one board that is not reversed. Making one takes time in proportion to the
/// board's area.
class DeadlockCheck {
public:
    explicit DeadlockCheck(std::shared_ptr<const Board> board);
    DeadlockCheck(DeadlockCheck&& other) noexcept;
    DeadlockCheck& operator=(DeadlockCheck&& other) noexcept;
    ~DeadlockCheck();

    /// The floor from which no box can reach a goal, in reading order.
    [[nodiscard]] std::vector<Square> dead_squares() const;

    [[nodiscard]] std::optional<Deadlock> find(const Position& position);

    /// The squares that the box on `box` can be pushed to only at the cost of the level, from
    /// whichever side it arrives. In reading order.
    [[nodiscard]] std::vector<Square> fatal_targets(const Position& position, Square box);

private:
    class Tests;

    std::unique_ptr<Tests> tests_;
};

} // namespace sokotty::inline analysis
