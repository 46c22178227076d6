#include "screens/kit/screen.h"

#include "screens/kit/ui.h"

namespace sokotty::inline screens::inline kit {

void Screen::close() const {
    ui().close();
}

void Screen::on_paste(const std::string& /*text*/) {
    ui().warn("Nothing can be pasted here. Levels and moves go on the board.");
}

} // namespace sokotty::inline screens::inline kit
