#include "screens/kit/paths.h"

#include "app/common/typed_path.h"
#include "store/store.h"

namespace sokotty::inline screens::inline kit {

std::string path_from(std::string_view typed) {
    return typed_path(typed, Home::from_environment().user_home);
}

std::vector<std::string> complete_file(std::string_view typed) {
    return complete_path(typed, Home::from_environment().user_home);
}

} // namespace sokotty::inline screens::inline kit
