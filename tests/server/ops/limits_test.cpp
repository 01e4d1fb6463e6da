// Tests the server's limits on a fake clock, and the other operational parts that need no process.
#include <gmock/gmock.h>

#include <deque>

#include "server/app/config.hpp"
#include "server/app/setups.hpp"
#include "server/ops/admission.hpp"
#include "server/ops/metrics/endpoint.hpp"
#include "server/session/disk_quota.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/raw_socket.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

ops::IpAddress ipv4(unsigned char last) {
  return {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 192, 0, 2, last};
}
ops::IpAddress ipv6(unsigned char network, unsigned char host) {
  return {0x20, 0x01, 0x0d, 0xb8, 0, 0, 0, network, host};
}

// A gate, and all who have come to it.
struct Door {
  explicit Door(const ops::Limits& limits) : admission(limits, stats) {}

  // The reason for refusing, if there is one.
  std::string knock(const ops::IpAddress& address) {
    const ops::Admission::Verdict& verdict =
        callers.emplace_back(admission.admit(address, now).value());
    return verdict.refusal ? verdict.refusal->what() : "";
  }

  std::shared_ptr<ops::ServerStats> stats = std::make_shared<ops::ServerStats>();
  ops::Admission admission;
  ops::Rate::Instant now{720h};
  std::deque<ops::Admission::Verdict> callers;
};

TEST(Admission, AnIpv6NetworkCountsAsOneAddress) {
  Door door({.connections_per_address = 1});
  for (const ops::IpAddress& address : {ipv4(1), ipv4(2), ipv6(1, 1), ipv6(2, 1)})
    EXPECT_EQ(door.knock(address), "");
  for (const ops::IpAddress& address : {ipv4(1), ipv6(1, 2)})
    EXPECT_EQ(door.knock(address), "The limit is 1 connections from one address.");
  door.callers.pop_front();
  EXPECT_EQ(door.knock(ipv4(1)), "");
}

TEST(Admission, ThoseBeingRefusedTakeNoPlaceAndAreBoundedToo) {
  Door door({.connections = 1});
  door.knock(ipv4(1));
  for (int i = 0; i < ops::Admission::max_being_refused; ++i) ASSERT_NE(door.knock(ipv4(2)), "");
  EXPECT_FALSE(door.admission.admit(ipv4(2), door.now));
  EXPECT_EQ(door.stats->refusals[pb::Refusal::FULL], 1);
  door.callers.pop_front();
  EXPECT_EQ(door.knock(ipv4(3)), "");
}

TEST(Admission, ConnectingAgainDoesNotRenewARateButTimeDoes) {
  Door door({.requests_per_second = 1});
  for (int i = 0; i < ops::Rate::burst.count(); ++i) {
    EXPECT_EQ(door.knock(ipv4(1)), "");
    door.callers.clear();
  }
  for (unsigned char other = 0; other < 200; ++other)
    door.admission.admit(ipv6(other, 0), door.now);
  EXPECT_THAT(door.knock(ipv4(1)), HasSubstr("a second from one address"));
  door.now += 1s;
  EXPECT_EQ(door.knock(ipv4(1)), "");
}

TEST(Admission, ForgetsAddressesThatHaveGone) {
  Door door(ops::limits_for_strangers);
  for (unsigned char i = 0; i < 250; ++i) door.admission.admit(ipv4(i), door.now += 1s);
  EXPECT_LT(door.admission.addresses_known(), 70);
}

TEST(ClientUsage, ASteadyClientIsNeverRefusedEvenAfterAStall) {
  Door door(ops::limits_for_strangers);
  door.knock(ipv4(1));
  ops::ClientUsage& usage = door.callers.back().usage;
  for (int i = 0; i < 100'000; ++i) usage.take_message(100, door.now += 10ms);
  door.now += 10s;
  for (int i = 0; i < 1000; ++i) usage.take_message(150, door.now);
  EXPECT_THROW(usage.take_message(net::max_client_frame, door.now), ops::Refused);
}

TEST(ClientUsage, ASessionCountsAgainstItsAddressAfterTheConnectionHasGone) {
  Door door({.sessions_per_address = 1});
  door.knock(ipv4(1));
  std::optional<ops::Lease> session = door.callers.back().usage.take_session();
  door.callers.clear();
  door.knock(ipv4(1));
  EXPECT_THROW(door.callers.back().usage.take_session(), ops::Refused);
  session.reset();
  EXPECT_NO_THROW(door.callers.back().usage.take_session());
}

TEST(ClientUsage, TrafficEitherWayKeepsItFromBeingIdle) {
  Door door({.idle_seconds = 10});
  door.knock(ipv4(1));
  ops::ClientUsage& usage = door.callers.back().usage;
  usage.note_sent(1);
  EXPECT_FALSE(usage.idle(door.now += 11s));
  usage.take_message(1, door.now);
  EXPECT_FALSE(usage.idle(door.now += 11s));
  usage.note_sent(0);  // its socket is full
  EXPECT_FALSE(usage.idle(door.now += 9s));
  EXPECT_TRUE(usage.idle(door.now += 1s));
}

TEST(DiskQuota, ATemporaryFileGivesItsRoomBack) {
  session::DiskQuota quota("", 100'000);
  auto first = quota.open();
  EXPECT_TRUE(quota.take(*first, 100'000));
  EXPECT_FALSE(quota.take(*first, 1));
  EXPECT_FALSE(quota.open());
  first.reset();
  EXPECT_TRUE(quota.open());
}

TEST(Config, StrangersAreLimitedUnlessTheFileSaysOtherwise) {
  const ScratchFolder folder;
  const std::string file =
      folder.write("s.toml", "limits.idle_seconds = 0\nlimits.bytes_per_second = 9");
  const ops::Limits open = server::configure({.config = file, .listen = "0.0.0.0"}).settings.limits;
  EXPECT_EQ(open.sessions_per_address, ops::limits_for_strangers.sessions_per_address);
  EXPECT_EQ(open.idle_seconds, 0);
  const ops::Limits local = server::configure({.config = file}).settings.limits;
  EXPECT_EQ(local.sessions_per_address, 0);
  EXPECT_EQ(local.bytes_per_second, 9);
}

TEST(Config, AllowsVoiceUnlessTheFileSaysOtherwise) {
  const ScratchFolder folder;
  EXPECT_TRUE(server::configure({.listen = "0.0.0.0"}).settings.policy.voice);
  const std::string file = folder.write("s.toml", "allow.voice = false");
  EXPECT_FALSE(server::configure({.config = file}).settings.policy.voice);
}

TEST(Config, SetsHowLongAndHowManySeatsAreKeptAndTheLongestDelay) {
  const ScratchFolder folder;
  const auto policy_from = [&](std::string_view text) {
    return server::configure({.config = folder.write("s.toml", text)}).settings.policy;
  };
  const session::Policy policy =
      policy_from("[limits]\nresume_seconds = 2.5\nkept_seats = 0\ndelay_seconds = 7\nbots = 2");
  EXPECT_EQ(policy.max_bots, 2);
  EXPECT_EQ(policy.seat_patience, 2500ms);
  EXPECT_EQ(policy.max_kept_seats, 0);
  EXPECT_EQ(policy.max_spectator_delay, 7s);
  for (const std::string key : {"resume_seconds", "kept_seats", "delay_seconds"}) {
    EXPECT_THAT(error_from<std::runtime_error>([&] { policy_from("limits." + key + " = -1"); }),
                HasSubstr(key));
  }
}

TEST(Setups, TheDifficultiesOfASiteShareOneNavigationMesh) {
  server::Setups maker({});
  const auto usual = maker.load("overtime");
  const auto hard = maker.load("overtime", {.difficulty = "hard"});
  EXPECT_NE(usual, hard);
  EXPECT_EQ(usual->brain.mesh.detour(), hard->brain.mesh.detour());
  EXPECT_EQ(usual, maker.load("overtime", {"hall", "normal"}));
}

TEST(Setups, TheServersLevelStandsForEverySiteWithoutTheSitesTuning) {
  server::Setups maker({.level = NIGHTSHIFT_SOURCE "/server/content/levels/wee_worlds.toml"});
  const auto setup = maker.load("overtime", {"building", "easy"});
  EXPECT_EQ(setup->files.variant, (modes::Variant{"", "easy"}));
  EXPECT_EQ(setup->files.tuning.back().name, "overtime_easy.toml");
  EXPECT_EQ(setup->files.tuning.end()[-2].name, "overtime.toml");
  EXPECT_EQ(setup, maker.load("overtime", {"hall", "easy"}));
}

TEST(Setups, ALevelIsOfferedInTheModesThatItSuits) {
  const std::string levels = NIGHTSHIFT_SOURCE "/server/content/levels/";
  EXPECT_THAT(server::Setups({.level = levels + "wee_worlds.toml"}).modes(),
              testing::ElementsAre("classic", "overtime"));
  EXPECT_THAT(server::Setups({.level = levels + "hall_of_mirrors.toml"}).modes(),
              testing::ElementsAre("funhouse"));
}

TEST(Config, AmongStrangersSavesAreOffOrNeedAPassword) {
  const session::ProfileSettings local = server::configure({}).settings.profiles;
  EXPECT_THAT(local.file, testing::EndsWith("/nightshift/saves.sqlite"));
  EXPECT_FALSE(local.keyed);
  EXPECT_EQ(server::configure({.listen = "0.0.0.0:1"}).settings.profiles.file, "");
  EXPECT_TRUE(server::configure({.listen = "0.0.0.0:1", .saves = "s"}).settings.profiles.keyed);
}

TEST(Health, FailsWhenTheGameLoopDoesNotAnswer) {
  const ops::MetricsEndpoint stuck({.port = 0}, [](const auto& /*answer*/) {});
  EXPECT_THAT(http_get(stuck.address(), "/healthz"), testing::StartsWith("HTTP/1.1 503"));
  EXPECT_THAT(error_from<std::runtime_error>([&] { ops::MetricsEndpoint(stuck.address(), {}); }),
              HasSubstr("Address already in use"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
