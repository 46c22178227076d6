// What Linux's /proc says about a running process.
#pragma once
#include <sys/types.h>

namespace sokotty::test {

/// Whether none of its threads is running or ready to run.
[[nodiscard]] bool is_asleep(pid_t process);

/// How often its threads have been given a processor.
[[nodiscard]] long wake_ups(pid_t process);

[[nodiscard]] double cpu_seconds_of(pid_t process);

/// The most that has been resident since it began its present program.
[[nodiscard]] double peak_mib(pid_t process);

} // namespace sokotty::test
