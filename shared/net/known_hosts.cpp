#include "shared/net/known_hosts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "shared/net/link.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/text_file.hpp"
#include "shared/text/unicode.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift::net {
namespace {

namespace fs = std::filesystem;

bool same_server(const Address& one, const Address& other) {
  const auto lower = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter;
  };
  return one.port == other.port && std::ranges::equal(one.host, other.host, {}, lower, lower);
}

// The known_hosts file, which has one join address per line. Lines are only ever appended, so that
// programs can share the file without a lock. The last line for a server is therefore the one that
// counts. Throws BadInput.
class KnownHosts {
 public:
  KnownHosts() : path_(data_folder() + "/known_hosts") {
    if (std::error_code ignored; fs::exists(path_, ignored)) file_ = read_text_file(path_);
  }

  const std::string& name() const { return file_.name; }

  // Empty if the server is not known.
  std::string fingerprint_of(const Address& server) const {
    std::string fingerprint;
    std::istringstream lines(file_.text);
    std::size_t number = 0;
    for (std::string line; std::getline(lines, line);) {
      ++number;
      line.erase(std::min(line.find('#'), line.size()));
      if (trimmed(line).empty()) continue;
      const Address known = parse_line(line, number);
      if (same_server(known, server)) fingerprint = known.fingerprint;
    }
    return fingerprint;
  }

  void add(const Address& server) const {
    std::error_code ignored;
    fs::create_directories(fs::path(path_).parent_path(), ignored);
    const bool unended = !file_.text.empty() && !file_.text.ends_with('\n');
    std::ofstream out(path_, std::ios::app);
    if (!(out << (unended ? "\n" : "") << to_string(server) << '\n' << std::flush)) {
      throw BadInput(
          fmt::format("{}: cannot be written: {}", plain_text(path_), std::strerror(errno)));
    }
  }

 private:
  Address parse_line(std::string_view line, std::size_t number) const {
    try {
      Address known = parse_address(line);
      if (known.fingerprint.empty()) throw BadInput("a line must be HOST:PORT/FINGERPRINT");
      return known;
    } catch (const BadInput& error) {
      throw BadInput(name(), number, error.what());
    }
  }

  std::string path_;
  TextFile file_;
};

}  // namespace

void check_fingerprint(const Address& server, const std::string& shown) {
  const std::string where = to_string(Address{server.host, server.port});
  const bool vouched_for = !server.fingerprint.empty();
  if (vouched_for && server.fingerprint != shown) {
    throw LinkError(fmt::format(
        "The server at {} does not have the fingerprint in the join address. Ask its host for the "
        "address again.",
        where));
  }
  try {
    const KnownHosts known_hosts;
    const std::string known = known_hosts.fingerprint_of(server);
    if (known == shown) return;
    if (!known.empty() && !vouched_for) {
      throw LinkError(fmt::format(
          "The server at {} has changed its certificate, or is an impostor. Ask its host for the "
          "full join address, and use that; or remove its lines from {}.",
          where, known_hosts.name()));
    }
    known_hosts.add({.host = server.host, .port = server.port, .fingerprint = shown});
  } catch (const BadInput& error) {
    if (vouched_for) return;  // the file was not needed, so a read-only home is no obstacle
    throw LinkError(fmt::format("The server at {} cannot be checked: {}.", where, error.what()));
  }
}

}  // namespace nightshift::net
