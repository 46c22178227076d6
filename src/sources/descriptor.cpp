#include "sources/descriptor.h"

#include "core/error.h"

#include <array>
#include <system_error>

namespace sokotty::inline sources {

ssize_t Descriptor::read_more(std::string& bytes) const {
    std::array<char, 16384> block{};
    ssize_t size = 0;
    do
        size = ::read(number_, block.data(), block.size());
    while (size < 0 && errno == EINTR);
    if (size > 0)
        bytes.append(block.data(), static_cast<std::size_t>(size));
    return size;
}

bool Descriptor::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t size = ::write(number_, bytes.data(), bytes.size());
        if (size < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(size < 0 ? 0 : static_cast<std::size_t>(size));
    }
    return true;
}

void fail_with_errno(std::string_view name, int code) {
    throw Error(std::string(name) + ": " + std::generic_category().message(code));
}

} // namespace sokotty::inline sources
