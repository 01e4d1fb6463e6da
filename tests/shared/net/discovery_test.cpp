// Tests the packets of discovery and the list that they fill, with no sockets.
#include <gmock/gmock.h>

#include "shared/net/discovery/found_servers.hpp"

namespace nightshift::net::discovery::THIS_FILE {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

constexpr std::uint64_t nonce = 7;

pb::DiscoveryAnswer answer_of(std::uint64_t server, std::uint32_t port = 19970) {
  pb::DiscoveryAnswer answer;
  answer.set_nonce(nonce);
  answer.set_server(server);
  answer.set_port(port);
  return answer;
}

std::string packet(const pb::DiscoveryAnswer& answer) {
  return "NSD!" + answer.SerializeAsString();
}

std::vector<std::string> addresses_in(const FoundServers& found) {
  std::vector<std::string> addresses;
  for (const FoundServer& server : found.all()) addresses.push_back(to_string(server.address));
  return addresses;
}

TEST(DiscoveryPackets, AQueryIsAsTheManualSays) {
  const std::string query = write_query(nonce);
  EXPECT_EQ(query, "NSD?\x09\x07\0\0\0\0\0\0\0\x12\xA0\x09"s + std::string(1184, '\0'));
  EXPECT_EQ(read_query(query), nonce);
  EXPECT_EQ(read_query(query.substr(0, 100)), std::nullopt);
  EXPECT_EQ(read_query(query + "\x18\x01"), std::nullopt);
  EXPECT_EQ(read_query(packet(answer_of(1))), std::nullopt);
  EXPECT_FALSE(read_answer(query));
}

TEST(DiscoveryPackets, AnAnswerNeverOutgrowsItsQueryAndPutsLobbiesFirst) {
  pb::Sessions sessions;
  for (int index = 0; index < 100; ++index) {
    pb::Sessions::Session& session = *sessions.add_sessions();
    session.set_name(std::to_string(index));
    session.set_gathering(index == 50);
  }
  for (std::size_t room = 0; room <= max_packet_bytes; ++room)
    EXPECT_LE(write_answer(answer_of(1), sessions, room).value_or("").size(), room);

  const pb::DiscoveryAnswer full =
      read_answer(write_answer(answer_of(1), sessions, max_packet_bytes).value()).value();
  EXPECT_EQ(full.session_count(), 100U);
  ASSERT_EQ(full.sessions_size(), max_sessions);
  EXPECT_EQ(full.sessions(0).name(), "50");
}

TEST(FoundServers, IgnoresAnAnswerThatIsUnaskedOrPastALimit) {
  FoundServers found(nonce);
  pb::DiscoveryAnswer unasked = answer_of(1);
  unasked.set_nonce(nonce + 1);
  pb::DiscoveryAnswer crowded = answer_of(1);
  for (int index = 0; index <= max_sessions; ++index) crowded.add_sessions();
  pb::DiscoveryAnswer wordy = answer_of(1);
  wordy.add_sessions()->set_host(std::string(max_packet_bytes, 'x'));
  for (const auto& answer : {unasked, crowded, wordy, answer_of(1, 0), answer_of(1, 65536)})
    found.take(packet(answer), "10.0.0.1");
  EXPECT_TRUE(found.all().empty());
}

TEST(FoundServers, KeepsEachServersPlaceAndAddressUntilItFallsSilent) {
  FoundServers found(nonce);
  found.take(packet(answer_of(1)), "10.0.0.9");
  found.take(packet(answer_of(2)), "10.0.0.1");
  found.let_pass(3);
  found.take(packet(answer_of(2)), "10.0.0.1");
  found.take(packet(answer_of(1)), "10.5.0.9");
  EXPECT_THAT(addresses_in(found), ElementsAre("10.0.0.9:19970", "10.0.0.1:19970"));
  found.let_pass(3);
  found.take(packet(answer_of(1)), "10.5.0.9");
  found.take(packet(answer_of(3)), "10.0.0.1");  // it has restarted
  EXPECT_THAT(addresses_in(found), ElementsAre("10.0.0.1:19970", "10.5.0.9:19970"));
}

TEST(FoundServers, AFloodNeitherGrowsTheListNorPushesAServerOut) {
  FoundServers found(nonce);
  found.take(packet(answer_of(1)), "10.0.0.1");
  for (std::uint32_t port = 1; port < 1000; ++port)
    found.take(packet(answer_of(port + 1, port)), "10.0.0.66");
  ASSERT_EQ(found.all().size(), FoundServers::capacity);
  EXPECT_EQ(found.all().front().address.host, "10.0.0.1");
}

}  // namespace
}  // namespace nightshift::net::discovery::THIS_FILE
