// Plays a level's solutions back. The game's own position is left alone.
#pragma once
#include "app/play/shortener.h"
#include "screens/kit/board_pane.h"
#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline history {

class ReplayScreen final : public Screen {
public:
    /// Throws Error if the level has nothing to replay.
    ReplayScreen(Ui& ui, std::shared_ptr<const LevelSet> set, std::size_t index);

    [[nodiscard]] ActionGroups actions() const override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] KeyLine key_line() override;
    void on_mouse(const Mouse& mouse) override;
    bool cancel() override { return shortener_.stop(); }
    std::optional<Instant> tick() override;
    void on_hide() override { last_step_.reset(); }
    [[nodiscard]] BoardPane* board() override { return &pane_; }

    /// Something that can be watched.
    struct Reel {
        std::string title;
        Moves moves;
        bool is_help = false; ///< It is not the player's own work.
    };
    [[nodiscard]] const Reel& reel() const { return reels_[chosen_]; }
    /// Chooses the reel with these moves, adding it if there is none.
    void show(Reel reel);
    /// The level's forward progress, as it is saved now.
    [[nodiscard]] OpenLevel open_record() const;
    [[nodiscard]] Shortener& shortener() { return shortener_; }

    /// `way` is 1 for forwards, and -1 for backwards.
    void toggle_playing(int way);
    void step(Stride stride, int way);
    void wind(int way);
    void change_speed(int by);
    void next_reel(int way);
    void copy();
    void play_on();

private:
    [[nodiscard]] std::string title() const;
    void gather_reels(const Level& level, const OpenLevel& record);
    void choose(std::size_t reel);
    void seek(std::size_t move);
    [[nodiscard]] std::size_t shown_move() const;

    std::shared_ptr<const LevelSet> set_;
    std::size_t index_;
    std::string heading_;
    Orientation orientation_;
    std::vector<Reel> reels_;
    std::size_t chosen_ = 0;
    Position position_;
    BoardPane pane_;
    int playing_ = 0;     ///< The way, or 0 while paused.
    bool spoils_ = false; ///< It opened on the solution of a level that the player has not solved.
    bool shows_title_ = false; ///< It is in the frame, which a large board leaves no room for.
    std::size_t speed_;
    std::optional<Instant> last_step_;
    Shortener shortener_;
};

[[nodiscard]] const ActionGroup& replay_actions();

} // namespace sokotty::inline screens::inline history
