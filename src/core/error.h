#pragma once
#include <stdexcept>

namespace sokotty {

/// The outside world stopped a job. The message is one line with the place and the cause, such as
/// "pack.sok:41: level has two players". It may quote users' text, so clean it before printing.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace sokotty
