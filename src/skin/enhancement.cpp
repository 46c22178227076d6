#include "skin/enhancement.h"

#include <algorithm>
#include <limits>

namespace sokotty {
namespace {

constexpr float wanted_difference = 10;
constexpr float largest_gain = 3;

using Edit = std::function<Image(Image)>;

/// Each pixel moved away from that of `base`.
Edit lift(Appearance base, float gain) {
    return [base = std::move(base), gain](Image image) {
        for_each_point(image.extent(), [&](Point point) {
            const Oklab from = base[point];
            const Oklab to = to_oklab(image[point].color);
            image[point].color =
                to_rgb(Oklab{from.lightness + gain * (to.lightness - from.lightness),
                             from.a + gain * (to.a - from.a), from.b + gain * (to.b - from.b)});
        });
        return image;
    };
}

Edit shift(float lightness) {
    return [lightness](Image image) {
        for (Pixel& pixel : image) {
            Oklab color = to_oklab(pixel.color);
            color.lightness += lightness;
            pixel.color = to_rgb(color);
        }
        return image;
    };
}

Edit centre_mark(Rgb color) {
    return [color](Image image) {
        const int size = image.width();
        const int side = size == 2 ? 1 : size - 2 * ((size + 2) / 3 - (size == 4 ? 1 : 0));
        const int offset = (size - side) / 2;
        paste(image, {offset, offset}, Image({side, side}, opaque(color)));
        return image;
    };
}

class Planner {
public:
    Planner(ForTellingRoles<Image> samples, ColorDepth depth)
        : samples_(std::move(samples)), depth_(depth),
          shown_([&](Role role) { return as_shown(samples_[role]); }) {}

    void lift_from(Role role, Role base) {
        Appearance from = appearance_of(samples_[base]);
        const float gap = difference(appearance_of(samples_[role]), from);
        if (gap > 0 && gap < wanted_difference)
            make(role, lift(std::move(from), std::min(largest_gain, wanted_difference / gap)));
    }

    void shift_apart(Role role) {
        const auto lightness = [&](Role of) { return mean_of(shown_[of]).lightness; };
        const float step = lightness(role) > lightness(Role::floor) ? 0.02F : -0.02F;
        std::vector<Edit> edits;
        for (const float sign : {1.0F, -1.0F})
            for (int steps = 1; steps <= 10; ++steps)
                edits.push_back(shift(sign * step * static_cast<float>(steps)));
        make_first_that_serves(role, edits);
    }

    void mark(Role role) {
        std::vector<Edit> edits;
        for (const std::uint32_t color : {0xffd700U, 0x00ffffU, 0xff00ffU, 0xffffffU, 0x000000U})
            edits.push_back(centre_mark(rgb(color)));
        make_first_that_serves(role, edits);
    }

    [[nodiscard]] float gap_around(Role role) const { return gap_around(role, shown_[role]); }
    [[nodiscard]] std::vector<Enhancement::Change> changes() && { return std::move(changes_); }

private:
    [[nodiscard]] Appearance as_shown(const Image& image) const {
        return appearance_of(reduced(image, depth_));
    }

    [[nodiscard]] float gap_around(Role role, const Appearance& appearance) const {
        float least = std::numeric_limits<float>::max();
        for (const Role other : telling_roles)
            if (other != role)
                least = std::min(least, difference(appearance, shown_[other]));
        return least;
    }

    void make_first_that_serves(Role role, const std::vector<Edit>& edits) {
        const Edit* best = &edits.front();
        float widest = 0;
        for (const Edit& edit : edits) {
            const float gap = gap_around(role, as_shown(edit(samples_[role])));
            if (gap > widest) {
                widest = gap;
                best = &edit;
            }
            if (gap >= wanted_difference)
                break;
        }
        make(role, *best);
    }

    void make(Role role, Edit edit) {
        samples_[role] = edit(samples_[role]);
        shown_[role] = as_shown(samples_[role]);
        changes_.push_back({role, std::move(edit)});
    }

    ForTellingRoles<Image> samples_;
    ColorDepth depth_;
    ForTellingRoles<Appearance> shown_;
    std::vector<Enhancement::Change> changes_;
};

} // namespace

Enhancement::Enhancement(ForTellingRoles<Image> samples, const BlockLook& look) {
    Planner planner(std::move(samples), look.depth);
    planner.lift_from(Role::goal, Role::floor);
    planner.lift_from(Role::box, Role::floor);
    planner.lift_from(Role::man, Role::floor);
    planner.lift_from(Role::box_on_goal, Role::box);
    planner.lift_from(Role::box_on_goal, Role::goal);
    planner.lift_from(Role::man, Role::box);
    if (planner.gap_around(Role::wall) < wanted_difference)
        planner.shift_apart(Role::wall);
    for (const Role role : {Role::goal, Role::box_on_goal})
        if (look.goal_marks == GoalMarks::always ||
            (look.goal_marks != GoalMarks::off &&
             planner.gap_around(role) < least_clear_difference))
            planner.mark(role);
    changes_ = std::move(planner).changes();
}

Image Enhancement::applied(Role role, Image picture) const {
    for (const Change& change : changes_)
        if (change.role == role || (role == Role::man_on_goal && change.role == Role::man))
            picture = change.apply(std::move(picture));
    return picture;
}

} // namespace sokotty
