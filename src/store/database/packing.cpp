#include "store/database/packing.h"

#include <algorithm>
#include <charconv>

namespace sokotty::inline store {
namespace {

/// The fields that the two lists below have. A level's recordings follow its own.
constexpr std::size_t recording_fields = 7;
constexpr std::size_t level_fields = 7;

template <class Number>
std::optional<Number> number_in(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} ? std::optional(number) : std::nullopt;
}

std::string pack_tags(const std::vector<Tag>& tags) {
    std::string packed;
    for (const Tag tag : tags)
        packed += pack_list({std::to_string(tag)});
    return packed;
}

std::vector<Tag> unpack_tags(std::string_view packed) {
    std::vector<Tag> tags;
    for (const std::string& item : unpack_list(packed))
        tags.push_back(number_in<Tag>(item).value_or(untagged));
    return tags;
}

std::string pack_recording(const Recording& recording) {
    return pack_list({std::to_string(static_cast<int>(recording.kind)), recording.title,
                      pack_list(recording.notes), to_lurd(recording.moves),
                      recording.played ? std::to_string(*recording.played) : "", recording.text,
                      recording.problem});
}

Recording unpack_recording(std::string_view packed) {
    std::vector<std::string> fields = unpack_list(packed);
    fields.resize(recording_fields);
    constexpr auto illegal = static_cast<unsigned>(Recording::Kind::illegal);
    return {.kind = static_cast<Recording::Kind>(
                std::min(number_in<unsigned>(fields[0]).value_or(illegal), illegal)),
            .title = fields[1],
            .notes = unpack_list(fields[2]),
            .moves = parse_lurd(fields[3]).value_or(Moves{}),
            .played = number_in<std::size_t>(fields[4]),
            .text = fields[5],
            .problem = fields[6]};
}

} // namespace

std::string pack_list(const std::vector<std::string>& items) {
    std::string packed;
    for (const std::string& item : items)
        packed.append(std::to_string(item.size())).append(":").append(item).append(",");
    return packed;
}

std::vector<std::string> unpack_list(std::string_view packed) {
    std::vector<std::string> items;
    for (;;) {
        const std::size_t colon = packed.find(':');
        const std::optional<std::size_t> length = number_in<std::size_t>(packed);
        if (colon == std::string_view::npos || !length || *length >= packed.size() - colon - 1)
            return items;
        items.emplace_back(packed.substr(colon + 1, *length));
        packed.remove_prefix(colon + *length + 2);
    }
}

std::string pack_level(const Level& level) {
    std::vector<std::string> fields{level.title,
                                    level.author,
                                    pack_list(level.rows),
                                    pack_tags(level.numbering.boxes),
                                    pack_tags(level.numbering.goals),
                                    pack_list(level.notes),
                                    level.problem};
    for (const Recording& recording : level.recordings)
        fields.push_back(pack_recording(recording));
    return pack_list(fields);
}

Level unpack_level(std::string_view packed) {
    const std::vector<std::string> fields = unpack_list(packed);
    if (fields.size() < level_fields)
        return {.problem = "it is no longer in the library"};
    Level level{.title = fields[0],
                .author = fields[1],
                .rows = unpack_list(fields[2]),
                .numbering = {unpack_tags(fields[3]), unpack_tags(fields[4])},
                .notes = unpack_list(fields[5]),
                .problem = fields[6]};
    for (std::size_t field = level_fields; field < fields.size(); ++field)
        level.recordings.push_back(unpack_recording(fields[field]));
    return level;
}

} // namespace sokotty::inline store
