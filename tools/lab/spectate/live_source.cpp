// The Source for a server's sessions: one connection for the session list, and one for each watched
// session.
#include <fmt/core.h>

#include <thread>

#include "proto/protocol.pb.h"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"
#include "tools/lab/spectate/channel.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr std::chrono::milliseconds listing_gap{500};
constexpr std::chrono::seconds server_patience{10};
constexpr std::size_t max_finished_games = 8;

Listing listing_of(const pb::Sessions::Session& session) {
  return {.name = plain_text(session.name(), net::max_session_name_bytes),
          .mode = plain_text(session.mode(), max_level_text_bytes),
          .players = session.players(),
          .phase = pb::Phase_IsValid(session.phase()) ? Phase(session.phase()) : Phase::playing,
          .tick = Ticks(session.tick()),
          .lockstep = session.lockstep(),
          .locked = session.locked()};
}

class LiveSource final : public Source {
 public:
  LiveSource(Address server, std::string password)
      : server_(std::move(server)), password_(std::move(password)) {}

  bool live() const override { return true; }
  bool connected() const { return sessions_.has_value(); }

  void update() override {
    const Clock::time_point now = Clock::now();
    if (const auto finished = finished_games(); finished.size() > max_finished_games)
      std::erase(received_, finished.back());
    try {
      update_list(now);
      channels_.forget_unwanted(now);
      if (connected()) channels_.for_each([&](const auto&, Channel& one) { one.update(now); });
    } catch (const ServerSilent& error) {
      disconnect(error.what(), now);
      silent_ = true;
    } catch (const net::LinkError& error) {
      disconnect(error.what(), now);
    } catch (const net::BadMessage& error) {
      disconnect(fmt::format("The server sent a bad message: {}.", error.what()), now);
    }
    if (problem_.empty()) return;
    if (silent_) throw ServerSilent(problem_);
    throw net::LinkError(problem_);
  }

  std::vector<Listing> sessions() const override {
    return sessions_.value_or(std::vector<Listing>());
  }

  Reception receive(const std::string& session) override {
    check_session_name(session);
    Reception reception =
        session.empty() ? receive_default() : channel_for(composed(session)).receive(Clock::now());
    if (reception.footage && std::ranges::count(received_, reception.footage) == 0)
      received_.push_back(reception.footage);
    return reception;
  }

  std::vector<std::shared_ptr<Footage>> finished_games() const override {
    std::vector<std::shared_ptr<Footage>> finished;
    std::ranges::copy_if(received_ | std::views::reverse, std::back_inserter(finished),
                         std::not_fn(&Footage::growing));
    return finished;
  }

 private:
  Channel& channel_for(const std::string& session) {
    const Clock::time_point now = Clock::now();
    if (Channel* channel = channels_.find(session, now)) return *channel;
    return channels_.add(session, Channel(server_, session, password_), now);
  }

  // The default session is watched by its name, so that it has one footage however it is asked for.
  Reception receive_default() {
    if (!default_session_ || channel_for(*default_session_).is_refused()) {
      if (!sessions_ || sessions_->empty())
        return {default_footage_, "Nobody is playing. Waiting for a game."};
      default_session_ = std::ranges::min_element(*sessions_, {}, &Listing::locked)->name;
    }
    const Reception reception = channel_for(*default_session_).receive(Clock::now());
    if (reception.footage) default_footage_ = reception.footage;
    return {default_footage_, reception.notice};
  }

  // The list request is also the heartbeat, because a paused or lockstep game may be silent for
  // ever.
  void update_list(Clock::time_point now) {
    if (!asked_at_ && now >= ask_at_) {
      if (!link_) link_.emplace(server_);
      pb::ClientMessage request;
      request.set_id(1);
      request.mutable_list_sessions();
      link_->send(request);
      asked_at_ = now;
    }
    if (!link_) return;
    if (pb::ServerMessage answer; link_->receive(answer, {})) {
      sessions_.emplace();
      for (const auto& one : answer.sessions().sessions()) sessions_->push_back(listing_of(one));
      problem_.clear();
      asked_at_.reset();
      ask_at_ = now + listing_gap;
    } else if (asked_at_ && now > *asked_at_ + server_patience) {
      throw ServerSilent(fmt::format("The server at {} does not answer.", to_string(server_)));
    }
  }

  // Only the first problem is reported, since later problems only say that the server is still
  // gone.
  void disconnect(const std::string& problem, Clock::time_point now) {
    if (problem_.empty()) problem_ = problem;
    silent_ = false;
    channels_.for_each([](const auto&, Channel& channel) { channel.disconnect(); });
    link_.reset();
    sessions_.reset();
    asked_at_.reset();
    ask_at_ = now + listing_gap;
  }

  Address server_;
  std::string password_;
  std::optional<net::Link> link_;
  Clock::time_point ask_at_;
  std::optional<Clock::time_point> asked_at_;
  std::optional<std::vector<Listing>> sessions_;  // none until the server answers
  std::string problem_;
  bool silent_ = false;  // the latest problem was that the server did not answer
  Wanted<std::string, Channel> channels_;
  std::optional<std::string> default_session_;
  std::shared_ptr<Footage> default_footage_;
  std::vector<std::shared_ptr<Footage>> received_;  // from the oldest
};

}  // namespace

std::unique_ptr<Source> connect_to(const Address& server, const std::string& password) {
  auto source = std::make_unique<LiveSource>(server, password);
  for (source->update(); !source->connected(); source->update())
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  return source;
}

void check_session_name(const std::string& name) {
  if (is_plain(name, net::max_session_name_bytes)) return;
  throw BadInput(fmt::format("a session's name is up to {} bytes of printable text",
                             net::max_session_name_bytes));
}

}  // namespace nightshift::lab::spectate
