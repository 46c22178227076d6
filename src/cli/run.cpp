#include "cli/run.h"

#include "bundled/bundled.h"
#include "cells/text.h"
#include "cli/help.h"
#include "core/error.h"

#include <algorithm>
#include <fmt/format.h>
#include <ostream>

namespace sokotty::cli {
namespace {

using Words = std::vector<std::string>;

/// Takes the longest name of a command off the front of `words`.
Command take_command(const std::vector<Command>& commands, Words& words) {
    Command found;
    std::ptrdiff_t taken = 0;
    std::string name;
    for (auto word = words.begin();; ++word) {
        if (const auto match = std::ranges::find(commands, name, &Command::name);
            match != commands.end()) {
            found = *match;
            taken = word - words.begin();
        }
        if (word == words.end() || word->empty())
            break;
        name += name.empty() ? *word : ' ' + *word;
    }
    words.erase(words.begin(), words.begin() + taken);
    return found;
}

bool asks_for(const Words& words, std::string_view flag) {
    const auto end = std::ranges::find(words, "--");
    return std::find(words.begin(), end, flag) != end;
}

Arguments parse(const Command& command, const Words& words) {
    try {
        return {command, words};
    } catch (const Error& error) {
        throw Error(fmt::format("{}; see '{} --help'", error.what(), full_name(command)));
    }
}

Exit dispatch(Words words, const Streams& streams) {
    const std::vector<Command> commands = all_commands();
    const Command command = take_command(commands, words);
    if (asks_for(words, "--help") || asks_for(words, "-h"))
        streams.out << help_text(command, commands);
    else if (asks_for(words, "--version"))
        streams.out << "sokotty " << version() << '\n';
    else if (asks_for(words, "--licence"))
        for (const BundledFile& licence : bundled_licences())
            streams.out << licence.bytes;
    else if (const Arguments arguments = parse(command, words); command.run != nullptr)
        return command.run(arguments, streams);
    return Exit::done;
}

} // namespace

Exit run(const Words& words, const Streams& streams) {
    try {
        const Exit status = dispatch(words, streams);
        flush_output(streams);
        return status;
    } catch (const std::bad_alloc&) {
        say(streams, "out of memory; try a smaller input or lower limits");
    } catch (const std::exception& error) {
        say(streams, error.what());
    }
    return Exit::unusable;
}

void say(const Streams& streams, std::string_view message) {
    streams.err << "sokotty: " + clean_text(message) + '\n';
}

void flush_output(const Streams& streams) {
    if (!streams.out.flush())
        throw Error("cannot write to standard output; the disk may be full or the pipe closed");
}

} // namespace sokotty::cli
