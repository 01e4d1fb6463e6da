#include "server/net/server.hpp"

#include <fmt/core.h>

#include <asio/io_context.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <unordered_map>
#include <unordered_set>

#include "server/net/connection.hpp"
#include "server/net/discovery_port.hpp"
#include "server/ops/admission.hpp"
#include "shared/net/tls/loopback.hpp"
#include "shared/process/interruption.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/log.hpp"

namespace nightshift::server {
namespace {

using asio::ip::tcp;
using Clock = std::chrono::steady_clock;

// Games that are due within a quarter of a tick share a wake-up, which costs more than a tick does.
using WakeUps = std::chrono::duration<std::int64_t, std::ratio<4, 1000>>;

constexpr std::chrono::milliseconds accept_retry{100};
constexpr int accepts_at_once = 16;
constexpr std::chrono::seconds idle_check{1};
constexpr std::chrono::milliseconds drain_check{250};
// How long the server stays up after the last game of a drain, so that the players can see the
// result and fetch the replay.
constexpr std::chrono::seconds last_look{3};
// While the server is stopping: how long a player may go without asking for a part of a replay, and
// the total time allowed for downloads.
constexpr std::chrono::seconds download_patience{5};
constexpr std::chrono::seconds downloads_limit{30};

tcp::resolver::results_type resolve(asio::io_context& context, const Address& address) {
  std::error_code error;
  auto endpoints = tcp::resolver(context).resolve(address.host, std::to_string(address.port),
                                                  tcp::resolver::numeric_service, error);
  if (error) throw BadInput(fmt::format("cannot find {}: {}", address.host, error.message()));
  return endpoints;
}

tcp::acceptor listen_on(asio::io_context& context, const Address& address) {
  std::error_code last;
  for (const auto& entry : resolve(context, address)) {
    try {
      tcp::acceptor acceptor(context, entry.endpoint().protocol());
      acceptor.set_option(tcp::acceptor::reuse_address(true));
      // [::] takes IPv4 too, whatever the system's default is.
      if (entry.endpoint().address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
      acceptor.bind(entry.endpoint());
      acceptor.listen();
      return acceptor;
    } catch (const std::system_error& error) {
      last = error.code();
    }
  }
  throw std::runtime_error(
      fmt::format("cannot listen on {}: {}", to_string(address), last.message()));
}

ops::IpAddress remote_address(const tcp::socket& socket) {
  std::error_code gone;  // the connection will detect a closed socket itself
  const asio::ip::address address = socket.remote_endpoint(gone).address();
  return (address.is_v6() ? address.to_v6()
                          : asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()))
      .to_bytes();
}

}  // namespace

bool is_loopback(const Address& address) {
  asio::io_context context;
  const tcp::resolver::results_type endpoints = resolve(context, address);
  return std::all_of(endpoints.begin(), endpoints.end(), [](const auto& entry) {
    return net::on_loopback(entry.endpoint().address());
  });
}

class Server::Loop final : public Connection::Host {
 public:
  explicit Loop(const ServerSettings& settings)
      : settings_(settings),
        acceptor_(listen_on(context_, settings.listen)),
        tls_(settings.tls, address(), net::on_loopback(acceptor_.local_endpoint().address())),
        archive_({.folder = settings.replay_folder,
                  .max_bytes = static_cast<std::uint64_t>(settings.replay_megabytes) << 20U,
                  .saves = settings.profiles.file},
                 poster()) {
    for (const int signal : process::stop_signals()) signals_.add(signal);
  }

  Address address() const {
    const tcp::endpoint local = acceptor_.local_endpoint();
    return {local.address().to_string(), local.port()};
  }

  void run(std::vector<std::string> modes, session::ModeCache::Loader load) {
    if (!settings_.profiles.file.empty()) profiles_.emplace(settings_.profiles, poster());
    registry_.emplace(settings_.policy,
                      mode_cache_.emplace(std::move(modes), std::move(load), poster()), archive_,
                      profiles_ ? &*profiles_ : nullptr, stats_);
    if (settings_.discoverable) {
      discovery_port_.emplace(context_.get_executor(), acceptor_.local_endpoint(),
                              settings_.policy.guests, registry());
    }
    await_signal();
    accept();
    context_.run();
  }

  void post(std::function<void()> task) { asio::post(context_, std::move(task)); }

  ops::Reading reading() {
    ops::Reading now{.counts = {.connections = connections_.size()},
                     .stats = *stats_,
                     .draining = registry().draining()};
    registry().count(now.counts);
    now.stats.replays_cut = archive_.replays_cut();
    now.stats.saves_failed = profiles_ ? profiles_->failed_writes() : 0;
    return now;
  }

  session::SessionRegistry& registry() override { return registry_.value(); }

  TlsOffer& tls() override { return tls_; }
  DatagramPort& datagram_port() override { return datagram_port_; }

  void sessions_changed() override {
    const std::optional<session::Instant> due = registry().next_due();
    // A stopping server does not wait for the players whose seats are being kept.
    if (!due || !acceptor_.is_open()) return;
    const session::Instant wake = std::chrono::ceil<WakeUps>(*due);
    if (alarm_ && *alarm_ <= wake) return;
    alarm_ = wake;
    tick_timer_.expires_at(wake);
    tick_timer_.async_wait([this](std::error_code cancelled) {
      if (cancelled) return;
      alarm_.reset();
      registry().run_due(Clock::now(), [this](session::Instant was_due) {
        stats_->lateness.add(Clock::now() - was_due);
      });
      sessions_changed();
    });
  }

  void closed(const std::shared_ptr<Connection>& connection) override {
    probation_.erase(connection.get());
    connections_.erase(connection);
    if (!acceptor_.is_open() && connections_.empty()) finish();
  }

 private:
  session::Post poster() { return std::bind_front(&Loop::post, this); }

  void accept() {
    acceptor_.async_accept([this](std::error_code error, tcp::socket socket) {
      if (!acceptor_.is_open()) return;
      if (error) {
        accept_later(error);
        return;
      }
      accept_failing_ = false;
      admit(std::move(socket));
      admit_those_waiting();
      accept();
    });
  }

  // On a busy server each turn of the event loop is long, so accepting only one connection a turn
  // would starve the queue.
  void admit_those_waiting() {
    std::error_code none_left;
    acceptor_.non_blocking(true, none_left);
    for (int i = 0; i < accepts_at_once && !none_left; ++i) {
      tcp::socket socket = acceptor_.accept(none_left);
      if (!none_left) admit(std::move(socket));
    }
  }

  // The usual cause is that descriptors have run out, and trying again at once would spin.
  void accept_later(std::error_code error) {
    if (!std::exchange(accept_failing_, true))
      log_warning("cannot accept clients for now: " + error.message());
    accept_timer_.expires_after(accept_retry);
    accept_timer_.async_wait([this](std::error_code cancelled) {
      if (!cancelled) accept();
    });
  }

  void admit(tcp::socket socket) {
    std::optional<ops::Admission::Verdict> verdict =
        admission_.admit(remote_address(socket), Clock::now());
    if (!verdict) return;
    const auto connection = std::make_shared<Connection>(std::move(socket), *this);
    connection->usage() = std::move(verdict->usage);
    if (connections_.empty() && settings_.limits.idle_seconds > 0) check_idle_later();
    connections_.insert(connection);
    connection->start(settings_.hello_patience);
    if (!verdict->refusal) return;
    if (verdict->refusal->code() == pb::Refusal::FULL) {
      admit_only_to_resume(connection, *verdict->refusal);
    } else {
      connection->turn_away(*verdict->refusal);
    }
  }

  // The server may be full because of this player's dead connection, so the client is allowed to
  // present a resume token.
  void admit_only_to_resume(const std::shared_ptr<Connection>& connection,
                            const ops::Refused& refusal) {
    connection->handler().admit_only_to_resume(refusal);
    auto& timer =
        probation_.try_emplace(connection.get(), context_, settings_.hello_patience).first->second;
    timer.async_wait([connection, refusal](std::error_code cancelled) {
      if (!cancelled && !connection->handler().seated()) connection->turn_away(refusal);
    });
  }

  // The idle check repeats only while there are connections, so that an empty server sleeps.
  void check_idle_later() {
    idle_timer_.expires_after(idle_check);
    idle_timer_.async_wait([this](std::error_code cancelled) {
      if (cancelled || connections_.empty() || !acceptor_.is_open()) return;
      const session::Instant now = Clock::now();
      for (const auto& connection : connections_) {
        if (!connection->usage().idle(now) || connection->handler().may_rest()) continue;
        connection->turn_away(
            {pb::Refusal::UNAVAILABLE, fmt::format("The limit for an idle connection is {} s.",
                                                   settings_.limits.idle_seconds)});
      }
      check_idle_later();
    });
  }

  void await_signal() {
    signals_.async_wait([this](std::error_code cancelled, int signal) {
      if (cancelled || finished_) return;
      await_signal();
      if (!acceptor_.is_open()) {
        // Only a person's second Ctrl-C stops the server at once, because that costs the players
        // their replays.
        if (signal == SIGINT) finish();
      } else if (signal == SIGINT || settings_.drain_patience.count() == 0 ||
                 registry().draining() || !any_game_unfinished()) {
        stop();
      } else {
        drain();
      }
    });
  }

  void drain() {
    log_info(fmt::format("draining: running games have {:g} s to finish",
                         std::chrono::duration<double>(settings_.drain_patience).count()));
    registry().drain();
    const session::Instant now = Clock::now();
    check_drain_later(now + settings_.drain_patience, now);
  }

  // Uses the session list, in which a game ends only once its delayed spectators have seen the end.
  bool any_game_unfinished() {
    pb::Sessions list;
    registry().list(list);
    return std::ranges::any_of(list.sessions(), [](const pb::Sessions::Session& session) {
      return !has_ended(static_cast<Phase>(session.phase()));
    });
  }

  void check_drain_later(session::Instant deadline, session::Instant last_played) {
    drain_timer_.expires_at(std::min(deadline, Clock::now() + drain_check));
    drain_timer_.async_wait([this, deadline, last_played](std::error_code cancelled) {
      if (cancelled) return;
      const session::Instant now = Clock::now();
      const bool playing = any_game_unfinished();
      const bool looking = !connections_.empty() && now < last_played + last_look;
      if (now < deadline && (playing || looking) && acceptor_.is_open()) {
        check_drain_later(deadline, playing ? now : last_played);
      } else {
        stop();
      }
    });
  }

  ops::Refused shutting_down() const {
    const bool hosted = settings_.policy.guests == session::GuestAccess::owners_sessions;
    return {pb::Refusal::SHUTTING_DOWN,
            hosted ? "The host has left." : "The server has shut down."};
  }

  void stop() {
    if (!acceptor_.is_open()) return;
    log_info("stopping");
    drain_timer_.cancel();
    acceptor_.close();
    datagram_port_.close();
    if (discovery_port_) discovery_port_->close();
    accept_timer_.cancel();
    idle_timer_.cancel();
    tick_timer_.cancel();
    registry().stop();
    const session::Instant now = Clock::now();
    for (const auto& connection : connections_) {
      if (connection->handler().announce_stop(shutting_down().what(), now)) {
        connection->flush();
      } else {
        connection->turn_away(shutting_down());
      }
    }
    connections_.empty() ? finish() : await_downloads(now + downloads_limit);
  }

  void await_downloads(session::Instant deadline) {
    download_timer_.expires_after(drain_check);
    download_timer_.async_wait([this, deadline](std::error_code cancelled) {
      if (cancelled || finished_) return;
      const session::Instant now = Clock::now();
      for (const auto& connection : connections_) {
        if (now > std::min(deadline, connection->handler().last_download() + download_patience))
          connection->turn_away(shutting_down());
      }
      await_downloads(deadline);
    });
  }

  // run() returns by itself once the last connection has closed.
  void finish() {
    if (std::exchange(finished_, true)) return;
    signals_.cancel();
    download_timer_.cancel();
    for (const auto& connection : connections_) connection->turn_away(shutting_down());
  }

  ServerSettings settings_;
  // Other threads only post to this context, so the sockets need no locks.
  asio::io_context context_{ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::signal_set signals_{context_};
  tcp::acceptor acceptor_;
  TlsOffer tls_;
  DatagramPort datagram_port_{
      context_.get_executor(),
      {acceptor_.local_endpoint().address(), acceptor_.local_endpoint().port()}};
  asio::steady_timer accept_timer_{context_};
  asio::steady_timer drain_timer_{context_};
  asio::steady_timer download_timer_{context_};
  asio::steady_timer idle_timer_{context_};
  asio::steady_timer tick_timer_{context_};
  std::optional<session::Instant> alarm_;  // when the tick timer is set for
  bool accept_failing_ = false;
  bool finished_ = false;
  std::shared_ptr<ops::ServerStats> stats_ = std::make_shared<ops::ServerStats>();
  ops::Admission admission_{settings_.limits, stats_};
  session::Archive archive_;
  // These four members are created by run().
  std::optional<session::Profiles> profiles_;
  std::optional<session::ModeCache> mode_cache_;
  std::optional<session::SessionRegistry> registry_;
  std::optional<DiscoveryPort> discovery_port_;
  std::unordered_set<std::shared_ptr<Connection>> connections_;
  std::unordered_map<const Connection*, asio::steady_timer> probation_;
};

Server::Server(const ServerSettings& settings) : loop_(std::make_unique<Loop>(settings)) {}

Server::~Server() = default;

Address Server::address() const { return loop_->address(); }

std::optional<Address> Server::join_address() const { return loop_->tls().join_address(); }

void Server::run(std::vector<std::string> modes, session::ModeCache::Loader load) {
  loop_->run(std::move(modes), std::move(load));
}

ops::Reading Server::reading() const { return loop_->reading(); }

void Server::post(std::function<void()> task) { loop_->post(std::move(task)); }

}  // namespace nightshift::server
