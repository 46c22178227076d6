// Hints that rise with each request, and going back to where it went wrong.
#pragma once
#include "app/play/inquiry.h"
#include "render/scene.h"

namespace sokotty::inline app {

class Coach {
public:
    /// How it acts on the game, and what it may use. Only `wake` is called from another thread.
    struct Means {
        std::function<void()> wake;
        std::function<void(const Moves&)> play;
        std::function<void(NodeId)> jump;
        std::function<void(Square)> bring_into_view;
        std::function<void()> note_help;
        std::function<SearchAllowance()> allowance;
        std::function<Prefer()> clicks;
    };

    /// Names of actions in braces stand for their keys.
    struct Remark {
        std::string sentence;
        bool is_bad_news = false;
    };

    /// The game must outlive the coach.
    Coach(const Game& game, Means means);

    /// These two require forward play that is not solved. Requests for a hint that come during a
    /// search all count once it ends.
    void hint();
    void rewind();
    /// Stops searching and takes the hint away. False if there was neither.
    bool cancel();

    /// After any change to the game. Walking keeps a hint and a search; a push drops both, unless
    /// it goes the way that the hint shows.
    void follow_game();
    /// Acts on a search that has ended.
    void collect();

    /// From 0 to 1, while a search runs.
    [[nodiscard]] std::optional<double> progress() const;
    /// Its sentence is empty if there is nothing to say.
    [[nodiscard]] const Remark& remark() const { return remark_; }
    void mark(Scene& scene) const;

private:
    /// How much has been told.
    enum class Step : std::uint8_t { nothing, solvable, box, target };

    const Trails& trails();
    void give_hints();
    void tell(Step step, const Moves& solution);
    void play_errand(const Moves& solution);
    void take_hint(const Finding& finding);
    void take_rewind(const Finding& finding);
    void go_back(Score to, bool is_next_lost);

    const Game* game_;
    Means means_;
    unsigned opening_;
    LineKey last_push_;
    std::optional<Trails> trails_;

    Job<Finding> job_;
    bool is_rewinding_ = false; ///< What the job is for.
    int hints_owed_ = 0;

    Step step_ = Step::nothing;
    Errand errand_;
    Remark remark_;
};

} // namespace sokotty::inline app
