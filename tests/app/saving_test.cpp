#include "app/editing/saving.h"
#include "core/error.h"
#include "sources/source.h"
#include "support/catch.h"
#include "support/saved.h"

#include <sys/wait.h>
#include <unistd.h>

using namespace sokotty;
using namespace sokotty::test;

TEST_CASE("of editors that save at the same moment, each is saved or told", "[app]") {
    using namespace editing;
    const SavedHome home;
    const bool in_file = GENERATE(false, true);
    const bool same_level = GENERATE(false, true);
    const DraftSource fresh = in_file ? new_in_file(home.path() / "mine.sok") : new_in_library();
    constexpr std::size_t editors = 6;
    std::vector<DraftSource> sources;
    for (std::size_t number = 0; number < editors; ++number) {
        Store store = home.open();
        sources.push_back(save(corridor(number + 1), fresh, store).source);
    }

    std::vector<pid_t> children;
    for (std::size_t number = 0; number < editors; ++number) {
        children.push_back(fork());
        if (children.back() != 0)
            continue;
        try {
            Store store = home.open();
            static_cast<void>(save(corridor(number + 20), sources[same_level ? 0 : number], store));
        } catch (const Error&) {
            _exit(1);
        }
        _exit(0);
    }
    std::vector<Rows> said_saved;
    for (std::size_t number = 0; number < editors; ++number) {
        int status = 0;
        waitpid(children[number], &status, 0);
        if (status == 0)
            said_saved.push_back(corridor(number + 20).rows);
    }

    CHECK(said_saved.size() == (same_level ? 1 : editors));
    Store store = home.open();
    const Collection kept =
        in_file ? read_source(fresh.location) : store.library().named("own")->whole();
    for (const Rows& rows : said_saved)
        CHECK(std::ranges::count(kept.levels, rows, &Level::rows) == 1);
}
