// Where the boxes stand, and which number each one bears.
#pragma once
#include "core/plan.h"
#include "search/generator/room_squares.h"

namespace sokotty::generator {

/// A number from 1 to 15 for each box or goal in reading order, as hexadecimal digits from the
/// lowest, so eight at most. 0 in a level without numbers.
using Numbers = std::uint32_t;

[[nodiscard]] inline Numbers packed(const std::vector<Tag>& tags) {
    Numbers numbers = 0;
    for (auto tag = tags.rbegin(); tag != tags.rend(); ++tag)
        numbers = numbers << 4U | *tag;
    return numbers;
}

[[nodiscard]] inline std::vector<Tag> unpacked(Numbers numbers) {
    std::vector<Tag> tags;
    for (; numbers != 0; numbers >>= 4U)
        tags.push_back(static_cast<Tag>(numbers % 16));
    return tags;
}

struct Boxes {
    RoomSquares squares;
    Numbers numbers = 0;

    /// Requires a box on `from` and none on `to`.
    [[nodiscard]] constexpr Boxes shifted(RoomSquare from, RoomSquare to) const {
        const RoomSquares others = squares - RoomSquares::of(from);
        if (numbers == 0)
            return {others | RoomSquares::of(to)};
        const auto digit_of = [&](RoomSquare square) {
            return std::uint64_t{1} << 4 * (others & RoomSquares::before(square)).count();
        };
        const std::uint64_t out = digit_of(from);
        const std::uint64_t in = digit_of(to);
        const std::uint64_t rest = numbers % out + numbers / out / 16 * out;
        return {others | RoomSquares::of(to),
                static_cast<Numbers>(rest % in + (rest / in * 16 + numbers / out % 16) * in)};
    }

    friend constexpr bool operator==(const Boxes&, const Boxes&) = default;
};

} // namespace sokotty::generator
