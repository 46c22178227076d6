#include "screens/skins/skin_draft.h"

namespace sokotty::inline screens::inline skins {

void SkinDraft::change(std::shared_ptr<const Skin> skin) {
    constexpr std::size_t most_pixels = 64'000'000;
    states_.resize(present_ + 1);
    states_.push_back(std::move(skin));
    std::size_t pixels = 0;
    for (const auto& state : states_)
        pixels += state->format().extent().area();
    for (; pixels > most_pixels; states_.pop_front())
        pixels -= states_.front()->format().extent().area();
    present_ = states_.size() - 1;
}

bool SkinDraft::undo() {
    if (present_ == 0)
        return false;
    --present_;
    return true;
}

bool SkinDraft::redo() {
    if (present_ + 1 == states_.size())
        return false;
    ++present_;
    return true;
}

} // namespace sokotty::inline screens::inline skins
