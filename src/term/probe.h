// Asks a terminal what it can do, since SSH passes on little but TERM. Nothing here waits or
// writes: replies and the time go in, and the bytes to send come out.
//
// The first round asks who it is, in sequences that every terminal ignores quietly. Later rounds
// use DCS and APC, which PuTTY, GNU screen and Terminal.app print as text, so each goes only to a
// terminal whose answers so far make it safe. Each round ends with DA1, which all answer: what is
// unanswered by then is unsupported.
#pragma once
#include "term/answers.h"
#include "term/input.h"

#include <optional>
#include <string>
#include <utility>

namespace sokotty::term {

class Probe {
public:
    struct Topics {
        bool color = true;
        GraphicsChoice graphics = GraphicsChoice::automatic;

        friend bool operator==(Topics, Topics) = default;
    };

    explicit Probe(DepthFinding assumed) : colors_(std::move(assumed)) {}

    /// These three give the bytes to send, if any. start() may be called again at any time.
    [[nodiscard]] std::string start(Topics topics, Instant now);
    [[nodiscard]] std::string take(const Reply& reply, Instant now);
    [[nodiscard]] std::string expire(Instant now);
    [[nodiscard]] std::optional<Instant> deadline() const;

    /// For when the last questions were not sent after all.
    void abandon() { round_ = Round::over; }

    /// Counts other output. If that arrives quickly, the link needs no test of its own.
    void sent(std::size_t bytes) { bytes_sent_ += bytes; }

    [[nodiscard]] bool is_waiting() const { return round_ != Round::over; }
    /// It waits for the terminal beyond tmux, which the question may never have reached.
    [[nodiscard]] bool is_waiting_beyond_tmux() const { return round_ == Round::outer_identity; }
    /// Whether answers() are enough to choose a way of sending pictures.
    [[nodiscard]] bool has_decided() const { return has_decided_; }

    [[nodiscard]] const DepthFinding& colors() const { return colors_; }
    [[nodiscard]] const Answers& answers() const { return answers_; }

private:
    enum class Round : std::uint8_t { over, identity, outer_identity, details, speed };

    [[nodiscard]] std::string begin(Round round, const std::string& questions, Instant now);
    [[nodiscard]] std::string end_round(const std::string& attributes, Instant now);
    [[nodiscard]] std::string ask_outer_identity(Instant now);
    [[nodiscard]] std::string ask_details(bool is_vt220, Instant now);
    [[nodiscard]] std::string judge_speed(Duration took, Instant now);
    [[nodiscard]] std::string finish(Instant now);
    [[nodiscard]] bool is_relayed() const { return is_waiting() && tries_beyond_tmux_ > 0; }

    void take_name(const std::string& name);
    void take_model(const std::string& model);
    void settle(ColorDepth depth, const std::string& reason);

    DepthFinding colors_;
    Answers answers_;
    Topics topics_;
    std::optional<Topics> next_topics_; ///< For a start() that came in the middle of a round.
    Round round_ = Round::over;
    Instant asked_;
    std::size_t bytes_sent_ = 0;   ///< Since the round began.
    std::size_t bytes_before_ = 0; ///< During the round before.
    int tries_beyond_tmux_ = 0;
    int speed_tests_ = 0;
    bool has_decided_ = false;
};

} // namespace sokotty::term
