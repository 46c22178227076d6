#include "cli/run.h"

#include <csignal>
#include <iostream>
#include <unistd.h>

int main(int argc, char** argv) {
    // Past a limit on file size, a write then fails as on a full disk, and is reported.
    std::signal(SIGXFSZ, SIG_IGN);
    const sokotty::cli::Streams streams{std::cin, std::cout, std::cerr, isatty(STDOUT_FILENO) == 1,
                                        isatty(STDERR_FILENO) == 1};
    return static_cast<int>(sokotty::cli::run({argv + 1, argv + argc}, streams));
}
