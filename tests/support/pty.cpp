#include "support/pty.h"

#include "cells/text.h"
#include "support/paths.h"
#include "support/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace sokotty::test {
namespace {

using namespace std::chrono_literals;

Instant now() {
    return std::chrono::steady_clock::now();
}

winsize window_of(ScreenSize size, const std::optional<PictureTerminal>& pictures) {
    const Extent cell = pictures ? pictures->model().cell : Extent{};
    const auto field = [](int value) { return static_cast<unsigned short>(value); };
    return {field(size.height), field(size.width), field(size.width * cell.width),
            field(size.height * cell.height)};
}

/// For the child: nothing of the test's own surroundings may reach the program.
void log_in(const PtyOptions& options, const std::filesystem::path& home) {
    auto variables = options.environment;
    variables.insert({{"TERM", "xterm-256color"}, {"LANG", "C.UTF-8"}, {"HOME", home.string()}});
    for (const char* kept : {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"})
        if (const char* const value = std::getenv(kept))
            variables.emplace(kept, value);
    clearenv();
    for (const auto& [name, value] : variables)
        if (!value.empty())
            setenv(name.c_str(), value.c_str(), 1);
    std::filesystem::current_path(home);
    for (int number = 1; number < NSIG; ++number)
        std::signal(number, SIG_DFL);
}

} // namespace

int execute(std::vector<std::string> command) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command)
        words.push_back(word.data());
    words.push_back(nullptr);
    execvp(words.front(), words.data());
    std::perror(words.front());
    return 127;
}

std::vector<std::string> sokotty_command(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program_path().string());
    return arguments;
}

std::string key_bytes(std::string_view name) {
    const Key key = parse_key(name).value();
    if (key.code == KeyCode::character)
        return to_utf8(std::u32string(1, key.ctrl ? key.character % 32 : key.character));
    if (key.code == KeyCode::tab && key.shift)
        return "\x1b[Z";
    // In the order of KeyCode.
    constexpr std::array<std::string_view, 26> endings{
        "D",    "A", "C", "B", "H", "F",   "5~",  "6~",  "2~",  "3~",  "\r",  "\t",  "\x7f",
        "\x1b", "P", "Q", "R", "S", "15~", "17~", "18~", "19~", "20~", "21~", "23~", "24~"};
    const std::string_view ending = endings.at(static_cast<std::size_t>(key.code) - 1);
    if (key.code >= KeyCode::enter && key.code <= KeyCode::escape)
        return std::string(ending);
    if (!key.shift && !key.ctrl)
        return fmt::format("\x1b{}{}", ending >= "P" ? 'O' : '[', ending);
    return fmt::format("\x1b[{};{}{}",
                       ending.size() > 1 ? ending.substr(0, ending.size() - 1) : "1",
                       1 + (key.shift ? 1 : 0) + (key.ctrl ? 4 : 0), ending.back());
}

std::string mouse_bytes(const Mouse& mouse) {
    const int button = static_cast<int>(mouse.button);
    const int code = (button < 3 ? button : button + 61) + (mouse.ctrl ? 16 : 0) +
                     (mouse.phase == Mouse::Phase::drag ? 32 : 0);
    return fmt::format("\x1b[<{};{};{}{}", code, mouse.point.x + 1, mouse.point.y + 1,
                       mouse.phase == Mouse::Phase::release ? 'm' : 'M');
}

std::string arrow_bytes(std::string_view lurd) {
    constexpr std::array names{"Left", "Up", "Right", "Down"};
    std::string bytes;
    for (const char move : lurd)
        bytes += key_bytes(names.at(std::string_view("lurdLURD").find(move) % names.size()));
    return bytes;
}

void Pty::Queue::add(std::string_view bytes, const Link& link) {
    constexpr std::size_t packet_size = 1400;
    for (std::size_t start = 0; start < bytes.size(); start += packet_size) {
        const std::string_view packet = bytes.substr(start, packet_size);
        busy_until = std::max(busy_until, now());
        if (link.bits_per_second > 0)
            busy_until += std::chrono::duration_cast<Duration>(
                1s * (8 * static_cast<double>(packet.size()) / link.bits_per_second));
        packets.emplace_back(busy_until + link.round_trip / 2, packet);
    }
}

bool Pty::Queue::is_due() const {
    return !packets.empty() && packets.front().first <= now();
}

Pty::Pty(const std::vector<std::string>& command, const PtyOptions& options)
    : Pty([&] { return execute(command); }, options) {}

Pty::Pty(const std::function<int()>& body, const PtyOptions& options)
    : options_(options), home_(options.home.empty() ? new_home_.path() : options.home),
      screen_(options.size) {
    for (const auto& [name, contents] : options.files)
        put_file(home_ / name, contents);
    if (options.model)
        pictures_.emplace(*options.model, screen_);
    const winsize window = window_of(options.size, pictures_);
    if (openpty(&master_, &slave_, nullptr, nullptr, &window) != 0)
        throw std::runtime_error("cannot open a pseudo-terminal");
    fcntl(master_, F_SETFL, O_NONBLOCK);
    tcgetattr(slave_, &first_settings_);
    std::fflush(nullptr);
    pid_ = fork();
    if (pid_ < 0)
        throw std::runtime_error("cannot start a process");
    if (pid_ == 0) {
        [&]() noexcept {
            login_tty(slave_);
            closefrom(3);
            log_in(options_, home_);
            _exit(body());
        }();
    }
}

Pty::~Pty() {
    if (!has_exited()) {
        kill(-pid_, SIGKILL);
        kill(pid_, SIGKILL); // It may not lead its group yet.
        waitpid(pid_, nullptr, 0);
    }
    hang_up();
    close(slave_);
}

void Pty::send(std::string_view bytes) {
    to_program_.add(bytes, options_.link);
    write_due_input();
}

void Pty::click(ScreenPoint point, Mouse::Button button) {
    send(mouse_bytes({button, Mouse::Phase::press, point}) +
         mouse_bytes({button, Mouse::Phase::release, point}));
}

void Pty::drag(ScreenPoint from, ScreenPoint to) {
    send(mouse_bytes({.phase = Mouse::Phase::press, .point = from}) +
         mouse_bytes({.phase = Mouse::Phase::drag, .point = to}) +
         mouse_bytes({.phase = Mouse::Phase::release, .point = to}));
}

void Pty::paste(std::string_view text) {
    send(fmt::format("\x1b[200~{}\x1b[201~", text));
}

void Pty::resize(ScreenSize size) {
    screen_.resize(size);
    const winsize window = window_of(size, pictures_);
    ioctl(master_, TIOCSWINSZ, &window);
}

void Pty::signal(int number) const {
    if (!status_)
        kill(pid_, number);
}

void Pty::hang_up() {
    if (master_ >= 0)
        close(std::exchange(master_, -1));
}

bool Pty::pump(Duration longest) {
    for (const Queue* queue : {&to_program_, &to_screen_})
        if (!queue->packets.empty() && !queue->is_due())
            longest = std::min(longest, queue->packets.front().first - now());
    pollfd end{master_, static_cast<short>(to_program_.is_due() ? POLLIN | POLLOUT : POLLIN), 0};
    const auto sleep = std::chrono::ceil<std::chrono::milliseconds>(std::max(longest, Duration()));
    poll(&end, 1, to_screen_.is_due() ? 0 : static_cast<int>(sleep.count()));
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(master_, buffer.data(), buffer.size())) > 0;)
        to_screen_.add({buffer.data(), static_cast<std::size_t>(count)}, options_.link);
    const bool shown = show_due_output();
    write_due_input();
    return shown;
}

void Pty::write_due_input() {
    while (to_program_.is_due()) {
        std::string& packet = to_program_.packets.front().second;
        const ssize_t count = write(master_, packet.data(), packet.size());
        if (count <= 0)
            return;
        if (packet.erase(0, static_cast<std::size_t>(count)).empty())
            to_program_.packets.pop_front();
    }
}

bool Pty::show_due_output() {
    const std::size_t before = output_.size();
    for (; to_screen_.is_due(); to_screen_.packets.pop_front()) {
        const std::string& packet = to_screen_.packets.front().second;
        output_ += packet;
        const std::string answers = pictures_ ? pictures_->feed(packet) : screen_.feed(packet);
        if (options_.answers)
            to_program_.add(answers, options_.link);
    }
    return output_.size() > before;
}

void Pty::wait_until(const std::function<bool()>& done, std::string_view what) {
    const Instant deadline = now() + patience;
    while (!done()) {
        const bool over = has_exited() && to_screen_.packets.empty();
        const bool stuck = !pump(5ms) && over && to_screen_.packets.empty();
        if ((stuck || now() > deadline) && !done())
            throw std::runtime_error(
                fmt::format("{} while waiting for {}:\n{}",
                            status_ ? fmt::format("exit status {}", *status_) : "timed out", what,
                            screen_.text()));
    }
}

void Pty::wait_for(std::string_view text) {
    constexpr int mid_frame = 2026; // The mode of a synchronised update.
    wait_until([&] { return shows(text) && !screen_.changed_modes().contains(mid_frame); }, text);
}

bool Pty::shows(std::string_view text) const {
    const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
    const std::string all = screen_.text();
    for (auto place = all.find(text); place != std::string::npos; place = all.find(text, place + 1))
        if (!is_digit(text.back()) || !is_digit(all[place + text.size()]))
            return true;
    return false;
}

void Pty::wait_for_quiet(Duration span) {
    Instant since = now();
    std::size_t seen = output_.size();
    wait_until(
        [&] {
            const bool asleep = is_asleep(pid_);
            pump();
            if (!asleep || std::exchange(seen, output_.size()) != output_.size() ||
                !to_program_.packets.empty() || !to_screen_.packets.empty())
                since = now();
            return now() - since >= span || has_exited();
        },
        "quiet");
}

int Pty::wait_for_exit() {
    wait_until([&] { return has_exited() && !pump() && to_screen_.packets.empty(); }, "the end");
    return status_.value();
}

bool Pty::has_exited() {
    int status = 0;
    if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_)
        status_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    return status_.has_value();
}

bool Pty::is_restored() const {
    termios settings{};
    tcgetattr(slave_, &settings);
    return settings.c_iflag == first_settings_.c_iflag &&
           settings.c_oflag == first_settings_.c_oflag &&
           settings.c_lflag == first_settings_.c_lflag && screen_.changed_modes().empty();
}

} // namespace sokotty::test
