// Fuzzes a server's reading of a query, and a client's reading of answers. It opens no socket.
#include <stdexcept>

#include "shared/net/discovery/found_servers.hpp"
#include "tests/fuzz/target.hpp"

namespace nightshift {
namespace {

namespace discovery = net::discovery;

constexpr std::uint64_t asked_nonce = 7;

std::optional<std::string> answer_in(std::size_t room) {
  pb::DiscoveryAnswer answer;
  answer.set_nonce(asked_nonce);
  answer.set_port(default_port);
  pb::Sessions sessions;
  sessions.add_sessions()->set_name("main");
  sessions.add_sessions()->mutable_spectating()->set_delay_ticks(600);
  return discovery::write_answer(answer, sessions, room);
}

}  // namespace

void fuzz(std::string_view input) {
  if (discovery::read_query(input) && answer_in(input.size()).value_or("").size() > input.size())
    throw std::logic_error("an answer is longer than its query");

  discovery::FoundServers found(asked_nonce);
  found.take(input, "10.0.0.1");
  while (!input.empty()) {
    const auto [choices, bytes] = take_piece(input);
    found.let_pass(choices % 4);
    found.take(bytes, "10.0.0." + std::to_string(choices / 4));
    if (found.all().size() > discovery::FoundServers::capacity)
      throw std::logic_error("the list is past its limit");
  }
}

std::vector<std::string> seed_inputs() {
  const std::string answer = answer_in(discovery::max_packet_bytes).value();
  return {discovery::write_query(asked_nonce), answer, piece(4, answer) + piece(11, answer)};
}

}  // namespace nightshift
