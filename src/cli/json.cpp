#include "cli/json.h"

#include <nlohmann/json.hpp>

namespace sokotty::cli {

std::string to_json(const Record& record) {
    using Json = nlohmann::ordered_json;
    const auto convert = []<class T>(const T& value) {
        if constexpr (std::is_same_v<T, std::monostate>)
            return Json();
        else
            return Json(value);
    };
    Json object = Json::object();
    for (const Field& field : record)
        object[field.key] = std::visit(convert, field.datum.value);
    return object.dump(-1, ' ', true, Json::error_handler_t::replace);
}

} // namespace sokotty::cli
