// Tests the real server with well-behaved and misbehaving clients.
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <deque>
#include <set>

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/replay/replay.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/raw_socket.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;

// A well-behaved player in a game of their own.
class Player {
 public:
  explicit Player(const Address& server, bool lockstep = true) : link_(server) {
    pb::ClientMessage message;
    message.mutable_join()->set_lockstep(lockstep);
    link_.send(message);
  }

  std::uint32_t next_tick() {
    pb::ServerMessage message;
    while (!message.has_snapshot()) {
      if (!link_.receive(message, test_patience)) throw net::LinkError("silence");
      if (message.has_refusal()) throw net::LinkError(message.refusal().reason());
    }
    return message.snapshot().tick();
  }

  std::uint32_t step(std::uint32_t ticks) {
    pb::ClientMessage message;
    message.mutable_step()->set_ticks(ticks);
    link_.send(message);
    return next_tick();
  }

 private:
  net::Link link_;
};

constexpr std::string_view hello = RawSocket::hello;

TEST(Server, BadBytesGetAClearRefusalAndHarmNobodyElse) {
  const RunningServer server;
  Player player(server.address);
  player.next_tick();
  const std::vector<std::pair<std::string, pb::Refusal::Code>> cases{
      {"\x03\xFF\xFF\xFF", pb::Refusal::BAD_MESSAGE},
      {std::string(hello) + "\x05\x22\x03\x0A\x01\xFF",
       pb::Refusal::BAD_MESSAGE},  // a name that is not UTF-8
      {"\x81\x80\x04" + std::string(70'000, 'x'), pb::Refusal::FRAME_TOO_LARGE},
      {"\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x7F", pb::Refusal::FRAME_TOO_LARGE},
      {"\x04\x12\x02\x08\x02", pb::Refusal::WRONG_VERSION},
      {"\x02\x08\x01", pb::Refusal::HELLO_EXPECTED},
  };
  std::uint32_t tick = 0;
  for (const auto& [bytes, code] : cases) {
    const RawSocket stranger(server.address);
    stranger.say(bytes);
    const pb::Refusal refusal = stranger.last_words();
    EXPECT_EQ(refusal.code(), code);
    EXPECT_THAT(refusal.reason(), testing::EndsWith("."));
    EXPECT_EQ(player.step(1), ++tick);
  }
}

TEST(Server, AConnectionThatNeverFinishesItsHelloIsClosed) {
  const ScratchFolder folder;
  const RunningServer server(
      {"--config", folder.write("server.toml", "[limits]\nhello_seconds = 0.2")});
  const RawSocket shy(server.address);
  shy.say(hello.substr(0, 3));
  EXPECT_EQ(shy.last_words().reason(), "No hello came in time.");
}

TEST(Server, APeerThatAsksAndNeverReadsIsDropped) {
  RunningServer server;
  const RawSocket deaf(server.address);
  deaf.say(hello);
  // Each zero is an empty request, and earns a refusal.
  const std::string requests(65536, '\0');
  int bursts = 0;
  while (bursts < 2000 && deaf.say(requests)) ++bursts;
  EXPECT_LT(bursts, 2000);
  EXPECT_EQ(Player(server.address).next_tick(), 0);
  server.process.signal(SIGTERM);
  server.process.wait(test_patience);
  EXPECT_THAT(server.log(), HasSubstr("dropped: it has stopped reading"));
}

TEST(Server, AcceptsAgainOnceItHasFilesToSpare) {
  const RunningServer server;
  const rlimit few{24, 24};
  ASSERT_EQ(prlimit(server.process.id(), RLIMIT_NOFILE, &few, nullptr), 0);
  std::deque<RawSocket> crowd;
  while (crowd.size() < 40) crowd.emplace_back(server.address).say(hello);
  const auto deadline = std::chrono::steady_clock::now() + test_patience;
  while (server.log().find("cannot accept") == std::string::npos) {
    ASSERT_LT(std::chrono::steady_clock::now(), deadline);
    usleep(1000);
  }
  crowd.clear();
  EXPECT_EQ(Player(server.address).next_tick(), 0);
}

TEST(Server, RunsManyRealTimeGamesAtOnceByAnyNameOfTheHost) {
  const RunningServer server;
  std::deque<Player> players;
  while (players.size() < 20)
    players.emplace_back(Address{"localhost", server.address.port}, false).next_tick();
  for (Player& player : players) EXPECT_GT(player.next_tick(), 0);
}

TEST(Server, ThirtyTwoStartedAtOnceEachGetAPortOfTheirOwn) {
  std::deque<process::ChildProcess> servers;
  while (servers.size() < 32)
    servers.emplace_back(
        command_of("nightshift-server", {"--listen", "127.0.0.1:0", "--log-level", "off"}));
  std::set<std::string> lines;
  for (process::ChildProcess& server : servers)
    lines.insert(server.read_line(test_patience).value());
  EXPECT_THAT(lines, testing::AllOf(testing::SizeIs(32), testing::Each(HasSubstr("listening on"))));
}

TEST(Server, OnSigtermItTellsItsClientsAndClosesItsReplays) {
  const ScratchFolder replays;
  RunningServer server({"--replays", replays.path()});
  Player player(server.address);
  player.next_tick();
  player.step(200);
  server.process.signal(SIGTERM);
  EXPECT_EQ(error_from<net::LinkError>([&] { player.next_tick(); }), "The server has shut down.");
  EXPECT_EQ(server.process.wait(test_patience), 0);
  const replay::Replay replay =
      replay::Replay::from_file(std::filesystem::directory_iterator(replays.path())->path());
  EXPECT_EQ(replay.length(), Ticks(200));
  EXPECT_EQ(replay.damage(), "");
}

TEST(Server, ObeysItsFileUnlessAVariableOrFlagSaysOtherwise) {
  const ScratchFolder folder;
  const std::string config = folder.write(
      "server.toml", "listen = '127.0.0.2:0'\nlimits.connections = 2\nallow.lockstep = false");
  const RunningServer server({"--config", config});
  EXPECT_EQ(server.address.host, "127.0.0.1");
  EXPECT_EQ(RunningServer({"--config", config, "--listen", "127.0.0.3:0"}).address.host,
            "127.0.0.3");
  std::deque<Player> players;
  for (const char* reason :
       {"not allow lockstep", "not allow lockstep", "limit of 2 connections"}) {
    EXPECT_THAT(
        error_from<net::LinkError>([&] { players.emplace_back(server.address).next_tick(); }),
        HasSubstr(reason));
  }
}

TEST(Server, SaysWhyItCannotStart) {
  const RunningServer first;
  const Finished taken = run_to_end("nightshift-server", {"--listen", to_string(first.address)});
  EXPECT_EQ(taken.status, 1);
  EXPECT_THAT(taken.errors, HasSubstr("Address already in use"));
  const Finished bad = run_to_end("nightshift-server",
                                  {"--config", first.folder.write("c.toml", "\nlisten = 'a:b'")});
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.errors, HasSubstr("c.toml:2: 'a:b' is not HOST:PORT"));
}

TEST(Server, RefusesAtTheStartAPlaceWhereItCouldNotSave) {
  const ScratchFolder folder;
  for (const auto& [path, cause] : {std::pair(folder.write("file", "") + "/s", "Not a directory"),
                                    {folder.path(), "Is a directory"}}) {
    const Finished bad = run_to_end("nightshift-server", {"--saves", path});
    EXPECT_EQ(bad.status, 2);
    EXPECT_THAT(bad.errors, testing::AllOf(HasSubstr("cannot keep saves"), HasSubstr(cause)));
  }
  const RunningServer server({"--saves", folder.path("yet/to/be/made")});
  EXPECT_FALSE(std::filesystem::exists(folder.path("yet")));
}

TEST(Server, NamesASwitchThatIsNeitherOnNorOff) {
  for (const std::string flag : {"--agones", "--sandbox"}) {
    const Finished bad = run_to_end("nightshift-server", {flag + "=banana"});
    EXPECT_EQ(bad.status, 2);
    EXPECT_THAT(bad.errors, HasSubstr(flag));
  }
}

TEST(Server, TakesALogLevelAsItsLogSpellsIt) {
  RunningServer server({"--log-level", "warning"});
  server.process.signal(SIGTERM);
  EXPECT_EQ(server.process.wait(test_patience), 0);
  EXPECT_EQ(server.log(), "");
}

TEST(Server, NeitherItNorTheLabLoadsAGraphicsLibrary) {
  for (const std::string program : {"nightshift-server", "nightshift-lab"}) {
    process::ChildProcess ldd({"ldd", NIGHTSHIFT_BIN "/" + program});
    std::string libraries;
    while (const auto line = ldd.read_line(test_patience)) libraries += *line;
    EXPECT_THAT(libraries, HasSubstr("libprotobuf"));
    EXPECT_THAT(libraries, testing::Not(testing::ContainsRegex("sfml|libE?GL|libX11|epoxy")));
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
