#include "screens/stage.h"

#include "core/error.h"
#include "screens/common/common_actions.h"
#include "screens/kit/key_line.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace sokotty::inline screens {
namespace {

constexpr ScreenSize smallest_window{20, 4};

bool same_bindings(const std::vector<KeyBinding>& a, const std::vector<KeyBinding>& b) {
    return std::ranges::equal(a, b, [](const KeyBinding& x, const KeyBinding& y) {
        return x.action == y.action && x.keys == y.keys;
    });
}

} // namespace

Stage::Stage(Terminal& terminal, Session& session, Permit permit)
    : terminal_(&terminal), session_(&session), permit_(std::move(permit)),
      forced_depth_(chosen_depth(session.store.settings())),
      reports_mouse_(session.store.settings().is_on(Setting::mouse)) {
    session.look.set_abilities(terminal.abilities());
}

void Stage::run_to_end() {
    while (!has_ended()) {
        const std::optional<Instant> deadline = present();
        if (has_ended())
            break;
        for (const Event& event : terminal_->wait(deadline))
            handle(event);
    }
    store().flush();
}

void Stage::handle(const Event& event) {
    if (has_ended())
        return;
    try {
        dispatch(event);
    } catch (const Error& error) {
        warn(error.what());
    }
    canvas_is_stale_ = true;
    closed_.clear();
}

void Stage::dispatch(const Event& event) {
    if (std::holds_alternative<Hangup>(event))
        return quit();
    const Mouse* mouse = std::get_if<Mouse>(&event);
    if (mouse == nullptr || mouse->phase == Mouse::Phase::press) {
        const bool may_hit_key_line = mouse != nullptr && mouse->button == Mouse::Button::left &&
                                      mouse->point.y >= terminal_->size().height - 1;
        front().before_input();
        canvas_is_stale_ = true;
        if (may_hit_key_line) // The click is on what was shown, message and all.
            lay_out();
        message_.reset();
    }
    if (mouse != nullptr)
        on_mouse(*mouse);
    else if (const Key* key = std::get_if<Key>(&event))
        on_key(*key);
    else
        on_paste(std::get<Paste>(event));
}

void Stage::on_key(Key key) {
    const std::optional<std::string> command = keymap().command_for(key);
    const bool works_anywhere = command == "exit" || command == "redraw" || command == "suspend";
    if (key.ctrl && works_anywhere)
        return run(*command);
    if (prompt_ || key_question_)
        return answer(key);
    if (!front().on_key(key) && command)
        run(*command);
}

void Stage::answer(Key key) {
    if (prompt_) {
        const Prompt::Result result = prompt_->on_key(key);
        if (result != Prompt::Result::editing)
            std::exchange(prompt_, std::nullopt)->finish(result);
    } else if (key.code == KeyCode::escape) {
        drop_questions();
    } else if (auto question = std::exchange(key_question_, std::nullopt); !question->on_key(key)) {
        key_question_ = std::move(question);
    }
}

void Stage::drop_questions() {
    if (auto prompt = std::exchange(prompt_, std::nullopt))
        prompt->finish(Prompt::Result::cancelled);
    if (const auto question = std::exchange(key_question_, std::nullopt);
        question && question->on_cancel)
        question->on_cancel();
}

void Stage::on_mouse(const Mouse& mouse) {
    if (mouse.phase == Mouse::Phase::press) {
        dragged_.reset();
        const bool is_on_last_row = mouse.point.y >= terminal_->size().height - 1;
        press_was_taken_ = prompt_ || (key_question_ && is_on_last_row);
        if (key_question_ && mouse.button == Mouse::Button::left)
            if (const auto key = reply_at(*key_question_, terminal_->size(), mouse.point))
                return answer(*key);
        drop_questions();
        if (press_was_taken_)
            return;
    }
    if (is_wheel(mouse)) {
        if (mouse.ctrl && front().board() != nullptr)
            return run(mouse.button == Mouse::Button::wheel_up ? "larger" : "smaller");
        return front().on_mouse(mouse);
    }
    lay_out();
    const Canvas::Hotspot* hotspot = canvas_.hotspot_at(mouse.point);
    if (mouse.phase == Mouse::Phase::press && mouse.button == Mouse::Button::left &&
        hotspot != nullptr) {
        const Canvas::Hotspot taken = *hotspot;
        press_was_taken_ = true;
        if (taken.follows_drag)
            dragged_ = taken;
        taken.act(mouse.point);
    } else if (!press_was_taken_) {
        front().on_mouse(mouse);
    } else if (dragged_ && mouse.phase == Mouse::Phase::drag) {
        dragged_->act(mouse.point);
    }
}

void Stage::on_paste(const Paste& paste) {
    if (paste.too_large)
        throw Error("That paste is too large, and none of it was taken. Paste less at a time.");
    if (prompt_)
        return prompt_->paste(paste.text);
    drop_questions();
    front().on_paste(paste.text);
}

void Stage::run(std::string_view command) {
    const auto [name, argument] = split_word(command);
    if (name.empty() || has_ended())
        return;
    const Action& action = keymap().named(name);
    if (!argument.empty() && action.parameters.empty())
        throw Error(fmt::format(":{} takes nothing after it.", action.name));
    if (argument.empty() && !action.parameters.empty() && !action.parameters.starts_with('['))
        throw Error(fmt::format("Type :{} {}", action.name, action.parameters));
    Screen& screen = front();
    action.run(screen, argument);
    screen.after_action(action.name);
    canvas_is_stale_ = true;
    follow_settings();
}

const Keymap& Stage::keymap() {
    ActionGroups groups = has_ended() ? ActionGroups() : front().actions();
    groups.push_back(&common_actions());
    std::vector<KeyBinding> bindings = settings().key_bindings();
    if (groups != keymap_groups_ || !same_bindings(bindings, keymap_bindings_)) {
        keymap_ = Keymap(groups, bindings, permit_);
        keymap_groups_ = std::move(groups);
        keymap_bindings_ = std::move(bindings);
    }
    return keymap_;
}

void Stage::push(std::unique_ptr<Screen> screen) {
    if (!has_ended())
        front().on_hide();
    screens_.push_back(std::move(screen));
    dragged_.reset();
    canvas_is_stale_ = true;
    front().on_show();
}

void Stage::close() {
    front().on_hide();
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    prompt_.reset();
    key_question_.reset();
    dragged_.reset();
    press_was_taken_ = canvas_is_stale_ = true;
    if (!has_ended())
        front().on_show();
}

void Stage::quit() {
    if (!has_ended())
        front().on_hide();
    for (; !has_ended(); screens_.pop_back())
        closed_.push_back(std::move(screens_.back()));
}

void Stage::tell(Span message) {
    message_ = std::move(message);
}

void Stage::ask(TextQuestion question) {
    key_question_.reset();
    prompt_.emplace(std::move(question), store().texts());
}

void Stage::ask(KeyQuestion question) {
    prompt_.reset();
    key_question_ = std::move(question);
}

void Stage::copy(std::string text, std::string_view what) {
    terminal_->copy(text);
    copied_ = std::move(text);
    say(fmt::format("Sent {} to the clipboard. If nothing arrives, {} shows the text.", what,
                    keymap().spelling("copied")));
}

void Stage::follow_settings() {
    if (const auto depth = chosen_depth(settings()); depth != std::exchange(forced_depth_, depth))
        terminal_->force_depth(depth);
    const bool mouse = settings().is_on(Setting::mouse) && (has_ended() || front().wants_mouse());
    if (mouse != std::exchange(reports_mouse_, mouse))
        terminal_->report_mouse(mouse);
    look().set_abilities(terminal_->abilities());
}

void Stage::report_problems() {
    const std::optional<std::string> problem = store().problem();
    if (problem && !store_problem_)
        warn("Not saving: " + *problem);
    else if (!problem && store_problem_)
        say("Saving works again, and nothing was lost.");
    store_problem_ = problem;
}

std::optional<Instant> Stage::present() {
    std::optional<Instant> deadline;
    try {
        if (!has_ended())
            deadline = front().tick();
    } catch (const Error& error) {
        warn(error.what());
        deadline = now();
    }
    if (!std::exchange(closed_, {}).empty())
        deadline = now(); // The screen now in front has had no tick.
    store().flush();      // Whatever has been on the screen has been saved.
    if (has_ended())
        return deadline;
    report_problems();
    canvas_is_stale_ = true;
    if (!terminal_->is_behind()) {
        lay_out();
        terminal_->draw(canvas_.cells());
    }
    return deadline;
}

void Stage::lay_out() {
    if (canvas_is_stale_ && !has_ended())
        compose();
    canvas_is_stale_ = false;
}

void Stage::compose() {
    follow_settings();
    const ScreenSize size = terminal_->size();
    canvas_ = Canvas(size, terminal_->abilities());
    if (size.width < smallest_window.width || size.height < smallest_window.height) {
        canvas_.write(canvas_.cells().bounds(),
                      fmt::format("Needs {}x{}", smallest_window.width, smallest_window.height));
        return;
    }
    front().draw(canvas_);
    if (const std::optional<std::string> problem = look().take_problem())
        warn(*problem);
    if (prompt_)
        prompt_->draw(canvas_);
    else if (key_question_)
        draw_question(canvas_, *key_question_);
    else
        draw_key_line(canvas_, *this, message_ ? KeyLine{{}, *message_} : front().key_line());
}

} // namespace sokotty::inline screens
