// A sixel terminal keeps no picture: it paints pixels into cells, and text wipes them. So this
// notes what each cell shows, and sends the parts of pictures that differ.
#pragma once
#include "term/pictures/patches.h"
#include "term/pictures/sender.h"

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>

namespace sokotty::term {

class SixelSender final : public PictureSender {
public:
    [[nodiscard]] Uploads upload(const CellBuffer& /*frame*/, std::size_t /*room*/) override {
        return {};
    }
    [[nodiscard]] CellBuffer text_of(const CellBuffer& frame) override;
    [[nodiscard]] std::string show(const CellBuffer& frame, const std::vector<Rect>& overwritten,
                                   std::size_t room) override;
    [[nodiscard]] std::string removal() const override;

private:
    struct Painted {
        std::uint64_t picture = 0;
        ScreenPoint origin;

        friend bool operator==(const Painted&, const Painted&) = default;
    };

    void mark(Rect cells, std::optional<Painted> painted);
    [[nodiscard]] std::string paint(const Patch& patch);
    [[nodiscard]] const std::string& encoded(const Patch& patch);

    CellBuffer text_; ///< Of the frame before.
    Grid<std::optional<Painted>> painted_;
    /// By the picture, and the place and size of the part.
    std::map<std::tuple<std::uint64_t, int, int, int, int>, std::string> encoded_;
    std::size_t encoded_bytes_ = 0;
};

} // namespace sokotty::term
