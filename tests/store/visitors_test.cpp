#include "core/error.h"
#include "store/hosting/visitors.h"
#include "support/catch.h"
#include "support/data.h"

namespace sokotty::test {

TEST_CASE("the public key is found among the ways that a visitor came in", "[hosting]") {
    CHECK(public_key_in("publickey ssh-ed25519 AAAA\n") == "ssh-ed25519 AAAA");
    CHECK(public_key_in("password\npublickey ssh-rsa BBBB") == "ssh-rsa BBBB");
    for (const char* text : {"", "password\n", "publickey ssh-rsa\nnone\n", "hostbased ssh-rsa A"})
        CHECK_THROWS_AS(public_key_in(text), Error);
}

TEST_CASE("each key has one profile, up to the host's number of them", "[hosting]") {
    const TemporaryFolder host;
    const std::string first = profile_folder(host.path(), "type ../../A", 2);
    CHECK(std::filesystem::path(first).parent_path() == host.path() / "visitors");
    CHECK(profile_folder(host.path(), "type B", 2) != first);
    CHECK_THROWS_AS(profile_folder(host.path(), "type C", 2), Error);
    CHECK(profile_folder(host.path(), "type ../../A", 2) == first);
}

TEST_CASE("a key with the hash of another does not get that one's profile", "[hosting]") {
    const TemporaryFolder host;
    const std::string taken = profile_folder(host.path(), "type A", 9);
    put_file(taken + "/key.pub", "type with-the-same-hash\n");
    const std::string own = profile_folder(host.path(), "type A", 9);
    CHECK(own != taken);
    CHECK(profile_folder(host.path(), "type A", 9) == own);
}

TEST_CASE("a place is free again when its holder has gone", "[hosting]") {
    const TemporaryFolder host;
    auto first = take_place(host.path(), 2);
    const auto second = take_place(host.path(), 2);
    CHECK(first);
    CHECK(second);
    CHECK_FALSE(take_place(host.path(), 2));
    first.reset();
    CHECK(take_place(host.path(), 2));
}

} // namespace sokotty::test
