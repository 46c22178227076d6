#include "app/play/time_trial.h"

#include "app/common/wording.h"
#include "core/error.h"
#include "core/words.h"
#include "store/store.h"

#include <charconv>
#include <fmt/format.h>
#include <sstream>

namespace sokotty::inline app {
namespace {

using std::chrono::seconds;

constexpr const char* text_name = "time-trial";

} // namespace

Millis parse_clock(std::string_view text) {
    constexpr seconds day{86'400};
    seconds total{};
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); total <= day; ++next) {
        std::uint32_t part = 0;
        const std::from_chars_result read = std::from_chars(next, end, part);
        next = read.ptr;
        total = total * 60 + seconds(part);
        if (read.ec == std::errc() && next == end && total > seconds() && total <= day)
            return total;
        if (read.ec != std::errc() || next == end || *next != ':')
            break;
    }
    throw Error(fmt::format("\"{}\" is not a time such as 2:00, of at most 24 hours.", text));
}

TimeTrial::TimeTrial(Store& store, Game& game) : store_(&store), game_(&game) {
    load();
}

void TimeTrial::load() {
    std::istringstream saved(store_->texts().get(text_name).value_or(""));
    std::array<Millis::rep, 3> times{};
    std::uint64_t key = 0;
    saved >> key >> times[0] >> times[1] >> times[2] >> whole_set_ >> started_ >> fair_;
    if (!saved || LevelKey{key} != game_->record().key())
        return;
    limit_ = Millis(times[0]);
    used_ = Millis(times[1]);
    used_at_last_victory_ = Millis(times[2]);
    set_ = game_->set()->id();
    for (std::size_t level = 0; saved >> level;)
        solved_levels_.insert(level);
    claim_line(0);
}

void TimeTrial::save() {
    if (!is_on())
        return;
    std::string text = fmt::format(
        "{} {} {} {} {:d} {:d} {:d}", static_cast<std::uint64_t>(game_->record().key()),
        limit_.count(), used_.count(), used_at_last_victory_.count(), whole_set_, started_, fair_);
    for (const std::size_t level : solved_levels_)
        text += fmt::format(" {}", level);
    store_->texts().set(text_name, text);
}

void TimeTrial::begin(Millis limit, bool whole_set) {
    if (whole_set)
        game_->open(game_->set(), find_level(*store_, *game_->set(), 0, 1, false).value_or(0));
    limit_ = limit;
    whole_set_ = whole_set;
    set_ = game_->set()->id();
    arm();
    note_opening();
}

void TimeTrial::arm() {
    used_ = used_at_last_victory_ = {};
    started_ = false;
    fair_ = true;
    solved_levels_.clear();
    charged_until_.reset();
}

void TimeTrial::end() {
    limit_ = {};
    store_->texts().erase(text_name);
}

std::string TimeTrial::caption() const {
    const std::string time = clock_text(std::chrono::ceil<seconds>(left())) + " left";
    return whole_set_ ? fmt::format("{} · {} done", time, solved_levels_.size()) : time;
}

std::optional<Instant> TimeTrial::advance(Instant now) {
    if (!is_under_way())
        return std::nullopt;
    const auto passed = std::chrono::floor<Millis>(now - charged_until_.value_or(now));
    const bool is_new_second = (used_ + passed) / seconds(1) != used_ / seconds(1);
    used_ += passed;
    charged_until_ = charged_until_.value_or(now) + passed;
    if (is_new_second)
        save();
    return *charged_until_ + (seconds(1) - used_ % seconds(1));
}

void TimeTrial::pause(Instant now) {
    advance(now);
    charged_until_.reset();
    save();
}

void TimeTrial::note_opening() {
    if (!is_on())
        return;
    if (whole_set_ && game_->set()->id() != set_)
        return end();
    if (!whole_set_)
        arm();
    own_nodes_.clear();
    if (game_->history().depth() > 0)
        game_->record().restart();
    save();
}

void TimeTrial::claim_line(std::size_t from) {
    const History& history = game_->history();
    for (std::size_t number = from + 1; number <= history.depth(); ++number)
        own_nodes_.insert(history.line()[number]);
}

void TimeTrial::note_moves(Instant now, std::size_t from) {
    if (!is_on())
        return;
    if (!started_ && used_ > Millis()) // The clock was stopped by a result; this is a new attempt.
        arm();
    if (!started_ && from > 0)
        fair_ = false;
    started_ = true;
    advance(now);
    claim_line(from);
    save();
}

void TimeTrial::note_jump() {
    const NodeId present = game_->history().present();
    if (is_on() && present != NodeId::root && !own_nodes_.contains(present))
        spoil();
}

void TimeTrial::spoil() {
    fair_ = false;
    save();
}

std::string TimeTrial::note_victory(const Victory& victory) {
    if (!is_under_way())
        return {};
    fair_ = fair_ && !victory.helped;
    if (whole_set_) {
        if (solved_levels_.insert(game_->index()).second)
            used_at_last_victory_ = used_;
        save();
        return has_solved_all() ? finish_run() : "";
    }
    started_ = false;
    own_nodes_.clear();
    charged_until_.reset();
    save();
    if (!fair_)
        return fmt::format("Time {}, not on your own.", clock_text(used_));
    if (game_->record().offer_time(used_))
        return fmt::format("Time {}, your best.", clock_text(used_));
    return fmt::format("Time {}, best {}.", clock_text(used_),
                       clock_text(game_->record().best_time().value_or(used_)));
}

bool TimeTrial::has_solved_all() const {
    const LevelSet& set = *game_->set();
    for (std::size_t index = 0; index < set.size(); ++index)
        if (!solved_levels_.contains(index) && set.level(index).problem.empty())
            return false;
    return true;
}

std::string TimeTrial::note_time_up() {
    started_ = false;
    save();
    return whole_set_ ? "Time is up: " + finish_run() : "Time is up.";
}

std::string TimeTrial::finish_run() {
    started_ = false;
    save();
    const SetRun run{static_cast<int>(solved_levels_.size()), used_at_last_victory_};
    const std::string result =
        run.levels == 0
            ? "no level solved"
            : fmt::format("{} in {}", counted(run.levels, "level"), clock_text(run.time));
    if (!fair_ && run.levels > 0)
        return result + ", not on your own.";
    if (run.levels > 0 && store_->progress().offer_run(set_, limit_, run))
        return result + ", your best.";
    const std::optional<SetRun> best = store_->progress().best_run(set_, limit_);
    return best ? fmt::format("{}, best {}.", result, best->levels) : result + ".";
}

} // namespace sokotty::inline app
