#include "screens/play/play_screen.h"

#include "app/library/fresh_level.h"
#include "screens/common/look_actions.h"
#include "screens/kit/keymap.h"
#include "screens/play/arrangement.h"
#include "screens/play/coach_actions.h"
#include "screens/play/play_actions.h"

#include <utility>

namespace sokotty::inline screens::inline play {
namespace {

using namespace std::chrono_literals;

constexpr Duration selection_pulse = 3s;
constexpr Duration victory_pulse = 1s;
constexpr Duration transition_step = 30ms;
constexpr int transition_frames = 5;
/// A longer silence is a break, not thought.
constexpr Duration longest_thought = 2min;

} // namespace

PlayScreen::PlayScreen(Ui& ui) : PlayScreen(ui, ui.store(), ui.game()) {
    is_test_ = false;
}

PlayScreen::PlayScreen(Ui& ui, Store& scratch, Game& game)
    : Screen(ui), game_(&game), is_test_(true), pane_(ui.look()), tips_(scratch),
      trial_(scratch, game), generation_(ui.waker()), coach_(game, coach_means(*this)),
      opening_(game.opening()), node_(game.history().present()) {
    pane_.follow(shown_point(game.position().player()));
}

ActionGroups PlayScreen::actions() const {
    ActionGroups groups{&moving_actions(), &undo_actions(), &coach_actions()};
    if (!is_test_)
        groups.insert(groups.end(), {&level_actions(), &screen_actions(), &mode_actions()});
    groups.insert(groups.end(), {&exchange_actions(), &board_view_actions(), &look_actions()});
    return groups;
}

PathChoices PlayScreen::path_choices() const {
    return {ui().settings().choice<Prefer>(Setting::prefer),
            ui().settings().is_on(Setting::go_through)};
}

Point PlayScreen::shown_point(Square square) const {
    const Board& board = game_->position().board();
    return game_->record().orientation().apply(board.point(square), board.extent());
}

Direction PlayScreen::board_direction(Direction shown) const {
    return game_->record().orientation().inverse().apply(shown);
}

std::optional<Square> PlayScreen::square_at(ScreenPoint cell) const {
    const std::optional<Point> shown = pane_.layout().square_at(cell);
    if (!shown)
        return std::nullopt;
    return game_->position().board().at(
        game_->record().orientation().inverse().apply(*shown, pane_.layout().board));
}

const Position& PlayScreen::shown_position() const {
    return playback_ ? playback_->position() : game_->position();
}

bool PlayScreen::is_still() const {
    return !ui().animates() || ui().settings().is_on(Setting::instant);
}

void PlayScreen::play(const Moves& moves) {
    pointer_.clear();
    if (moves.empty() || game_->is_solved())
        return;
    if (moves.size() > 1 && !is_still())
        playback_.emplace(game_->position(), moves, ui().now());
    const std::size_t from = game_->history().depth();
    const std::optional<Victory> victory = game_->play(moves);
    trial_.note_moves(ui().now(), from);
    catch_up();
    celebrate(victory);
}

void PlayScreen::celebrate(const std::optional<Victory>& victory) {
    if (!victory)
        return;
    tips_.note("solve");
    const std::string timed = trial_.note_victory(*victory);
    result_ = timed.empty() ? victory->sentence() : timed;
    if (!playback_)
        pulse(victory_pulse);
}

void PlayScreen::obey(const Answer& answer) {
    fatal_for_.reset();
    if (!answer.refusal.empty())
        ui().warn(answer.refusal);
    else if (answer.moves.empty() && !pointer_.selection().is_empty())
        pulse(selection_pulse);
    if (answer.moves.empty())
        return;
    if (score_of(answer.moves).pushes > 0)
        tips_.note("carry");
    play(answer.moves);
}

void PlayScreen::go_to(NodeId node) {
    pointer_.clear();
    if (node != game_->history().present())
        game_->record().go_to(node);
    catch_up();
}

void PlayScreen::jump(NodeId node) {
    if (node != game_->history().present())
        jumped_from_ = game_->history().present();
    go_to(node);
}

void PlayScreen::jump_back() {
    if (jumped_from_ && game_->history().tree().is_shown(*jumped_from_))
        jump(*jumped_from_);
    else
        ui().say("There is no jump to go back from.");
}

void PlayScreen::catch_up() {
    const bool is_new_level = std::exchange(opening_, game_->opening()) != game_->opening();
    if (is_new_level) {
        trial_.note_opening();
        jumped_from_.reset();
        playback_.reset();
        pane_ = BoardPane(ui().look());
        if (!is_still())
            transition_.start(ui().now(), transition_step, transition_frames);
    }
    const NodeId present = game_->history().present();
    if (std::exchange(node_, present) == present && !is_new_level)
        return;
    trial_.note_jump();
    coach_.follow_game();
    pointer_.clear();
    pulse_.stop();
    warning_.reset();
    result_.clear();
    pane_.follow(shown_point(game_->position().player()));
    place_board();
}

void PlayScreen::pulse(Duration length) {
    if (!ui().animates() || pane_.layout().scale.view != View::blocks)
        return;
    const FrameTiming timing = ui().look().frame_timing();
    if (timing.steps == 0)
        return;
    const auto cycles = std::max<Duration::rep>(length / (timing.delay * timing.steps), 1);
    pulse_.start(ui().now(), timing.delay, static_cast<int>(cycles) * timing.steps);
}

void PlayScreen::count_time() {
    const Instant now = ui().now();
    if (last_input_ && game_->history().depth() > 0 && !game_->position().is_solved())
        game_->record().add_time(
            std::chrono::floor<Millis>(std::min(now - *last_input_, longest_thought)));
    last_input_ = now;
}

void PlayScreen::before_input() {
    playback_.reset();
    transition_.stop();
    count_time();
}

bool PlayScreen::on_key(Key key) {
    const bool is_for_labels = key.is_printable()
                                   ? key.character != U'q' && key.character != U'?'
                                   : key.code == KeyCode::enter || key.code == KeyCode::backspace ||
                                         direction_of(key).has_value();
    if (pointer_.step() == Pointer::Step::none || !is_for_labels)
        return false;
    on_label_key(key);
    return true;
}

void PlayScreen::on_label_key(Key key) {
    const Position& position = game_->position();
    if (key.is_printable())
        return obey(pointer_.type(position, key.character, path_choices()));
    if (key.code == KeyCode::enter)
        return obey(pointer_.take_cursor(position, path_choices()));
    if (key.code == KeyCode::backspace)
        return obey(pointer_.step_back(position));
    pointer_.move_cursor(position, board_direction(*direction_of(key)), path_choices());
    if (const std::optional<Square> cursor = pointer_.cursor())
        pane_.follow(shown_point(*cursor));
}

void PlayScreen::on_mouse(const Mouse& mouse) {
    if (is_wheel(mouse))
        return ui().run(mouse.button == Mouse::Button::wheel_up ? "undo" : "redo");
    if (pane_.pans_with(mouse) || game_->is_solved())
        return;
    const Position& position = game_->position();
    const std::optional<Square> square = square_at(mouse.point);
    if (mouse.button == Mouse::Button::right) {
        if (mouse.phase == Mouse::Phase::press && square)
            obey(pointer_.summon(position, *square, path_choices()));
    } else if (mouse.phase == Mouse::Phase::press) {
        obey(pointer_.press(position, square, path_choices()));
    } else if (mouse.phase == Mouse::Phase::drag) {
        pointer_.drag(position, square, path_choices());
    } else if (const Answer answer = pointer_.release(position, square, path_choices());
               !answer.moves.empty()) {
        obey(answer);
    }
}

void PlayScreen::on_paste(const std::string& text) {
    take_pasted(*this, text);
}

void PlayScreen::after_action(std::string_view name) {
    tips_.note(name);
    place_board();
}

bool PlayScreen::cancel() {
    const bool was_coaching = (coach_.progress() || pointer_.is_idle()) && coach_.cancel();
    const bool was_busy = was_coaching || generation_.is_running() || !pointer_.is_idle();
    generation_.cancel();
    pointer_.clear();
    return was_busy;
}

std::optional<Instant> PlayScreen::tick() {
    if (const auto level = generation_.take(); level && *level) {
        const Place place = keep_generated(ui().store().library(), **level);
        game_->open(ui().store().library().named(place.set), place.level);
    }
    catch_up();
    coach_.collect();

    const Instant now = ui().now();
    std::optional<Instant> next = playback_ ? playback_->advance(now) : std::nullopt;
    if (playback_ && !next) {
        playback_.reset();
        if (!result_.empty())
            pulse(victory_pulse);
    }
    if (pointer_.selection().is_empty() && result_.empty())
        pulse_.stop();
    next = earliest(next, trial_.advance(now));
    if (trial_.is_under_way() && trial_.left() == Millis())
        on_time_up();
    return earliest(next, earliest(pulse_.advance(now), transition_.advance(now)));
}

void PlayScreen::on_time_up() {
    const auto answer = [this](Key key) {
        if (key.code == KeyCode::enter) {
            trial_.retry();
            catch_up();
        } else if (ui().keymap().command_for(key) == "quit") {
            ui().run("quit");
        }
        return key.code == KeyCode::enter;
    };
    ui().ask(KeyQuestion{
        trial_.note_time_up(), {{"Enter", "retry"}, {"Esc", "go on untimed"}}, answer, [this] {
            trial_.end();
        }});
}

void PlayScreen::on_show() {
    last_input_ = ui().now();
    catch_up();
    place_board();
}

void PlayScreen::on_hide() {
    count_time();
    trial_.pause(ui().now());
}

const std::optional<Warning>& PlayScreen::warning() {
    static const std::optional<Warning> none;
    if (playback_ || !ui().settings().is_on(Setting::warnings))
        return none;
    if (!warning_)
        warning_ = warnings_.check(game_->history());
    return *warning_;
}

} // namespace sokotty::inline screens::inline play
