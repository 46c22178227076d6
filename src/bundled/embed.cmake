# Writes KIND.cpp from FILES. String literals compile far faster than lists of numbers.
set(entries "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${name}\", \"${escaped}\"sv},\n")
endforeach()
list(LENGTH FILES count)

file(WRITE ${KIND}.cpp "#include \"bundled/bundled.h\"
#include <array>
using namespace std::string_view_literals;
std::span<const sokotty::BundledFile> sokotty::bundled_${KIND}() {
  static const std::array<BundledFile, ${count}> files{{
${entries}  }};
  return files;
}
")
