// Tests deltas, the datagram cipher and both ends of a UDP channel, with the test as the network.
#include <gmock/gmock.h>

#include "server/session/game.hpp"
#include "server/sim/views.hpp"
#include "shared/net/udp_channel/client_channel.hpp"
#include "shared/net/udp_channel/server_channel.hpp"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/net/wire/views.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

// Every other tick of a game, serialised.
std::vector<std::string> snapshots_of(const std::string& mode, std::optional<sim::Seat> viewer) {
  const sim::Seat seat{0};
  session::Game game(session::load_setup(mode, {}), 1, {&seat, 1});
  const lab::FloorPlan plan(sim::briefing_of(game.rules()));
  const std::unique_ptr<bots::Bot> bot = lab::make_bot("careful", plan, 1);
  std::vector<std::string> snapshots;
  View view;
  for (sim::Events events; !has_ended(game.state().phase) && game.state().tick < 1min;) {
    sim::fill_view(game.rules(), game.state(), seat, view);
    view.self->last_input = static_cast<std::uint32_t>(view.tick.count());
    game.apply(sim::command::Steer{seat, bot->play(view, events)});
    if (!viewer) game.spectate(view);
    pb::Snapshot snapshot;
    net::to_proto(view, snapshot);
    if (view.tick.count() % 2 == 0) snapshots.push_back(snapshot.SerializeAsString());
    events.clear();
    game.advance(events);
  }
  return snapshots;
}

View view_in(const std::string& bytes) {
  pb::Snapshot snapshot;
  EXPECT_TRUE(snapshot.ParseFromString(bytes));
  View view;
  net::from_proto(snapshot, view);
  return view;
}

std::string rounded(const std::string& snapshot) {
  net::FlatSnapshot flat;
  net::flatten_snapshot(snapshot, flat);
  return net::serialised(flat);
}

TEST(Deltas, RoundFloatsToAQuarterOfAMillimetreAndKeepAllElse) {
  for (const std::string& snapshot : snapshots_of("overtime", std::nullopt)) {
    const View exact = view_in(snapshot);
    const View view = view_in(rounded(snapshot));
    ASSERT_EQ(view.tick, exact.tick);
    ASSERT_EQ(view.objectives, exact.objectives);
    ASSERT_EQ(view.mind->thought, exact.mind->thought);
    ASSERT_EQ(view.entities.size(), exact.entities.size());
    for (std::size_t i = 0; i < view.entities.size(); ++i) {
      ASSERT_EQ(view.entities[i].state, exact.entities[i].state);
      ASSERT_NEAR(view.entities[i].position.z, exact.entities[i].position.z, 0.00025);
    }
  }
}

TEST(Deltas, GiveEachSnapshotThatArrivesWhateverIsLostEitherWay) {
  Random random{1};
  for (const auto viewer : {std::optional(sim::Seat{0}), std::optional<sim::Seat>()}) {
    net::DeltaWriter writer;
    net::DeltaReader reader;
    std::deque<std::uint32_t> acknowledgements;
    std::size_t count = 0;
    for (const std::string& snapshot : snapshots_of("overtime", viewer)) {
      std::string delta;
      writer.write(snapshot, delta);
      if (random.below(4) == 0) continue;
      ASSERT_EQ(reader.read(delta), rounded(snapshot));
      ASSERT_EQ(reader.read(delta), std::nullopt);
      acknowledgements.push_back(reader.newest());
      const bool cut_off = ++count % 300 > 180;
      for (; !cut_off && acknowledgements.size() > random.below(40); acknowledgements.pop_front())
        writer.acknowledge(acknowledgements.front());
    }
  }
}

TEST(Deltas, OfClassicLeaveRoomInNineHundredBytesASecond) {
  net::DeltaWriter writer;
  std::string all;
  std::uint32_t count = 0;
  for (const std::string& snapshot : snapshots_of("classic", sim::Seat{0})) {
    writer.write(snapshot, all);
    writer.acknowledge(count++);
  }
  const double each_second = 30.0 * static_cast<double>(all.size()) / count;
  RecordProperty("bytes", std::to_string(each_second));
  EXPECT_LT(each_second, 780);
}

TEST(Deltas, ThatAreDamagedAreRefusedOrReadButDoNoHarm) {
  const std::vector<std::string> snapshots = snapshots_of("classic", std::nullopt);
  Random random{2};
  int refused = 0;
  for (std::size_t trial = 0; trial < 2000; ++trial) {
    net::DeltaWriter writer;
    net::DeltaReader reader;
    std::string first;
    std::string second;
    writer.write(snapshots[random.below(snapshots.size())], first);
    reader.read(first);
    writer.acknowledge(1);
    writer.write(snapshots[random.below(snapshots.size())], second);
    second[random.below(second.size())] = static_cast<char>(random.next());
    try {
      EXPECT_LE(reader.read(second).value_or("").size(), 16 * net::max_flat_snapshot_bytes);
    } catch (const net::BadMessage&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 100);
}

std::string secret() { return std::string(32, 'c') + std::string(32, 's'); }

TEST(DatagramCipher, HidesThePayloadAndRefusesAnyChangeReflectionOrOtherKey) {
  net::DatagramCipher client(net::DatagramCipher::End::client, 7, secret());
  net::DatagramCipher server(net::DatagramCipher::End::server, 7, secret());
  const std::string datagram(client.seal("six tapes"));
  EXPECT_THAT(datagram, testing::Not(testing::HasSubstr("tapes")));
  for (std::size_t at = 0; at < datagram.size(); ++at) {
    std::string changed = datagram;
    changed[at] ^= 1;
    EXPECT_EQ(server.open(changed), std::nullopt);
    EXPECT_EQ(server.open(datagram.substr(0, at)), std::nullopt);
  }
  EXPECT_EQ(client.open(datagram), std::nullopt);
  EXPECT_EQ(
      net::DatagramCipher(net::DatagramCipher::End::server, 7, std::string(64, 'x')).open(datagram),
      std::nullopt);
  EXPECT_EQ(server.open(datagram), "six tapes");
  EXPECT_NE(client.seal("six tapes").substr(12), datagram.substr(12));
}

TEST(DatagramCipher, TakesEachDatagramOnceInAnyOrderWithinItsWindow) {
  net::DatagramCipher client(net::DatagramCipher::End::client, 7, secret());
  net::DatagramCipher server(net::DatagramCipher::End::server, 7, secret());
  std::vector<std::string> datagrams(100);
  for (std::string& datagram : datagrams) datagram = client.seal("x");
  EXPECT_TRUE(server.open(datagrams[99]));
  EXPECT_TRUE(server.open(datagrams[36]));
  EXPECT_FALSE(server.open(datagrams[35]));
  EXPECT_FALSE(server.open(datagrams[36]));
  EXPECT_FALSE(server.open(datagrams[99]));
  EXPECT_DOUBLE_EQ(server.loss(), 55.0 / 56);
}

TEST(DatagramCipher, ADatagramThatHasJustBeenOvertakenIsNotYetLost) {
  net::DatagramCipher client(net::DatagramCipher::End::client, 7, secret());
  net::DatagramCipher server(net::DatagramCipher::End::server, 7, secret());
  client.seal("overtaken");
  server.open(client.seal("x"));
  EXPECT_EQ(server.loss(), 0);
  for (int later = 0; later < 10; ++later) server.open(client.seal("x"));
  EXPECT_GT(server.loss(), 0);
}

class UdpChannels : public testing::Test {
 protected:
  struct Pipe final : net::Outlet {
    void write_frame(std::string_view frame, bool /*replaceable*/) override {
      frames.emplace_back(frame.substr(frame.size() > 128 ? 2 : 1));
    }
    void write_datagram(std::string_view datagram) override { datagrams.emplace_back(datagram); }
    bool is_backed_up() override { return backed_up; }
    bool backed_up = false;
    std::vector<std::string> frames;
    std::vector<std::string> datagrams;
  };

  UdpChannels() {
    client.allow_udp(secret());
    server.offer_udp(9, secret());
    pb::ClientMessage hello;
    hello.mutable_hello();
    client.send(hello, now);
    pass(100ms);
    told.clear();
  }

  void serve(std::string_view frame) {
    pb::ClientMessage request;
    ASSERT_TRUE(net::parse_frame(frame, request));
    pb::ServerMessage answer;
    answer.set_id(request.id());
    if (request.has_hello()) answer.mutable_welcome();
    if (request.has_ping()) *answer.mutable_ping() = request.ping();
    if (answer.body_case() != pb::ServerMessage::BODY_NOT_SET) server.send(framed(answer));
    if (request.has_speech()) spoken.push_back(request.speech().opus());
    if (request.has_leave()) asked.push_back(0);
    for (std::uint32_t number = request.inputs().first();
         number < request.inputs().first() + request.inputs().inputs_size(); ++number) {
      if (std::ranges::count(asked, number) == 0) asked.push_back(number);
    }
  }

  static std::string framed(const pb::ServerMessage& message) {
    std::string frame;
    net::append_frame(message, frame);
    return frame;
  }

  void show(std::uint32_t tick) {
    pb::ServerMessage message;
    message.mutable_snapshot()->set_tick(tick);
    server.send_snapshot(framed(message));
  }

  void tell_event() {
    pb::ServerMessage message;
    message.mutable_events()->add_events();
    server.send(framed(message));
  }

  void press(std::uint32_t number) {
    pb::ClientMessage message;
    message.mutable_inputs()->set_first(number);
    message.mutable_inputs()->add_inputs();
    client.send(message, now);
  }

  // Each end says the same.
  void speak(const std::string& opus) {
    pb::ClientMessage said;
    said.mutable_speech()->set_opus(opus);
    client.send(said, now);
    pb::ServerMessage forwarded;
    *forwarded.mutable_speech() = said.speech();
    server.send_speech(framed(forwarded));
  }

  static std::string name_of(const pb::ServerMessage& message) {
    if (message.has_speech()) return message.speech().opus();
    return message.has_snapshot() ? std::to_string(message.snapshot().tick()) : "event";
  }

  // Datagrams overtake frames.
  void pass(std::chrono::milliseconds time) {
    for (; time > 0ms; time -= 10ms) {
      now += 10ms;
      for (const std::string& datagram : std::exchange(up.datagrams, {})) {
        if (udp_works) server.take_datagram(datagram);
      }
      for (std::size_t i = 0; tcp_flows && i < up.frames.size(); ++i)
        server.take_frame(up.frames[i]);
      if (tcp_flows) up.frames.clear();
      for (const std::string& datagram : std::exchange(down.datagrams, {})) {
        if (udp_works) client.take_datagram(datagram, now);
      }
      for (std::size_t i = 0; tcp_flows && i < down.frames.size(); ++i)
        client.take_frame(down.frames[i], now);
      if (tcp_flows) down.frames.clear();
      if (now >= client.due()) client.attend(now);
      for (pb::ServerMessage message; client.next(message);) told.push_back(name_of(message));
    }
  }

  Pipe up;
  Pipe down;
  net::ClientChannel client{up};
  net::ServerChannel server{down, [this](std::string_view frame) { serve(frame); }};
  net::ClientChannel::Instant now{std::chrono::days(30)};
  bool udp_works = true;
  bool tcp_flows = true;
  std::vector<std::string> told;     // each snapshot's tick, "event", or speech
  std::vector<std::string> spoken;   // the speech that the server has had
  std::vector<std::uint32_t> asked;  // each input's number, or 0 for a leave
};

TEST_F(UdpChannels, CarrySnapshotsAndInputsByUdpOnceAProbeIsAnswered) {
  ASSERT_TRUE(client.quality().udp);
  tcp_flows = false;
  show(2);
  press(1);
  pass(10ms);
  EXPECT_THAT(told, ElementsAre("2"));
  EXPECT_THAT(asked, ElementsAre(1));
  EXPECT_NEAR(client.quality().round_trip, 0.01, 0.001);
}

TEST_F(UdpChannels, KeepTheOrderOfEventsAndSnapshots) {
  show(2);
  tell_event();
  down.datagrams.clear();
  show(4);
  show(6);
  tcp_flows = false;
  pass(100ms);
  EXPECT_THAT(told, ElementsAre());
  tcp_flows = true;
  pass(10ms);
  EXPECT_THAT(told, ElementsAre("2", "event", "4", "6"));
}

TEST_F(UdpChannels, GiveEventsOnceByWhicheverWayIsQuicker) {
  tcp_flows = false;
  for (const std::uint32_t tick : {2U, 4U}) {
    tell_event();
    show(tick);
  }
  std::ranges::reverse(down.datagrams);
  pass(10ms);
  EXPECT_THAT(told, ElementsAre("event", "2", "event", "4"));
  told.clear();
  tell_event();
  down.datagrams.clear();
  show(6);
  tcp_flows = true;
  pass(10ms);
  EXPECT_THAT(told, ElementsAre("event", "6"));
}

TEST_F(UdpChannels, DoNotTakeAStaleCopyOfEventsForANewOne) {
  for (int count = 0; count < 128; ++count) tell_event();
  const std::string stale = std::exchange(down.datagrams, {}).front();
  pass(10ms);
  client.take_datagram(stale, now);
  pass(10ms);
  EXPECT_EQ(told.size(), 128);
}

TEST_F(UdpChannels, KeepTheOrderOfInputsAndRequests) {
  press(1);
  up.datagrams.clear();
  pb::ClientMessage leave;
  leave.mutable_leave();
  client.send(leave, now);
  press(2);
  pass(200ms);
  EXPECT_THAT(asked, ElementsAre(1, 0, 2));
}

TEST_F(UdpChannels, LetNoInputOvertakeThoseThatWentByTcp) {
  udp_works = false;
  pass(1100ms);
  tcp_flows = false;
  press(1);
  udp_works = true;
  pass(3s);
  ASSERT_TRUE(client.quality().udp);
  press(2);
  pass(10ms);
  tcp_flows = true;
  pass(200ms);
  EXPECT_THAT(asked, ElementsAre(1, 2));
}

TEST_F(UdpChannels, RepeatInputsUntilTheyArriveAndNoLonger) {
  press(1);
  press(2);
  const std::size_t with_two = up.datagrams.back().size();
  up.datagrams.clear();
  press(3);
  pass(10ms);
  EXPECT_THAT(asked, ElementsAre(1, 2, 3));
  show(2);
  pass(10ms);
  press(4);
  press(5);
  EXPECT_LE(up.datagrams.back().size(), with_two + 2);
}

TEST_F(UdpChannels, MakeUpForALostLastSnapshot) {
  show(2);
  down.datagrams.clear();
  pass(600ms);
  EXPECT_THAT(told, ElementsAre("2"));
}

TEST_F(UdpChannels, FallBackToTcpWithNothingLostAndProbeAgain) {
  udp_works = false;
  show(2);
  press(1);
  pass(1100ms);
  EXPECT_FALSE(client.quality().udp);
  show(4);
  press(2);
  pass(10ms);
  EXPECT_THAT(told, ElementsAre("2", "4"));
  EXPECT_THAT(asked, ElementsAre(1, 2));
  udp_works = true;
  pass(3s);
  EXPECT_TRUE(client.quality().udp);
}

TEST_F(UdpChannels, DoNotAnswerAStrangerOrAReplay) {
  pass(100ms);
  client.attend(now += 250ms);
  const std::string probe = up.datagrams.at(0);
  std::string forged = probe;
  forged.back() ^= 1;
  server.take_datagram(forged);
  EXPECT_THAT(down.datagrams, testing::SizeIs(0));
  server.take_datagram(probe);
  server.take_datagram(probe);
  EXPECT_THAT(down.datagrams, testing::SizeIs(1));
}

TEST_F(UdpChannels, CarrySpeechByUdpAheadOfAnyFrameAndNeverRepeatIt) {
  tcp_flows = false;
  pb::ClientMessage leave;
  leave.mutable_leave();
  client.send(leave, now);
  tell_event();
  speak("lost");
  up.datagrams.clear();
  down.datagrams.clear();
  speak("boo");
  pass(10ms);
  EXPECT_THAT(spoken, ElementsAre("boo"));
  EXPECT_THAT(told, ElementsAre("boo"));
  tcp_flows = true;
  pass(1s);
  EXPECT_THAT(spoken, ElementsAre("boo"));
  EXPECT_THAT(told, ElementsAre("boo", "event"));
}

TEST_F(UdpChannels, DoNotTakeSpeechAsProofThatALostInputArrived) {
  press(1);
  up.datagrams.clear();
  speak("boo");
  pass(10ms);
  show(2);
  pass(200ms);
  EXPECT_THAT(asked, ElementsAre(1));
}

TEST_F(UdpChannels, CarrySpeechByTcpUnlessItWouldWaitAndStillKeepCount) {
  udp_works = false;
  pass(1s);
  ASSERT_FALSE(client.quality().udp);
  up.backed_up = down.backed_up = true;
  speak("stale");
  up.backed_up = down.backed_up = false;
  speak("boo");
  udp_works = true;
  pass(3s);
  ASSERT_TRUE(client.quality().udp);
  tcp_flows = false;
  show(2);
  press(1);
  pass(10ms);
  EXPECT_THAT(spoken, ElementsAre("boo"));
  EXPECT_THAT(told, ElementsAre("boo", "2"));
  EXPECT_THAT(asked, ElementsAre(1));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
