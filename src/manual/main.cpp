// Run by the build: writes the manual page and the completions into the folder that it is given.
#include "manual/completions.h"
#include "manual/page.h"
#include "sources/files.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace sokotty;
    if (argc != 2) {
        std::cerr << "Usage: sokotty_write_manual FOLDER\n";
        return 2;
    }
    try {
        const std::string folder = argv[1];
        const std::vector<cli::Command> commands = cli::all_commands();
        replace_file(folder + "/sokotty.6", manual::page(commands));
        replace_file(folder + "/sokotty.bash", manual::bash_completion(commands));
        replace_file(folder + "/_sokotty", manual::zsh_completion(commands));
        replace_file(folder + "/sokotty.fish", manual::fish_completion(commands));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
