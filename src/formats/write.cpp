#include "formats/write.h"

#include "formats/bracket.h"
#include "formats/slc.h"
#include "formats/sok_writer.h"

namespace sokotty {

std::string write_levels(const Collection& collection, Format format) {
    if (format == Format::slc)
        return write_slc(collection);
    return format == Format::bracket ? write_bracket(collection) : write_sok(collection, format);
}

std::string write_level(const Level& level) {
    return level_text(level, "", Format::sok, false);
}

} // namespace sokotty
