// Importing: reading, which needs no Store, and then saving.
#pragma once
#include "formats/collection.h"
#include "sources/unpack.h"
#include "store/library/library.h"
#include "store/settings/config.h"
#include "store/skins/skin_library.h"

#include <functional>
#include <stop_token>

namespace sokotty::inline store {

class Store;

struct SkinFile {
    std::string name;
    std::string bytes;
    std::vector<SkinCompanion> companions;
};

/// What was found at a source.
struct ImportContents {
    std::vector<Collection> collections; ///< Each has a title.
    std::vector<SkinFile> skins;
    std::vector<std::string> skipped; ///< A line for each file that was of no use, with the cause.
};

/// Told what is being done, such as "Downloading, 120 KiB". Called on the working thread.
using ImportProgress = std::function<void(const std::string& status)>;

/// Fetches and reads a file, folder, archive or URL. Throws Error if it holds nothing of
/// use, or on being stopped.
[[nodiscard]] ImportContents read_import(const std::string& source,
                                         const std::vector<SiteRule>& sites,
                                         const ImportProgress& progress = {},
                                         const std::stop_token& stop = {},
                                         const std::string& encoding = "");

/// The same for files at hand. `name` stands for them all in messages.
[[nodiscard]] ImportContents read_import_files(const std::string& name,
                                               std::vector<SourceFile> files,
                                               const ImportProgress& progress = {},
                                               const std::stop_token& stop = {});

/// The counts are of what was new.
struct ImportReport {
    std::vector<Library::Added> collections;
    std::size_t levels = 0;
    std::size_t solutions = 0;
    std::size_t positions = 0;
    std::size_t skins = 0;

    /// "Added 155 levels and 12 solutions", or "Nothing new".
    [[nodiscard]] std::string sentence() const;
};

/// Saves all the levels or none, and then the skins. Throws Error on a failure or a stop.
ImportReport save_import(Store& store, const ImportContents& contents,
                         const std::stop_token& stop = {});

} // namespace sokotty::inline store
