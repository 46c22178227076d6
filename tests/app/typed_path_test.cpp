#include "app/common/typed_path.h"
#include "support/catch.h"
#include "support/data.h"

using namespace sokotty;

TEST_CASE("a typed path loses its margins and quotes, and ~ is the home", "[browser]") {
    CHECK(typed_path(" '/a b/c.sok' ", "/home") == "/a b/c.sok");
    CHECK(typed_path("\"~/c.sok\"", "/home") == "/home/c.sok");
    CHECK(typed_path("~", "/home") == "/home");
    CHECK(typed_path("~c.sok", "/home") == "~c.sok");
    CHECK(typed_path("it's", "/home") == "it's");
}

TEST_CASE("paths are completed as they were begun", "[browser]") {
    const test::TemporaryFolder home;
    for (const char* name : {"pack10.sok", "Pack2.sok", ".hidden", "other"})
        test::put_file(home.path() / name, "");
    std::filesystem::create_directory(home.path() / "packs");

    CHECK(complete_path("~/pa", home.path()) ==
          std::vector<std::string>{"~/Pack2.sok", "~/pack10.sok", "~/packs/"});
    CHECK(complete_path("~/", home.path()).size() == 4);
    CHECK(complete_path("~/.", home.path()) == std::vector<std::string>{"~/.hidden"});
    CHECK(complete_path("~/missing/", home.path()).empty());
}
