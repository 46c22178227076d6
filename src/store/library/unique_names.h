// Names for a list in which no two may be the same, whatever their case.
#pragma once
#include <string>
#include <unordered_map>

namespace sokotty::inline store {

class UniqueNames {
public:
    /// `wanted`, or else the first of "wanted (2)", "wanted (3)"… that has not been claimed.
    std::string claim(const std::string& wanted);

private:
    std::unordered_map<std::u32string, int> last_numbers_;
};

} // namespace sokotty::inline store
