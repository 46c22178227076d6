#include "cli/solution_file.h"

#include "formats/write.h"

#include <filesystem>

namespace sokotty::cli {
namespace {

constexpr std::chrono::seconds between_saves{2};

} // namespace

SolutionFile::SolutionFile(const Arguments& arguments, const Streams& streams, Selection& selection)
    : arguments_(arguments), streams_(streams), selection_(selection) {
    if (!is_printed())
        save();
}

Level& SolutionFile::change(int number) {
    has_news_ = true;
    return selection_.collection.levels.at(static_cast<std::size_t>(number - 1));
}

void SolutionFile::save_if_due() {
    if (has_news_ && !is_printed() && std::chrono::steady_clock::now() >= next_save_)
        save();
}

void SolutionFile::save() {
    if (!arguments_.has("--output"))
        return;
    const Collection& all = selection_.collection;
    const bool writes_one = selection_.numbers.size() == 1 && !is_the_source();
    write_output(arguments_, streams_,
                 writes_one ? write_levels({all.title,
                                            all.author,
                                            all.notes,
                                            {selection_.level(selection_.numbers.front())}})
                            : write_levels(all));
    has_news_ = false;
    next_save_ = std::chrono::steady_clock::now() + between_saves;
}

bool SolutionFile::is_the_source() const {
    std::error_code no_such_file;
    return std::filesystem::equivalent(arguments_.text("SOURCE").value_or(""),
                                       arguments_.text("--output").value_or(""), no_such_file);
}

} // namespace sokotty::cli
