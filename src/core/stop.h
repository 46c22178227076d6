#pragma once
#include "core/error.h"

#include <stop_token>

namespace sokotty {

/// Work that has no answer to give unless it is finished ends with this.
class Stopped : public Error {
public:
    Stopped() : Error("stopped") {}
};

inline void throw_if_stopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Stopped();
}

} // namespace sokotty
