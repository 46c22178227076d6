// The disk of a host: a profile for each public key, and the places of those who play now.
#pragma once
#include "sources/descriptor.h"

#include <memory>

namespace sokotty::inline store {

/// "TYPE BASE64" from the text of the file that sshd names in SSH_USER_AUTH. Throws Error if the
/// visitor was let in without a public key.
[[nodiscard]] std::string public_key_in(std::string_view authentication);

/// The data folder of `key` under `folder`, made on the first visit. Throws Error if that would be
/// one more than `most_profiles`.
[[nodiscard]] std::string profile_folder(const std::string& folder, const std::string& key,
                                         std::size_t most_profiles);

/// One of `places`, held until the result or the process ends, however it does. Null if all are
/// taken.
[[nodiscard]] std::unique_ptr<Descriptor> take_place(const std::string& folder, int places);

} // namespace sokotty::inline store
