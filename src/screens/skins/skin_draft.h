// A skin being edited, with all its earlier states.
#pragma once
#include "skin/skin.h"

#include <deque>
#include <memory>

namespace sokotty::inline screens::inline skins {

class SkinDraft {
public:
    explicit SkinDraft(std::shared_ptr<const Skin> skin) : states_{skin}, saved_(std::move(skin)) {}

    [[nodiscard]] const std::shared_ptr<const Skin>& skin() const { return states_[present_]; }
    [[nodiscard]] const Sheet& sheet() const { return skin()->sheet(); }

    /// One step of undo. The oldest steps go when they take too much memory.
    void change(std::shared_ptr<const Skin> skin);

    /// False if there is no such step.
    bool undo();
    bool redo();

    [[nodiscard]] bool is_saved() const { return skin() == saved_; }
    [[nodiscard]] const Skin& saved() const { return *saved_; }
    void mark_saved() { saved_ = skin(); }

private:
    std::deque<std::shared_ptr<const Skin>> states_;
    std::size_t present_ = 0;
    std::shared_ptr<const Skin> saved_;
};

} // namespace sokotty::inline screens::inline skins
