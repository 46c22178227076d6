#include "cli/help.h"
#include "manual/page.h"
#include "manual/roff.h"
#include "store/settings/setting_table.h"
#include "support/catch.h"

namespace sokotty::manual {

TEST_CASE("text in the manual page is never read as markup", "[manual]") {
    CHECK(escaped(".so 'a'\n\\fB --to ~ 4\u00d78") ==
          R"(\&.so \(aqa\(aq \efB \-\-to \(ti 4\[u00D7]8)");
}

TEST_CASE("the manual page covers every command, option and setting", "[manual]") {
    const std::vector<cli::Command> commands = cli::all_commands();
    const std::string roff = page(commands);
    const auto has_entry = [&](std::string_view term) {
        return roff.find("\n\\fB" + escaped(term) + "\\fR") != std::string::npos;
    };
    for (const cli::Command& command : commands) {
        INFO(cli::full_name(command));
        CHECK(has_entry(cli::full_name(command)));
        for (const cli::Option& option : command.options)
            CHECK(has_entry(cli::spelling(option)));
    }
    for (const SettingInfo& setting : all_settings())
        CHECK(has_entry(setting.name));
}

} // namespace sokotty::manual
