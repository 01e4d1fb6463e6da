#include "client/app/preview.hpp"

#include "client/app/local_server.hpp"
#include "client/modes/registry.hpp"
#include "client/net/join_choices.hpp"
#include "client/net/timeouts.hpp"
#include "proto/protocol.pb.h"
#include "shared/replay/replay_download.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::client {
namespace {

// A lockstep game, in which each request waits for its answer.
class PreviewGame {
 public:
  explicit PreviewGame(const Address& server) : server_(server), link_(server) {}

  // Returns false if the level does not offer that mode. Throws BadInput for any other refusal.
  bool join(const Launch& launch, std::string_view mode) {
    pb::ClientMessage request;
    pb::Join& terms = *request.mutable_join();
    terms.set_mode(std::string(mode));
    terms.set_lockstep(true);
    terms.set_seed(launch.seed.value_or(0));
    write_choices(launch, *terms.mutable_choices());
    ask(request);
    if (!answer_.has_refusal()) return true;
    if (answer_.refusal().code() == pb::Refusal::BAD_VALUE) return false;
    throw BadInput(plain_text(answer_.refusal().reason()));
  }

  // Stops early if the game ends.
  void play(Ticks length) {
    constexpr Ticks longest_step{600};
    pb::ClientMessage request;
    for (; length > Ticks(0) && !answer_.has_refusal(); length -= longest_step) {
      request.mutable_step()->set_ticks(
          static_cast<std::uint32_t>(std::min(length, longest_step).count()));
      ask(request);
    }
  }

  std::string leave_with_tape() {
    pb::ClientMessage request;
    request.mutable_leave();
    ask(request);
    replay::ReplayDownload download(link_, ++request_);
    do {
      await_answer();
      if (answer_.has_refusal()) throw net::LinkError(plain_text(answer_.refusal().reason()));
    } while (!download.take(answer_.replay_part()));
    return std::move(download.bytes());
  }

 private:
  void ask(pb::ClientMessage& request) {
    request.set_id(++request_);
    link_.send(request);
    await_answer();
  }

  void await_answer() {
    do {
      if (!link_.receive(answer_, std::chrono::minutes(1))) give_up_on(server_);
    } while (answer_.id() != request_);
  }

  Address server_;
  net::Link link_;
  pb::ServerMessage answer_;
  std::uint32_t request_ = 0;
};

}  // namespace

Playback record_preview(const Launch& launch) {
  LocalServer server(launch.server_flags);
  PreviewGame game(server.address());
  const auto joins = [&](const ClientMode* mode) {
    return (launch.mode.empty() || launch.mode == mode->name) && game.join(launch, mode->name);
  };
  if (std::ranges::none_of(client_modes(), joins))
    throw BadInput("this level is not for " + launch.mode + "; nightshift-lab check says why");
  game.play(std::max(launch.tick, Ticks(1)));
  return Playback::from_bytes(game.leave_with_tape());
}

}  // namespace nightshift::client
