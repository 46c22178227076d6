#pragma once
#include "core/error.h"

#include <string>

namespace sokotty::test {

/// The message of the Error that `job` throws, or "no error".
template <class Job>
[[nodiscard]] std::string error_from(Job job) {
    try {
        static_cast<void>(job());
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace sokotty::test
