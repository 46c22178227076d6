#include "term/backlog.h"

#include "support/catch.h"

namespace sokotty::term {

using namespace std::chrono_literals;

TEST_CASE("a terminal is behind while much output is unanswered", "[term]") {
    const Instant start;
    Backlog backlog;
    CHECK_FALSE(backlog.sent(1500, start));
    CHECK(backlog.sent(1500, start));
    backlog.answered(start);
    CHECK(backlog.sent(5000, start));
    CHECK_FALSE(backlog.is_behind());
    CHECK_FALSE(backlog.deadline());
    CHECK(backlog.sent(5000, start));
    CHECK(backlog.is_behind());

    SECTION("until it answers") {
        backlog.answered(start + 300ms);
        CHECK_FALSE(backlog.is_behind());
        CHECK(backlog.is_waiting());
    }
    SECTION("or has been silent for too long") {
        backlog.expire(start + 1s);
        CHECK(backlog.is_behind());
        backlog.expire(backlog.deadline().value());
        CHECK_FALSE(backlog.is_behind());
    }
}

TEST_CASE("a terminal that never answers holds nothing up, and is soon asked no more", "[term]") {
    Backlog backlog;
    int requests = 0;
    for (int frame = 0; frame < 100; ++frame) {
        requests += backlog.sent(50'000, {}) ? 1 : 0;
        REQUIRE_FALSE(backlog.is_behind());
    }
    CHECK(requests < 20);
}

TEST_CASE("a link falls short by being late again and again, not by one stall", "[term]") {
    constexpr LinkDemand demand{200'000, 50ms};
    LinkWatch watch;
    Instant now;
    const auto deliver = [&](std::size_t bytes, Duration took) {
        const Delivery delivery{bytes, now};
        watch.arrived(delivery, now += took, demand);
    };
    for (int round = 0; round < 20; ++round) {
        deliver(80'000, 1min);
        deliver(80'000, 300ms);
        deliver(2000, 900ms);
    }
    CHECK_FALSE(watch.is_slow(false));
    CHECK(watch.is_slow(true));
    deliver(30'000, 60ms);
    CHECK_FALSE(watch.is_slow(true));
    for (int round = 0; round < 20; ++round) // As late as the small one: the terminal is busy.
        deliver(10'000, 1s);
    CHECK_FALSE(watch.is_slow(false));
    deliver(2000, 100ms);
    for (int round = 0; round < 3; ++round)
        deliver(80'000, 2500ms);
    CHECK(watch.is_slow(false));
}

} // namespace sokotty::term
