// The board. Its actions are in the files beside this one, and play_drawing.cpp draws it.
#pragma once
#include "app/common/job.h"
#include "app/play/coach.h"
#include "app/play/time_trial.h"
#include "app/play/tips.h"
#include "app/play/warnings.h"
#include "app/pointing/motion.h"
#include "app/pointing/pointer.h"
#include "screens/kit/board_pane.h"
#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline play {

struct Arrangement;

class PlayScreen final : public Screen {
public:
    /// Plays the session's game.
    explicit PlayScreen(Ui& ui);
    /// Tries out one level, whose progress goes to `scratch`. Both must outlive the screen.
    PlayScreen(Ui& ui, Store& scratch, Game& game);

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void before_input() override;
    bool on_key(Key key) override;
    void on_mouse(const Mouse& mouse) override;
    void on_paste(const std::string& text) override;
    void after_action(std::string_view name) override;
    bool cancel() override;
    std::optional<Instant> tick() override;
    void on_show() override;
    void on_hide() override;
    [[nodiscard]] BoardPane* board() override { return &pane_; }

    [[nodiscard]] Game& game() { return *game_; }
    [[nodiscard]] Pointer& pointer() { return pointer_; }
    [[nodiscard]] Coach& coach() { return coach_; }
    [[nodiscard]] TimeTrial& trial() { return trial_; }
    [[nodiscard]] const Tips& tips() const { return tips_; }
    [[nodiscard]] Job<std::optional<Level>>& generation() { return generation_; }
    [[nodiscard]] bool is_test() const { return is_test_; }
    [[nodiscard]] PathChoices path_choices() const;

    /// Between the file's squares and directions, and those on the screen.
    [[nodiscard]] Point shown_point(Square square) const;
    [[nodiscard]] Direction board_direction(Direction shown) const;

    /// Plays legal moves as one action, and shows them. Does nothing once the level is solved.
    void play(const Moves& moves);
    /// Plays the moves, or gives the reason.
    void obey(const Answer& answer);
    void go_to(NodeId node);
    /// A go_to() that jump_back() undoes.
    void jump(NodeId node);
    void jump_back();
    /// Call it after changing the game in any other way.
    void catch_up();
    void celebrate(const std::optional<Victory>& victory);

private:
    [[nodiscard]] const Position& shown_position() const;
    [[nodiscard]] std::optional<Square> square_at(ScreenPoint cell) const;
    [[nodiscard]] const std::optional<Warning>& warning();
    [[nodiscard]] bool is_still() const;
    void pulse(Duration length);
    void on_label_key(Key key);
    void on_time_up();
    void count_time();

    /// Scrolling goes on from the last layout, so it must not wait for a frame to be drawn.
    Arrangement place_board();
    [[nodiscard]] Scene scene();
    [[nodiscard]] std::string_view badge() const;
    [[nodiscard]] std::string status_note(const Arrangement& arrangement, const Scene& scene) const;
    void draw_status_line(Canvas& canvas, const Arrangement& arrangement, const Scene& scene);

    Game* game_;
    bool is_test_;
    BoardPane pane_;
    Pointer pointer_;
    Warnings warnings_;
    Tips tips_;
    TimeTrial trial_;
    Job<std::optional<Level>> generation_;
    Coach coach_;

    unsigned opening_;
    NodeId node_;
    std::optional<NodeId> jumped_from_;
    std::optional<std::optional<Warning>> warning_; ///< Found when it is first shown.
    std::optional<Square> fatal_for_;
    std::vector<Square> fatal_;
    std::string result_;
    std::optional<Instant> last_input_;

    std::optional<Playback> playback_;
    Ticker pulse_;
    Ticker transition_;
};

} // namespace sokotty::inline screens::inline play
