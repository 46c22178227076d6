// The loop: events go to the screen in front, changes go to disk, and then a frame goes out.
#pragma once
#include "screens/kit/keymap.h"
#include "screens/kit/prompt.h"

namespace sokotty::inline screens {

class Stage final : public Ui {
public:
    /// Without `permit`, every action is allowed.
    Stage(Terminal& terminal, Session& session, Permit permit = {});

    /// Until the last screen closes, the player quits or the terminal goes.
    void run_to_end();

    /// The two halves of the loop. present() gives the time at which it is next due.
    void handle(const Event& event);
    std::optional<Instant> present();
    [[nodiscard]] bool has_ended() const { return screens_.empty(); }

    [[nodiscard]] Session& session() override { return *session_; }
    [[nodiscard]] Terminal& terminal() override { return *terminal_; }
    void push(std::unique_ptr<Screen> screen) override;
    void close() override;
    void quit() override;
    [[nodiscard]] bool is_alone() const override { return screens_.size() == 1; }
    void tell(Span message) override;
    void ask(TextQuestion question) override;
    void ask(KeyQuestion question) override;
    [[nodiscard]] const Keymap& keymap() override;
    void run(std::string_view command) override;
    void lay_out() override;
    void copy(std::string text, std::string_view what) override;
    [[nodiscard]] const std::string& copied() const override { return copied_; }

private:
    [[nodiscard]] Screen& front() const { return *screens_.back(); }
    void dispatch(const Event& event);
    void on_key(Key key);
    void answer(Key key);
    void on_mouse(const Mouse& mouse);
    void on_paste(const Paste& paste);
    void drop_questions();
    void follow_settings();
    void report_problems();
    void compose();

    Terminal* terminal_;
    Session* session_;
    Permit permit_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;

    Keymap keymap_;
    ActionGroups keymap_groups_;
    std::vector<KeyBinding> keymap_bindings_;

    std::optional<Span> message_;
    std::optional<Prompt> prompt_;
    std::optional<KeyQuestion> key_question_;
    std::optional<std::string> store_problem_;
    std::string copied_;

    Canvas canvas_;
    bool canvas_is_stale_ = true;
    std::optional<Canvas::Hotspot> dragged_;
    bool press_was_taken_ = false;
    std::optional<ColorDepth> forced_depth_;
    bool reports_mouse_;
};

} // namespace sokotty::inline screens
