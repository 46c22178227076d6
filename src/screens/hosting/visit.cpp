#include "screens/hosting/visit.h"

#include <sys/resource.h>

namespace sokotty::inline screens::inline hosting {
namespace {

std::size_t peak_memory_mib() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) / 1024;
}

} // namespace

VisitEnd run_visit(Stage& stage, VisitLimits limits) {
    Instant idle_at = stage.now() + limits.idle;
    const auto end = [&stage](VisitEnd why) {
        stage.quit();
        stage.store().flush();
        return why;
    };
    for (auto due = stage.present(); !stage.has_ended(); due = stage.present()) {
        for (const Event& event : stage.terminal().wait(std::min(due.value_or(idle_at), idle_at))) {
            stage.handle(event);
            idle_at = stage.now() + limits.idle;
            // History has no limit, and one short line can ask for a million moves.
            if (peak_memory_mib() > limits.memory_mib)
                return end(VisitEnd::memory);
        }
        if (stage.now() >= idle_at)
            return end(VisitEnd::idle);
    }
    return VisitEnd::left;
}

} // namespace sokotty::inline screens::inline hosting
