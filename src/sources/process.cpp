#include "sources/process.h"

#include "core/error.h"
#include "formats/lines.h"
#include "sources/descriptor.h"
#include "sources/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

namespace sokotty::inline sources {
namespace {

struct Channel {
    Descriptor ours;
    Descriptor theirs;
};

void open_pipe(Channel& channel, std::string_view name) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        fail_with_errno(name);
    channel.ours.reset(ends[0]);
    channel.theirs.reset(ends[1]);
}

/// Unlike a pipe, it is filled at once, whether or not the program ever reads it.
void open_memory_file(Descriptor& file, std::string_view bytes, std::string_view name) {
    file.reset(memfd_create("input", MFD_CLOEXEC));
    if (!file.is_open() || !file.write_all(bytes) || lseek(file.number(), 0, SEEK_SET) != 0)
        fail_with_errno(name);
}

/// A program in a process group of its own, which is ended with it.
class Child {
public:
    Child(std::vector<std::string>& command, std::array<Channel, 3>& channels,
          const std::string& name) {
        std::vector<char*> words;
        words.reserve(command.size() + 1);
        for (std::string& word : command)
            words.push_back(word.data());
        words.push_back(nullptr);

        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        int number = STDIN_FILENO;
        for (const Channel& channel : channels)
            posix_spawn_file_actions_adddup2(&actions, channel.theirs.number(), number++);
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
        for (Channel& channel : channels)
            channel.theirs.reset();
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

std::string_view last_line(std::string_view text) {
    text = trimmed(text);
    return text.substr(text.find_last_of("\r\n") + 1);
}

} // namespace

std::string run_program(std::vector<std::string> command, std::string_view input,
                        const FetchOptions& options, const std::string& name) {
    constexpr int stop_check_ms = 20;
    constexpr std::size_t kept_complaints = 500;
    std::array<Channel, 3> channels;
    auto& [in, out, err] = channels;
    open_memory_file(in.theirs, input, name);
    open_pipe(out, name);
    open_pipe(err, name);
    Child child(command, channels, name);

    const auto deadline = std::chrono::steady_clock::now() + options.time_limit;
    std::string output;
    std::string complaints;
    while (out.ours.is_open() || err.ours.is_open() || !child.has_ended()) {
        if (options.stop.stop_requested())
            throw Error(name + ": stopped");
        if (std::chrono::steady_clock::now() > deadline)
            throw Error(fmt::format("{}: {} took too long: the limit is {:g} s", name, command[0],
                                    std::chrono::duration<double>(options.time_limit).count()));
        std::array<pollfd, 2> ready{
            {{out.ours.number(), POLLIN, 0}, {err.ours.number(), POLLIN, 0}}};
        poll(ready.data(), ready.size(), stop_check_ms);
        if (ready[0].revents != 0) {
            drain(out.ours, output);
            check_file_size(output.size(), name);
            if (options.progress)
                options.progress(output.size());
        }
        if (ready[1].revents != 0) {
            drain(err.ours, complaints);
            complaints.erase(0, complaints.size() - std::min(complaints.size(), kept_complaints));
        }
    }
    if (!child.succeeded()) {
        const std::string_view cause = last_line(complaints);
        throw Error(fmt::format("{}: {}", name,
                                cause.empty() ? command[0] + " failed" : std::string(cause)));
    }
    return output;
}

} // namespace sokotty::inline sources
