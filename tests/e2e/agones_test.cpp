// Tests the real server against a fake Agones sidecar.
#include <gmock/gmock.h>

#include <atomic>
#include <csignal>

#include "server/ops/agones/reporter.hpp"
#include "tests/e2e/guest.hpp"
#include "tests/e2e/stand_in_sidecar.hpp"
#include "tests/support/eventually.hpp"

namespace nightshift::THIS_FILE {
namespace {

using std::chrono::milliseconds;
using testing::HasSubstr;

constexpr const char* never = "86400";
constexpr const char* soon = "0.2";

class Agones : public testing::Test {
 protected:
  void TearDown() override { EXPECT_EQ(sidecar.now().bad_requests, 0); }

  void launch(const std::string& allocation_seconds,
              std::vector<std::string> flags = {"--agones"}) {
    const std::string settings =
        "[agones]\nhealth_seconds = 0.05\nallocation_seconds = " + allocation_seconds;
    flags.insert(flags.end(), {"--config", folder.write("server.toml", settings)});
    server = std::make_unique<RunningServer>(
        flags, std::vector{"AGONES_SDK_HTTP_PORT=" + std::to_string(sidecar.port())});
  }

  void start(const std::string& allocation_seconds, std::vector<std::string> flags = {"--agones"}) {
    sidecar.start();
    launch(allocation_seconds, std::move(flags));
    ASSERT_TRUE(becomes("Ready", 0));
  }

  bool becomes(const std::string& state, std::int64_t count) const {
    return eventually([&] {
      const Cluster cluster = sidecar.now();
      return cluster.state == state && cluster.count == count;
    });
  }

  // The cluster, once the server has had some rounds in which to change it.
  Cluster settled() const {
    const int before = sidecar.now().healths;
    EXPECT_TRUE(eventually([&] { return sidecar.now().healths > before + 3; }));
    return sidecar.now();
  }

  bool logs(const std::string& words) const {
    return eventually([&] { return server->log().find(words) != std::string::npos; });
  }

  std::unique_ptr<Guest> allocate_and_join(const std::string& session) {
    sidecar.change(&Cluster::allocate);
    return std::make_unique<Guest>(server->address, session);
  }

  void leave_as(std::unique_ptr<Guest>& guest, bool Cluster::* mishap) {
    settled();
    sidecar.change([&](Cluster& cluster) { cluster.*mishap = true; });
    guest.reset();
    ASSERT_TRUE(eventually([&] { return !(sidecar.now().*mishap); }));
  }

  ScratchFolder folder;
  StandInSidecar sidecar;
  std::unique_ptr<RunningServer> server;
};

TEST_F(Agones, IsLeftAloneUnlessAskedFor) {
  sidecar.start();
  launch(never, {});
  Guest(server->address, "game").play_to_the_end();
  server->process.signal(SIGTERM);
  EXPECT_EQ(server->process.wait(test_patience), 0);
  EXPECT_EQ(sidecar.now().state, "Scheduled");
  EXPECT_EQ(sidecar.now().healths, 0);
}

TEST_F(Agones, ItsSettingTurnsItOnUnlessTheFlagSaysOtherwise) {
  sidecar.start();
  const std::string enabled = std::string(never) + "\nenabled = true";
  launch(enabled, {"--agones=false"});
  server.reset();
  EXPECT_EQ(sidecar.now().state, "Scheduled");
  launch(enabled, {});
  EXPECT_TRUE(becomes("Ready", 0));
}

TEST_F(Agones, GamesRunWhileALateSidecarIsAwaited) {
  launch(never);
  ASSERT_TRUE(logs("no answer"));
  Guest guest(server->address, "early");
  guest.play_to_the_end();
  sidecar.start();
  EXPECT_TRUE(becomes("Allocated", 1));
}

TEST_F(Agones, GamesRunWhileTheSidecarHangs) {
  start(never);
  sidecar.change([&](Cluster&) {
    EXPECT_TRUE(logs("no answer"));
    Guest(server->address, "game").play_to_the_end();
  });
  EXPECT_TRUE(logs("sidecar answers"));
}

TEST_F(Agones, AnIdleServerIsHealthyAndSaysOnceThatItIsReady) {
  start(never);
  const Cluster cluster = settled();
  EXPECT_EQ(cluster.readies, 1);
  EXPECT_EQ(cluster.patches, 0);
}

TEST_F(Agones, AStuckGameLoopSendsNoHealth) {
  sidecar.start();
  constexpr int answered = 3;
  std::atomic<int> asked = 0;
  std::function<void(const ops::Reading&)> unanswered;
  {
    const ops::agones::Reporter reporter(
        {.port = sidecar.port(), .health_period = milliseconds(1)}, [&](const auto& answer) {
          asked < answered ? answer({}) : void(unanswered = answer);
          ++asked;
        });
    ASSERT_TRUE(eventually([&] { return asked > answered; }));
    std::this_thread::sleep_for(milliseconds(100));
    EXPECT_EQ(sidecar.now().healths, answered);

    std::exchange(unanswered, {})({});
    ASSERT_TRUE(eventually([&] { return asked > answered + 1; }));
    EXPECT_EQ(sidecar.now().healths, answered + 1);
  }
  unanswered({});  // too late, and harmless
}

TEST_F(Agones, AnAllocatedSessionCountsOnceAndUntilItCloses) {
  start(never);
  auto first = allocate_and_join("first");
  const auto second = allocate_and_join("second");
  const Guest companion(server->address, "second");
  EXPECT_EQ(settled().count, 2);
  first.reset();
  EXPECT_TRUE(becomes("Allocated", 1));
}

TEST_F(Agones, AnAllocationThatNobodyJoinsExpires) {
  start(soon);
  sidecar.change(&Cluster::allocate);
  EXPECT_TRUE(becomes("Ready", 0));
}

TEST_F(Agones, AGameWithNoAllocationProtectsTheServerUntilItIsOver) {
  start(soon);
  auto guest = std::make_unique<Guest>(server->address, "walk-in");
  EXPECT_TRUE(becomes("Allocated", 1));
  guest.reset();
  EXPECT_TRUE(becomes("Ready", 0));
}

TEST_F(Agones, AnAllocationThatCrossesADecrementIsKept) {
  start(never);
  auto guest = allocate_and_join("first");
  leave_as(guest, &Cluster::allocation_crosses_patch);
  EXPECT_EQ(settled().count, 1);
  const Guest next(server->address, "second");
  EXPECT_EQ(settled().count, 1);
}

TEST_F(Agones, ADecrementWhoseAnswerIsLostCountsOnce) {
  start(never);
  auto first = allocate_and_join("first");
  const auto second = allocate_and_join("second");
  leave_as(first, &Cluster::answer_to_patch_is_lost);
  const Cluster cluster = settled();
  EXPECT_EQ(cluster.count, 1);
  EXPECT_EQ(cluster.patches, 1);
}

TEST_F(Agones, ADecrementThatIsLostIsMadeGood) {
  start(soon);
  auto guest = allocate_and_join("game");
  leave_as(guest, &Cluster::patch_is_lost);
  EXPECT_TRUE(becomes("Ready", 0));
}

TEST_F(Agones, AnAllocationThatCrossesReadyIsNotUndone) {
  sidecar.change([](Cluster& cluster) { cluster.allocation_crosses_ready = true; });
  sidecar.start();
  launch(never);
  EXPECT_TRUE(becomes("Allocated", 1));
  EXPECT_EQ(settled().readies, 1);
}

TEST_F(Agones, WithNoCounterAnAllocationStillHoldsTheServer) {
  sidecar.change([](Cluster& cluster) { cluster.has_counter = false; });
  start(never);
  sidecar.change(&Cluster::allocate);
  EXPECT_EQ(settled().state, "Allocated");
  EXPECT_TRUE(logs("no counter named 'sessions'"));
}

TEST_F(Agones, NonsenseFromTheSidecarChangesNothing) {
  start(never);
  for (const char* nonsense : {"<html>", R"({"status": 5, "object_meta": {"annotations": []}})",
                               R"({"status": {"counters": {"sessions": 1}}, "count": "many"})"}) {
    sidecar.change([&](Cluster& cluster) { cluster.nonsense = nonsense; });
    EXPECT_EQ(settled().patches, 0);
  }
  EXPECT_TRUE(logs("'many' is no count"));
}

TEST_F(Agones, ADrainingServerLooksFullStaysHealthyAndThenShutsDown) {
  start(never, {"--agones", "--drain-seconds", never});
  auto guest = allocate_and_join("last");
  server->process.signal(SIGTERM);
  EXPECT_TRUE(becomes("Allocated", sidecar.now().capacity));
  EXPECT_EQ(settled().state, "Allocated");
  guest.reset();
  EXPECT_EQ(server->process.wait(test_patience), 0);
  EXPECT_EQ(sidecar.now().state, "Shutdown");
}

TEST_F(Agones, ABadPortIsNamed) {
  const std::string port = std::to_string(sidecar.port()) + "x";
  const Finished run =
      run_to_end({"env", "AGONES_SDK_HTTP_PORT=" + port, "NIGHTSHIFT_AGONES=1",
                  command_of("nightshift-server", {}).front(), "--listen", "127.0.0.1:0"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, HasSubstr("AGONES_SDK_HTTP_PORT must be from 1 to 65535"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
