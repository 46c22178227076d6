// Sorting the words of a command line into options: the one job that CLI11 does here.
#pragma once
#include <string>
#include <vector>

namespace sokotty::cli {

struct Slot {
    std::string names; ///< "SOURCE", "--level" or "--output,-o".
    bool takes_value = false;
    bool repeats = false;
    std::vector<std::string> found;
};

/// Fills `found` and gives the words that fit no slot. Throws Error if a value is missing.
[[nodiscard]] std::vector<std::string> fill_slots(std::vector<Slot>& slots,
                                                  const std::vector<std::string>& words);

} // namespace sokotty::cli
