// A command is plain data. Parsing, --help, the manual page and completions all read this table.
#pragma once
#include "cli/arguments.h"

#include <iosfwd>

namespace sokotty::cli {

enum class Exit : std::uint8_t {
    done = 0,     ///< Or yes.
    no = 1,       ///< Not solved, no path.
    unusable = 2, ///< Wrong usage or input. Commands throw Error to get it.
};

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool out_is_terminal = false;
    bool err_is_terminal = false;
};

enum class Kind : std::uint8_t { flag, text, path, choice, integer, number, square };

/// A flag such as "--level", or an operand such as "SOURCE".
struct Option {
    std::string name;
    Kind kind = Kind::flag;
    std::string value_name; ///< "N" in "--level N". Operands and choices need none.
    std::string help;       ///< A phrase with no full stop.
    std::vector<std::string> choices;
    double min = 0; ///< The range of an integer or a number.
    double max = 1e9;
    std::string fallback; ///< The value when none is given; help shows it.
    bool required = false;
    bool repeats = false; ///< Only for the last operand.
    std::string alias;    ///< Such as "-o".
    std::string excludes; ///< The name of an option that cannot go with this one.

    [[nodiscard]] bool is_operand() const { return !name.starts_with('-'); }
};

using Options = std::vector<Option>;

/// Joins shared groups of options to a command's own.
[[nodiscard]] Options operator+(Options first, const Options& second);

/// The headings of --help, in order.
enum class Group : std::uint8_t { play, levels, library, search, skins, terminal };

struct Example {
    std::string line; ///< As typed, with the program's name.
    std::string meaning;
};

struct Command {
    std::string name;    ///< "list" or "skin preview"; empty for the game itself.
    std::string summary; ///< A phrase with no full stop, of at most 60 columns.
    std::string details; ///< Sentences; a line break starts a new paragraph.
    Group group = Group::levels;
    int order = 0; ///< Within the group.
    Options options;
    std::vector<Example> examples;
    Exit (*run)(const Arguments&, const Streams&) = nullptr;
};

/// One for each file in commands/, in the order of --help.
[[nodiscard]] std::vector<Command> all_commands();

[[nodiscard]] std::string_view version();

} // namespace sokotty::cli
