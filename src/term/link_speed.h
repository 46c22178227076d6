// Whether output reaches the terminal fast enough for pictures.
#pragma once
#include "cells/terminal.h"

#include <cstddef>

namespace sokotty::term {

/// Output with a question behind it, whose answer shows that it has arrived.
struct Delivery {
    std::size_t bytes = 0;
    Instant sent;
};

/// The least that a link must do.
struct LinkDemand {
    double bytes_per_second = 1;
    Duration round_trip{}; ///< As measured with nothing else on its way.

    /// From sending `bytes` to hearing that they have arrived, with some room for jitter.
    [[nodiscard]] Duration time_for(std::size_t bytes) const;
    /// What keeps such a link busy, and delays a new frame by less than half a second.
    [[nodiscard]] std::size_t bytes_in_flight() const;
};

/// Corrects the first judgement of a link by what play shows. One stall is forgiven, however long.
class LinkWatch {
public:
    void arrived(Delivery delivery, Instant now, LinkDemand demand);
    /// A link that has fallen short once stays slow, or the view would change back and forth.
    [[nodiscard]] bool is_slow(bool seemed_slow) const {
        return has_fallen_short_ || (seemed_slow && !has_excelled_);
    }

private:
    Instant last_arrival_;
    Duration small_delay_{}; ///< Of the last small delivery.
    Duration lag_{};         ///< Of the late deliveries in a row.
    bool has_fallen_short_ = false;
    bool has_excelled_ = false;
};

} // namespace sokotty::term
