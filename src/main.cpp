#include "cli/run.h"

#include <iostream>
#include <unistd.h>

int main(int argc, char** argv) {
    const sokotty::cli::Streams streams{std::cin, std::cout, std::cerr, isatty(STDOUT_FILENO) == 1,
                                        isatty(STDERR_FILENO) == 1};
    return static_cast<int>(sokotty::cli::run({argv + 1, argv + argc}, streams));
}
