#include "client/app/local_server.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

#include "shared/net/discovery/interfaces.hpp"
#include "shared/process/server_process.hpp"

namespace nightshift::client {
namespace {

constexpr std::chrono::seconds longest_stop{35};  // the server allows 30 s for downloads

std::string new_owner_key() {
  std::array<unsigned char, 16> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0)
    throw std::system_error(errno, std::system_category(), "no random numbers");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string own_host() {
  const auto interfaces = net::discovery::running_interfaces();
  if (interfaces.empty()) throw std::runtime_error("this machine is on no IPv4 network");
  return interfaces.front().address.to_string();
}

// Reads the certificate fingerprint, which a server that listens beyond loopback prints after its
// listening address.
std::string await_fingerprint(process::ChildProcess& server) {
  constexpr std::string_view start = "join at ";
  while (const std::optional<std::string> line = server.read_line(std::chrono::seconds(5))) {
    if (line->starts_with(start)) return parse_address(line->substr(start.size())).fingerprint;
  }
  throw std::runtime_error("the local server gave no address to join it at");
}

}  // namespace

LocalServer::~LocalServer() {
  stop();
  if (process_) process_->wait(longest_stop);
}

void LocalServer::stop() {
  if (process_) process_->signal(SIGTERM);
}

bool LocalServer::is_running() { return process_ && !process_->wait(std::chrono::milliseconds(0)); }

const Address& LocalServer::address() {
  if (address_ && is_running()) return *address_;
  address_.reset();
  if (guests_ != Guests::network) {
    start({.port = 0});
    return *address_;
  }
  // Try the default port first, since a router or firewall is most likely to be set up for it.
  try {
    start({"0.0.0.0", default_port});
  } catch (const std::runtime_error&) {
    start({"0.0.0.0", 0});
  }
  return *address_;
}

Address LocalServer::join_address() {
  Address known = address();
  known.owner_key.clear();
  if (guests_ != Guests::network) return known;
  known.host = own_host();
  known.fingerprint = fingerprint_;
  return known;
}

void LocalServer::start(const Address& listen) {
  const std::string key = new_owner_key();
  std::vector<std::string> command = process::local_server_command(flags_, listen);
  command.insert(command.end(), {"--private", "--drain-seconds", "0"});
  if (guests_ != Guests::none) command.emplace_back("--guests");
  command.emplace_back(guests_ == Guests::network ? "--discoverable" : "--discoverable=false");
  process_.emplace(
      command, process::ChildOptions{.environment = {process::owner_key_variable + ("=" + key)}});
  address_ = {.port = process::await_listening(*process_).port, .owner_key = key};
  if (guests_ == Guests::network) fingerprint_ = await_fingerprint(*process_);
}

}  // namespace nightshift::client
