#include "term/backlog.h"

#include <numeric>
#include <utility>

namespace sokotty::term {
namespace {

constexpr std::size_t bytes_between_requests = 2048;
constexpr std::size_t most_in_flight = 8192; // A quarter of a second at 256 kbit/s.
constexpr std::size_t most_unanswered = 16;
constexpr std::chrono::seconds patience{4};

} // namespace

bool Backlog::sent(std::size_t bytes, Instant now) {
    unrequested_ += bytes;
    if (unrequested_ < bytes_between_requests)
        return false;
    const std::size_t covered = std::exchange(unrequested_, 0);
    if (!answers_ && requests_.size() >= most_unanswered)
        return false;
    if (requests_.empty())
        waiting_since_ = now;
    requests_.push_back(covered);
    return true;
}

void Backlog::answered(Instant now) {
    answers_ = true;
    waiting_since_ = now;
    if (!requests_.empty())
        requests_.pop_front();
}

bool Backlog::is_behind() const {
    return answers_ &&
           std::accumulate(requests_.begin(), requests_.end(), unrequested_) > most_in_flight;
}

std::optional<Instant> Backlog::deadline() const {
    return is_behind() ? std::optional(waiting_since_ + patience) : std::nullopt;
}

void Backlog::expire(Instant now) {
    if (const auto due = deadline(); due && now >= *due) {
        requests_.clear();
        answers_ = false;
    }
}

} // namespace sokotty::term
