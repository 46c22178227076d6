#include "cli/help.h"
#include "manual/completions.h"
#include "manual/contexts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sokotty::manual {
namespace {

constexpr std::string_view zsh_opening = R"(#compdef sokotty
local -a subcommands
local result=1
case "${(j: :)words[2,CURRENT-1]} " in
)";

std::string zsh_quoted(std::string_view text) {
    std::string result = "'";
    for (const char character : text)
        result += character == '\'' ? R"('\'')" : std::string(1, character);
    return result + '\'';
}

/// One argument of _arguments.
std::string flag_spec(const cli::Option& flag, const std::string& name) {
    const std::string help = backslashed(flag.help, "\\[]:");
    if (flag.kind == cli::Kind::flag)
        return zsh_quoted(fmt::format("{}[{}]", name, help));
    std::string action = takes_file(flag) ? "_files" : " ";
    if (!flag.choices.empty())
        action = fmt::format("({})", fmt::join(flag.choices, " "));
    return zsh_quoted(fmt::format("{}{}[{}]:{}:{}", name, name.starts_with("--") ? '=' : '+', help,
                                  backslashed(cli::placeholder(flag), "\\:"), action));
}

std::string zsh_command_case(const Context& context) {
    std::string script = fmt::format("{}*)\n", zsh_quoted(context.prefix));
    if (context.depth > 0)
        script += fmt::format("    shift {0} words\n    (( CURRENT -= {0} ))\n", context.depth);
    if (!context.subcommands.empty()) {
        script += "    subcommands=(\n";
        for (const NextWord& next : context.subcommands)
            script += fmt::format("        {}\n", zsh_quoted(next.word + ':' + next.summary));
        script += "    )\n    (( CURRENT == 2 )) && _describe command subcommands && result=0\n";
    }
    script += "    _arguments -S :";
    for (const cli::Option& flag : context.flags)
        for (const std::string& name : names_of(flag))
            script += " \\\n        " + flag_spec(flag, name);
    if (context.takes_files)
        script += " \\\n        '*:file:_files'";
    return script + " && result=0\n    ;;\n";
}

} // namespace

std::string zsh_completion(const std::vector<cli::Command>& commands) {
    std::string script(zsh_opening);
    for (const Context& context : contexts_of(commands))
        script += zsh_command_case(context);
    return script + "esac\nreturn result\n";
}

} // namespace sokotty::manual
