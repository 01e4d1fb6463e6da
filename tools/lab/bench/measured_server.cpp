#include "tools/lab/bench/measured_server.hpp"

#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <asio/ip/tcp.hpp>
#include <ctime>
#include <map>
#include <sstream>

#include "shared/process/server_process.hpp"

namespace nightshift {
namespace {

constexpr std::chrono::seconds patience{30};

Address await_metrics(ChildProcess& server) {
  constexpr std::string_view ready = "metrics on ";
  while (const std::optional<std::string> line = server.read_line(patience)) {
    if (line->starts_with(ready)) return parse_address(line->substr(ready.size()));
  }
  throw std::runtime_error("the server does not serve metrics");
}

// Empty if the server is too busy to answer.
std::map<std::string, double> scrape(const Address& address) {
  asio::ip::tcp::iostream http;
  http.expires_after(patience);
  http.connect(address.host, std::to_string(address.port));
  http << "GET /metrics HTTP/1.0\r\n\r\n" << std::flush;
  std::map<std::string, double> values;
  for (std::string line; std::getline(http, line);) {
    std::istringstream words(line);
    std::string name;
    if (double value = 0; words >> name >> value) values[name] = value;
  }
  return values.contains("nightshift_sessions") ? values : decltype(values)();
}

}  // namespace

MeasuredServer::Tuning::Tuning() : descriptor_(memfd_create("tuning", MFD_CLOEXEC)) {
  constexpr std::string_view text = "grinny.grace = 0";
  if (descriptor_ < 0 || write(descriptor_, text.data(), text.size()) < 0)
    throw std::system_error(errno, std::generic_category(), "cannot make a tuning file");
}

MeasuredServer::Tuning::~Tuning() { close(descriptor_); }

std::string MeasuredServer::Tuning::path() const {
  return fmt::format("/proc/{}/fd/{}", getpid(), descriptor_);
}

MeasuredServer::MeasuredServer()
    : process_(local_server_command({"--metrics", "127.0.0.1:0", "--tuning", tuning_.path()})),
      address_(await_listening(process_)),
      metrics_(await_metrics(process_)) {}

Usage MeasuredServer::usage() const {
  constexpr int tries = 20;
  for (int i = 0; i < tries; ++i) {
    const std::map<std::string, double> values = scrape(metrics_);
    if (values.empty()) continue;
    const std::string lateness = "nightshift_tick_lateness_seconds";
    const std::string within_a_tick = lateness + R"(_bucket{le="0.0166)";  // and more digits
    return {.time = std::chrono::steady_clock::now(),
            .memory_bytes = values.at("process_resident_memory_bytes"),
            .cpu_seconds = values.at("process_cpu_seconds_total"),
            .bytes_sent = values.at("nightshift_sent_bytes_total"),
            .ticks = values.at(lateness + "_count"),
            .ticks_on_time = values.lower_bound(within_a_tick)->second};
  }
  throw std::runtime_error("the server's metrics do not answer");
}

Seconds MeasuredServer::cpu_time() const {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process_.id(), &clock) != 0 || clock_gettime(clock, &time) != 0)
    throw std::runtime_error("the server has ended");
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace nightshift
