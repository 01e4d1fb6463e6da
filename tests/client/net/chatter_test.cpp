// Tests chat and pins between two live games on a real server.
#include <gmock/gmock.h>

#include "client/net/live_game.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift::THIS_FILE {
namespace {

TEST(LiveGame, CarriesLinesAndPinsAndShowsTheTypistARefusal) {
  const ScratchFolder folder;
  const RunningServer server({"--tuning", folder.write("t", "grinny.grace = 600")});
  client::LiveGame ann({.server = server.address, .session = "a", .name = "Ann"});
  client::LiveGame bob({.server = server.address, .session = "a", .name = "Bob"});
  const client::Chatter& anns = ann.frame_state().chatter;
  const client::Chatter& bobs = bob.frame_state().chatter;
  const auto play_until = [&](const auto& done) {
    return eventually([&] {
      ann.update(0.0001, {});
      bob.update(0.0001, {});
      return done();
    });
  };
  const auto is_running = [](const client::LiveGame& game) {
    return game.status() == client::LiveGame::Status::running;
  };
  ASSERT_TRUE(play_until([&] { return is_running(ann) && is_running(bob); }));
  EXPECT_TRUE(anns.carried);

  ann.chat("a\nb");
  ann.chat("hello");
  ann.pin();
  ASSERT_TRUE(play_until([&] { return !anns.pins.empty() && !bobs.pins.empty(); }));
  ASSERT_EQ(bobs.lines.size(), 1);
  EXPECT_EQ(bobs.lines[0].name + ": " + bobs.lines[0].text, "Ann: hello");
  EXPECT_EQ(bobs.pins[0].player, ann.frame_state().view.self->entity);
  EXPECT_THAT(anns.lines.at(0).text, testing::HasSubstr("printable text"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
