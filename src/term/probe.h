// Asks a terminal whether it has direct colour, since SSH does not pass COLORTERM on.
//
// The first round asks who it is, in sequences that every terminal ignores quietly. The second
// uses DCS, which PuTTY, GNU screen and Terminal.app print as text, so it goes only to a terminal
// that is still unknown and claims to be a VT220 or better. Each round ends with DA1, which all
// answer: what is unanswered by then is unsupported.
#pragma once
#include "term/environment.h"
#include "term/input.h"

namespace sokotty::term {

class Probe {
public:
    explicit Probe(DepthFinding assumed) : finding_(std::move(assumed)) {}

    /// Both give the bytes to send, if any.
    [[nodiscard]] std::string_view start();
    [[nodiscard]] std::string_view hear(const Reply& reply);

    [[nodiscard]] bool has_started() const { return round_ != Round::unasked; }
    [[nodiscard]] bool is_waiting() const { return has_started() && round_ != Round::over; }
    [[nodiscard]] const DepthFinding& finding() const { return finding_; }

    /// The terminal's name, as it gave it or as its model number tells; empty if unknown.
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    enum class Round : std::uint8_t { unasked, identity, color, over };

    void hear_name(const std::string& name);
    void hear_model(const std::string& model);
    void settle(ColorDepth depth, const std::string& reason);

    DepthFinding finding_;
    Round round_ = Round::unasked;
    std::string name_;
};

} // namespace sokotty::term
