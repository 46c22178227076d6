// What a command found: an aligned table, or with --json one object a line.
#pragma once
#include "cli/command.h"
#include "cli/json.h"

namespace sokotty::cli {

[[nodiscard]] Options json_option();

enum class Align : std::uint8_t { left, right };

struct Column {
    std::string heading;
    Align align = Align::left;
    int width = 0; ///< The least; a streaming table cannot look ahead for more.
};

class Report {
public:
    enum Pace : std::uint8_t {
        at_once,   ///< Columns fit their contents, and one that is empty throughout is left out.
        streaming, ///< Each row is printed as it comes.
    };

    Report(const Arguments& arguments, const Streams& streams, std::vector<Column> columns,
           Pace pace = at_once);

    /// `record` is for --json; `cells`, one for each column, are for the table.
    void add(const Record& record, const std::vector<Datum>& cells);

    /// Prints what was held back.
    void finish();

private:
    using Row = std::vector<std::string>;

    void print_held_rows();

    Streams streams_;
    bool json_;
    Pace pace_;
    std::vector<Column> columns_;
    std::vector<Row> held_;
    bool headed_ = false;
};

/// For a single thing: one JSON object, or a line for each key with its value beside it.
void report_one(const Arguments& arguments, const Streams& streams, const Record& record);

} // namespace sokotty::cli
