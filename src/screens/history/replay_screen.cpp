#include "screens/history/replay_screen.h"

#include "app/common/wording.h"
#include "core/error.h"
#include "core/replay.h"
#include "screens/common/look_actions.h"
#include "screens/history/shorten_actions.h"
#include "screens/kit/copying.h"
#include "screens/kit/timeline.h"
#include "screens/kit/widgets.h"

#include <algorithm>
#include <fmt/format.h>

namespace sokotty::inline screens::inline history {
namespace {

using namespace std::chrono_literals;

/// Moves a second; the last stands for instant.
constexpr std::array speeds{1, 2, 4, 8, 15, 30, 60, 200, 1000, 0};
constexpr std::size_t usual_speed = 3;
constexpr Duration shortest_frame = 30ms;

} // namespace

ReplayScreen::ReplayScreen(Ui& ui, std::shared_ptr<const LevelSet> set, std::size_t index)
    : Screen(ui), set_(std::move(set)), index_(index), position_(start_of(set_->level(index))),
      pane_(ui.look()), speed_(usual_speed), shortener_(ui.waker()) {
    const Level level = set_->level(index);
    const OpenLevel record = open_record();
    position_ = record.start();
    orientation_ = record.orientation();
    heading_ = fmt::format("{} {}", set_->name(), index + 1);
    gather_reels(level, record);
    if (reels_.empty())
        throw Error("There is nothing to replay until you have made some moves.");
    choose(0);
    spoils_ = reel().is_help && record.solutions().empty();
    if (spoils_)
        playing_ = 0;
}

OpenLevel ReplayScreen::open_record() const {
    const Level level = set_->level(index_);
    Progress& progress = ui().store().progress();
    return progress.open(level, {.numbered = progress.is_numbered(level, set_->starts_numbered())});
}

void ReplayScreen::show(Reel reel) {
    const auto place = static_cast<std::size_t>(
        std::ranges::find(reels_, reel.moves, &Reel::moves) - reels_.begin());
    if (place == reels_.size())
        reels_.push_back(std::move(reel));
    choose(place);
}

void ReplayScreen::gather_reels(const Level& level, const OpenLevel& record) {
    const auto add = [&](Reel reel) {
        if (!reel.moves.empty() &&
            std::ranges::find(reels_, reel.moves, &Reel::moves) == reels_.end())
            reels_.push_back(std::move(reel));
    };
    for (const Solution& solution : record.solutions())
        add({solution.helped() ? "With help"
                               : (solution.title.empty() ? "Your solution" : solution.title),
             solution.moves, solution.helped()});
    add({"Your present line", record.tree().moves_to(record.history().line().back())});
    for (const Recording& recording : level.recordings)
        if (recording.kind == Recording::Kind::solution &&
            replay(record.start(), recording.moves).solves())
            add({recording.title.empty() ? "The level's solution" : recording.title,
                 recording.moves, true});
}

ActionGroups ReplayScreen::actions() const {
    return {&replay_actions(), &shorten_actions(), &look_actions()};
}

std::size_t ReplayScreen::shown_move() const {
    return static_cast<std::size_t>(position_.score().moves);
}

void ReplayScreen::choose(std::size_t reel) {
    seek(0);
    chosen_ = reel;
    playing_ = 0;
    if (ui().animates())
        toggle_playing(1);
}

void ReplayScreen::seek(std::size_t move) {
    const Moves& moves = reel().moves;
    while (shown_move() > move)
        position_.take_back(moves[shown_move() - 1]);
    while (shown_move() < std::min(move, moves.size()))
        position_.apply(moves[shown_move()]);
    const Board& board = position_.board();
    pane_.follow(orientation_.apply(board.point(position_.player()), board.extent()));
}

void ReplayScreen::toggle_playing(int way) {
    const bool pauses = playing_ == way || (playing_ != 0 && way > 0);
    if (!pauses && shown_move() == (way > 0 ? reel().moves.size() : 0))
        wind(-way);
    playing_ = pauses ? 0 : way;
    last_step_.reset();
}

void ReplayScreen::step(Stride stride, int way) {
    playing_ = 0;
    const Moves& moves = reel().moves;
    std::size_t move = shown_move();
    while (way > 0 ? move < moves.size() : move > 0)
        if (moves[way > 0 ? move++ : --move].pushes || stride == Stride::move)
            break;
    seek(move);
}

void ReplayScreen::wind(int way) {
    playing_ = 0;
    seek(way > 0 ? reel().moves.size() : 0);
}

void ReplayScreen::change_speed(int by) {
    speed_ = by > 0 ? std::min(speed_ + 1, speeds.size() - 1)
                    : speed_ - std::min<std::size_t>(speed_, 1);
    last_step_.reset();
}

void ReplayScreen::next_reel(int way) {
    if (reels_.size() == 1)
        return ui().say("This level has nothing else to replay.");
    choose((chosen_ + (way > 0 ? 1 : reels_.size() - 1)) % reels_.size());
    if (!shows_title_)
        ui().say(title());
}

std::string ReplayScreen::title() const {
    return reel().title + " · " + score_words(score_of(reel().moves));
}

void ReplayScreen::copy() {
    copy_moves(ui(), reel().moves);
}

void ReplayScreen::play_on() {
    Game& game = ui().game();
    if (game.set()->id() != set_->id() || game.index() != index_ || game.is_reversed())
        game.open(set_, index_);
    game.record().go_to(NodeId::root);
    if (reel().is_help && shown_move() > 0)
        game.note_help();
    game.play({reel().moves.begin(), reel().moves.begin() + position_.score().moves});
    while (!ui().is_alone())
        ui().close();
}

std::optional<Instant> ReplayScreen::tick() {
    collect_shortened(*this);
    if (playing_ == 0)
        return std::nullopt;
    const int speed = speeds.at(speed_);
    if (speed == 0) {
        wind(playing_);
        return std::nullopt;
    }
    const Duration step_time = Duration(1s) / speed;
    const Instant since = last_step_.value_or(ui().now());
    const Duration::rep due = (ui().now() - since) / step_time;
    last_step_ = since + due * step_time;
    const auto count = static_cast<std::size_t>(due);
    seek(playing_ > 0 ? shown_move() + count : shown_move() - std::min(count, shown_move()));
    if (shown_move() == (playing_ > 0 ? reel().moves.size() : 0)) {
        playing_ = 0;
        return std::nullopt;
    }
    return *last_step_ + std::max(step_time, shortest_frame);
}

void ReplayScreen::on_mouse(const Mouse& mouse) {
    if (is_wheel(mouse))
        step(Stride::move, mouse.button == Mouse::Button::wheel_up ? -1 : 1);
    else if (!pane_.pans_with(mouse) && mouse.phase == Mouse::Phase::press)
        toggle_playing(1);
}

void ReplayScreen::draw(Canvas& canvas) {
    Scene scene = scene_of(orientation_.apply(position_.plan()));
    if (shown_move() > 0)
        scene.facing = orientation_.apply(reel().moves[shown_move() - 1].direction);
    const Extent extent = scene.spots.extent();
    Rect area = canvas.body();
    const Rect status = cut_bottom(area, 1);
    const Scale scale = ui().look().scale_for(extent, {area.width, area.height});

    const Score whole = score_of(reel().moves);
    const std::string speed =
        speeds.at(speed_) > 0 ? fmt::format("{}/s", speeds.at(speed_)) : "instant";
    shows_title_ =
        scale.view != View::ascii && fits(scale, extent, {area.width - 2, area.height - 2});
    if (shows_title_)
        area = draw_frame(canvas, area,
                          {heading_ + " · " + title(),
                           fmt::format("{} of {}", chosen_ + 1, reels_.size()), "",
                           ui().look().caption(scale)},
                          true);
    pane_.draw(canvas, area, scene, scale);
    pane_.rest_cursor(canvas, orientation_.apply(position_.board().point(position_.player()),
                                                 position_.board().extent()));

    // Padded to the final counts, so that the timeline keeps its place under the mouse.
    const std::string counts =
        fmt::format("Moves {}  Pushes {}", shown_move(), position_.score().pushes);
    const std::size_t widest = fmt::format("Moves {}  Pushes {}", whole.moves, whole.pushes).size();
    const Rect between =
        draw_status(canvas, status, "REPLAY", {{fmt::format("{:{}}", counts, widest)}},
                    fmt::format("{}/{} {:>7}", chosen_ + 1, reels_.size(), speed));
    draw_timeline(canvas, between, {reel().moves.size(), shown_move()}, [this](std::size_t move) {
        playing_ = 0;
        seek(move);
    });
}

KeyLine ReplayScreen::key_line() {
    if (std::optional<KeyLine> shortening = shortening_line(*this))
        return *shortening;
    KeyLine line{{{"pause", playing_ != 0 ? "pause" : "play "},
                  {"", "step", "←→"},
                  {"", "speed", "↑↓"},
                  {"next-solution", "other"},
                  {"continue", "play on"},
                  {"cancel", "back"},
                  {"shorten", "shorten"},
                  {"copy", "copy"}}};
    if (reels_.size() == 1)
        std::erase_if(line.hints,
                      [](const KeyHint& hint) { return hint.command == "next-solution"; });
    if (spoils_ && playing_ == 0 && shown_move() == 0)
        line.sentence = {"This gives the solution away."};
    return line;
}

const ActionGroup& replay_actions() {
    using R = ReplayScreen;
    static const ActionGroup group{
        "replay",
        "Replay",
        {{"pause", "Space", "Play or pause", call<&R::toggle_playing, 1>},
         {"backwards", "Backspace", "Play backwards", call<&R::toggle_playing, -1>},
         {"back", "Left , h a", "Back one move", call<&R::step, Stride::move, -1>},
         {"forward", "Right . l d", "Forward one move", call<&R::step, Stride::move, 1>},
         {"back-push", "<", "Back one push", call<&R::step, Stride::push, -1>},
         {"forward-push", ">", "Forward one push", call<&R::step, Stride::push, 1>},
         {"start", "Home", "Go to the start", call<&R::wind, -1>},
         {"end", "End", "Go to the end", call<&R::wind, 1>},
         {"faster", "Up k w", "Faster", call<&R::change_speed, 1>},
         {"slower", "Down j s", "Slower", call<&R::change_speed, -1>},
         {"next-solution", "Tab", "Next solution", call<&R::next_reel, 1>},
         {"previous-solution", "Shift+Tab", "Previous solution", call<&R::next_reel, -1>},
         {"copy", "y", "Copy these moves", call<&R::copy>},
         {"continue", "Enter", "Play on from here, as a new branch", call<&R::play_on>}},
        {{"click the line", "Go to that move"}}};
    return group;
}

} // namespace sokotty::inline screens::inline history
