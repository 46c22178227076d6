#include "screens/common/help_screen.h"

#include "screens/kit/ui.h"
#include "screens/kit/widgets.h"

#include <algorithm>
#include <utility>

namespace sokotty::inline screens::inline common {
namespace {

constexpr int help_column_width = 94;
/// The list of keys starts on the first page only if it gets this many rows there.
constexpr int fewest_rows_of_list = 12;

} // namespace

HelpScreen::HelpScreen(Ui& ui, Keymap keymap, const BoardPane* played)
    : ListScreen(ui), keymap_(std::move(keymap)), played_(played) {}

ActionGroups HelpScreen::actions() const {
    return {&help_actions(), &list_actions()};
}

std::vector<HelpRow> HelpScreen::set_out(ScreenSize column) const {
    std::vector<HelpRow> rows;
    if (played_ != nullptr && filter_.empty()) {
        rows = primer_rows(keymap_, column.width);
        const int spare = column.height - static_cast<int>(rows.size());
        const int gap = spare >= 0 && spare <= fewest_rows_of_list ? spare : 1;
        rows.resize(rows.size() + static_cast<std::size_t>(gap));
    }
    const std::vector<HelpRow> keys = key_rows(keymap_, filter_, column.width);
    rows.insert(rows.end(), keys.begin(), keys.end());
    return rows;
}

void HelpScreen::draw(Canvas& canvas) {
    const Rect inside = canvas.body().inset(2, 1);
    const int columns = std::max(1, inside.width / help_column_width);
    const int pitch = inside.width / columns;
    const int width = columns > 1 ? pitch - 3 : pitch;
    const std::vector<HelpRow> rows = set_out({width, inside.height});
    const int room = inside.height * columns;
    scroll_.shape(rows.size(), room);
    const std::size_t end = std::min(rows.size(), scroll_.top() + static_cast<std::size_t>(room));
    draw_frame(canvas, canvas.body(),
               {.title = "Help",
                .top_right = filter_.empty() ? "" : '/' + filter_,
                .bottom_right = end < rows.size() ? "more ↓" : ""},
               true);
    if (rows.empty())
        canvas.write(inside, "Nothing matches. Esc shows everything again.", theme::dim);
    const auto line_of = [&](std::size_t number) {
        const int place = static_cast<int>(number - scroll_.top());
        return Rect{inside.x + place / inside.height * pitch, inside.y + place % inside.height,
                    width, 1};
    };
    for (std::size_t number = scroll_.top(); number < end; ++number)
        canvas.write(line_of(number), rows[number].spans);
    for (std::size_t number = scroll_.top(); number < end; ++number)
        for (const HelpRow::Sample& sample : rows[number].samples)
            draw_sample(canvas, {line_of(number).x + sample.column, line_of(number).y}, inside,
                        sample.scene);
}

void HelpScreen::draw_sample(Canvas& canvas, ScreenPoint corner, Rect window,
                             const Scene& scene) const {
    Look& look = played_->look();
    const Scale scale = look.sample_scale(played_->layout().scale.view, legend_square.height);
    const Extent extent = scene.spots.extent();
    corner.x += std::max(legend_square.width - scale.width, 0) * extent.width;
    look.draw(canvas.cells(), scene, {scale, extent, window, corner});
}

KeyLine HelpScreen::key_line() {
    const bool is_on_primer = played_ != nullptr && filter_.empty() && scroll_.top() == 0;
    return {{{"page-down", is_on_primer ? "every key" : "page"},
             {"arrows", "scroll"},
             {"filter", "search"},
             {"cancel", "back"}}};
}

bool HelpScreen::cancel() {
    const bool was_filtered = !filter_.empty();
    filter_.clear();
    return was_filtered;
}

void HelpScreen::search() {
    ui().ask(TextQuestion{.label = "/",
                          .on_change = [this](const std::string& text) { filter_ = text; },
                          .on_cancel = [this] { filter_.clear(); }});
}

const ActionGroup& help_actions() {
    static const ActionGroup group{"help",
                                   "Help",
                                   {{"filter", "/", "Search", call<&HelpScreen::search>},
                                    {"help", "? F1", "Close the help", call<&Screen::close>}}};
    return group;
}

} // namespace sokotty::inline screens::inline common
