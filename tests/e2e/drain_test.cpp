// Tests telling the real server to stop while games are running.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/e2e/guest.hpp"
#include "tests/support/eventually.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;

const std::vector<std::string> for_a_day{"--drain-seconds", "86400"};

void start_draining(RunningServer& server) {
  server.process.signal(SIGTERM);
  ASSERT_TRUE(eventually([&] { return server.log().find("draining") != std::string::npos; }));
}

TEST(Draining, LetsGamesFinishAndStartsNoMore) {
  RunningServer server(for_a_day);
  Guest quick(server.address, "quick");
  Guest slow(server.address, "slow");
  start_draining(server);

  Guest late(server.address);
  const pb::Refusal refusal = late.join("new").refusal();
  EXPECT_EQ(refusal.code(), pb::Refusal::UNAVAILABLE);
  EXPECT_THAT(refusal.reason(), HasSubstr("shutting down"));
  EXPECT_TRUE(late.join("slow", true).has_joined());

  quick.play_to_the_end();
  pb::ClientMessage retry;
  retry.mutable_interact()->set_kind("retry");
  EXPECT_EQ(quick.ask(retry).refusal().code(), pb::Refusal::UNAVAILABLE);
  slow.play_to_the_end();

  // Those who linger over the result do not keep it.
  EXPECT_THAT(slow.farewell(), HasSubstr("has shut down"));
  EXPECT_EQ(server.process.wait(test_patience), 0);
}

TEST(Draining, ANewcomerDoesNotRestartAFinishedDuel) {
  RunningServer server(for_a_day);
  const Guest keeper(server.address, "endless");
  pb::ClientMessage duel;
  duel.mutable_join()->set_session("duel");
  duel.mutable_join()->set_mode("funhouse");
  duel.mutable_join()->mutable_choices()->set_opponent("player");
  Guest host(server.address);
  Guest rival(server.address);
  ASSERT_TRUE(host.ask(duel).has_joined());
  ASSERT_TRUE(rival.ask(duel).has_joined());
  ASSERT_TRUE(host.hears([](const auto& news) { return news.snapshot().stage() == "seeking"; }));
  pb::ClientMessage leave;
  leave.mutable_leave();
  rival.ask(leave);
  ASSERT_TRUE(host.hears([](const auto& news) { return news.has_result(); }));
  start_draining(server);

  EXPECT_EQ(rival.ask(duel).refusal().code(), pb::Refusal::UNAVAILABLE);
}

TEST(Draining, EndsAtItsLimit) {
  const ScratchFolder folder;
  RunningServer server({"--config", folder.write("server.toml", "drain_seconds = 0.1")});
  Guest guest(server.address, "endless");
  start_draining(server);
  EXPECT_THAT(guest.farewell(), HasSubstr("has shut down"));
  EXPECT_EQ(server.process.wait(test_patience), 0);
}

TEST(Draining, ASecondSignalEndsIt) {
  RunningServer server(for_a_day);
  const Guest guest(server.address, "endless");
  start_draining(server);
  server.process.signal(SIGTERM);
  EXPECT_EQ(server.process.wait(test_patience), 0);
}

TEST(Draining, IsNotForCtrlCOrAnEmptyServer) {
  RunningServer busy(for_a_day);
  const Guest guest(busy.address, "endless");
  busy.process.signal(SIGINT);
  EXPECT_EQ(busy.process.wait(test_patience), 0);

  RunningServer empty(for_a_day);
  empty.process.signal(SIGTERM);
  EXPECT_EQ(empty.process.wait(test_patience), 0);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
