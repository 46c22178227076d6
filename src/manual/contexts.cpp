#include "manual/contexts.h"

#include <algorithm>
#include <functional>

namespace sokotty::manual {
namespace {

Context context_of(const cli::Command& command, const std::vector<cli::Command>& commands) {
    Context context{.prefix = command.name.empty() ? "" : command.name + ' '};
    context.depth = static_cast<int>(std::ranges::count(context.prefix, ' '));
    for (const cli::Option& option : command.options) {
        if (option.is_operand())
            context.takes_files = context.takes_files || takes_file(option);
        else
            context.flags.push_back(option);
    }
    context.flags.push_back({.name = "--help", .help = "Show the help", .alias = "-h"});
    if (command.name.empty()) {
        context.flags.push_back({.name = "--version", .help = "Show the version"});
        context.flags.push_back({.name = "--licence", .help = "Show the licence notices"});
    }

    for (const cli::Command& other : commands)
        if (!other.name.empty() && other.name.starts_with(context.prefix) &&
            other.name.find(' ', context.prefix.size()) == std::string::npos)
            context.subcommands.push_back(
                {other.name.substr(context.prefix.size()), other.summary});
    return context;
}

} // namespace

std::vector<Context> contexts_of(const std::vector<cli::Command>& commands) {
    std::vector<Context> contexts;
    for (const cli::Command& command : commands)
        contexts.push_back(context_of(command, commands));
    if (std::ranges::count(contexts, 0, &Context::depth) == 0)
        contexts.push_back(context_of({}, commands));
    std::ranges::stable_sort(contexts, std::greater{}, &Context::depth);
    return contexts;
}

std::vector<std::string> names_of(const cli::Option& flag) {
    if (flag.alias.empty())
        return {flag.name};
    return {flag.name, flag.alias};
}

bool takes_file(const cli::Option& option) {
    return option.kind == cli::Kind::path;
}

std::string backslashed(std::string_view text, std::string_view special) {
    std::string result;
    for (const char character : text) {
        if (special.find(character) != std::string_view::npos)
            result += '\\';
        result += character;
    }
    return result;
}

} // namespace sokotty::manual
