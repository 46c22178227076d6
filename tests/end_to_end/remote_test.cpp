// The real program behind a real tmux and a real sshd, each started for the test alone.
#include "end_to_end/yard.h"
#include "support/catch.h"

#include <fmt/format.h>
#include <unistd.h>

namespace sokotty::test {
namespace {

constexpr const char* sshd = "/usr/sbin/sshd";

bool succeeds(const std::vector<std::string>& command) {
    return Pty(command).wait_for_exit() == 0;
}

/// Gives the ssh command that reaches an sshd with new keys in `folder`. That sshd listens nowhere:
/// ssh starts it as its proxy, and it ends with the connection.
std::vector<std::string> ssh_to_private_server(const std::filesystem::path& folder) {
    for (const char* key : {"host", "user"})
        REQUIRE(succeeds({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key}));
    put_file(folder / "server", fmt::format("HostKey {0}/host\n"
                                            "AuthorizedKeysFile {0}/user.pub\n"
                                            "AuthenticationMethods publickey\n"
                                            "StrictModes no\n"
                                            "PermitUserRC no\n"
                                            "AcceptEnv LANG\n"
                                            "SetEnv HOME={0}\n",
                                            folder.string()));
    put_file(folder / "known", "private " + file_contents(folder / "host.pub"));
    put_file(folder / "client", fmt::format("ProxyCommand {1} -i -f {0}/server\n"
                                            "IdentityFile {0}/user\n"
                                            "UserKnownHostsFile {0}/known\n"
                                            "IdentitiesOnly yes\n"
                                            "BatchMode yes\n"
                                            "SendEnv LANG\n",
                                            folder.string(), sshd));
    return {"ssh", "-t", "-F", folder / "client", "private"};
}

void check_keys_resize_and_clicks(Pty& pty) {
    pty.wait_for("Moves 0");
    pty.send(arrow_bytes("ud"));
    pty.wait_for("Moves 2");
    pty.resize({110, 36});
    pty.wait_until([&] { return pty.screen().find("Moves 2").value_or(ScreenPoint()).y > 30; },
                   "the new size");
    pty.wait_for_quiet(std::chrono::milliseconds(500));
    click_yard_solved(pty, 4);
    pty.press("q");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.screen().changed_modes().count(1002) == 0);
}

} // namespace

TEST_CASE("inside tmux the game finds truecolor, and takes keys and clicks", "[end_to_end]") {
    if (!succeeds({"tmux", "-V"}))
        return skip("tmux is not installed");
    const TemporaryFolder home;
    std::vector<std::string> command{"tmux", "-S",  home.path() / "socket", "-f", "tmux.conf",
                                     "-T",   "RGB", "new-session"};
    for (const std::string& word : play_yard({"--tile", "4", "--no-animation"}))
        command.push_back(word);
    Pty pty(command, with_yard({.home = home.path(),
                                .files = {{"tmux.conf", "set -g exit-unattached on\n"}}}));
    pty.wait_until([&] { return shows_direct_color(pty.screen()); }, "direct colour");
    check_keys_resize_and_clicks(pty);
}

TEST_CASE("through sshd the game takes keys, clicks and a new size", "[end_to_end]") {
    if (access(sshd, X_OK) != 0 || !succeeds({"ssh", "-V"}))
        return skip("OpenSSH's server or client is not installed");
    if (geteuid() == 0 && !std::filesystem::exists("/run/sshd"))
        return skip("sshd needs the folder /run/sshd to run as root");
    const TemporaryFolder home;
    std::vector<std::string> command = ssh_to_private_server(home.path());
    command.push_back(fmt::format("'{}' ~/yard.sok --tile 4 --no-animation", sokotty_command()[0]));
    Pty pty(command, with_yard({.home = home.path()}));
    check_keys_resize_and_clicks(pty);
    CHECK(pty.is_restored());
}

} // namespace sokotty::test
