// Importing from the browser: fetched and read in the background, then saved while input waits.
#pragma once
#include "app/common/job.h"
#include "screens/kit/ui.h"
#include "store/exchange/import.h"
#include "store/store.h"

namespace sokotty::inline screens::inline browser {

class Importer {
public:
    Importer(Ui& ui, Store& store) : ui_(&ui), store_(&store), job_(ui.waker()) {}

    /// A path as it was typed, or a URL.
    void start(std::string_view typed);
    /// Says so, and gives true, if an import was running.
    bool stop();

    [[nodiscard]] bool is_running() const { return job_.is_running(); }
    [[nodiscard]] std::string status() const;

    /// Moves things on, and says how they ended. Gives a report once something has been saved.
    std::optional<ImportReport> advance();

    /// What went wrong, in full, over the bottom of `area` until forget_problems().
    void draw_problems(Canvas& canvas, Rect area) const;
    /// True if there were any.
    bool forget_problems();

private:
    void fail(std::string cause);

    Ui* ui_;
    Store* store_;
    Job<ImportContents> job_;
    std::string problems_title_;
    std::vector<std::string> problems_;
};

[[nodiscard]] std::vector<std::string> complete_source(std::string_view typed);

} // namespace sokotty::inline screens::inline browser
