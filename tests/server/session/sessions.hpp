// A session registry with no sockets and a fake clock, and test clients that speak the protocol to
// it.
#pragma once

#include <gtest/gtest.h>

#include <deque>

#include "server/session/request_handler.hpp"

namespace nightshift {

class Sessions : public testing::Test {
 protected:
  // A client that records every message that it is sent.
  struct Client final : session::Peer {
    Client(session::SessionRegistry& registry, const session::Instant& clock)
        : handler(registry, *this, [this] { handler.go_on(now); }), now(clock) {}

    void send(std::string_view frame) override {
      frame.remove_prefix(
          static_cast<std::size_t>(
              std::ranges::find_if(frame, [](char byte) { return (byte & 0x80) == 0; }) -
              frame.begin()) +
          1);
      pb::ServerMessage& message = inbox.emplace_back();
      EXPECT_TRUE(net::parse_frame(frame, message));
      if (message.has_snapshot()) snapshot = message.snapshot();
      if (message.has_result()) results.push_back(message.result());
      for (const pb::Event& event : message.events().events()) events.push_back(event.kind());
    }
    void send_replaceable(std::string_view frame) override { send(frame); }
    void flush() override {}

    // Returns the answer, or an empty message if there is none yet.
    template <typename Fill>
    pb::ServerMessage ask(Fill fill) {
      pb::ClientMessage request;
      request.set_id(++last_id);
      fill(request);
      handler.receive(request.SerializeAsString(), now);
      return answer();
    }

    pb::ServerMessage answer() const {
      const auto found = std::ranges::find(inbox, last_id, &pb::ServerMessage::id);
      return found == inbox.end() ? pb::ServerMessage() : *found;
    }

    pb::ServerMessage join(const pb::Join& options) {
      return ask([&](pb::ClientMessage& request) { *request.mutable_join() = options; });
    }

    pb::ServerMessage step(std::uint32_t ticks) {
      return ask([&](pb::ClientMessage& request) { request.mutable_step()->set_ticks(ticks); });
    }

    pb::ServerMessage interact(const std::string& kind) {
      return ask([&](pb::ClientMessage& request) { request.mutable_interact()->set_kind(kind); });
    }

    pb::ServerMessage leave() {
      return ask([](pb::ClientMessage& request) { request.mutable_leave(); });
    }

    pb::Sessions list() {
      return ask([](pb::ClientMessage& request) { request.mutable_list_sessions(); }).sessions();
    }

    pb::ServerMessage download() {
      return ask([](pb::ClientMessage& request) { request.mutable_download(); });
    }

    // All that it has been sent, but for the session's id, which is random.
    std::string bytes() const {
      std::string all;
      for (pb::ServerMessage message : inbox) {
        if (message.has_joined()) message.mutable_joined()->clear_session_id();
        net::append_frame(message, all);
      }
      return all;
    }

    void walk_east(std::uint32_t first_input, int count, float forward = 1) {
      ask([&](pb::ClientMessage& request) {
        request.mutable_inputs()->set_first(first_input);
        request.mutable_inputs()->set_take(take);
        for (int i = 0; i < count; ++i) {
          pb::Input& input = *request.mutable_inputs()->add_inputs();
          input.set_forward(forward);
          input.set_yaw(-pi / 2);
        }
      });
    }

    float x() const { return snapshot.entities(0).x(); }

    session::RequestHandler handler;
    const session::Instant& now;
    std::uint32_t last_id = 0;
    std::uint32_t take = 0;
    std::vector<pb::ServerMessage> inbox;
    pb::Snapshot snapshot;
    std::vector<pb::Result> results;
    std::vector<std::string> events;
  };

  // Such as "Ann (host) (away)" and "Walt (bot)".
  static std::vector<std::string> players(const Client& client) {
    std::vector<std::string> found;
    for (const pb::Entity& entity : client.snapshot.entities()) {
      if (entity.kind() != "player") continue;
      found.push_back(entity.name() + (entity.host() ? " (host)" : "") +
                      (entity.away() ? " (away)" : "") + (entity.bot() ? " (bot)" : ""));
    }
    return found;
  }

  Client& connect(const std::string& capability = "") {
    if (!registry)
      registry.emplace(policy, mode_cache.emplace(std::vector{session::load_setup(mode, {})}),
                       archive);
    Client& client = clients.emplace_back(*registry, now);
    client.ask([&](pb::ClientMessage& request) {
      request.mutable_hello()->set_version(net::protocol_version);
      request.mutable_hello()->add_capabilities(capability);
    });
    return client;
  }

  Client& joined(const pb::Join& options, const std::string& capability = "") {
    Client& client = connect(capability);
    EXPECT_TRUE(client.join(options).has_joined());
    return client;
  }

  void pass(std::chrono::milliseconds time) {
    for (; time.count() > 0; --time) registry->run_due(now += std::chrono::milliseconds(1));
  }

  static pb::Join playing(const std::string& name, bool lockstep = false) {
    pb::Join join;
    join.set_session(name);
    join.set_lockstep(lockstep);
    join.set_unrecorded(true);
    return join;
  }

  static pb::Join seeded(const std::string& name, std::uint64_t seed, bool lockstep = true) {
    pb::Join join = playing(name, lockstep);
    join.set_seed(seed);
    return join;
  }

  static pb::Join watching(const std::string& name) {
    pb::Join join = playing(name);
    join.set_spectate(true);
    return join;
  }

  static std::uint64_t finish(Client& client, std::uint32_t stride) {
    for (const std::size_t before = client.results.size(); client.results.size() == before;)
      client.step(stride);
    return client.results.back().hash();
  }

  std::string mode = "classic";
  session::Policy policy;
  session::Instant now = session::Instant() + std::chrono::days(30);
  session::Archive archive{{}, [](const std::function<void()>&) {}};
  std::optional<session::ModeCache> mode_cache;
  std::optional<session::SessionRegistry> registry;
  std::deque<Client> clients;
};

}  // namespace nightshift
