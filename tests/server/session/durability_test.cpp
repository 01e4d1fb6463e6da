// Tests what survives of a campaign when the real server is killed, or its disk fills.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "proto/protocol.pb.h"
#include "server/modes/rule_files.hpp"
#include "server/store/save_file.hpp"
#include "shared/net/link.hpp"
#include "tests/support/night_saves.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;

constexpr auto profile = "Sam";

// One who stands still on the threshold is then caught hour after hour, and none the worse for it.
constexpr std::string_view short_rounds = R"(
watch.round = {length = 2, warning = 1}
watch.sanity = {undone = 0, rage = 0, capture = 0, staring = 0, darkness = 0}
watch.standing = {undone = 0, death = 0}
)";

// It goes on from the profile's save.
class Guard {
 public:
  explicit Guard(const Address& server) : link_(server) {
    pb::ClientMessage message;
    pb::Join& join = *message.mutable_join();
    join.set_mode("night-watch");
    join.set_lockstep(true);
    join.set_unrecorded(true);
    join.set_profile(profile);
    join.set_from_save(true);
    ask(message);
    saved_hour = hour;
  }

  // True if that brought a hand-over.
  bool play_a_second() {
    pb::ClientMessage message;
    message.mutable_step()->set_ticks(ticks_per_second);
    const int before = hour;
    ask(message);
    return hour != before;
  }

  // Returns the problem, if it failed.
  std::string await_save() {
    while (!outcome_) hear();
    if (outcome_->empty()) saved_hour = hour;
    return std::exchange(outcome_, std::nullopt).value();
  }

  std::string play_a_round() {
    while (!play_a_second()) continue;
    return await_save();
  }

  int hour = 0;
  int saved_hour = 0;

 private:
  void ask(const pb::ClientMessage& message) {
    link_.send(message);
    while (!hear()) continue;
  }

  // True for a snapshot.
  bool hear() {
    pb::ServerMessage message;
    if (!link_.receive(message, test_patience)) throw net::LinkError("silence");
    if (message.has_refusal()) throw net::LinkError(message.refusal().reason());
    for (const pb::Event& event : message.events().events()) {
      if (event.kind() == event_kind::saved || event.kind() == event_kind::save_failed)
        outcome_ = event.text();
    }
    for (const pb::Gauge& gauge : message.snapshot().gauges()) {
      if (gauge.kind() == gauge_kind::clock) hour = gauge.value() / 3600;
    }
    return message.has_snapshot();
  }

  net::Link link_;
  std::optional<std::string> outcome_;
};

class Durability : public testing::Test {
 protected:
  // Returns the save's hour.
  int plant_save() const {
    static const sim::Rules rules =
        modes::parse_rules(modes::built_in_rule_files(night_watch_name));
    sim::State state = begun(rules, 1, {{.night = 5, .campaign = true, .sandbox = true}});
    adjust_game(rules, state, {"start capture"});
    store::SaveFile file(saves, 1);
    file.write(*file.claim(profile), {save_of(state), save_of(state)});
    return static_cast<int>(night_watch::read_save(save_of(state)).clock.hour);
  }

  ScratchFolder folder;
  std::string saves = folder.path("saves.sqlite");
  std::vector<std::string> flags{"--saves", saves, "--tuning", folder.write("t", short_rounds)};
};

TEST_F(Durability, AKillLosesAtMostTheRoundInProgress) {
  Random random{1};
  int least = plant_save();
  int most = least;
  int torn = 0;
  for (std::uint64_t kills_left = seeds_to_try(3);; --kills_left) {
    RunningServer server(flags);
    Guard guard(server.address);
    ASSERT_GE(guard.hour, least);
    ASSERT_LE(guard.hour, most);
    if (kills_left == 0) break;

    // Most kills follow a hand-over closely, since that is when there is something to break.
    if (guard.hour < 7 && random.below(2) == 0) {
      ASSERT_EQ(guard.play_a_round(), "");
    }
    for (auto seconds = random.below(3) == 0 ? random.below(10) : 600; seconds > 0; --seconds) {
      if (guard.play_a_second()) break;
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(2U << random.below(13))));
    server.process.signal(SIGKILL);
    ASSERT_EQ(server.process.wait(test_patience), 128 + SIGKILL);
    torn += std::filesystem::exists(saves + "-journal") ? 1 : 0;
    least = guard.saved_hour;
    most = guard.hour;
    if (most < 8) continue;
    // The night is nearly over, so this one is checked here, and the next starts it again.
    const auto kept =
        night_watch::read_save(store::SaveFile(saves, 1).read(profile).value().latest).clock.hour;
    ASSERT_GE(kept, least);
    least = most = plant_save();
  }
  std::cout << torn << " kills came in the middle of a write\n";
}

TEST_F(Durability, AFullDiskIsReportedAndTheLastSaveStillOpens) {
  const int planted = plant_save();
  RunningServer server(flags);
  const auto limit_files = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server.process.id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  Guard guard(server.address);
  limit_files(6000);
  EXPECT_THAT(guard.play_a_round(), HasSubstr("The game could not be saved: "));
  EXPECT_EQ(
      night_watch::read_save(store::SaveFile(saves, 1).read(profile).value().latest).clock.hour,
      planted);
  EXPECT_EQ(store::SaveFile(saves, 1).claim(profile), nullptr);

  limit_files(RLIM_INFINITY);
  EXPECT_EQ(guard.play_a_round(), "");
  server.process.signal(SIGTERM);
  EXPECT_EQ(server.process.wait(test_patience), 0);
  EXPECT_THAT(server.log(), HasSubstr("cannot write a save"));
  const RunningServer next(flags);
  EXPECT_EQ(Guard(next.address).hour, planted + 2);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
