#include "store/library/unique_names.h"

#include "core/letter_case.h"

namespace sokotty::inline store {

std::string UniqueNames::claim(const std::string& wanted) {
    std::string name = wanted;
    while (!last_numbers_.try_emplace(case_folded(name), 1).second)
        name = wanted + " (" + std::to_string(++last_numbers_[case_folded(wanted)]) + ')';
    return name;
}

} // namespace sokotty::inline store
