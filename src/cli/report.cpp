#include "cli/report.h"

#include "cells/text.h"
#include "cli/run.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ostream>
#include <utility>

namespace sokotty::cli {
namespace {

/// A longer cell runs over, so that one endless title does not widen every row.
constexpr int widest_column = 48;

struct Wording {
    std::string operator()(std::monostate /*null*/) const { return {}; }
    std::string operator()(bool truth) const { return truth ? "yes" : "no"; }
    std::string operator()(std::int64_t number) const { return std::to_string(number); }
    std::string operator()(double number) const { return fmt::format("{:.2f}", number); }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(const std::vector<std::string>& texts) const {
        return fmt::format("{}", fmt::join(texts, ", "));
    }
};

std::string to_cell(const Datum& datum) {
    return clean_text(std::visit(Wording{}, datum.value));
}

/// Columns of no width are left out.
std::string to_line(const std::vector<Column>& columns, const std::vector<std::string>& cells) {
    std::string line;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].width == 0)
            continue;
        const int room = std::max(0, columns[i].width - text_width(cells[i]));
        const std::string padding(static_cast<std::size_t>(room), ' ');
        line += columns[i].align == Align::left ? cells[i] + padding : padding + cells[i];
        line += "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    return line + '\n';
}

} // namespace

Options json_option() {
    return {{.name = "--json", .help = "Print one JSON object a line"}};
}

Report::Report(const Arguments& arguments, const Streams& streams, std::vector<Column> columns,
               Pace pace)
    : streams_(streams), json_(arguments.has("--json")), pace_(pace), columns_(std::move(columns)) {
}

void Report::add(const Record& record, const std::vector<Datum>& cells) {
    assert(cells.size() == columns_.size());
    if (json_) {
        streams_.out << to_json(record) << '\n';
    } else {
        Row& row = held_.emplace_back();
        for (const Datum& cell : cells)
            row.push_back(to_cell(cell));
    }
    if (pace_ == streaming)
        finish();
}

void Report::finish() {
    if (!held_.empty())
        print_held_rows();
    flush_output(streams_);
}

void Report::print_held_rows() {
    if (!std::exchange(headed_, true)) {
        Row headings;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            int widest = pace_ == streaming ? 1 : 0;
            for (const Row& row : held_)
                widest = std::clamp(text_width(row[i]), widest, widest_column);
            Column& column = columns_[i];
            column.width =
                widest == 0 ? 0 : std::max({column.width, widest, text_width(column.heading)});
            headings.push_back(column.heading);
        }
        streams_.out << to_line(columns_, headings);
    }
    for (const Row& row : std::exchange(held_, {}))
        streams_.out << to_line(columns_, row);
}

void report_one(const Arguments& arguments, const Streams& streams, const Record& record) {
    if (arguments.has("--json")) {
        streams.out << to_json(record) << '\n';
        return;
    }
    std::vector<Column> columns{{.width = 1}, {.width = 1}};
    for (const Field& field : record)
        columns.front().width = std::max(columns.front().width, text_width(field.key));
    for (const Field& field : record) {
        std::string label = field.key;
        std::ranges::replace(label, '_', ' ');
        if (const std::string cell = to_cell(field.datum); !cell.empty())
            streams.out << to_line(columns, {label, cell});
    }
}

} // namespace sokotty::cli
