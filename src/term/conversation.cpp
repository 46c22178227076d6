#include "term/conversation.h"

#include <unistd.h>

#include <csignal>

namespace sokotty::term {

Conversation::Conversation() : signals_(std::in_place, "") {
    tcgetattr(STDOUT_FILENO, &before_);
    termios quiet = before_;
    quiet.c_lflag &= ~tcflag_t{ICANON | ECHO};
    quiet.c_cc[VMIN] = 1;
    quiet.c_cc[VTIME] = 0;
    tcsetattr(STDOUT_FILENO, TCSANOW, &quiet);
}

Conversation::~Conversation() {
    tcsetattr(STDOUT_FILENO, TCSANOW, &before_);
    const bool interrupted = signals_->end_requested();
    signals_.reset();
    if (interrupted)
        std::raise(SIGINT);
}

std::vector<Reply> Conversation::await(Instant deadline) {
    tty_.await(deadline);
    std::vector<Reply> replies;
    for (const Input& input : parser_.feed(tty_.read(), std::chrono::steady_clock::now()))
        if (const auto* const reply = std::get_if<Reply>(&input))
            replies.push_back(*reply);
    return replies;
}

} // namespace sokotty::term
