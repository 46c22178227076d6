#include "screens/skins/skin_list.h"

#include "app/skins/skin_choice.h"
#include "cells/text.h"
#include "core/letter_case.h"

namespace sokotty::inline screens::inline skins {
namespace {

constexpr std::size_t batch_size = 16;

SkinList::Facts facts_of(const SkinEntry& entry, ChosenCut cut) {
    try {
        const Sheet sheet = load_sheet(entry, cut);
        return {sheet.format(), sheet.most_frames() > 1};
    } catch (const Error&) { // The preview gives the reason.
        return {};
    }
}

} // namespace

std::string_view name_of(SkinFilter filter) {
    constexpr std::array<std::string_view, 6> names{"all", "usable", "animated",
                                                    "4x8", "old",    "relative"};
    return names.at(static_cast<std::size_t>(filter));
}

SkinList::SkinList(std::vector<SkinEntry> entries, std::function<void()> wake)
    : reading_(std::move(wake)) {
    for (SkinEntry& entry : entries)
        items_.push_back({std::move(entry)});
    narrow({}, SkinFilter::all);
}

void SkinList::survey(const Settings& settings) {
    if (const std::optional<Batch> batch = reading_.take()) {
        for (const auto& [item, facts] : *batch)
            items_[item].facts = facts;
        if (filter_ != SkinFilter::all)
            narrow(search_, filter_);
    }
    if (reading_.is_running())
        return;
    struct Order {
        std::size_t item;
        SkinEntry entry;
        ChosenCut cut;
    };
    std::vector<Order> orders;
    for (std::size_t item = 0; item < items_.size() && orders.size() < batch_size; ++item)
        if (const Item& unread = items_[item]; !unread.facts)
            orders.push_back({item, unread.entry, chosen_cut(settings, unread.entry.name)});
    if (orders.empty())
        return;
    reading_.start([orders](const Worker& worker) {
        Batch batch;
        for (const Order& order : orders)
            if (!worker.stop.stop_requested())
                batch.emplace_back(order.item, facts_of(order.entry, order.cut));
        return batch;
    });
}

void SkinList::forget_chosen() {
    reading_.cancel();
    if (!shown_.empty())
        items_[shown_[cursor_.chosen()]].facts.reset();
}

bool SkinList::passes(const Item& item) const {
    if (!contains_ignoring_case(item.entry.name, search_))
        return false;
    if (!item.facts || !item.facts->format)
        return filter_ == SkinFilter::all;
    const SheetKind kind = item.facts->format->kind;
    switch (filter_) {
    case SkinFilter::animated: return item.facts->animated;
    case SkinFilter::standard: return kind == SheetKind::standard;
    case SkinFilter::old: return kind == SheetKind::old;
    case SkinFilter::relative: return kind == SheetKind::relative;
    default: return true;
    }
}

void SkinList::narrow(std::string search, SkinFilter filter) {
    const SkinEntry* before = chosen();
    search_ = std::move(search);
    filter_ = filter;
    shown_.clear();
    for (std::size_t item = 0; item < items_.size(); ++item)
        if (passes(items_[item]))
            shown_.push_back(item);
    cursor_.shape(shown_.size(), static_cast<int>(shown_.size()));
    cursor_.choose(0);
    if (before != nullptr)
        choose(*before);
}

const SkinEntry* SkinList::chosen() const {
    return shown_.empty() ? nullptr : &(*this)[cursor_.chosen()].entry;
}

void SkinList::choose(const SkinEntry& entry) {
    for (std::size_t place = 0; place < size(); ++place)
        if ((*this)[place].entry == entry)
            cursor_.choose(place);
}

} // namespace sokotty::inline screens::inline skins
