// The skins of the gallery: what is known of each, and those that the search and the filter leave.
// Files are read in the background, a few at a time.
#pragma once
#include "app/common/job.h"
#include "screens/kit/list_cursor.h"
#include "skin/sheet_format.h"
#include "store/settings/settings.h"
#include "store/skins/skin_library.h"

namespace sokotty::inline screens::inline skins {

enum class SkinFilter : std::uint8_t { all, usable, animated, standard, old, relative };

[[nodiscard]] std::string_view name_of(SkinFilter filter);

class SkinList {
public:
    struct Facts {
        std::optional<SheetFormat> format; ///< Nothing if it is no skin.
        bool animated = false;
    };
    struct Item {
        SkinEntry entry;
        std::optional<Facts> facts; ///< Nothing until the file has been read.
    };

    SkinList(std::vector<SkinEntry> entries, std::function<void()> wake);

    /// Takes what has been read, and sends for more.
    void survey(const Settings& settings);
    /// The chosen skin will be read again.
    void forget_chosen();

    [[nodiscard]] const std::string& search() const { return search_; }
    [[nodiscard]] SkinFilter filter() const { return filter_; }
    /// The chosen skin stays chosen if it is still there.
    void narrow(std::string search, SkinFilter filter);

    [[nodiscard]] std::size_t size() const { return shown_.size(); }
    [[nodiscard]] const Item& operator[](std::size_t place) const { return items_[shown_[place]]; }
    [[nodiscard]] ListCursor& cursor() { return cursor_; }
    /// Nothing in an empty list.
    [[nodiscard]] const SkinEntry* chosen() const;
    void choose(const SkinEntry& entry);

private:
    using Batch = std::vector<std::pair<std::size_t, Facts>>;

    [[nodiscard]] bool passes(const Item& item) const;

    std::vector<Item> items_;
    std::vector<std::size_t> shown_;
    std::string search_;
    SkinFilter filter_ = SkinFilter::all;
    ListCursor cursor_;
    Job<Batch> reading_;
};

} // namespace sokotty::inline screens::inline skins
