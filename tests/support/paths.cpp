#include "support/paths.h"

namespace sokotty::test {

std::filesystem::path program_path() {
    return SOKOTTY_BINARY;
}

std::filesystem::path project_path() {
    return SOKOTTY_PROJECT;
}

} // namespace sokotty::test
