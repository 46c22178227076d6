#include "cli/tokens.h"

#include "core/error.h"

#include <CLI/CLI.hpp>

namespace sokotty::cli {

std::vector<std::string> fill_slots(std::vector<Slot>& slots,
                                    const std::vector<std::string>& words) {
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    std::vector<const CLI::Option*> options;
    for (const Slot& slot : slots) {
        CLI::Option* option = slot.takes_value ? app.add_option(slot.names)
                                               : app.add_flag(slot.names)->disable_flag_override();
        if (slot.repeats)
            option->expected(1, -1)->allow_extra_args();
        options.push_back(option->take_all());
    }
    try {
        app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::ArgumentMismatch& error) {
        const std::string message = error.what();
        const std::size_t colon = message.find(':');
        throw Error(colon == std::string::npos ? message
                                               : message.substr(0, colon) + " needs a value");
    } catch (const CLI::ParseError& error) {
        throw Error(error.what());
    }
    for (std::size_t i = 0; i < slots.size(); ++i)
        slots[i].found = options[i]->results();
    std::vector<std::string> extras = app.remaining();
    std::erase(extras, "--");
    return extras;
}

} // namespace sokotty::cli
