#include "app/play/coach.h"

#include "app/play/last_push.h"
#include "core/words.h"

#include <algorithm>
#include <utility>

namespace sokotty::inline app {

Coach::Coach(const Game& game, Means means)
    : game_(&game), means_(std::move(means)), opening_(game.opening()),
      last_push_(line_to_last_push(game.history())), job_(means_.wake) {}

const Trails& Coach::trails() {
    if (trails_)
        return *trails_;
    Trails& trails = trails_.emplace();
    const OpenLevel& record = game_->record();
    for (const Recording& recording : game_->level().recordings)
        if (recording.kind == Recording::Kind::solution)
            trails.add(record.start(), recording.moves);
    for (const Solution& solution : record.solutions())
        trails.add(record.start(), solution.moves);
    return trails;
}

void Coach::hint() {
    if (job_.is_running() && is_rewinding_)
        cancel();
    ++hints_owed_;
    if (!job_.is_running())
        give_hints();
}

void Coach::give_hints() {
    for (; hints_owed_ > 0 && !game_->is_solved(); --hints_owed_) {
        const std::optional<Moves> solution = trails().follow(game_->position());
        if (!solution) {
            step_ = Step::nothing;
            remark_ = {"Looking for a solution"};
            is_rewinding_ = false;
            job_.start([position = game_->position(), known = trails(),
                        allowance = means_.allowance()](const Worker& worker) {
                return look_ahead(position, known, allowance, worker);
            });
            return;
        }
        means_.note_help();
        if (step_ == Step::target)
            play_errand(*solution);
        else
            tell(static_cast<Step>(static_cast<int>(step_) + 1), *solution);
        if (step_ >= Step::box)
            means_.bring_into_view(step_ == Step::box ? errand_.box : errand_.target);
    }
    hints_owed_ = 0;
}

void Coach::tell(Step step, const Moves& solution) {
    step_ = step;
    if (step == Step::solvable) {
        remark_ = {"This can still be solved. {hint} shows which box is next."};
        return;
    }
    errand_ = first_errand(game_->position(), solution, means_.clicks());
    remark_ = {step == Step::box ? "The marked box is next. {hint} shows where it goes."
                                 : "Take it to the marked square, or {hint} does it for you."};
}

void Coach::play_errand(const Moves& solution) {
    const int owed = hints_owed_;
    means_.play(first_errand(game_->position(), solution, means_.clicks()).moves);
    follow_game();
    cancel();
    hints_owed_ = owed;
    if (!game_->is_solved())
        tell(Step::solvable, {});
}

void Coach::rewind() {
    if (job_.is_running() && is_rewinding_)
        return;
    cancel();
    is_rewinding_ = true;
    remark_ = {"Looking for where it went wrong"};
    job_.start(
        [start = game_->record().start(), known = trails(), allowance = means_.allowance(),
         line = game_->history().tree().moves_to(game_->history().present())](
            const Worker& worker) { return look_back(start, line, known, allowance, worker); });
}

bool Coach::cancel() {
    job_.cancel();
    hints_owed_ = 0;
    step_ = Step::nothing;
    return !std::exchange(remark_, {}).sentence.empty();
}

void Coach::follow_game() {
    const bool is_new_level = std::exchange(opening_, game_->opening()) != game_->opening();
    const LineKey last_push = line_to_last_push(game_->history());
    if (std::exchange(last_push_, last_push) == last_push && !is_new_level)
        return;
    if (is_new_level)
        trails_.reset();
    const Step shown = step_;
    cancel();
    if (shown < Step::box || is_new_level || game_->is_solved())
        return;
    const Position& position = game_->position();
    const bool is_under_way =
        !position.has_box(errand_.target) &&
        std::ranges::any_of(errand_.route, [&](Square square) { return position.has_box(square); });
    if (const std::optional<Moves> rest = is_under_way ? trails().follow(position) : std::nullopt)
        tell(shown, *rest);
}

void Coach::collect() {
    const std::optional<Finding> finding = job_.take();
    if (!finding)
        return;
    if (finding->verdict != Verdict::unknown)
        means_.note_help();
    if (finding->position && trails_)
        trails_->add(*finding->position, finding->solution);
    if (is_rewinding_)
        take_rewind(*finding);
    else
        take_hint(*finding);
}

void Coach::take_hint(const Finding& finding) {
    if (finding.position)
        return give_hints();
    cancel();
    if (finding.verdict == Verdict::unsolvable)
        remark_ = {"This position is lost. {rewind} goes back to where it went wrong.", true};
    else
        remark_ = {"No hint was found in time. It may still be solvable."};
}

void Coach::take_rewind(const Finding& finding) {
    if (finding.position) {
        go_back(finding.position->score(), finding.is_next_lost);
    } else if (finding.verdict == Verdict::unsolvable) {
        remark_ = {"This level cannot be solved, even from its start.", true};
    } else {
        remark_ = {finding.is_end_lost
                       ? "This is lost, but no solvable position was found in time."
                       : "No solvable position was found in time. This one may still be.",
                   finding.is_end_lost};
    }
}

void Coach::go_back(Score to, bool is_next_lost) {
    const History& history = game_->history();
    const int pushes = history.position().score().pushes - to.pushes;
    if (pushes > 0)
        means_.jump(history.line()[static_cast<std::size_t>(to.moves)]);
    follow_game();
    step_ = Step::solvable;
    const std::string back = "Went back " + counted(pushes, "push", "pushes");
    if (pushes == 0)
        remark_ = {"Nothing has gone wrong: this can still be solved."};
    else if (is_next_lost)
        remark_ = {back + ". This can be solved; the next push lost it."};
    else
        remark_ = {back + ". This can be solved; after it, time ran out to tell."};
}

std::optional<double> Coach::progress() const {
    return job_.is_running() ? std::optional(job_.status().fraction) : std::nullopt;
}

void Coach::mark(Scene& scene) const {
    const auto put = [&](Square square, Mark mark) {
        Mark& shown = scene.spots[game_->position().board().point(square)].mark;
        shown = shown == Mark::selected ? shown : mark;
    };
    if (step_ == Step::target) {
        for (const Square square : errand_.route)
            put(square, Mark::route);
        put(errand_.target, Mark::candidate);
    }
    if (step_ >= Step::box)
        put(errand_.box, Mark::candidate);
}

} // namespace sokotty::inline app
