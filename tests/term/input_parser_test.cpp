#include "term/input_parser.h"

#include "core/rng.h"
#include "support/catch.h"
#include "support/pty.h"

namespace sokotty::term {
namespace {

using namespace std::chrono_literals;
using Inputs = std::vector<Input>;

constexpr Instant start;
constexpr std::size_t paste_limit = 32;

Key key(std::string_view name) {
    return parse_key(name).value();
}

/// The pieces come 10 ms apart, and silence follows.
Inputs parse(const std::vector<std::string>& pieces) {
    InputParser parser(50ms, paste_limit);
    Inputs all;
    const auto add = [&](const Inputs& more) { all.insert(all.end(), more.begin(), more.end()); };
    Instant now = start;
    for (const std::string& piece : pieces) {
        add(parser.feed(piece, now));
        add(parser.expire(now += 10ms));
    }
    add(parser.expire(now + 1min));
    return all;
}

void check_split_anywhere(const std::string& bytes, Inputs wanted) {
    CAPTURE(bytes);
    CHECK(parse({bytes}) == wanted);
    wanted.emplace_back(key("x"));
    for (std::size_t cut = 0; cut <= bytes.size(); ++cut)
        REQUIRE(parse({bytes.substr(0, cut), bytes.substr(cut) + "x"}) == wanted);
}

} // namespace

TEST_CASE("every key that xterm sends is understood, split at any byte", "[term]") {
    for (int code = 1; code <= static_cast<int>(KeyCode::f12); ++code) {
        Key named{static_cast<KeyCode>(code)};
        const bool takes_modifiers = named.code < KeyCode::enter || named.code > KeyCode::escape;
        for (int modifiers = 0; modifiers < (takes_modifiers ? 4 : 1); ++modifiers) {
            named.shift = modifiers % 2 == 1;
            named.ctrl = modifiers >= 2;
            check_split_anywhere(test::key_bytes(key_name(named)), {named});
        }
    }
    for (const char* name :
         {"u", "R", "Space", "[", "é", "倉", "📦", "Ctrl+C", "Ctrl+]", "Shift+Tab"})
        check_split_anywhere(test::key_bytes(name), {key(name)});
}

TEST_CASE("other terminals' forms of keys are understood", "[term]") {
    const std::vector<std::pair<std::string, std::string>> forms{{"\x1bOA", "Up"},
                                                                 {"\x1bOH", "Home"},
                                                                 {"\x1b[1~", "Home"},
                                                                 {"\x1b[4~", "End"},
                                                                 {"\x1b[7~", "Home"},
                                                                 {"\x1b[8~", "End"},
                                                                 {"\x1b[11~", "F1"},
                                                                 {"\x1b[14~", "F4"},
                                                                 {"\x1b[[A", "F1"},
                                                                 {"\x1b[[E", "F5"},
                                                                 {"\x1bO5R", "Ctrl+F3"},
                                                                 {"\x1b[1;5R", "Ctrl+F3"},
                                                                 {"\x1b[d", "Shift+Left"},
                                                                 {"\x1bOa", "Ctrl+Up"},
                                                                 {"\x1b[13^", "Ctrl+F3"},
                                                                 {"\x1bOM", "Enter"},
                                                                 {"\x1b[7$", "Shift+Home"},
                                                                 {"\n", "Enter"},
                                                                 {"\b", "Backspace"},
                                                                 {"\x1b[1;3C", "Right"},
                                                                 {"\x1b\t", "Shift+Tab"},
                                                                 {"\x1bOt", "4"},
                                                                 {"\x1bOk", "+"}};
    for (const auto& form : forms)
        check_split_anywhere(form.first, {key(form.second)});
}

TEST_CASE("mouse reports are understood in both forms", "[term]") {
    using enum Mouse::Button;
    using enum Mouse::Phase;
    check_split_anywhere("\x1b[<0;270;3M", {Mouse{left, press, {269, 2}}});
    check_split_anywhere("\x1b[<33;1;1M", {Mouse{middle, drag, {0, 0}}});
    check_split_anywhere("\x1b[<2;5;6m", {Mouse{right, release, {4, 5}}});
    check_split_anywhere("\x1b[<64;5;6M", {Mouse{wheel_up, press, {4, 5}}});
    check_split_anywhere("\x1b[<81;5;6M", {Mouse{wheel_down, press, {4, 5}, true}});
    check_split_anywhere("\x1b[M\"\xff!\x1b[M#\xff!",
                         {Mouse{right, press, {222, 0}}, Mouse{right, release, {222, 0}}});
}

TEST_CASE("replies are never keys", "[term]") {
    using enum Reply::Kind;
    check_split_anywhere("\x1b[0n", {Reply{status, ""}});
    check_split_anywhere("\x1b[6;20;10t", {Reply{cell_size, "6;20;10"}});
    check_split_anywhere("\x1b[?1;0;256S", {Reply{registers, "1;0;256"}});
    check_split_anywhere("\x1b_Gi=31;OK\x1b\\", {Reply{image_ok, "31"}});
    check_split_anywhere("\x1b_Gi=31;ENOENT:quit\x1b\\", {});
    check_split_anywhere("\x1b[O", {Reply{focus, "O"}});
    check_split_anywhere("\x1b[?64;1;2c", {Reply{attributes, "64;1;2"}});
    check_split_anywhere("\x1b[>0;136;0c", {Reply{model, "0;136;0"}});
    check_split_anywhere("\x1bP>|tmux 3.3a\x1b\\", {Reply{name, "tmux 3.3a"}});
    check_split_anywhere("\x1bP1$r0;48:2::1:2:3m\x1b\\", {Reply{style, "0;48:2::1:2:3m"}});
    check_split_anywhere("\x1bP1+r524742=38\x1b\\", {Reply{capability, "524742=38"}});
}

TEST_CASE("unknown and broken sequences are dropped whole", "[term]") {
    for (const std::string& bytes : std::vector<std::string>{
             "\x1b[J", "\x1b[12;40R", "\x1b[99~", "\x1b[?2026;2$y", "\x1bP0$r\x1b\\", "\x1b[201~",
             "\x1b]11;rgb:0000/0000/0000\a", "\x1b[<35;1;1M", "\x1b[<66;1;1M", "\x1b[<0;1M",
             "\x1b[<32;-4;2M", "\x1b[99999999999999999999~", "\xff", "\xc2\x9b", "\xe5\x80",
             "\xed\xa0\x80", "\x1b[" + std::string(300, '0') + "A",
             "\x1bP>|" + std::string(300, 'l') + "\x1b\\"})
        check_split_anywhere(bytes, {});
    check_split_anywhere("\x1b[1;\x1b[A", {key("Up")});
    check_split_anywhere("\x1bP>|cut\x1b[A", {key("Up")});
}

TEST_CASE("Esc is a key once nothing follows it", "[term]") {
    InputParser parser(50ms, paste_limit);
    CHECK(parser.feed("\x1b", start).empty());
    CHECK(parser.deadline() == start + 50ms);
    CHECK(parser.expire(start + 49ms).empty());
    CHECK(parser.expire(start + 50ms) == Inputs{key("Esc")});
    CHECK_FALSE(parser.deadline());

    SECTION("a sequence whose tail was held up still counts") {
        CHECK(parser.feed("[D", start + 400ms) == Inputs{key("Left")});
    }
    SECTION("a bracket that is typed next is a key") {
        CHECK(parser.feed("[", start + 400ms) == Inputs{key("[")});
        CHECK(parser.feed("D", start + 500ms) == Inputs{key("D")});
    }
}

TEST_CASE("keys that follow Esc at once are not lost", "[term]") {
    check_split_anywhere("\x1bq", {key("Esc"), key("q")});
    check_split_anywhere("\x1b\x1b[A", {key("Esc"), key("Up")});
    check_split_anywhere("\x1bPu", {key("Esc"), key("P"), key("u")});
    check_split_anywhere("\x1b]", {key("Esc"), key("]")});
    CHECK(parse({"\x1bO"}) == Inputs{key("Esc"), key("O")});
}

TEST_CASE("a paste is one event, whatever it holds", "[term]") {
    check_split_anywhere("\x1b[200~q\r#\r\n\n\x1b[A\x1b[20\x1b\x1b[201~",
                         {Paste{"q\n#\n\n\x1b[A\x1b[20\x1b"}});
    const std::string largest(paste_limit, 'q');
    check_split_anywhere("\x1b[200~" + largest + "\x1b[201~", {Paste{largest}});
    check_split_anywhere("\x1b[200~" + largest + "q\x1b[201~\x1b[200~r\x1b[201~",
                         {Paste{"", true}, Paste{"r"}});
    CHECK(parse({"\x1b[200~never ends"}) == Inputs{Paste{"never ends"}});
}

TEST_CASE("how bytes are split never changes their meaning", "[term]") {
    const std::vector<std::string> parts{"\x1b", "\x1b[", "\x1bP", "O",    "<",    "1",  ";",
                                         "M",    "A",     "~",     "200~", "201~", "\\", "\r",
                                         "\n",   "\xe5",  "\x80",  ">|",   "$",    "c",  "["};
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Rng rng(seed);
        std::string whole;
        std::vector<std::string> bytes;
        for (int count = 0; count < 30; ++count)
            whole += rng.pick(parts);
        for (const char byte : whole)
            bytes.emplace_back(1, byte);
        CAPTURE(seed);
        REQUIRE(parse(bytes) == parse({whole}));
    }
}

} // namespace sokotty::term
