#include "term/backlog.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace sokotty::term {
namespace {

constexpr std::size_t bytes_between_requests = 2048;
constexpr std::size_t most_unanswered = 16;
constexpr std::chrono::seconds patience{4};

} // namespace

bool Backlog::sent(std::size_t bytes, Instant now) {
    unrequested_ += bytes;
    if (unrequested_ < bytes_between_requests)
        return false;
    if (!answers_ && requests_.size() >= most_unanswered) {
        unrequested_ = 0;
        return false;
    }
    requested(now);
    return true;
}

void Backlog::requested(Instant now) {
    if (requests_.empty())
        waiting_since_ = now;
    requests_.push_back({std::exchange(unrequested_, 0), now});
}

std::optional<Delivery> Backlog::answered(Instant now) {
    answers_ = true;
    waiting_since_ = now;
    if (requests_.empty())
        return std::nullopt;
    const Delivery delivery = requests_.front();
    requests_.pop_front();
    return delivery;
}

std::size_t Backlog::in_flight() const {
    std::size_t bytes = unrequested_;
    for (const Delivery& delivery : requests_)
        bytes += delivery.bytes;
    return bytes;
}

std::size_t Backlog::room() const {
    return answers_ ? limit_ - std::min(limit_, in_flight())
                    : std::numeric_limits<std::size_t>::max();
}

bool Backlog::is_behind() const {
    return answers_ && in_flight() > limit_;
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
