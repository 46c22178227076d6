#include "render/sample.h"

namespace sokotty::inline render {

Scene sample_scene() {
    // clang-format off
    return scene_of(survey({" ########",
                            "##    ###",
                            "# @$  . #",
                            "# $ # *.#",
                            "#      ##",
                            "########"}));
    // clang-format on
}

} // namespace sokotty::inline render
