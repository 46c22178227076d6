#include "skin/enhancement.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace sokotty::inline skin {
namespace {

using retouch::Edit;

constexpr float ample_difference = 10;
constexpr float least_grey_difference = 5;
constexpr float largest_gain = 2.2F;
constexpr int largest_with_enlarged_pieces = 5;

/// Below this size the eye reads a tile by its middle, and overlooks a faint rim.
constexpr int smallest_with_rim = 8;
constexpr float strong_rim_difference = 12;
constexpr float centre_weight = 0.6F;
/// Below this size a piece hides all but a thread of the goal under it.
constexpr int smallest_with_goal_round_box = 10;

constexpr float least_colorful = 0.06F;
constexpr Rgb gold = rgb(0xffd700);

float chroma(Oklab color) {
    return std::hypot(color.a, color.b);
}

bool same_hue(Oklab a, Oklab b) {
    constexpr float least_cosine = 0.8F;
    return std::min(chroma(a), chroma(b)) > least_colorful &&
           a.a * b.a + a.b * b.b > least_cosine * chroma(a) * chroma(b);
}

float centre_difference(const Appearance& a, const Appearance& b) {
    return 100 * distance(retouch::centre_color(a), retouch::centre_color(b));
}

Appearance sample_of(const Sheet& sheet, Role role) {
    return appearance_of(resized(sheet.picture({.role = role}), {16, 16}, Resize::nearest));
}

/// The colour that sets the skin's goal off from its floor, if it has one that is not grey.
std::optional<Oklab> own_goal_color(const Sheet& sheet) {
    const Oklab floor = mean_of(sample_of(sheet, Role::floor));
    const Appearance goal = sample_of(sheet, Role::goal);
    const auto strangeness = [&](Oklab color) {
        return std::hypot(color.a - floor.a, color.b - floor.b);
    };
    const Oklab best = *std::max_element(goal.begin(), goal.end(), [&](Oklab a, Oklab b) {
        return strangeness(a) < strangeness(b);
    });
    return strangeness(best) > 0.05F && chroma(best) > least_colorful ? std::optional(best)
                                                                      : std::nullopt;
}

/// The empty rim round a piece, as a share of the tile. With the rim on, a ball would shrink to the
/// same dot as a goal.
float margin_of(const Sheet& sheet, Role piece) {
    constexpr int size = 16;
    const Grid<float> figure =
        retouch::silhouette(sample_of(sheet, piece), sample_of(sheet, Role::floor));
    std::array<float, size / 2> rings{};
    for_each_point(figure.extent(), [&](Point point) {
        const int ring =
            std::min({point.col, point.row, size - 1 - point.col, size - 1 - point.row});
        rings.at(static_cast<std::size_t>(ring)) += figure[point] > 0.5F ? 1.0F : 0.0F;
    });
    float spare = std::accumulate(rings.begin(), rings.end(), 0.0F) / 10;
    std::size_t margin = 0;
    for (; margin < 3 && rings.at(margin) <= spare; ++margin)
        spare -= rings.at(margin);
    return static_cast<float>(margin) / size;
}

/// Tries edits on samples of the tiles, and keeps those that are needed.
class Planner {
public:
    Planner(const Sheet& sheet, const Enhancement& scaler, int size, const BlockLook& look)
        : sheet_(&sheet), scaler_(&scaler), size_(size), look_(look),
          samples_([&](Role role) { return scaled(role); }),
          shown_([&](Role role) { return as_shown(samples_[role]); }) {}

    std::vector<Enhancement::Change> plan() && {
        const bool shrunk = sheet_->format().tile.width > size_;
        const bool mending = shrunk || closest_pair(shown_).is_hard();
        if (shrunk && look_.resize == Resize::average)
            for (const Role role : {Role::goal, Role::box, Role::box_on_goal, Role::man})
                make(role, retouch::sharpen());
        if (shrunk)
            for (const Role role :
                 {Role::floor, Role::goal, Role::wall, Role::alternative_wall, Role::outside})
                make(role, retouch::calm());
        if (mending)
            raise_contrast();
        if (look_.goal_marks == GoalMarks::always ||
            (mending && look_.goal_marks != GoalMarks::off))
            mark_goals();
        if (mending) {
            ForTellingRoles<Appearance> greys([&](Role role) { return in_grey(shown_[role]); });
            for (const Role role :
                 {Role::box_on_goal, Role::goal, Role::man, Role::box, Role::wall})
                separate_in_grey(role, greys);
        }
        return std::move(changes_);
    }

private:
    void raise_contrast() {
        lift(Role::goal, Role::floor, ample_difference);
        lift(Role::box, Role::floor, 13);
        lift(Role::box_on_goal, Role::floor, 13);
        lift(Role::man, Role::floor, 16);
        lift(Role::box_on_goal, Role::box, ample_difference);
        lift(Role::man, Role::box, 13);
        if (gap_around(Role::wall, shown_[Role::wall]) < ample_difference)
            shift_apart(Role::wall, Grid<float>({size_, size_}, 1));
        for (const Role role : {Role::box, Role::man})
            for (const Role other : {Role::floor, Role::box, Role::wall})
                if (other != role &&
                    difference(shown_[role], shown_[other]) < least_clear_difference)
                    shift_apart(role, silhouette(role));
    }

    void mark_goals() {
        const bool always = look_.goal_marks == GoalMarks::always;
        if (always || is_weak(Role::goal))
            make_best(Role::goal, with_each_goal_color(retouch::mark_centre));
        if (is_weak(Role::box_on_goal) || box_hides_goal())
            make_best(Role::box_on_goal, dyes());
        const Likeness closest = closest_pair(shown_);
        if (always || (closest.is_hard() &&
                       (closest.first == Role::box_on_goal || closest.second == Role::box_on_goal)))
            make_best(Role::box_on_goal, with_each_goal_color(retouch::mark_centre));
        const float on_goal =
            difference(appearance_of(scaled(Role::man)), appearance_of(scaled(Role::man_on_goal)));
        if (always || on_goal < least_clear_difference / 2)
            changes_.push_back({Role::man_on_goal, retouch::mark_corners(goal_ink())});
    }

    /// A tile that only its hue sets apart is made lighter or darker, by the least that will do. A
    /// flat one has lost nothing by shrinking, and keeps the colour that was chosen for it.
    void separate_in_grey(Role role, ForTellingRoles<Appearance>& greys) {
        const auto grey_gap = [&](const Appearance& grey) {
            float least = least_grey_difference;
            for (const Role other : telling_roles)
                least = other == role ? least : std::min(least, difference(grey, greys[other]));
            return least;
        };
        float widest = grey_gap(greys[role]);
        if (widest >= least_grey_difference || is_flat(sheet_->picture({.role = role})))
            return;
        const float gap_to_keep = std::min(gap_around(role, shown_[role]), ample_difference);
        const Grid<float> share =
            role == Role::wall ? Grid<float>({size_, size_}, 1) : silhouette(role);
        std::optional<Edit> best;
        for (int steps = 1; steps <= 15 && widest < least_grey_difference;
             steps = (steps < 0 ? 1 : 0) - steps) {
            Edit edit = retouch::shift(share, 0.02F * static_cast<float>(steps));
            const Appearance shown = as_shown(edit(samples_[role]));
            if (const float gap = grey_gap(in_grey(shown));
                gap > widest && gap_around(role, shown) >= gap_to_keep) {
                widest = gap;
                best = std::move(edit);
            }
        }
        if (best)
            make(role, std::move(*best));
        greys[role] = in_grey(shown_[role]);
    }

    void lift(Role role, Role base, float wanted) {
        Appearance from = appearance_of(samples_[base]);
        const float gap = difference(appearance_of(samples_[role]), from);
        if (gap > 0 && gap < wanted)
            make(role, retouch::lift(std::move(from), std::min(largest_gain, wanted / gap)));
    }

    /// Away from the floor's lightness if that will do, and else towards it and past.
    void shift_apart(Role role, const Grid<float>& share) {
        const float away = lightness(role) > lightness(Role::floor) ? 0.02F : -0.02F;
        std::vector<Edit> edits;
        for (const float step : {away, -away})
            for (int steps = 1; steps <= 12; ++steps)
                edits.push_back(retouch::shift(share, step * static_cast<float>(steps)));
        make_best(role, edits);
    }

    /// The skin's own colour first, and then ever further from the floor's.
    [[nodiscard]] std::vector<Edit> with_each_goal_color(Edit (*mark)(Rgb)) const {
        const bool light_floor = lightness(Role::floor) > 0.68F;
        const Oklab own =
            own_goal_color(*sheet_).value_or(to_oklab(light_floor ? rgb(0x00788c) : gold));
        std::vector<Edit> edits;
        for (const float away : {0.0F, 0.07F, 0.14F, 0.21F})
            edits.push_back(
                mark(to_rgb(Oklab{own.lightness + (light_floor ? -away : away), own.a, own.b})));
        for (const Rgb color : {rgb(light_floor ? 0x005fd7 : 0x50d2ff), gold, rgb(0xffffff),
                                rgb(0x000000), rgb(0xff00ff)})
            edits.push_back(mark(color));
        return edits;
    }

    /// A finished box keeps its shape, and differs from the others in hue and in lightness.
    [[nodiscard]] std::vector<Edit> dyes() const {
        const Grid<float> share = silhouette(Role::box);
        const float to_box = lightness(Role::box) - lightness(Role::box_on_goal);
        const float away = lightness(Role::box) > lightness(Role::floor) ? 1 : -1;
        const std::vector<Rgb> hues = free_hues();
        std::vector<Edit> edits;
        for (const float change : {0.08F, 0.16F, -0.12F, 0.26F, -0.24F})
            for (const Rgb hue : hues)
                edits.push_back(retouch::dye(share, to_box + away * change, hue));
        return edits;
    }

    /// Those that the most common squares leave, and at least one: a green box is lost among
    /// hedges.
    [[nodiscard]] std::vector<Rgb> free_hues() const {
        std::vector<Rgb> hues{rgb(0x30b040), rgb(0x2090e0), rgb(0xe07820), rgb(0xd040c0)};
        for (const Role role : {Role::wall, Role::floor, Role::box, Role::goal, Role::man}) {
            const auto taken = [own = retouch::centre_color(shown_[role])](Rgb hue) {
                return same_hue(own, to_oklab(hue));
            };
            if (!std::all_of(hues.begin(), hues.end(), taken))
                std::erase_if(hues, taken);
        }
        return hues;
    }

    /// Many skins show a finished box only by the rim of the hole that it lies in.
    [[nodiscard]] bool box_hides_goal() const {
        const Appearance& box = shown_[Role::box];
        const Appearance& finished = shown_[Role::box_on_goal];
        return size_ < smallest_with_goal_round_box &&
               difference(box, finished) < strong_rim_difference &&
               centre_difference(box, finished) < least_clear_difference;
    }

    [[nodiscard]] Rgb goal_ink() const {
        const Appearance& goal = shown_[Role::goal];
        const Oklab floor = mean_of(shown_[Role::floor]);
        return to_rgb(*std::max_element(goal.begin(), goal.end(), [&](Oklab a, Oklab b) {
            return distance(a, floor) < distance(b, floor);
        }));
    }

    [[nodiscard]] Image scaled(Role role) const {
        return scaler_->scaled(role, sheet_->picture({.role = role}));
    }
    [[nodiscard]] Appearance as_shown(const Image& image) const {
        return appearance_of(reduced(image, look_.depth));
    }
    [[nodiscard]] float lightness(Role role) const { return mean_of(shown_[role]).lightness; }
    [[nodiscard]] Grid<float> silhouette(Role role) const {
        return retouch::silhouette(appearance_of(samples_[role]),
                                   appearance_of(samples_[Role::floor]));
    }

    /// The difference, or less if it is a faint one that the middles of small tiles do not share.
    [[nodiscard]] float felt_difference(const Appearance& a, const Appearance& b) const {
        const float whole = difference(a, b);
        if (size_ >= smallest_with_rim || whole >= strong_rim_difference)
            return whole;
        return std::min(whole, centre_weight * centre_difference(a, b));
    }

    /// Marks on goals are ours, and so are held to more than the artist's other tiles.
    [[nodiscard]] float gap_around(Role role, const Appearance& appearance) const {
        const bool marks_goal = role == Role::goal || role == Role::box_on_goal;
        float least = std::numeric_limits<float>::max();
        for (const Role other : telling_roles)
            if (other != role)
                least = std::min(least, marks_goal ? felt_difference(appearance, shown_[other])
                                                   : difference(appearance, shown_[other]));
        return least;
    }

    [[nodiscard]] bool is_weak(Role role) const {
        return std::any_of(telling_roles.begin(), telling_roles.end(), [&](Role other) {
            // Between a goal and a box on one, it is the box that has to change.
            return other != role && other != Role::box_on_goal &&
                   felt_difference(shown_[role], shown_[other]) < least_clear_difference;
        });
    }

    /// The first that sets `role` amply apart from all others, or else the one that comes nearest.
    void make_best(Role role, const std::vector<Edit>& edits) {
        const Edit* best = &edits.front();
        float widest = 0;
        for (auto edit = edits.begin(); edit != edits.end() && widest < ample_difference; ++edit) {
            const float gap = gap_around(role, as_shown((*edit)(samples_[role])));
            if (gap > widest) {
                widest = gap;
                best = &*edit;
            }
        }
        make(role, *best);
    }

    void make(Role role, Edit edit) {
        samples_[role] = edit(samples_[role]);
        shown_[role] = as_shown(samples_[role]);
        changes_.push_back({role, std::move(edit)});
    }

    const Sheet* sheet_;
    const Enhancement* scaler_;
    int size_;
    BlockLook look_;
    ForTellingRoles<Image> samples_;
    ForTellingRoles<Appearance> shown_;
    std::vector<Enhancement::Change> changes_;
};

} // namespace

Enhancement::Enhancement(const Sheet& sheet, int size, const BlockLook& look)
    : size_(size), resize_(look.resize) {
    if (!look.enhance || size > largest_enhanced_size)
        return;
    if (size <= largest_with_enlarged_pieces && sheet.format().tile.width > size) {
        box_margin_ = margin_of(sheet, Role::box);
        man_margin_ = margin_of(sheet, Role::man);
    }
    changes_ = Planner(sheet, *this, size, look).plan();
}

Image Enhancement::scaled(Role role, const Image& source) const {
    const float margin = (is_man(role) ? man_margin_ : 0) + (is_box(role) ? box_margin_ : 0);
    const Point rim{static_cast<int>(margin * static_cast<float>(source.width())),
                    static_cast<int>(margin * static_cast<float>(source.height()))};
    const Extent kept{source.width() - 2 * rim.col, source.height() - 2 * rim.row};
    Image picture = rim == Point{} ? resized(source, {size_, size_}, resize_)
                                   : resized(cropped(source, rim, kept), {size_, size_}, resize_);
    for (const Change& change : changes_)
        if (change.role == role || (role == Role::man_on_goal && change.role == Role::man))
            picture = change.edit(std::move(picture));
    return picture;
}

} // namespace sokotty::inline skin
