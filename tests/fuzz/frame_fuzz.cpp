// Fuzzes the framing and a session registry's sessions with bytes from three clients.
#include "server/modes/built_in.hpp"
#include "server/session/request_handler.hpp"
#include "shared/text/log.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/fuzz/yard.hpp"

namespace nightshift {
namespace {

struct Client final : session::Peer {
  explicit Client(session::SessionRegistry& registry) : handler(registry, *this) {}
  void send(std::string_view /*frame*/) override {}
  void send_replaceable(std::string_view /*frame*/) override {}
  void flush() override {}

  // False if the server would close the connection.
  bool say(std::string_view bytes, session::Instant now) {
    reader.received(bytes.copy(reader.space().data(), bytes.size()));
    try {
      while (const auto frame = reader.next()) handler.receive(*frame, now);
      return true;
    } catch (const net::FrameTooLarge&) {
      return false;
    } catch (const ops::Refused&) {
      return false;
    }
  }

  net::FrameReader reader{net::max_client_frame};
  session::RequestHandler handler;
};

// A client's tuning has the level read again, which for the real one would be most of a run.
std::shared_ptr<const session::Setup> in_the_yard(std::string_view mode) {
  modes::RuleFiles files = modes::built_in_rule_files(mode);
  files.level.text = yard;
  files.tuning.push_back({"quick", "tapes = {count = 1, delay = 0}"});
  return session::make_setup(std::move(files), {});
}

template <typename Fill>
std::string request(unsigned client, Fill fill) {
  pb::ClientMessage message;
  fill(message);
  std::string frame;
  net::append_frame(message, frame);
  return piece(client + 3 * 5, frame);
}

std::string arrival(unsigned client, const pb::Join& join) {
  return request(client,
                 [&](pb::ClientMessage& message) {
                   message.mutable_hello()->set_version(net::protocol_version);
                   message.mutable_hello()->add_capabilities("predicts");
                   message.mutable_hello()->add_capabilities("resumes");
                   message.mutable_hello()->add_capabilities("voice");
                   if (client < 2) message.mutable_hello()->add_capabilities("follows");
                   message.mutable_hello()->add_capabilities("chat");
                 }) +
         request(client, [&](pb::ClientMessage& message) { *message.mutable_join() = join; });
}

std::string a_night_in_the_lobby() {
  pb::Join join;
  join.set_session("a");
  join.set_gather(true);
  join.set_max_ticks(1);
  std::string seed = arrival(0, join) + arrival(1, join) + arrival(2, join);
  const auto ask = [&](unsigned client, const char* kind, const char* option, unsigned target = 0) {
    seed += request(client, [&](pb::ClientMessage& message) {
      message.mutable_interact()->set_kind(kind);
      message.mutable_interact()->set_option(option);
      message.mutable_interact()->set_target(target);
    });
  };
  ask(1, "ready", "on");
  ask(0, "voice", "off");
  ask(0, "mode", "overtime");
  ask(0, "add_bot", "");
  ask(0, "start", "");
  ask(0, "lobby", "");
  ask(0, "mode", "funhouse");
  ask(0, "cells", "19");
  ask(0, "kick", "", 2);
  return seed;
}

}  // namespace

// A piece's choices are who speaks, and how long after the last.
void fuzz(std::string_view input) {
  static const BackgroundLog log("off");
  static session::ModeCache mode_cache(std::vector{in_the_yard("classic"), in_the_yard("overtime"),
                                                   session::load_setup("funhouse", {})});
  static session::Archive archive({}, [](const std::function<void()>&) {});
  session::SessionRegistry registry(
      {.max_sessions = 2, .replays = false, .lockstep_patience = std::chrono::seconds(1)},
      mode_cache, archive);
  std::array<std::optional<Client>, 3> clients;
  session::Instant now;
  for (int turn = 0; turn < 24 && !input.empty(); ++turn) {
    const Piece next = take_piece(input);
    registry.run_due(now += std::chrono::milliseconds(next.choices / 3 * (next.choices / 3)));
    std::optional<Client>& client = clients[next.choices % 3];
    if (!client) client.emplace(registry);
    if (client->say(next.bytes, now)) continue;
    client->handler.end(now);
    client.reset();
  }
  for (std::optional<Client>& client : clients) {
    if (client) client->handler.end(now);
  }
}

std::vector<std::string> seed_inputs() {
  std::vector<std::string> seeds;
  for (unsigned kind = 0; kind < 10; ++kind) {
    pb::Join join;
    join.set_session("a");
    join.set_mode((kind & 1U) != 0 ? "overtime" : "classic");
    if (kind >= 8) {
      join.set_mode("funhouse");
      join.mutable_choices()->set_opponent(kind == 8 ? "player" : "careful");
      join.mutable_choices()->set_cells(19);
    }
    join.set_lockstep((kind & 2U) != 0);
    join.set_gather((kind & 4U) != 0);
    join.set_seed(kind);
    join.set_max_ticks(20);
    join.set_name("Ann");
    join.set_password("pw");
    join.mutable_spectating()->set_delay_ticks(kind);
    if (kind < 3) join.add_tuning()->set_text("grinny.grace = 0");
    std::string seed = arrival(0, join);
    join.set_grinny(kind % 3 == 0);
    seed += arrival(1, join);
    join.set_grinny(false);
    join.set_spectate(true);
    seed += arrival(2, join);
    using Message = pb::ClientMessage;
    const std::string speech =
        request(0, [](Message& message) { message.mutable_speech()->set_opus("opus"); });
    seed += speech;
    for (const char* asked : {"start", "pause", "retry"}) {
      seed += request(0, [&](Message& message) { message.mutable_interact()->set_kind(asked); });
      seed += request(
          0, [](Message& message) { message.mutable_step()->add_inputs()->set_forward(1); });
      seed += request(1, [](Message& message) {
        message.mutable_step()->mutable_plan()->mutable_walk_to()->set_x(3);
      });
      seed += request(0, [](Message& message) {
        message.mutable_inputs()->set_first(1);
        message.mutable_inputs()->add_inputs()->set_yaw(1);
      });
    }
    seed += speech;
    seed += request(0, [](Message& message) { message.mutable_chat()->set_text(" h\u00E9 "); });
    seed += request(kind % 2, [](Message& message) { message.mutable_pin(); });
    seed += request(2, [](Message& message) { message.mutable_list_sessions(); });
    seeds.push_back(seed + request(0, [](Message& message) { message.mutable_leave(); }));
  }
  seeds.push_back(a_night_in_the_lobby());
  return seeds;
}

}  // namespace nightshift
