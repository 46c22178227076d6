// The file of -o, for the commands that search. It is saved as the work goes on, so even a run that
// is killed loses little.
#pragma once
#include "cli/level_options.h"

#include <chrono>

namespace sokotty::cli {

class SolutionFile {
public:
    /// Saves at once, so that a file that cannot be written shows before the work is done.
    /// All three must outlive it.
    SolutionFile(const Arguments& arguments, const Streams& streams, Selection& selection);

    /// With `-o -` the levels take the place of the report, and only save() prints them.
    [[nodiscard]] bool is_printed() const { return arguments_.text("--output") == "-"; }

    /// The level as it will be written.
    [[nodiscard]] Level& change(int number);
    void save_if_due();
    void save();

private:
    [[nodiscard]] bool is_the_source() const;

    const Arguments& arguments_;
    const Streams& streams_;
    Selection& selection_;
    std::chrono::steady_clock::time_point next_save_;
    bool has_news_ = false;
};

} // namespace sokotty::cli
