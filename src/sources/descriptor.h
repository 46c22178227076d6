#pragma once
#include <unistd.h>

#include <cerrno>
#include <string>
#include <string_view>
#include <utility>

namespace sokotty::inline sources {

/// Owns a file descriptor, which may be -1.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }

    void reset(int number = -1) {
        if (const int old = std::exchange(number_, number); old >= 0)
            ::close(old);
    }

    /// Adds what comes next to `bytes`. Gives how much that was, 0 at the end, or -1.
    ssize_t read_more(std::string& bytes) const;
    [[nodiscard]] bool write_all(std::string_view bytes) const;

private:
    int number_;
};

/// Throws Error with `name` and the words for `code`.
[[noreturn]] void fail_with_errno(std::string_view name, int code = errno);

} // namespace sokotty::inline sources
