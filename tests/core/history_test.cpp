#include "core/history.h"
#include "core/reverse.h"
#include "core/rng.h"
#include "support/boards.h"
#include "support/catch.h"

namespace sokotty::test {
namespace {

Position hall() {
    return position_from({"########", //
                          "#      #", //
                          "#@ $  .#", //
                          "#      #", //
                          "########"});
}

void play(History& history, std::string_view lurd) {
    history.play(parse_lurd(lurd).value());
}

std::string lurd_at(const History& history, NodeId node) {
    return to_lurd(history.tree().moves_to(node));
}

} // namespace

TEST_CASE("undo and redo come in three sizes", "[core]") {
    History history(hall());
    play(history, "u");
    play(history, "drRRul");
    CHECK(lurd_at(history, history.earlier(Stride::move)) == "udrRRu");
    CHECK(lurd_at(history, history.earlier(Stride::push)) == "udrR");
    CHECK(lurd_at(history, history.earlier(Stride::action)) == "u");
    history.go_to(NodeId::root);
    CHECK(history.earlier(Stride::action) == NodeId::root);
    CHECK(lurd_at(history, history.later(Stride::push)) == "udrR");
    history.go_to(history.later(Stride::action));
    CHECK(lurd_at(history, history.later(Stride::action)) == "udrRRul");
}

TEST_CASE("another move after an undo starts a branch and erases nothing", "[core]") {
    History history(hall());
    play(history, "rRR");
    const NodeId first_end = history.present();
    history.go_to(NodeId::root);
    play(history, "ur");
    CHECK(history.forks() == std::vector<std::size_t>{0});
    history.go_to(NodeId::root);
    CHECK(lurd_at(history, history.line().back()) == "ur");
    play(history, "r");
    CHECK(history.line().back() == first_end);

    history.prune(history.present());
    CHECK(history.present() == NodeId::root);
    CHECK(history.forks().empty());
    CHECK_FALSE(history.tree().is_shown(first_end));
}

TEST_CASE("the position is always that of the present node", "[core]") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        Rng rng(seed);
        History history(hall());
        for (int step = 0; step < 150; ++step) {
            if (rng.below(5) == 0)
                history.go_to(static_cast<NodeId>(rng.below(history.tree().size())));
            else if (const auto move = history.position().move_toward(all_directions[rng.below(4)]))
                history.play({*move});
            REQUIRE(history.position() == hall().after(history.tree().moves_to(history.present())));
        }
        std::size_t visited = 1;
        walk_tree(history.tree(), hall(), [&](NodeId node, const Position& position) {
            visited += position == hall().after(history.tree().moves_to(node)) ? 1U : 0U;
        });
        CHECK(visited == history.tree().size());
    }
}

TEST_CASE("finished reverse play becomes a forward solution", "[core]") {
    const Position reverse(hall().board().reversed());
    const Moves pulls = parse_lurd("rrrrrlLLLu").value();
    const Position home = after(reverse, to_lurd(pulls));
    CHECK(home.is_solved());
    CHECK(to_lurd(undo_pulls(hall(), home, pulls).value()) == "rRRR");
}

TEST_CASE("reverse play joins a forward line that it meets", "[core]") {
    History forward(hall());
    play(forward, "rRd");
    const Moves pulls = parse_lurd("rrrrLL").value();
    const Position met = Position(hall().board().reversed()).after(pulls);
    History reverse{Position(hall().board().reversed())};
    const ForwardPositions positions(forward.tree(), hall());
    CHECK_FALSE(positions.joint_with(reverse));
    reverse.play(pulls);
    const Joint joint = positions.joint_with(reverse).value();
    CHECK(lurd_at(forward, joint.node) == "rR");
    CHECK(to_lurd(joint.rest) == "RR");
    CHECK(to_lurd(undo_pulls(forward.position(), met, pulls).value()) == "uRR");
    CHECK_FALSE(undo_pulls(hall(), met, pulls).has_value());
}

} // namespace sokotty::test
