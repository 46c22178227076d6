#include "app/pointing/labels.h"
#include "support/catch.h"

#include <algorithm>

using namespace sokotty;

TEST_CASE("no label begins another or holds a q, and few squares get single letters", "[app]") {
    for (const std::size_t count : {1U, 25U, 26U, 200U, 625U, 626U, 2500U}) {
        INFO(count);
        std::vector<std::string> labels = make_labels(count);
        REQUIRE(labels.size() == count);
        CHECK(labels.back().size() == (count <= 25 ? 1U : 2U));
        CHECK(std::ranges::none_of(
            labels, [](const std::string& label) { return label.find('q') != std::string::npos; }));
        std::ranges::sort(labels);
        CHECK(std::ranges::adjacent_find(labels, [](const std::string& a, const std::string& b) {
                  return b.starts_with(a);
              }) == labels.end());
    }
}
