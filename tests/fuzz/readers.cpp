// The libFuzzer target; scripts/fuzz builds and runs it. Any bytes give levels or an Error, and
// whatever can be played survives every format.
#include "core/error.h"
#include "formats/paste.h"
#include "formats/read.h"
#include "formats/splice.h"
#include "formats/unique.h"
#include "formats/write.h"
#include "sources/encoding.h"
#include "sources/source.h"

#include <cstdlib>
#include <iostream>

namespace {

using namespace sokotty;

std::vector<Rows> boards_in(const Collection& collection) {
    std::vector<Rows> boards;
    for (const Level& level : collection.levels)
        boards.push_back(level.rows);
    return boards;
}

void check_round_trips(Collection collection) {
    std::erase_if(collection.levels, [](const Level& level) { return !level.problem.empty(); });
    for (const Format format :
         {Format::sok, Format::xsb, Format::slc, Format::rle, Format::bracket}) {
        const std::string text = write_levels(collection, format);
        if (boards_in(find_levels(text, "written")) != boards_in(collection)) {
            std::cerr << "The boards did not survive this:\n" << text;
            std::abort();
        }
    }
    drop_repeats(collection);
}

template <class Job>
void allowing_errors(Job job) {
    try {
        job();
    } catch (const Error&) {
        return;
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    Collection collection;
    allowing_errors([&] { collection = read_source(SourceFile{"input", bytes}); });
    check_round_trips(collection);
    const std::string text = to_utf8(bytes);
    allowing_errors([&] { static_cast<void>(read_pasted(text)); });
    allowing_errors([&] {
        const Level level{.title = "New", .rows = {"#####", "#@$.#", "#####"}};
        const auto index = size % 2 == 0 ? std::optional<std::size_t>(0) : std::nullopt;
        static_cast<void>(with_level(text, "input", index, level));
    });
    return 0;
}
