#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read.hpp>
#include <asio/write.hpp>
#include <thread>

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/process/server_process.hpp"
#include "tools/lab/bench/suites.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift::lab {
namespace {

using asio::ip::tcp;
using Clock = std::chrono::steady_clock;

template <typename Exchanger>
Workload round_trips(std::string name, Exchanger& exchanger) {
  return {std::move(name), [&exchanger](Seconds time) {
            const Clock::time_point began = Clock::now();
            std::int64_t count = 0;
            for (; count == 0 || Clock::now() - began < time; ++count) exchanger.exchange();
            return static_cast<double>(count) / Seconds(Clock::now() - began).count();
          }};
}

// The baseline: blocking sockets that do no work, with messages about the size of a step and a
// snapshot.
class PingPong {
 public:
  PingPong() {
    tcp::acceptor acceptor(context_, {asio::ip::address_v4::loopback(), 0});
    near_.connect(acceptor.local_endpoint());
    near_.set_option(tcp::no_delay(true));
    echo_ = std::jthread([far = acceptor.accept()]() mutable {
      std::error_code error;
      far.set_option(tcp::no_delay(true), error);
      for (Bytes bytes{}; asio::read(far, asio::buffer(bytes, ping_bytes), error) > 0;)
        asio::write(far, asio::buffer(bytes), error);
    });
  }

  void exchange() {
    asio::write(near_, asio::buffer(bytes_, ping_bytes));
    asio::read(near_, asio::buffer(bytes_));
  }

 private:
  static constexpr std::size_t ping_bytes = 32;
  using Bytes = std::array<char, 256>;

  asio::io_context context_{1};
  std::jthread echo_;  // it ends when `near_` closes, so it must be destroyed after that
  tcp::socket near_{context_};
  Bytes bytes_{};
};

// The careful bot, playing game after game of the default mode.
class Stepper {
 public:
  Stepper(const Address& server, bool recorded) : link_(server) {
    pb::ClientMessage message;
    message.mutable_join()->set_lockstep(true);
    message.mutable_join()->set_unrecorded(!recorded);
    ask(message);
  }

  void exchange() {
    if (has_ended(view_.phase)) {
      pb::ClientMessage message;
      message.mutable_interact()->set_kind(std::string(interaction_kind::retry));
      ask(message);
    }
    if (view_.tick == Ticks(0)) bot_ = make_bot("careful", *plan_, view_.take);
    step_.set_id(1);
    step_.mutable_step()->clear_inputs();
    net::to_proto(bot_->play(view_, events_), *step_.mutable_step()->add_inputs());
    ask(step_);
  }

 private:
  void ask(const pb::ClientMessage& request) {
    events_.clear();
    link_.send(request);
    do {
      if (!link_.receive(answer_, std::chrono::seconds(30)) || answer_.has_refusal())
        throw net::LinkError("The server does not play.");
      if (answer_.has_joined()) plan_.emplace(net::from_proto(answer_.joined().briefing()));
      for (const pb::Event& event : answer_.events().events())
        events_.push_back(net::from_proto(event));
    } while (!answer_.has_snapshot());
    net::from_proto(answer_.snapshot(), view_);
  }

  net::Link link_;
  std::optional<FloorPlan> plan_;
  std::unique_ptr<bots::Bot> bot_;
  pb::ClientMessage step_;
  pb::ServerMessage answer_;
  View view_;
  std::vector<Event> events_;
};

}  // namespace

std::vector<Figure> bench_lockstep(Seconds time) {
  process::ChildProcess server(process::local_server_command({}));
  const Address address = process::await_listening(server);
  PingPong ping_pong;
  Stepper plain(address, false);
  Stepper recorded(address, true);
  const std::array workloads{round_trips("ping_pong", ping_pong), round_trips("lockstep", plain),
                             round_trips("lockstep_recorded", recorded)};
  return measure("round trips/s", workloads, time);
}

}  // namespace nightshift::lab
