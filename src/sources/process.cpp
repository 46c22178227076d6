#include "sources/process.h"

#include "core/error.h"
#include "formats/lines.h"
#include "sources/descriptor.h"
#include "sources/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

extern "C" char** environ; // POSIX leaves it to the program to declare.

namespace sokotty::inline sources {
namespace {

struct Pipe {
    explicit Pipe(std::string_view name) {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0)
            fail_with_errno(name);
        reading.reset(ends[0]);
        writing.reset(ends[1]);
        for (const int end : ends)
            fcntl(end, F_SETFD, FD_CLOEXEC);
    }

    Descriptor reading;
    Descriptor writing;
};

/// A program in a process group of its own, which is ended with it.
class Child {
public:
    Child(std::vector<std::string>& command, std::array<int, 3> standard_streams,
          const std::string& name) {
        std::vector<char*> words;
        words.reserve(command.size() + 1);
        for (std::string& word : command)
            words.push_back(word.data());
        words.push_back(nullptr);

        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        int number = STDIN_FILENO;
        for (const int stream : standard_streams)
            posix_spawn_file_actions_adddup2(&actions, stream, number++);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        sigset_t signals;
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes, &signals);
        sigaddset(&signals, SIGPIPE);
        posix_spawnattr_setsigdefault(&attributes, &signals);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                                  POSIX_SPAWN_SETSIGDEF);
        const int code = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        if (code != 0)
            fail_with_errno(fmt::format("{}: cannot run {}", name, command[0]), code);
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    ~Child() {
        if (has_ended_)
            return;
        kill(-id_, SIGKILL);
        while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    bool has_ended() { return has_ended_ = waitpid(id_, &status_, WNOHANG) != 0; }
    [[nodiscard]] bool succeeded() const { return status_ == 0; }

private:
    pid_t id_ = 0;
    int status_ = 0;
    bool has_ended_ = false;
};

void drain(Descriptor& descriptor, std::string& bytes) {
    if (descriptor.read_more(bytes) <= 0)
        descriptor.reset();
}

void feed(Descriptor& descriptor, std::string_view& bytes) {
    if (const ssize_t size = write(descriptor.number(), bytes.data(), bytes.size()); size > 0)
        bytes.remove_prefix(static_cast<std::size_t>(size));
    if (bytes.empty())
        descriptor.reset();
}

/// The first line that the program signs with its name, as curl does before its advice; or else
/// the last, as in a script's traceback.
std::string_view cause_in(std::string_view complaints, const std::string& program) {
    std::string_view line;
    for (complaints = trimmed(complaints); !complaints.empty() && !line.starts_with(program + ':');)
        line = take_line(complaints);
    return line;
}

} // namespace

std::string run_program(std::vector<std::string> command, std::string_view input,
                        const FetchOptions& options, const std::string& name) {
    constexpr int stop_check_ms = 20;
    constexpr std::size_t kept_complaints = 2000;
    // Our reading end of `in` stays open, so a program that ignores its input raises no SIGPIPE.
    Pipe in(name);
    Pipe out(name);
    Pipe err(name);
    fcntl(in.writing.number(), F_SETFL, O_NONBLOCK);
    Child child(command, {in.reading.number(), out.writing.number(), err.writing.number()}, name);
    out.writing.reset();
    err.writing.reset();

    const auto deadline = std::chrono::steady_clock::now() + options.time_limit;
    std::string output;
    std::string complaints;
    while (out.reading.is_open() || err.reading.is_open() || !child.has_ended()) {
        if (options.stop.stop_requested())
            throw Error(name + ": stopped");
        if (std::chrono::steady_clock::now() > deadline)
            throw Error(fmt::format("{}: {} took too long: the limit is {:g} s", name, command[0],
                                    std::chrono::duration<double>(options.time_limit).count()));
        std::array<pollfd, 3> ready{{{out.reading.number(), POLLIN, 0},
                                     {err.reading.number(), POLLIN, 0},
                                     {in.writing.number(), POLLOUT, 0}}};
        poll(ready.data(), ready.size(), stop_check_ms);
        if (ready[2].revents != 0)
            feed(in.writing, input);
        if (ready[0].revents != 0) {
            drain(out.reading, output);
            check_file_size(output.size(), name);
            if (options.progress)
                options.progress(output.size());
        }
        if (ready[1].revents != 0) {
            drain(err.reading, complaints);
            complaints.erase(0, complaints.size() - std::min(complaints.size(), kept_complaints));
        }
    }
    if (!child.succeeded()) {
        const std::string_view cause = cause_in(complaints, command[0]);
        throw Error(fmt::format("{}: {}", name,
                                cause.empty() ? command[0] + " failed" : std::string(cause)));
    }
    return output;
}

} // namespace sokotty::inline sources
