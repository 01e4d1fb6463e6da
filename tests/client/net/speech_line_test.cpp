// Tests speech between real clients through a server process, by UDP and by TCP.
#include <gmock/gmock.h>

#include <csignal>
#include <cstdlib>
#include <thread>

#include "client/net/live_game.hpp"
#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "tests/support/long_yard.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// The deadline only turns a fault into a failure.
bool repeat_until(const std::function<bool()>& done) {
  for (const Clock::time_point start = Clock::now(); Clock::now() - start < test_patience;) {
    if (done()) return true;
    std::this_thread::sleep_for(2ms);
  }
  return false;
}

// A player with no SpeechLine, who counts every packet of speech that the server sends.
class BarePlayer {
 public:
  BarePlayer(const Address& server, const std::vector<std::string>& capabilities)
      : link_(server, capabilities) {
    pb::ClientMessage request;
    request.mutable_join()->set_session("a");
    link_.send(request);
    EXPECT_TRUE(repeat_until([&] {
      catch_up();
      return link_.quality().udp == (server.transport == Transport::tls);
    }));
    catch_up();
  }

  // Reads all that the server has sent so far, and returns the count.
  int catch_up() {
    pb::ClientMessage ping;
    ping.mutable_ping();
    link_.send(ping);
    bool answered = false;
    for (pb::ServerMessage message; link_.receive(message, answered ? 0s : test_patience);) {
      answered = answered || message.has_ping();
      packets_ += message.has_speech() ? 1 : 0;
    }
    return packets_;
  }

 private:
  net::Link link_;
  int packets_ = 0;
};

class SpeechLines : public testing::TestWithParam<Transport> {
 protected:
  void start_server(const std::string& settings = "") {
    setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
    server.emplace(
        std::vector<std::string>{"--level", folder.write("yard.toml", long_yard), "--tuning",
                                 folder.write("calm.toml", "grinny.grace = 999\ntapes.count = 1"),
                                 "--config", folder.write("server.toml", settings)});
    server->address.transport = GetParam();
  }

  std::unique_ptr<client::LiveGame> join(bool spectate = false) {
    auto game = std::make_unique<client::LiveGame>(
        client::Invitation{.server = server->address, .session = "a", .spectate = spectate});
    EXPECT_TRUE(repeat_until([&] {
      game->update(0.002, {});
      return game->status() == client::LiveGame::Status::running &&
             game->network().link.udp == (GetParam() == Transport::tls);
    }));
    return game;
  }

  ScratchFolder folder;
  std::optional<RunningServer> server;
};

INSTANTIATE_TEST_SUITE_P(ByUdpAndTcp, SpeechLines, testing::Values(Transport::tls, Transport::tcp));

TEST_P(SpeechLines, CarryAVoiceWithNoFrameDrawnAndOnlyToThoseInEarshotWhoAsked) {
  start_server();
  const auto listener = join();
  const auto speaker = join();
  BarePlayer distant(server->address, {"deltas", "voice"});
  BarePlayer older(server->address, {"predicts", "resumes", "deltas"});

  std::vector<client::HeardSpeech> heard;
  for (std::uint32_t number = 0; number < 5; ++number) {
    speaker->speech_line()->send(number, "boo");
    ASSERT_TRUE(repeat_until([&] { return !(heard = listener->speech_line()->take()).empty(); }));
    EXPECT_EQ(heard.back().number, number);
  }
  EXPECT_EQ(heard.back().opus, "boo");
  EXPECT_EQ(heard.back().speaker, speaker->frame_state().view.self->entity);
  EXPECT_EQ(heard.back().at.value().x, 6);
  EXPECT_EQ(distant.catch_up(), 0);
  EXPECT_EQ(older.catch_up(), 0);
}

TEST_P(SpeechLines, LeaveTheGamesMessagesAndErrorsForTheWindowsThread) {
  start_server();
  auto game = join();
  const std::shared_ptr<client::SpeechLine> line = game->speech_line();
  const std::jthread voice([&](const std::stop_token& stop) {
    for (std::uint32_t number = 0; !stop.stop_requested(); ++number) {
      line->send(number, "boo");
      line->take();
      std::this_thread::sleep_for(1ms);
    }
  });
  const auto play_until = [&](const std::function<bool()>& done) {
    return repeat_until([&] {
      game->update(0.016, {});
      return done();
    });
  };
  game->interact(interaction_kind::pause);
  EXPECT_TRUE(play_until([&] { return game->frame_state().view.screen == "paused"; }));
  EXPECT_TRUE(line->is_open());
  server->process.signal(SIGKILL);
  EXPECT_TRUE(play_until([&] { return !line->is_open(); }));
  game.reset();
}

TEST_P(SpeechLines, AreShutForASpectatorAndOnAServerThatForbidsVoice) {
  start_server();
  auto player = join();
  EXPECT_TRUE(player->speech_line()->is_open());
  EXPECT_FALSE(join(true)->speech_line()->is_open());
  player.reset();
  start_server("allow.voice = false");
  EXPECT_FALSE(join()->speech_line()->is_open());
}

}  // namespace
}  // namespace nightshift::THIS_FILE
