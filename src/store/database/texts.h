// Small named texts that the game keeps between runs: tips, drafts, prompt history.
#pragma once
#include <optional>
#include <string>
#include <vector>

namespace sokotty::inline store {

class Database;

/// Where play was left.
struct LevelAddress {
    std::string set;       ///< A LevelSet's id.
    std::size_t level = 0; ///< Counted from 0. The set may have shrunk since.

    friend bool operator==(const LevelAddress&, const LevelAddress&) = default;
};

class Texts {
public:
    explicit Texts(Database& database) : database_(&database) {}

    [[nodiscard]] std::optional<std::string> get(const std::string& name) const;
    /// Writes nothing if the text is the same.
    void set(const std::string& name, const std::string& text);
    void erase(const std::string& name);
    [[nodiscard]] std::vector<std::string> names_starting(const std::string& start) const;

    [[nodiscard]] std::optional<LevelAddress> last_place() const;
    /// The level at which `set` was left, counted from 0.
    [[nodiscard]] std::optional<std::size_t> last_level_in(const std::string& set) const;
    void remember(const LevelAddress& place);

private:
    Database* database_;
};

} // namespace sokotty::inline store
