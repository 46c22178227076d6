#include "manual/completions.h"
#include "manual/contexts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sokotty::manual {
namespace {

constexpr std::string_view bash_opening = R"(# bash completion for sokotty
_sokotty() {
    local current=$2 previous=$3 words= flags= files=
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    local IFS=$' \n'
    case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
)";

// Where only a file fits, readline completes it, and knows best how to quote it.
constexpr std::string_view closing = R"(    esac
    if [[ $flags && $current == -* ]]; then
        words=$flags files=
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    if [[ $files && ${#COMPREPLY[@]} == 0 ]]; then
        compopt -o default
    elif [[ $files && $current ]] && compgen -f -- "$current" >/dev/null; then
        compopt -o filenames
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
    fi
    return 0
}
complete -F _sokotty sokotty
)";

std::string value_case(const cli::Option& flag) {
    const std::string offer =
        takes_file(flag) ? "files=yes" : fmt::format("words='{}'", fmt::join(flag.choices, " "));
    return fmt::format("        {}) {} ;;\n", fmt::join(names_of(flag), " | "), offer);
}

std::string bash_command_case(const Context& context) {
    std::string script = fmt::format("    '{}'*)\n        case $previous in\n", context.prefix);
    std::vector<std::string> flags;
    for (const cli::Option& flag : context.flags) {
        flags.push_back(flag.name);
        if (flag.kind != cli::Kind::flag)
            script += value_case(flag);
    }
    script += fmt::format("        *)\n            flags='{}' files={}\n", fmt::join(flags, " "),
                          context.takes_files ? "yes" : "");
    std::vector<std::string> words;
    for (const NextWord& next : context.subcommands)
        words.push_back(next.word);
    if (!words.empty())
        script += fmt::format("            ((COMP_CWORD != {})) || words='{}'\n", context.depth + 1,
                              fmt::join(words, " "));
    return script + "            ;;\n        esac\n        ;;\n";
}

} // namespace

std::string bash_completion(const std::vector<cli::Command>& commands) {
    std::string script(bash_opening);
    for (const Context& context : contexts_of(commands))
        script += bash_command_case(context);
    return script.append(closing);
}

} // namespace sokotty::manual
