// Folders and archives as plain lists of files.
#pragma once
#include <string>
#include <vector>

namespace sokotty::inline sources {

struct SourceFile {
    std::string name; ///< For messages: "pack.zip/easy/1.xsb". Never a path to write to.
    std::string bytes;
    std::string problem;  ///< If it could not be read or unpacked: a line with name and cause.
    std::string encoding; ///< Of its text, if the user has named one.
};

/// The files of an archive, in natural order and without hidden ones, or the contents of a
/// compressed file, or else `file` itself. Throws Error if the archive is broken or passes a limit.
[[nodiscard]] std::vector<SourceFile> unpack(SourceFile file);

/// The same for a file on disk, or for all files in a folder and its subfolders.
[[nodiscard]] std::vector<SourceFile> files_at(const std::string& path,
                                               const std::string& encoding = "");

} // namespace sokotty::inline sources
