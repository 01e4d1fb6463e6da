#include "tests/e2e/stand_in_sidecar.hpp"

#include <httplib.h>

#include <future>
#include <nlohmann/json.hpp>

namespace nightshift {
namespace {

using nlohmann::json;

void share_port(int socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

json counter_of(const Cluster& cluster) {
  json counter{{"capacity", std::to_string(cluster.capacity)}};
  if (cluster.count != 0) counter["count"] = std::to_string(cluster.count);
  return counter;
}

json game_server_of(const Cluster& cluster) {
  json found{{"object_meta", {{"annotations", json::object()}}},
             {"status", {{"state", cluster.state}, {"counters", json::object()}}}};
  if (cluster.allocations > 0) {
    found["object_meta"]["annotations"]["agones.dev/last-allocated"] =
        std::to_string(cluster.allocations);
  }
  if (cluster.has_counter) found["status"]["counters"]["sessions"] = counter_of(cluster);
  return found;
}

// These return null for a failure.
json patch(Cluster& cluster, const json& body) {
  ++cluster.patches;
  if (std::exchange(cluster.allocation_crosses_patch, false)) cluster.allocate();
  if (std::exchange(cluster.patch_is_lost, false)) return {};
  const std::int64_t difference = std::stoll(body.value("countDiff", "0"));
  const std::int64_t count = cluster.count + difference;
  if (body.size() != 1 || difference == 0) ++cluster.bad_requests;
  if (count < 0 || count > cluster.capacity) return {};
  cluster.count = count;
  return std::exchange(cluster.answer_to_patch_is_lost, false) ? json() : counter_of(cluster);
}

json answer(Cluster& cluster, const httplib::Request& request) {
  const std::string call = request.method + " " + request.path;
  const json body = json::parse(request.body, nullptr, false);
  if (call == "GET /gameserver") return game_server_of(cluster);
  if (cluster.has_counter && call == "GET /v1beta1/counters/sessions") return counter_of(cluster);
  if (cluster.has_counter && call == "PATCH /v1beta1/counters/sessions" && body.is_object())
    return patch(cluster, body);

  const std::string posted = body == json::object() ? call : "";
  if (posted == "POST /health") {
    ++cluster.healths;
  } else if (posted == "POST /ready") {
    if (std::exchange(cluster.allocation_crosses_ready, false)) cluster.allocate();
    ++cluster.readies;
    cluster.state = "Ready";
  } else if (posted == "POST /allocate") {
    ++cluster.allocations;
    cluster.state = "Allocated";
  } else if (posted == "POST /shutdown") {
    cluster.state = "Shutdown";
  } else {
    ++cluster.bad_requests;
    return {};
  }
  return json::object();
}

}  // namespace

struct StandInSidecar::Parts {
  int reservation = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::uint16_t port = 0;
  std::mutex mutex;
  Cluster cluster;
  httplib::Server http;
  std::future<void> serving;
};

StandInSidecar::StandInSidecar() : parts_(std::make_unique<Parts>()) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* name = reinterpret_cast<sockaddr*>(&address);
  share_port(parts_->reservation);
  if (bind(parts_->reservation, name, size) != 0 ||
      getsockname(parts_->reservation, name, &size) != 0)
    throw std::runtime_error("the stand-in has no port");
  parts_->port = ntohs(address.sin_port);
}

StandInSidecar::~StandInSidecar() {
  parts_->http.stop();
  close(parts_->reservation);
}

void StandInSidecar::start() {
  const auto serve = [this](const httplib::Request& request, httplib::Response& response) {
    change([&](Cluster& cluster) {
      const json result = answer(cluster, request);
      const bool garbled = request.method == "GET" && !cluster.nonsense.empty();
      response.status = result.is_null() ? 500 : 200;
      response.set_content(garbled ? cluster.nonsense : result.dump(), "application/json");
    });
  };
  httplib::Server& http = parts_->http;
  http.Get(".*", serve).Post(".*", serve).Patch(".*", serve).set_socket_options(share_port);
  if (!http.bind_to_port("127.0.0.1", port())) throw std::runtime_error("the stand-in cannot bind");
  parts_->serving = std::async(std::launch::async, [&http] { http.listen_after_bind(); });
  while (!http.is_running()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

std::uint16_t StandInSidecar::port() const { return parts_->port; }

Cluster StandInSidecar::now() const {
  const std::scoped_lock lock(parts_->mutex);
  return parts_->cluster;
}

void StandInSidecar::change(const std::function<void(Cluster&)>& how) {
  const std::scoped_lock lock(parts_->mutex);
  how(parts_->cluster);
}

}  // namespace nightshift
