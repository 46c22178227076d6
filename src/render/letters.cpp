#include "render/letters.h"

#include <array>
#include <string_view>

namespace sokotty::inline render {
namespace {

/// Each begins with its character. A stroke is a run of points, two digits each: x from 0 to 4, and
/// y from 0 at the top by 2 for small letters to 6 at the foot. The pen bends towards a point that
/// follows `~`.
// clang-format off
constexpr std::array<std::string_view, 62> letter_strokes{
    "0 20~404244~4626~060402~0020", "1 112026 1636", "2 01~0020~4042~43240646",
    "3 01~0020~4041~4323~4345~4626~0605", "4 36300444", "5 40000222~4244~4626~0605",
    "6 30~0004~0626~4644~4222~0204", "7 004016",
    "8 23~0301~0020~4041~4323~0305~0626~4645~4323", "9 16~4642~4020~0002~0424~4442",
    "a 1222~424346 4414~0405~061626~4645", "b 0006 04~0222~4244~4626~0604",
    "c 4222~0204~062646", "d 4046 44~4222~0204~0626~4644", "e 0444~4222~0204~062636",
    "f 4030~101216 0232", "g 4246~482818 44~4222~0204~0626~4644", "h 0006 04~0222~424446",
    "i 122226 1636 2020", "j 223236~381808 3030", "k 0006 421446 0414", "l 102025~2636",
    "m 0602 03~0212~222326 23~2232~424346", "n 0602 04~0222~424446",
    "o 22~4244~4626~0604~0222", "p 0208 04~0222~4244~4626~0604",
    "q 4248 44~4222~0204~0626~4644", "r 1216 14~123242", "s 4212~0203~041434~4445~463606",
    "t 1014~163646 0232", "u 0204~0626~4644 4246", "v 022642", "w 0216233642", "x 0246 4206",
    "y 0226 421808", "z 02420646",
    "A 062046 1434", "B 060020~4041~432303 23~4345~462606", "C 41~4020~000204~0626~4645",
    "D 0006 0020~404244~462606", "E 40000646 0333", "F 400006 0333",
    "G 41~4020~000204~0626~46444323", "H 0006 4046 0343", "I 1030 2026 1636", "J 4044~4626~0605",
    "K 0006 401346 0313", "L 000646", "M 0600234046", "N 06004640",
    "O 20~404244~4626~060402~0020", "P 060020~4042~442404", "Q 20~404244~4626~060402~0020 2447",
    "R 060020~4042~442404 2446", "S 41~4020~0001~0323~4345~4626~0605", "T 0040 2026",
    "U 0004~0626~464440", "V 002640", "W 0016233640", "X 0046 4006", "Y 002340 2326",
    "Z 00400646"};
// clang-format on

Offset take_point(std::string_view& text) {
    const Offset point{static_cast<float>(text[0] - '2') / 6.5F,
                       static_cast<float>(text[1] - '3') / 6};
    text.remove_prefix(2);
    return point;
}

} // namespace

std::vector<std::pair<Offset, Offset>> strokes_of(char character) {
    std::string_view text;
    for (const std::string_view letter : letter_strokes)
        if (letter.front() == character)
            text = letter.substr(1);
    std::vector<std::pair<Offset, Offset>> strokes;
    Offset pen;
    const auto draw_to = [&](Offset to) { strokes.emplace_back(std::exchange(pen, to), to); };
    while (!text.empty()) {
        if (text.front() == ' ') {
            text.remove_prefix(1);
            pen = take_point(text);
        } else if (text.front() == '~') {
            text.remove_prefix(1);
            const Offset from = pen;
            const Offset bend = take_point(text);
            const Offset to = take_point(text);
            for (const float t : {0.25F, 0.5F, 0.75F, 1.0F})
                draw_to((1 - t) * (1 - t) * from + 2 * t * (1 - t) * bend + t * t * to);
        } else {
            draw_to(take_point(text));
        }
    }
    return strokes;
}

} // namespace sokotty::inline render
