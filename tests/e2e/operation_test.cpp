// Tests operating the real server: limits, metrics, logs and stopping.
#include <gmock/gmock.h>

#include <csignal>
#include <deque>
#include <limits>
#include <nlohmann/json.hpp>
#include <sstream>
#include <thread>

#include "shared/net/link.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/replay/replay_format.hpp"
#include "shared/world/geometry.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/manual.hpp"
#include "tests/support/raw_socket.hpp"

namespace nightshift::THIS_FILE {
namespace {

using nlohmann::json;
using testing::HasSubstr;

// A server with these settings, and with metrics.
struct Operated {
  explicit Operated(const std::string& settings = "")
      : server({"--metrics", "127.0.0.1:0", "--config", folder.write("server.toml", settings)}) {
    constexpr std::string_view ready = "metrics on ";
    std::string line;
    while (!line.starts_with(ready)) line = server.process.read_line(test_patience).value();
    metrics = parse_address(line.substr(ready.size()));
  }

  // A loaded machine can starve the game loop, and then the server rightly says that it is unwell.
  std::string page(const std::string& path) const {
    std::string answer;
    eventually([&] { return (answer = http_get(metrics, path)).starts_with("HTTP/1.1 200"); });
    return answer;
  }

  double metric(const std::string& name) const {
    const std::string all = page("/metrics");
    const std::size_t at = all.find("\n" + name + " ");
    return at == std::string::npos ? -1 : std::stod(all.substr(at + name.size() + 2));
  }

  std::string stop() {
    server.process.signal(SIGTERM);
    EXPECT_EQ(server.process.wait(test_patience), 0);
    return server.log();
  }

  ScratchFolder folder;
  RunningServer server;
  Address metrics;
};

class Client {
 public:
  explicit Client(const Operated& operated)
      : link(operated.server.address, {std::string(net::capability::resumes)}) {}

  pb::ServerMessage next() {
    pb::ServerMessage message;
    if (!link.receive(message, test_patience)) throw net::LinkError("silence");
    return message;
  }

  pb::ServerMessage ask(pb::ClientMessage request) {
    request.set_id(++asked_);
    link.send(request);
    pb::ServerMessage answer;
    while (answer.id() != asked_) answer = next();
    return answer;
  }

  // The reason for refusing, if there is one.
  std::string join(const std::string& session, bool lockstep = true, bool spectate = false) {
    pb::ClientMessage request;
    request.mutable_join()->set_session(session);
    request.mutable_join()->set_lockstep(lockstep);
    request.mutable_join()->set_spectate(spectate);
    return ask(request).refusal().reason();
  }

  std::uint32_t step(std::uint32_t ticks) {
    pb::ClientMessage request;
    request.mutable_step()->set_ticks(ticks);
    return ask(request).snapshot().tick();
  }

  void leave() {
    pb::ClientMessage request;
    request.mutable_leave();
    ask(request);
  }

  net::Link link;

 private:
  std::uint32_t asked_ = 0;
};

std::string times(int count, const pb::ClientMessage& message) {
  std::string bytes(RawSocket::hello);
  for (; count > 0; --count) net::append_frame(message, bytes);
  return bytes;
}

TEST(Metrics, CountWhatTheServerDoesAndHoldNoUsersText) {
  const ScratchFolder folder;
  const Operated operated("script = '" +
                          folder.write("bad.lua", "return {think = function() error('no') end}") +
                          "'\ntuning = ['" + folder.write("t.toml", "grinny.grace = 0") + "']");
  EXPECT_THAT(operated.page("/healthz"), testing::EndsWith("\r\n\r\nok\n"));
  Client player(operated);
  Client spectator(operated);
  player.join("secret-name");
  EXPECT_NE(spectator.join("secret-typo", true, true), "");
  spectator.join("secret-name", true, true);
  player.step(50);
  for (const auto& [name, value] :
       std::map<std::string, double>{{"connections", 2},
                                     {"sessions", 1},
                                     {"players", 1},
                                     {"spectators", 1},
                                     {"ticks_total", 50},
                                     {"script_errors_total", 1},
                                     {"tick_lateness_seconds_count", 0},
                                     {R"(refusals_total{code="NO_SUCH_SESSION"})", 1},
                                     {R"(refusals_total{code="FULL"})", 0}}) {
    EXPECT_EQ(operated.metric("nightshift_" + name), value) << name;
  }
  for (const char* name : {"nightshift_sent_bytes_total", "nightshift_received_bytes_total",
                           "process_cpu_seconds_total", "process_resident_memory_bytes"}) {
    EXPECT_GT(operated.metric(name), 0) << name;
  }
  EXPECT_THAT(operated.page("/metrics"), testing::Not(HasSubstr("secret")));

  player.leave();
  player.join("live", false);
  while (player.next().snapshot().tick() < 4) {
  }
  EXPECT_GE(operated.metric(R"(nightshift_tick_lateness_seconds_bucket{le="+Inf"})"), 4);
}

TEST(Metrics, AreAllInTheManual) {
  const Operated operated(manual_example("hosting.md", "toml", 0));
  const std::string manual = read_text_file(NIGHTSHIFT_SOURCE "/docs/hosting.md").text;
  std::istringstream words(operated.page("/metrics"));
  int found = 0;
  for (std::string word; words >> word;) {
    if (word != "TYPE" || !(words >> word)) continue;
    EXPECT_THAT(manual, HasSubstr("`" + word + "`"));
    ++found;
  }
  EXPECT_GT(found, 10);
}

TEST(Logs, JsonLinesKeepUsersTextAsText) {
  Operated operated("log_format = 'json'\nlog_level = 'debug'");
  const std::string name = R"(a", "level": "x\ é)";
  Client(operated).join(name);
  std::istringstream log(operated.stop());
  json all;
  for (std::string line; std::getline(log, line);) {
    const json entry = json::parse(line);
    EXPECT_THAT(entry.at("level").get<std::string>(), testing::AnyOf("debug", "info"));
    all.update(entry);
  }
  EXPECT_EQ(all.at("session"), name);
  EXPECT_THAT(all.at("peer").get<std::string>(), testing::StartsWith("127.0.0.1:"));
  EXPECT_THAT(all.at("time").get<std::string>(), testing::MatchesRegex("[0-9-]+T[0-9:.]+Z"));
}

TEST(Logs, AFloodOfRefusalsIsCountedAndHidesNothingElse) {
  Operated operated;
  for (int i = 0; i < 600; ++i) {
    const RawSocket stranger(operated.server.address);
    stranger.say("\x02\x08\x01");
    stranger.last_words();
  }
  Client(operated).join("after");
  const std::string log = operated.stop();
  EXPECT_LT(std::ranges::count(log, '\n'), 550);
  EXPECT_THAT(log, AllOf(HasSubstr("more like this were skipped"), HasSubstr("'after' opened")));
}

TEST(Limits, SessionsAndSpectators) {
  const Operated operated("[limits]\nsessions = 1\nspectators = 0");
  Client first(operated);
  Client second(operated);
  first.join("a");
  EXPECT_EQ(second.join("b"), "The server is at its limit of 1 sessions.");
  EXPECT_EQ(second.join("a", true, true), "The limit is 0 spectators in a session.");
}

TEST(Limits, ConnectionsAndSessionsFromOneAddress) {
  const Operated operated("[limits]\nconnections_per_address = 2\nsessions_per_address = 1");
  Client first(operated);
  Client second(operated);
  first.join("a");
  EXPECT_EQ(second.join("b"), "The limit is 1 sessions from one address.");
  first.leave();
  EXPECT_EQ(second.join("b"), "");
  EXPECT_EQ(first.join("b"), "");
  const RawSocket third(operated.server.address);
  third.say(times(1, {}));
  EXPECT_EQ(third.last_words().reason(), "The limit is 2 connections from one address.");
}

TEST(Limits, AFullServerLetsInOnlyAPlayerWhoResumes) {
  const Operated operated("limits.connections = 1");
  Client lingering(operated);
  pb::ClientMessage request;
  request.mutable_join();
  const pb::Joined joined = lingering.ask(request).joined();
  const RawSocket loiterer(operated.server.address);
  loiterer.say(RawSocket::hello);
  request.mutable_join()->set_resume_token(joined.resume_token());
  EXPECT_EQ(Client(operated).ask(request).joined().session(), joined.session());
  EXPECT_EQ(loiterer.last_words().reason(), "The server is at its limit of 1 connections.");
}

TEST(Limits, PastARateTheConnectionIsClosed) {
  pb::ClientMessage ping;
  ping.mutable_ping();
  pb::ClientMessage join;
  join.mutable_join()->set_spectate(true);
  pb::ClientMessage list;
  list.mutable_list_sessions();
  pb::ClientMessage retry;
  retry.mutable_interact()->set_kind("retry");
  pb::ClientMessage download;
  download.mutable_download();
  const std::string costly = "requests_per_second = 1";
  const std::vector<std::tuple<std::string, pb::ClientMessage, std::string>> cases{
      {"messages_per_second = 2", ping, "2 messages a second"},
      {"bytes_per_second = 4", ping, "4 bytes a second"},
      {costly, join, "joins"},
      {costly, list, "lists"},
      {costly, retry, "retries"},
      {costly, download, "downloads"}};
  for (const auto& [limit, request, reason] : cases) {
    const Operated operated("limits." + limit);
    const RawSocket hasty(operated.server.address);
    hasty.say(times(200, request));
    const pb::Refusal refusal = hasty.last_words();
    EXPECT_EQ(refusal.code(), pb::Refusal::TOO_FAST);
    EXPECT_THAT(refusal.reason(), HasSubstr(reason));
  }
}

TEST(Limits, AnIdleConnectionIsClosed) {
  const Operated operated("limits.idle_seconds = 1");
  const RawSocket quiet(operated.server.address);
  quiet.say(RawSocket::hello);
  EXPECT_EQ(quiet.last_words().reason(), "The limit for an idle connection is 1 s.");
}

TEST(Limits, WithTheDiskFullGamesGoOnUnrecordedUntilRoomIsMade) {
  const ScratchFolder replays;
  const std::string old =
      replays.write("old" + std::string(replay::replay_extension), std::string(1 << 20, 'x'));
  const Operated operated("replays = '" + replays.path() + "'\nlimits.replay_megabytes = 1");
  Client player(operated);
  const auto play_and_download = [&] {
    player.join("");
    EXPECT_EQ(player.step(10), 10);
    player.leave();
    pb::ClientMessage request;
    request.mutable_download();
    return player.ask(request);
  };
  EXPECT_THAT(play_and_download().refusal().reason(), HasSubstr("their limit on the disk"));
  // A folder's time moves in steps of some milliseconds, which a test can fit inside.
  const auto before = std::filesystem::last_write_time(replays.path());
  std::filesystem::remove(old);
  std::filesystem::last_write_time(replays.path(), before + std::chrono::seconds(1));
  EXPECT_GT(play_and_download().replay_part().size(), 0);
}

TEST(Serving, PeersThatResetOrStallHoldUpNobody) {
  const Operated operated("limits.idle_seconds = 0");
  Client player(operated);
  player.join("a");
  pb::ClientMessage watch;
  watch.mutable_join()->set_spectate(true);
  const RawSocket stalled(operated.server.address);
  stalled.say(times(1, watch));
  ASSERT_TRUE(eventually([&] { return operated.metric("nightshift_spectators") == 1; }));
  for (std::uint32_t tick = 1; tick <= 300; ++tick) {
    const RawSocket rude(operated.server.address);
    rude.reset_on_close();
    if (tick % 2 == 0) rude.say(times(1, watch));
    ASSERT_EQ(player.step(1), tick);
  }
  EXPECT_TRUE(eventually([&] { return operated.metric("nightshift_connections") == 2; }));
}

TEST(Serving, WildInputsAtAHundredTimesTheRateBuyNoSpeed) {
  const Operated operated;
  Client player(operated);
  player.join("a", false);
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const std::array wild{1e30F, 1e30F, infinity, std::numeric_limits<float>::quiet_NaN()};
  pb::ClientMessage flood;
  flood.mutable_inputs()->set_first(1);
  constexpr double most_in_a_tick = 5.0 / 60;
  std::optional<View> start;
  View view;
  float walked = 0;
  std::size_t floods = 0;
  while (view.tick < Ticks(30) || walked == 0) {
    const pb::ServerMessage message = player.next();
    if (!message.has_snapshot()) continue;
    net::from_proto(message.snapshot(), view);
    if (!start) start = view;
    const EntityId self = view.self.value().entity;
    walked = flat_distance(find_entity(*start, self)->position, find_entity(view, self)->position);
    ASSERT_LE(walked, most_in_a_tick * static_cast<double>(view.tick.count()));
    ASSERT_LT(view.tick, Ticks(600)) << "the inputs did nothing";
    flood.mutable_inputs()->clear_inputs();
    for (int i = 0; i < 200; ++i) {
      pb::Input& input = *flood.mutable_inputs()->add_inputs();
      input.set_forward(wild[floods % wild.size()]);
      input.set_pitch(wild[(floods + 1) % wild.size()]);
    }
    ++floods;
    player.link.send(flood);
    flood.mutable_inputs()->set_first(flood.inputs().first() + 200);
  }
}

// How often each of its threads has been off and on the CPU; empty if one is running.
std::string switches(const process::ChildProcess& process) {
  std::string all;
  for (const auto& thread :
       std::filesystem::directory_iterator("/proc/" + std::to_string(process.id()) + "/task")) {
    std::ifstream status(thread.path() / "status");
    for (std::string line; std::getline(status, line);) {
      if (line.starts_with("State:\tR")) return "";
      if (line.find("ctxt_switches") != std::string::npos) all += line;
    }
  }
  return all;
}

TEST(Serving, WithItsStandardStreamsClosedAnIdleServerSleeps) {
  const ScratchFolder folder;
  process::ChildProcess server({"sh", "-c", R"(exec "$0" "$@" <&- 2>&-)",
                                command_of("nightshift-server", {}).front(), "--listen",
                                "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--config",
                                folder.write("server.toml", "limits.idle_seconds = 600")});
  const std::string line = server.read_line(test_patience).value();
  {
    const RawSocket visitor(parse_address(line.substr(line.rfind(' ') + 1)));
    visitor.say("\x02\x08\x01");
    EXPECT_EQ(visitor.last_words().code(), pb::Refusal::HELLO_EXPECTED);
  }
  EXPECT_TRUE(eventually([&] {
    const std::string before = switches(server);
    std::this_thread::sleep_for(std::chrono::milliseconds(1200));
    return !before.empty() && switches(server) == before;
  }));
  server.signal(SIGTERM);
  EXPECT_EQ(server.wait(test_patience), 0);
}

// None of them would go of its own accord within the test's patience.
TEST(Serving, StoppingWaitsForNobody) {
  Operated operated(
      "[limits]\nhello_seconds = 9999\nstep_seconds = 9999\nresume_seconds = 3600\nidle_seconds = "
      "9999");
  const RawSocket shy(operated.server.address);
  const RawSocket shy_scraper(operated.metrics);
  shy_scraper.say("GET /met");
  Client(operated).join("dropped", false);
  Client deaf(operated);
  deaf.join("playing", false);
  EXPECT_THAT(operated.stop(), HasSubstr("stopping"));
  EXPECT_EQ(error_from<net::LinkError>([&] {
              while (true) deaf.next();
            }),
            "The server has shut down.");
}

json bench(const std::string& suite) {
  const Finished run =
      run_to_end("nightshift-lab", {"bench", suite, "--games", "20", "--seconds", "1", "--json"});
  EXPECT_EQ(run.status, 0) << run.errors;
  const json printed = json::parse(run.output);
  json values;
  for (const json& figure : printed.at("figures"))
    values[figure.at("name").get<std::string>()] = figure.at("value");
  return values;
}

TEST(Bench, LoadsARealServer) {
  const json load = bench("load");
  for (const char* name :
       {"start_up.listening", "games_2.capacity", "games_20.traffic", "games_20_unrecorded.cpu",
        "games_20.on_lane", "spectators_4.traffic", "fours_1_talking.heard"}) {
    EXPECT_GT(load.at(name), 0) << name;
  }
  EXPECT_EQ(load.at("games_20_tcp.on_lane"), 0);
  EXPECT_GT(load.at("fours_1_talking.traffic"), load.at("fours_1.traffic"));
  EXPECT_TRUE(load.contains("talking.cpu"));
  const json soak = bench("soak");
  EXPECT_GT(soak.at("soak.joins"), 3);
  EXPECT_GT(soak.at("soak.memory_10"), 0);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
