// libFuzzer target: whatever a terminal sends, the parser and the probe keep their promises.
#include "cells/text.h"
#include "term/input_parser.h"
#include "term/probe.h"

#include <cstdlib>

namespace sokotty::term {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t paste_limit = 64;

void require(bool condition) {
    if (!condition)
        std::abort();
}

std::vector<Input> parse(std::string_view bytes, std::size_t piece_size, Duration pause) {
    InputParser parser(50ms, paste_limit);
    std::vector<Input> all;
    const auto add = [&](const std::vector<Input>& more) {
        all.insert(all.end(), more.begin(), more.end());
    };
    Instant now;
    for (std::size_t start = 0; start < bytes.size(); start += piece_size) {
        add(parser.feed(bytes.substr(start, piece_size), now));
        add(parser.expire(now += pause));
    }
    add(parser.expire(now += 1min));
    require(parser.feed("\x1b[A", now) == std::vector<Input>{Key{KeyCode::up}});
    return all;
}

void check_sane(const std::vector<Input>& inputs) {
    Probe probe({ColorDepth::ansi16, "", false});
    require(!probe.start({}, {}).empty());
    int further_rounds = 0;
    for (const Input& input : inputs) {
        if (const auto* const key = std::get_if<Key>(&input))
            require(key->code != KeyCode::character || key->character >= U' ');
        else if (const auto* const mouse = std::get_if<Mouse>(&input))
            require(mouse->point.x >= 0 && mouse->point.y >= 0);
        else if (const auto* const paste = std::get_if<Paste>(&input))
            require(paste->text.size() <= (paste->too_large ? 0 : paste_limit));
        else if (!probe.take(std::get<Reply>(input), {}).empty())
            ++further_rounds;
    }
    require(further_rounds <= 4 && clean_text(probe.answers().name) == probe.answers().name);
}

} // namespace
} // namespace sokotty::term

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sokotty::term;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::vector<Input> whole = parse(bytes, size, {});
    check_sane(whole);
    require(parse(bytes, 1, std::chrono::milliseconds(1)) == whole);
    check_sane(parse(bytes, 1 + size % 7, std::chrono::milliseconds(size % 3 * 600)));
    return 0;
}
