#include "app/library/fresh_level.h"
#include "core/error.h"
#include "screens/play/play_actions.h"
#include "screens/play/play_screen.h"

#include <algorithm>
#include <random>

namespace sokotty::inline screens::inline play {
namespace {

void open(PlayScreen& screen, std::shared_ptr<const LevelSet> set, std::size_t index) {
    screen.game().open(std::move(set), index);
    screen.catch_up();
}

/// The bundled sets make one campaign.
bool open_neighbouring_set(PlayScreen& screen, int step) {
    Library& library = screen.ui().store().library();
    std::vector<CollectionInfo> sets = library.list();
    std::erase_if(sets,
                  [](const CollectionInfo& set) { return set.kind != CollectionKind::bundled; });
    if (step < 0)
        std::ranges::reverse(sets);
    const auto here = std::ranges::find(sets, screen.game().set()->id(), &CollectionInfo::id);
    if (here == sets.end() || here + 1 == sets.end() || screen.trial().is_under_way())
        return false;
    open(screen, library.named(here[1].id), step > 0 ? 0 : here[1].levels - 1);
    return true;
}

std::optional<std::size_t> level_beyond(PlayScreen& screen, int step, bool unsolved) {
    const LevelSet& set = *screen.game().set();
    const std::size_t from = (screen.game().index() + (step > 0 ? 1 : set.size() - 1)) % set.size();
    return find_level(screen.ui().store(), set, from, step, unsolved);
}

void step_level(PlayScreen& screen, int step) {
    const std::size_t here = screen.game().index();
    const std::size_t index = level_beyond(screen, step, false).value_or(here);
    if (step > 0 ? index > here : index < here)
        open(screen, screen.game().set(), index);
    else if (!open_neighbouring_set(screen, step))
        screen.ui().say((step > 0 ? "This is the last level." : "This is the first level.") +
                        screen.ui().with_keys(" {browse} shows the other collections."));
}

void step_unsolved(PlayScreen& screen, int step) {
    const std::optional<std::size_t> index = level_beyond(screen, step, true);
    if (index && index != screen.game().index())
        open(screen, screen.game().set(), *index);
    else
        screen.ui().say(screen.ui().with_keys(
            "No other level here is unsolved. {browse} shows the other collections."));
}

void go_on(PlayScreen& screen) {
    if (screen.game().is_solved())
        return step_level(screen, 1);
    if (!screen.game().can_join())
        return screen.ui().say(screen.ui().with_keys(
            "{continue} goes on once every box is on a goal. {next} skips this level."));
    const std::optional<Victory> victory = screen.game().join();
    screen.catch_up();
    screen.celebrate(victory);
}

void go_to_level(PlayScreen& screen, std::string_view number) {
    const std::shared_ptr<const LevelSet> set = screen.game().set();
    open(screen, set,
         static_cast<std::size_t>(number_in(number, 1, static_cast<int>(set->size())) - 1));
}

void open_collection(PlayScreen& screen, std::string_view name) {
    const std::shared_ptr<const LevelSet> set =
        screen.ui().store().library().named(std::string(name));
    open(screen, set, resume_index(screen.ui().store(), *set));
}

std::vector<std::string> complete_collection(Ui& ui, std::string_view typed) {
    std::vector<std::string> names;
    for (const CollectionInfo& info : ui.store().library().list())
        names.push_back(info.name);
    return starting_with(std::move(names), typed);
}

void generate_at(PlayScreen& screen, Difficulty difficulty) {
    constexpr std::uint64_t seeds = 1'000'000;
    const std::uint64_t seed = std::random_device()() % seeds;
    screen.generation().start(
        [=](const Worker& worker) { return fresh_level(seed, difficulty, worker.stop); });
}

std::vector<std::string> complete_difficulty(Ui& /*ui*/, std::string_view typed) {
    std::vector<std::string> names;
    for (const Difficulty difficulty : all_difficulties)
        names.emplace_back(name_of(difficulty));
    return starting_with(std::move(names), typed);
}

void generate(PlayScreen& screen, std::string_view name) {
    for (const Difficulty difficulty : all_difficulties)
        if (name == name_of(difficulty))
            return generate_at(screen, difficulty);
    if (!name.empty())
        throw Error("The difficulties are easy, medium, hard and expert.");
    screen.ui().ask(KeyQuestion{"A fresh level:",
                                {{"1", "easy"},
                                 {"2", "medium"},
                                 {"3", "hard"},
                                 {"4", "expert"},
                                 {"d", "today's"},
                                 {"Esc", "cancel"}},
                                [&screen](Key key) {
                                    if (key.character >= U'1' && key.character <= U'4')
                                        generate_at(screen,
                                                    all_difficulties.at(key.character - U'1'));
                                    else if (key.character == U'd')
                                        screen.ui().run("daily");
                                    return true;
                                }});
}

void daily(PlayScreen& screen) {
    const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    screen.generation().start(
        [=](const Worker& worker) { return level_of_the_day(today, worker.stop); });
}

} // namespace

const ActionGroup& level_actions() {
    static const ActionGroup group{
        "levels",
        "Levels",
        {{"next", "n", "Next level", call<step_level, 1>},
         {"previous", "p", "Previous level", call<step_level, -1>},
         {"next-unsolved", "N", "Next unsolved level", call<step_unsolved, 1>},
         {"previous-unsolved", "P", "Previous unsolved level", call<step_unsolved, -1>},
         {"continue", "Enter", "Once solved, the next level", call<go_on>},
         {"level", "", "Go to a level; :42 does the same", call<go_to_level>, "N"},
         {"collection", "", "Open a collection of the library", call<open_collection>, "NAME",
          complete_collection},
         {"generate", "F", "Make a fresh level", call<generate>, "[DIFFICULTY]",
          complete_difficulty},
         {"daily", "D", "The level of the day", call<daily>}}};
    return group;
}

} // namespace sokotty::inline screens::inline play
