#include "sources/fetch.h"
#include "sources/process.h"
#include "sources/source.h"
#include "support/catch.h"
#include "support/data.h"
#include "support/errors.h"
#include "support/paths.h"
#include "support/web_server.h"

#include <cstdlib>
#include <thread>

using namespace sokotty;
using namespace sokotty::test;

namespace {

const std::string served_board = "#####\n#@$.#\n#####\n";

std::string script_in(const TemporaryFolder& folder, const std::string& commands) {
    const std::filesystem::path path = folder.path() / "my script";
    put_file(path, "#!/bin/sh\n" + commands + '\n');
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
}

} // namespace

TEST_CASE("a page is fetched through redirects, with its address taken literally", "[fetch]") {
    const std::string odd = "/a;$(b)[1-2]";
    const WebServer server{{odd, {"", "302 Found\r\nLocation: /set"}}, {"/set", {served_board}}};
    std::size_t reported = 0;
    const SourceFile page =
        fetch(server.url(odd), {.progress = [&](std::size_t bytes) { reported = bytes; }});
    CHECK(page.name == server.url(odd));
    CHECK(page.bytes == served_board);
    CHECK(reported == served_board.size());
}

TEST_CASE("only http and https are fetched, also after a redirect", "[fetch]") {
    const TemporaryFolder folder;
    put_file(folder.path() / "set", served_board);
    const std::string local = "file://" + (folder.path() / "set").string();
    const WebServer server{{"/away", {"", "302 Found\r\nLocation: " + local}}};
    CHECK(is_url(local));
    CHECK_FALSE(is_url("levels/a://b"));
    CHECK(error_from([&] { return fetch(local); }).ends_with("https addresses can be fetched"));
    CHECK_THROWS_AS(fetch(server.url("/away")), Error);
}

TEST_CASE("a failed, endless or stalled download ends with its cause", "[fetch]") {
    const WebServer server{{"/endless", {std::string(65536, '#'), "200 OK", Page::Ending::repeats}},
                           {"/stalled", {std::string(65536, '#'), "200 OK", Page::Ending::stalls}}};
    const auto failure = [&](const std::string& path, const FetchOptions& options) {
        std::string message = error_from([&] { return fetch(server.url(path), options); });
        CHECK(message.starts_with(server.url(path)));
        return message;
    };
    CHECK(failure("/missing", {}).find("error: 404") != std::string::npos);
    CHECK(failure("/endless", {}).ends_with("the limit is 32 MiB for one file"));
    CHECK(failure("/stalled", {.time_limit = std::chrono::milliseconds(100)})
              .ends_with("took too long: the limit is 0.1 s"));
    std::stop_source stop;
    CHECK(failure("/stalled", {[&](std::size_t) { stop.request_stop(); }, stop.get_token()})
              .ends_with(": stopped"));
}

TEST_CASE("a certificate that cannot be trusted is named as the cause", "[fetch]") {
    const TemporaryFolder folder;
    const std::string pem = folder.path() / "server.pem";
    const std::string log = folder.path() / "log";
    try {
        static_cast<void>(run_program({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes",
                                       "-subj", "/CN=test", "-keyout", pem + ".key", "-out", pem},
                                      "", {}, "openssl"));
    } catch (const Error& error) {
        return skip(error.what());
    }
    put_file(log, "");
    const std::string script = script_in(
        folder, R"(exec openssl s_server -www -accept 127.0.0.1:0 -cert "$1" -key "$1.key" >"$2")");
    const std::jthread server([&](const std::stop_token& stop) {
        try {
            static_cast<void>(run_program({script, pem, log}, "", {.stop = stop}, "server"));
        } catch (const Error&) {
            put_file(log, "127.0.0.1\n"); // Ends the wait below.
        }
    });
    std::string said;
    while ((said = file_contents(log)).find("127.0.0.1") == std::string::npos ||
           !said.ends_with('\n'))
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    said.erase(0, said.find("127.0.0.1")).pop_back();
    if (!said.starts_with("127.0.0.1:"))
        return skip("this openssl cannot serve on a free port");
    setenv("no_proxy", "127.0.0.1", 1);
    const std::string message = error_from([&] { return fetch("https://" + said); });
    INFO(message);
    CHECK(message.find("curl: (60) SSL") != std::string::npos);
}

TEST_CASE("a pattern matches a whole address, with or without its scheme", "[fetch]") {
    const std::string url = "https://levels.example.org/sets/a[1]";
    CHECK(url_matches("levels.example.org/*", url));
    CHECK(url_matches("http*://*.example.org/sets/?[1]", url));
    CHECK_FALSE(url_matches("example.org/*", url));
    CHECK_FALSE(url_matches("http://levels.example.org/*", url));
}

TEST_CASE("a site script gets the address and the page, and its failure is told", "[fetch]") {
    const TemporaryFolder folder;
    const SourceFile page{"a b;c", std::string(300'000, 'x')};
    const auto run = [&](const std::string& commands) {
        return run_site_script(script_in(folder, commands), page).bytes;
    };
    CHECK((run(R"(printf %s "$1"; cat)") == page.name + page.bytes));
    CHECK(run("echo unread") == "unread\n");
    CHECK(error_from([&] { return run("echo no table >&2; exit 3"); }) == "a b;c: no table");
    CHECK(error_from([&] {
              return run_site_script(folder.path() / "none", page);
          }).ends_with("none: No such file or directory"));
}

TEST_CASE("the example script picks boards out of a page's JavaScript", "[fetch]") {
    const WebServer server{{"/play", {R"(<html><script src="a.js">levels = [
        { "title": "Porch", "rows": ["#####", "#@$.#", "#####"] },
        { name: "Hall", rows: [
            "######",
            "#. $@#",
            "######"] }];</script>)"}}};
    const Collection set = read_source(
        run_site_script(project_path() / "scripts/sites/quoted-rows", fetch(server.url("/play"))));
    REQUIRE(set.levels.size() == 2);
    CHECK(set.levels[0].title == "Porch");
    CHECK(set.levels[1].title == "Hall");
    CHECK(set.levels[1].rows == Rows{"######", "#. $@#", "######"});
}
