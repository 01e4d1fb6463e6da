#include "server/ops/metrics/endpoint.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <future>

#include "server/ops/metrics/exposition.hpp"

namespace nightshift::ops {
namespace {

using httplib::Request;
using httplib::Response;

// How long to wait for the game loop, or for a client. It is short because stopping the server
// waits for both.
constexpr std::chrono::seconds patience{1};

constexpr std::size_t workers = 4;
constexpr const char* plain = "text/plain; charset=utf-8";

}  // namespace

class MetricsEndpoint::Http {
 public:
  Http(Address& address, AskForReading ask) : ask_(std::move(ask)) {
    // NOLINTNEXTLINE(cppcoreguidelines-owning-memory): httplib deletes it
    server_.new_task_queue = [] { return new httplib::ThreadPool(workers); };
    // A connection that is kept open holds a thread, which httplib wakes every few milliseconds.
    server_.set_keep_alive_max_count(1)
        .set_keep_alive_timeout(patience.count())
        .set_read_timeout(patience)
        .set_write_timeout(patience)
        .set_payload_max_length(0);
    route("/healthz", plain, [](const Reading&) { return std::string("ok\n"); });
    route("/metrics", "text/plain; version=0.0.4; charset=utf-8", exposition);
    bind(address);
    listening_ = std::async(std::launch::async, [this] { server_.listen_after_bind(); });
  }

  // httplib ignores a stop that comes before it has started listening.
  ~Http() {
    while (!server_.is_running() &&
           listening_.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
    }
    server_.stop();
  }

 private:
  void route(const char* path, const char* type, std::string (*page)(const Reading&)) {
    server_.Get(path, [this, type, page](const Request&, Response& response) {
      const auto promise = std::make_shared<std::promise<Reading>>();
      std::future<Reading> reading = promise->get_future();
      ask_([promise](const Reading& taken) { promise->set_value(taken); });
      if (reading.wait_for(patience) == std::future_status::ready) {
        response.set_content(page(reading.get()), type);
      } else {
        response.status = 503;
        response.set_content("The game loop does not answer.\n", plain);
      }
    });
  }

  void bind(Address& address) {
    // By default httplib would share a port that another program has taken.
    server_.set_socket_options([](int socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    errno = 0;
    int port = address.port;
    if (port == 0) {
      port = server_.bind_to_any_port(address.host);
    } else if (!server_.bind_to_port(address.host, port)) {
      port = -1;
    }
    if (port < 0) {
      throw std::runtime_error(fmt::format("cannot serve metrics on {}: {}", to_string(address),
                                           errno == 0 ? "no such host" : std::strerror(errno)));
    }
    address.port = static_cast<std::uint16_t>(port);
  }

  AskForReading ask_;
  httplib::Server server_;
  std::future<void> listening_;  // its destructor waits for the thread
};

MetricsEndpoint::MetricsEndpoint(const Address& address, AskForReading ask)
    : address_(address), http_(std::make_unique<Http>(address_, std::move(ask))) {}

MetricsEndpoint::~MetricsEndpoint() = default;

}  // namespace nightshift::ops
