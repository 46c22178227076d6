#include "store/library/level_tip.h"

#include "formats/lines.h"

namespace sokotty::inline store {

std::string tip_of(const Level& level) {
    for (const std::string& note : level.notes) {
        if (const Field field = field_of(note); field.is("tip"))
            return std::string(field.value);
    }
    return {};
}

} // namespace sokotty::inline store
