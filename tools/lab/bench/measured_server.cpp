#include "tools/lab/bench/measured_server.hpp"

#include <asio/ip/tcp.hpp>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "shared/process/server_process.hpp"

namespace nightshift::lab {
namespace {

constexpr std::chrono::seconds patience{30};

Address await_metrics(process::ChildProcess& server) {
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

MeasuredServer::DataFolder::DataFolder()
    : path_(std::filesystem::absolute(std::filesystem::temp_directory_path() /
                                      "nightshift-bench-XXXXXX")) {
  if (mkdtemp(path_.data()) == nullptr ||
      !(std::ofstream(tuning()) << "grinny.grace = 0" << std::flush))
    throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
  setenv("XDG_DATA_HOME", path_.c_str(), 1);
}

MeasuredServer::DataFolder::~DataFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

MeasuredServer::MeasuredServer(Transport transport)
    : process_(process::local_server_command(
          {"--metrics", "127.0.0.1:0", "--tuning", folder_.tuning()})),
      address_(process::await_listening(process_)),
      metrics_(await_metrics(process_)) {
  address_.transport = transport;
}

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

}  // namespace nightshift::lab
