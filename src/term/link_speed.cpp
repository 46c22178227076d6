#include "term/link_speed.h"

#include <algorithm>
#include <utility>

namespace sokotty::term {

using namespace std::chrono_literals;

Duration LinkDemand::time_for(std::size_t bytes) const {
    const std::chrono::duration<double> transfer(static_cast<double>(bytes) / bytes_per_second);
    return std::chrono::duration_cast<Duration>(transfer) + round_trip * 3 / 2 + 30ms;
}

std::size_t LinkDemand::bytes_in_flight() const {
    const std::chrono::duration<double> span = std::min<Duration>(round_trip, 1s) + 400ms;
    return static_cast<std::size_t>(bytes_per_second * span.count());
}

void LinkWatch::arrived(Delivery delivery, Instant now, LinkDemand demand) {
    constexpr std::size_t least_telling = 8192; // Less takes about as long on any link.
    // It may have had to wait for the delivery before it.
    const Instant start =
        std::max(delivery.sent, std::exchange(last_arrival_, now) - demand.round_trip);
    if (delivery.bytes < least_telling) {
        small_delay_ = now - start;
        return;
    }
    // A terminal that is slow to draw is late with everything, and half blocks would not help it.
    const LinkDemand fair{demand.bytes_per_second, std::max(demand.round_trip, small_delay_)};
    const Duration late = now - start - fair.time_for(delivery.bytes);
    lag_ = late > Duration() ? lag_ + std::min<Duration>(late, 700ms) : Duration();
    has_fallen_short_ = has_fallen_short_ || lag_ > 2s;
    // By a wide margin, since the size of a frame of text is an estimate.
    const std::chrono::duration<double> transfer = now - delivery.sent - demand.round_trip;
    has_excelled_ = has_excelled_ || transfer.count() * 3 * demand.bytes_per_second <
                                         static_cast<double>(delivery.bytes);
}

} // namespace sokotty::term
