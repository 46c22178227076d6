#include "term/open.h"

#include "core/error.h"
#include "term/backlog.h"
#include "term/input_parser.h"
#include "term/painter.h"
#include "term/probe.h"
#include "term/sequences.h"
#include "term/signals.h"
#include "term/tty.h"

#include <unistd.h>

#include <utility>

namespace sokotty::term {
namespace {

using namespace std::chrono_literals;

Entry usable_entry(const std::string& term) {
    Entry entry = load_entry(term);
    if (!entry.is_ansi)
        throw Error("TERM=" + term + " is not an ANSI terminal that can move its cursor");
    return entry;
}

class RealTerminal final : public Terminal {
public:
    explicit RealTerminal(const TerminalOptions& options) : options_(options) {
        switch_modes_on();
        probe_if_needed();
    }
    RealTerminal(const RealTerminal&) = delete;
    RealTerminal& operator=(const RealTerminal&) = delete;
    ~RealTerminal() override { leave(); }

    [[nodiscard]] ScreenSize size() const override { return size_; }
    [[nodiscard]] Instant now() const override { return std::chrono::steady_clock::now(); }
    [[nodiscard]] bool is_behind() const override { return backlog_.is_behind(); }
    void wake() override { signals_.wake(); }
    void invalidate() override { painter_.invalidate(); }
    void suspend() override { stop(true); }

    [[nodiscard]] Abilities abilities() const override {
        return {std::min(options_.depth.value_or(probe_.finding().depth), painter_.deepest()),
                unicode_,
                {},
                environment_.is_linux_console()};
    }

    std::vector<Event> wait(std::optional<Instant> deadline) override {
        const Abilities abilities_before = abilities();
        const bool was_behind = is_behind();
        for (bool done = false; !done;) {
            if (events_.empty() && !has_ended())
                tty_.await(earliest(deadline, earliest(parser_.deadline(), backlog_.deadline())),
                           signals_.descriptor());
            done = act_on_signals();
            read_input();
            backlog_.expire(now());
            if (has_ended())
                events_.emplace_back(Hangup{});
            done = done || !events_.empty() || (deadline && now() >= *deadline) ||
                   abilities() != abilities_before || (was_behind && !is_behind());
        }
        return std::exchange(events_, {});
    }

    void draw(const CellBuffer& frame) override {
        constexpr std::size_t one_packet = 1400; // Less than this cannot be seen half drawn.
        if (!entered_)
            return;
        const std::size_t bytes = painter_.prepare(frame, abilities());
        if (bytes > one_packet)
            Tty::write(begin_update);
        painter_.send();
        if (bytes > one_packet)
            Tty::write(end_update);
        if (backlog_.sent(bytes, now()))
            ask(Backlog::request);
    }

    void force_depth(std::optional<ColorDepth> depth) override {
        options_.depth = depth;
        probe_if_needed();
    }

    void report_mouse(bool on) override {
        if (std::exchange(options_.mouse, on) != on)
            Tty::write(on ? mouse_on : mouse_off);
    }

    void copy(std::string_view text) override {
        if (!environment_.lacks_clipboard())
            Tty::write(clipboard_offer(text));
    }

private:
    [[nodiscard]] bool has_ended() const { return tty_.has_hung_up() || signals_.end_requested(); }

    [[nodiscard]] ScreenSize window_size() const {
        const ScreenSize window = Tty::size();
        return {std::min(window.width, options_.max_size.width),
                std::min(window.height, options_.max_size.height)};
    }

    void switch_modes_on() const {
        Tty::write(std::string(paste_marks_on).append(options_.mouse ? mouse_on : ""));
    }

    void ask(std::string_view questions) {
        if (questions.empty())
            return;
        Tty::write(questions);
        last_asked_ = now();
    }

    void probe_if_needed() {
        if (!options_.depth && !probe_.has_started() && !probe_.finding().settled)
            ask(probe_.start());
    }

    /// Returns whether the caller of wait() has something to do.
    bool act_on_signals() {
        const Signals::Arrived arrived = signals_.take();
        if (has_ended())
            return true;
        if (arrived.stop) {
            stop(false);
        } else if (arrived.continued) { // After SIGSTOP a shell may have had the terminal.
            painter_.leave();
            enter();
        } else if (arrived.resized) {
            size_ = window_size();
            painter_.resize(size_);
            painter_.invalidate();
        }
        return arrived.woken || arrived.resized || arrived.stop || arrived.continued;
    }

    void read_input() {
        const std::string bytes = tty_.read();
        for (Input& input : bytes.empty() ? parser_.expire(now()) : parser_.feed(bytes, now()))
            std::visit([this](auto& item) { accept(std::move(item)); }, input);
    }

    void accept(Event event) { events_.push_back(std::move(event)); }

    void accept(const Reply& reply) {
        has_replied_ = true;
        if (reply.kind == Reply::Kind::status)
            backlog_.answered(now());
        else
            ask(probe_.hear(reply));
    }

    /// Replies that came after leaving would be typed into the shell.
    void await_replies() {
        const Instant start = now();
        while ((probe_.is_waiting() || backlog_.is_waiting()) && !tty_.has_hung_up()) {
            const Instant deadline = has_replied_ ? start + 2s : last_asked_ + 500ms;
            if (now() >= deadline)
                break;
            tty_.await(deadline);
            read_input();
        }
    }

    void leave() {
        if (!std::exchange(entered_, false))
            return;
        Tty::write(std::string(paste_marks_off).append(options_.mouse ? mouse_off : ""));
        await_replies();
        tty_.discard_input();
        painter_.leave();
    }

    void enter() {
        entered_ = true;
        size_ = window_size();
        painter_.resize(size_);
        painter_.enter();
        switch_modes_on();
    }

    void stop(bool whole_job) {
        leave();
        signals_.stop(whole_job);
        // A job that is killed while stopped goes on in the background, without the terminal.
        if (!has_ended())
            enter();
    }

    TerminalOptions options_;
    Tty tty_;
    Environment environment_ = read_environment();
    bool unicode_ = adopt_locale(environment_).unicode;
    Entry entry_ = usable_entry(environment_.term);
    Probe probe_{depth_from(environment_, entry_.colors)};
    InputParser parser_{environment_.over_ssh ? 100ms : 50ms, options_.max_paste_bytes};
    Backlog backlog_;
    Signals signals_{emergency_reset(entry_.leave_screen)};
    ScreenSize size_ = window_size();
    Painter painter_{entry_, size_, options_.solid_blocks};
    std::vector<Event> events_;
    Instant last_asked_;
    bool has_replied_ = false;
    bool entered_ = true;
};

} // namespace
} // namespace sokotty::term

namespace sokotty {

std::unique_ptr<Terminal> open_terminal(const TerminalOptions& options) {
    return std::make_unique<term::RealTerminal>(options);
}

Abilities stdout_abilities(std::optional<ColorDepth> forced) {
    const term::Environment environment = term::read_environment();
    const bool unicode = term::adopt_locale(environment).unicode;
    if (forced || isatty(STDOUT_FILENO) == 0)
        return {forced.value_or(ColorDepth::none), unicode};
    return {term::depth_from(environment, term::load_entry(environment.term).colors).depth,
            unicode};
}

} // namespace sokotty
