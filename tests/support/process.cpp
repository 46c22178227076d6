#include "support/process.h"

#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace sokotty::test {
namespace {

/// The value of a line of "status", for each thread.
std::vector<std::string> status_values(pid_t process, const std::string& name) {
    std::vector<std::string> values;
    std::error_code ended;
    for (const auto& thread :
         std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/task", ended)) {
        std::ifstream status(thread.path() / "status");
        for (std::string line; std::getline(status, line);)
            if (line.starts_with(name + ":\t"))
                values.push_back(line.substr(name.size() + 2));
    }
    return values;
}

} // namespace

bool is_asleep(pid_t process) {
    bool asleep = true;
    for (const std::string& state : status_values(process, "State"))
        asleep = asleep && !state.starts_with('R') && !state.starts_with('D');
    return asleep;
}

long wake_ups(pid_t process) {
    long count = 0;
    for (const char* name : {"voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"})
        for (const std::string& value : status_values(process, name))
            count += std::stol(value);
    return count;
}

double cpu_seconds_of(pid_t process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("the process has ended");
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double peak_mib(pid_t process) {
    return std::stod(status_values(process, "VmHWM").at(0)) / 1024;
}

} // namespace sokotty::test
