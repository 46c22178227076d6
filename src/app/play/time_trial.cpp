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

void TimeTrial::load() {
    std::istringstream saved(store_->texts().get(text_name).value_or(""));
    std::array<Millis::rep, 3> times{};
    std::uint64_t key = 0;
    saved >> key >> times[0] >> times[1] >> times[2] >> whole_set_ >> started_ >> fair_;
    if (!saved || LevelKey{key} != record_->key())
        return;
    limit_ = Millis(times[0]);
    used_ = Millis(times[1]);
    used_at_last_victory_ = Millis(times[2]);
    for (std::size_t level = 0; saved >> level;)
        solved_levels_.insert(level);
    claim_line(0);
}

void TimeTrial::save() {
    if (!is_on())
        return;
    std::string text = fmt::format(
        "{} {} {} {} {:d} {:d} {:d}", static_cast<std::uint64_t>(record_->key()), limit_.count(),
        used_.count(), used_at_last_victory_.count(), whole_set_, started_, fair_);
    for (const std::size_t level : solved_levels_)
        text += fmt::format(" {}", level);
    store_->texts().set(text_name, text);
}

void TimeTrial::begin(Millis limit, bool whole_set) {
    limit_ = limit;
    whole_set_ = whole_set;
    arm();
    own_nodes_.clear();
    save();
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

void TimeTrial::note_opening(const LevelInSet& place, OpenLevel& record) {
    if (is_on() && whole_set_ && place.set->id() != place_.set->id())
        end();
    place_ = place;
    record_ = &record;
    if (!whole_set_)
        arm();
    own_nodes_.clear();
    save();
}

void TimeTrial::claim_line(std::size_t from) {
    const History& history = record_->history();
    own_nodes_.resize(history.tree().size());
    for (std::size_t number = from + 1; number <= history.depth(); ++number)
        own_nodes_[static_cast<std::size_t>(history.line()[number])] = true;
}

void TimeTrial::note_moves(Instant now, std::size_t from, Origin origin) {
    if (!is_on())
        return;
    if (!started_ && used_ > Millis()) // The clock was stopped by a result; this is a new attempt.
        arm();
    if ((!started_ && from > 0) || origin != Origin::played)
        fair_ = false;
    started_ = true;
    advance(now);
    claim_line(from);
    save();
}

void TimeTrial::note_jump() {
    const auto present = static_cast<std::size_t>(record_->present());
    if (present != 0 && (present >= own_nodes_.size() || !own_nodes_[present]))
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
        if (solved_levels_.insert(place_.index).second)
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
    if (record_->offer_time(used_))
        return fmt::format("Time {}, your best.", clock_text(used_));
    return fmt::format("Time {}, best {}.", clock_text(used_),
                       clock_text(record_->best_time().value_or(used_)));
}

bool TimeTrial::has_solved_all() const {
    const LevelSet& set = *place_.set;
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
    if (run.levels > 0 && store_->progress().offer_run(place_.set->id(), limit_, run))
        return result + ", your best.";
    const std::optional<SetRun> best = store_->progress().best_run(place_.set->id(), limit_);
    return best ? fmt::format("{}, best {}.", result, best->levels) : result + ".";
}

} // namespace sokotty::inline app
