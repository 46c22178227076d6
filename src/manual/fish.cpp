#include "manual/completions.h"
#include "manual/contexts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sokotty::manual {
namespace {

constexpr std::string_view fish_opening = R"(# fish completion for sokotty
function __sokotty_in --argument-names wanted
    set -l typed (commandline -opc)
    set -e typed[1]
    switch "$typed "
)";

std::string fish_quoted(std::string_view text) {
    return '\'' + backslashed(text, "\\'") + '\'';
}

std::string flag_arguments(const cli::Option& flag) {
    std::string arguments = "-l " + flag.name.substr(2);
    if (!flag.alias.empty())
        arguments += " -s " + flag.alias.substr(1);
    if (flag.kind != cli::Kind::flag)
        arguments += takes_file(flag) ? " -r -F" : " -x";
    if (!flag.choices.empty())
        arguments += fmt::format(" -a '{}'", fmt::join(flag.choices, " "));
    return arguments + " -d " + fish_quoted(flag.help);
}

std::string rules(const Context& context) {
    const std::string when =
        fmt::format("complete -c sokotty -n '__sokotty_in \"{}\"", context.prefix);
    std::string script = "\n";
    if (!context.takes_files)
        script += when + "' -f\n";
    for (const NextWord& next : context.subcommands)
        script += fmt::format("{}; and test (count (commandline -opc)) = {}' -a {} -d {}\n", when,
                              context.depth + 1, next.word, fish_quoted(next.summary));
    for (const cli::Option& flag : context.flags)
        script += fmt::format("{}' {}\n", when, flag_arguments(flag));
    return script;
}

} // namespace

std::string fish_completion(const std::vector<cli::Command>& commands) {
    const std::vector<Context> contexts = contexts_of(commands);
    std::string script(fish_opening);
    for (const Context& context : contexts)
        script += fmt::format("        case '{0}*'\n            test \"$wanted\" = '{0}'\n",
                              context.prefix);
    script += "    end\nend\n";
    for (const Context& context : contexts)
        script += rules(context);
    return script;
}

} // namespace sokotty::manual
