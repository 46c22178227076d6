// Ten times the levels cost at most twelve times the time and memory, in every format, and a source
// past a limit is refused within 2 s under a 1 GiB cap. Each figure is of the real program.
#include "support/bench.h"

#include <fmt/format.h>
#include <sys/resource.h>

#include <fstream>
#include <stdexcept>

using namespace sokotty;

namespace {

/// A file's text is `head`, then `body` again and again, then `tail`.
struct Sample {
    std::string name;
    std::string head;
    std::string body;
    std::string tail;
};

/// Piece by piece, since a child's peak memory is never below this program's.
void write_sample(const std::string& path, const Sample& sample, int count) {
    std::ofstream file(path, std::ios::binary);
    file << sample.head;
    for (; count > 0; --count)
        file << sample.body;
    file << sample.tail;
}

bench::ChildRun read_sample(const std::string& path, int status, int runs) {
    bench::ChildRun best;
    for (int run = 0; run < runs; ++run) {
        // The whole source is read, whichever level is asked for.
        const bench::ChildRun child =
            bench::run_child({test::program_path(), "list", path, "--level", "1", "--json"});
        if (child.status != status)
            throw std::runtime_error(fmt::format("status {}, not {}", child.status, status));
        if (run == 0 || child.cpu_seconds < best.cpu_seconds)
            best = child;
    }
    return best;
}

std::string room(std::string_view before_row, std::string_view after_row) {
    std::string text;
    for (const char* row : {"############", "#@$       .#", "#  ##  ##  #", "#  *    *  #",
                            "#  ##  ##  #", "#  *    *  #", "#          #", "############"})
        text.append(before_row).append(row).append(after_row);
    return text;
}

void measure_growth(bench::Figures& figures, const std::string& path) {
    const std::vector<Sample> samples{
        {"SOK", "", "Room\n\n" + room("", "\n") + "\nAuthor: Ann\n\nSolution\ndu8R\n\n", ""},
        {"RLE", "", "; Room\n12#|#@$7-.#|3(#--##--##--#|#--*4-*--#|)12#\n\n", ""},
        {"SLC", "<SokobanLevels><LevelCollection>\n",
         "<Level Id='Room'>" + room("<L>", "</L>\n") + "</Level>\n",
         "</LevelCollection></SokobanLevels>"},
        {"bracket", "", "[level]\nLevel: " + room("", "|") + "\n[/level]\n", ""},
        {"HTML", "<html><body>", "<h2>Room</h2><pre>" + room("", "\n") + "</pre>\n", ""},
        {"solutions of one level", room("", "\n"), "\nSolution\ndu8R\n", ""}};
    for (const Sample& sample : samples) {
        write_sample(path, sample, 3'000);
        const bench::ChildRun few = read_sample(path, 0, 9);
        write_sample(path, sample, 30'000);
        const bench::ChildRun many = read_sample(path, 0, 9);
        bench::Figures::note(sample.name + ": 30,000 of them", many.cpu_seconds * 1000, "ms");
        bench::Figures::note(sample.name + ": their peak memory", many.peak_mib, "MiB");
        figures.at_most(sample.name + ": time against 3,000", many.cpu_seconds / few.cpu_seconds,
                        12, "x");
        figures.at_most(sample.name + ": memory against 3,000", many.peak_mib / few.peak_mib, 12,
                        "x");
    }
}

void measure_refusals(bench::Figures& figures, const std::string& path) {
    const std::string tiny = "5#|#@$.#|5#\n";
    const std::string kibibyte(1024, ' ');
    const std::vector<std::pair<Sample, int>> samples{
        {{"file size", "", kibibyte, ""}, 33'000},
        {{"run length", "", "99999999999999999999#|#@$.#|5#\n", ""}, 1},
        {{"lines", "", std::string(1024, '\n'), ""}, 32'000},
        {{"levels", "", tiny + '\n', ""}, 300'000},
        {{"squares", "", "500#|#@$.496-#|497(#498-#|)500#\n\n", ""}, 1'000},
        {{"squares in brackets", "", "[level]\nLevel: 500#|#@$.496-#|497(#498-#|)500#\n[/level]\n",
          ""},
         1'000},
        {{"moves", "6#|#@-$.#|6#\n", "\n4999999(rl)\n", "\n"}, 1'000},
        {{"XML elements", "<SokobanLevels>", "<a/>", "</SokobanLevels>"}, 8'000'000}};
    for (const auto& [sample, count] : samples) {
        write_sample(path, sample, count);
        figures.at_most("refusing: " + sample.name, read_sample(path, 2, 1).cpu_seconds, 2, "s");
    }
    write_sample(path, {"", "", kibibyte, ""}, 100'000);
    static_cast<void>(bench::run_child({"gzip", "-1", path}));
    figures.at_most("refusing: unpacked size", read_sample(path + ".gz", 2, 1).cpu_seconds, 2, "s");
}

} // namespace

int main() {
    constexpr rlim_t gibibyte = rlim_t{1} << 30U;
    const rlimit cap{gibibyte, gibibyte};
    if (setrlimit(RLIMIT_AS, &cap) != 0)
        throw std::runtime_error("cannot cap the memory");
    const test::TemporaryFolder folder;
    bench::Figures figures;
    measure_growth(figures, folder.path() / "levels");
    measure_refusals(figures, folder.path() / "levels");
    return figures.exit_status();
}
