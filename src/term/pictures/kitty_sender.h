// Each distinct picture is uploaded once, and then shown by placeholders or by placements.
#pragma once
#include "term/pictures/kitty.h"
#include "term/pictures/sender.h"

#include <map>
#include <set>
#include <unordered_map>

namespace sokotty::term {

class KittySender final : public PictureSender {
public:
    KittySender(bool uses_placeholders, ImageId first_id)
        : uses_placeholders_(uses_placeholders), next_id_(first_id) {}

    [[nodiscard]] Uploads upload(const CellBuffer& frame, std::size_t room) override;
    [[nodiscard]] CellBuffer text_of(const CellBuffer& frame) override;
    [[nodiscard]] std::string show(const CellBuffer& frame, const std::vector<Rect>& overwritten,
                                   std::size_t room) override;
    [[nodiscard]] std::string removal() const override;

private:
    struct Stored {
        ImageId id;
        std::size_t pixels = 0;
    };
    struct Placement {
        ImageId image;
        ScreenPoint corner;
        std::string keys;

        friend bool operator==(const Placement&, const Placement&) = default;
    };
    using Placements = std::map<int, Placement>; ///< By their numbers.

    [[nodiscard]] std::optional<ImageId> id_of(const Picture& picture) const;
    [[nodiscard]] Placements placements_for(const CellBuffer& frame) const;
    [[nodiscard]] std::string free_unused(const CellBuffer& frame);

    bool uses_placeholders_;
    ImageId next_id_;
    std::unordered_map<std::uint64_t, Stored> stored_; ///< By Picture::id().
    std::set<ImageId> ids_in_use_;
    std::size_t stored_pixels_ = 0;
    Placements placed_;
};

} // namespace sokotty::term
