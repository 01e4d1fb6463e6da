// Tests the search for real servers, between network namespaces that are joined by veth pairs.
#include <gmock/gmock.h>
#include <poll.h>

#include <asio/io_context.hpp>
#include <asio/ip/multicast.hpp>
#include <asio/ip/udp.hpp>

#include "shared/net/discovery/search.hpp"
#include "tests/e2e/guest.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/own_network.hpp"

namespace nightshift::THIS_FILE {
namespace {

namespace discovery = net::discovery;
using asio::ip::udp;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

// Two machines on one cable, with no default route.
struct Lan {
  Lan() {
    setenv("XDG_DATA_HOME", home.path().c_str(), 1);
    host.plug("first", "10.1.0.1/24", guest, "10.1.0.2/24");
  }

  RunningServer serve(const std::string& listen, std::vector<std::string> flags,
                      const std::vector<std::string>& environment = {}) const {
    flags.insert(flags.end(), {"--listen", listen + ":0"});
    return host.run([&] { return RunningServer(flags, environment); });
  }

  ScratchFolder home;
  LanMachine host;
  LanMachine guest;
};

// Searches until `count` servers have answered, and for ten more queries.
std::vector<discovery::FoundServer> search_from(const LanMachine& machine, std::size_t count) {
  return machine.run([&] {
    discovery::Search search;
    int frames_left = 40;
    EXPECT_TRUE(eventually([&] {
      search.update(discovery::Search::query_seconds / 4);
      return search.servers().size() >= count && --frames_left <= 0;
    }));
    return search.servers();
  });
}

std::vector<std::uint16_t> ports_of(const std::vector<discovery::FoundServer>& servers) {
  std::vector<std::uint16_t> ports(servers.size());
  std::ranges::transform(servers, ports.begin(), [](const auto& one) { return one.address.port; });
  return ports;
}

// A socket on which a test can send any datagram, from one of a machine's addresses.
class Datagrams {
 public:
  Datagrams(const LanMachine& machine, const std::string& address, std::uint16_t port = 0) {
    const auto own = asio::ip::make_address_v4(address);
    machine.run([&] { socket_.open(udp::v4()); });
    socket_.bind({own, port});
    if (!own.is_multicast()) socket_.set_option(asio::ip::multicast::outbound_interface(own));
  }

  void send(const std::string& bytes,
            const udp::endpoint& to = {asio::ip::address_v4(discovery::group),
                                       discovery::query_port}) {
    socket_.send_to(asio::buffer(bytes), to);
  }

  // Empty if nothing comes in time.
  std::string receive(std::chrono::milliseconds patience) {
    pollfd readable{.fd = socket_.native_handle(), .events = POLLIN};
    if (poll(&readable, 1, static_cast<int>(patience.count())) != 1) return "";
    std::string bytes(2000, '\0');
    bytes.resize(socket_.receive_from(asio::buffer(bytes), sender));
    return bytes;
  }

  // Repeats a query until it is answered, as the first may come before the cable or the server.
  void await_answer(std::uint64_t nonce) {
    ASSERT_TRUE(eventually([&] {
      send(discovery::write_query(nonce));
      const auto answer = discovery::read_answer(receive(100ms));
      return answer && answer->nonce() == nonce;
    }));
  }

  udp::endpoint sender;  // of the last datagram

 private:
  asio::io_context context_;
  udp::socket socket_{context_};
};

TEST(Discovery, FindsEachServerOnceFromEitherMachineAndItsGameCanBeJoined) {
  if (reran_in_own_network()) return;
  const Lan lan;
  lan.host.plug("second", "10.2.0.1/24", lan.guest, "10.2.0.2/24");
  const RunningServer one = lan.serve("0.0.0.0", {"--discoverable"});
  const RunningServer other = lan.serve("0.0.0.0", {}, {"NIGHTSHIFT_DISCOVERABLE=1"});
  pb::ClientMessage request;
  pb::Join& join = *request.mutable_join();
  join.set_session("main");
  join.set_name("Ann");
  join.set_mode("overtime");
  join.set_password("sesame");
  join.set_gather(true);
  join.mutable_choices()->set_difficulty("hard");
  std::optional<Guest> ann;
  lan.host.run([&] {
    ASSERT_TRUE(ann.emplace(Address{.port = one.address.port}).ask(request).has_joined());
  });

  EXPECT_THAT(ports_of(search_from(lan.host, 2)),
              UnorderedElementsAre(one.address.port, other.address.port));
  const std::vector<discovery::FoundServer> found = search_from(lan.guest, 2);
  ASSERT_THAT(ports_of(found), UnorderedElementsAre(one.address.port, other.address.port));
  const discovery::FoundServer& anns = found[found[0].address.port == one.address.port ? 0 : 1];
  EXPECT_TRUE(anns.answer.dedicated());
  ASSERT_EQ(anns.answer.sessions_size(), 1);
  const pb::Sessions::Session& game = anns.answer.sessions(0);
  EXPECT_EQ(game.host(), "Ann");
  EXPECT_EQ(game.site(), "hall");
  EXPECT_EQ(game.difficulty(), "hard");
  EXPECT_TRUE(game.locked() && game.gathering());
  EXPECT_EQ(lan.home.read("nightshift/known_hosts"), "");
  lan.guest.run([&] { EXPECT_TRUE(Guest(anns.address).ask(request).has_joined()); });
}

TEST(Discovery, AServerAnswersOnlyIfAskedToAndOnlyWhereItListens) {
  if (reran_in_own_network()) return;
  const Lan lan;
  const LanMachine upstairs;
  lan.host.plug("second", "10.2.0.1/24", upstairs, "10.2.0.2/24");
  const std::string file = lan.home.write("server.toml", "discoverable = true");
  const RunningServer unasked = lan.serve("0.0.0.0", {});
  const RunningServer overruled = lan.serve("0.0.0.0", {"--config", file, "--discoverable=false"});
  const RunningServer loopback = lan.serve("127.0.0.1", {"--discoverable"});
  const RunningServer solo = lan.serve("0.0.0.0", {"--discoverable", "--private"},
                                       {"NIGHTSHIFT_OWNER_KEY=0123456789abcdef"});
  const RunningServer first = lan.serve("10.1.0.1", {"--config", file});
  const RunningServer second = lan.serve("10.2.0.1", {"--config", file});
  EXPECT_THAT(ports_of(search_from(lan.host, 2)),
              UnorderedElementsAre(first.address.port, second.address.port));
  EXPECT_THAT(ports_of(search_from(lan.guest, 1)), ElementsAre(first.address.port));
  // The game would drop an answer from another network's address, so this looks at the wire.
  Datagrams asker(upstairs, "10.2.0.2");
  asker.await_answer(1);
  do EXPECT_EQ(asker.sender.address().to_string(), "10.2.0.1");
  while (!asker.receive(50ms).empty());
  EXPECT_TRUE(eventually([&] {
    return loopback.log().find("not discoverable: it listens on loopback") != std::string::npos;
  }));
}

TEST(Discovery, AServerAnswersOnlyRoomyQueriesFromItsOwnLinkAtALimitedRate) {
  if (reran_in_own_network()) return;
  const Lan lan;
  // To the host, this address lies beyond a router.
  lan.guest.ip({"address", "add", "10.9.0.2/24", "dev", "first"});
  lan.host.ip({"route", "add", "default", "via", "10.1.0.2"});
  const RunningServer server = lan.serve("0.0.0.0", {"--discoverable"});
  Datagrams neighbour(lan.guest, "10.1.0.2");
  neighbour.await_answer(1);

  Datagrams distant(lan.guest, "10.9.0.2");
  distant.send(discovery::write_query(2));
  Datagrams careless(lan.guest, "10.1.0.2");
  careless.send(discovery::write_query(2),
                {asio::ip::make_address("10.1.0.1"), discovery::query_port});
  for (const std::string& bad : {std::string(), std::string("NSD?"), std::string("NSD?\xFF"),
                                 discovery::write_query(2) + "\x18\x01"}) {
    careless.send(bad);
  }
  neighbour.await_answer(3);
  EXPECT_EQ(distant.receive(0ms), "");
  EXPECT_EQ(careless.receive(0ms), "");

  const auto start = std::chrono::steady_clock::now();
  int answers = 0;
  for (; answers < 2000; ++answers) {
    careless.send(discovery::write_query(4));
    if (careless.receive(100ms).empty()) break;
  }
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
  EXPECT_LE(answers, 501 + 100 * took.count());
  neighbour.await_answer(5);
}

TEST(Discovery, ASearchTakesAnswersOnlyFromItsOwnLink) {
  if (reran_in_own_network()) return;
  const Lan lan;
  lan.host.ip({"address", "add", "10.9.0.1/24", "dev", "first"});
  lan.guest.ip({"route", "add", "default", "via", "10.1.0.1"});
  Datagrams queries(lan.host, "224.0.0.1", discovery::query_port);
  Datagrams distant(lan.host, "10.9.0.1");
  Datagrams neighbour(lan.host, "10.1.0.1");
  discovery::Search search;
  ASSERT_TRUE(eventually([&] {
    lan.guest.run([&] { search.update(discovery::Search::query_seconds / 4); });
    if (const auto nonce = discovery::read_query(queries.receive(0ms))) {
      pb::DiscoveryAnswer answer;
      answer.set_nonce(*nonce);
      answer.set_port(7);
      for (Datagrams* server : {&distant, &neighbour}) {
        answer.set_server(answer.server() + 1);
        server->send(discovery::write_answer(answer, {}, 100).value(), queries.sender);
      }
    }
    return !search.servers().empty();
  }));
  ASSERT_EQ(search.servers().size(), 1U);
  EXPECT_EQ(to_string(search.servers()[0].address), "10.1.0.1:7");
  EXPECT_FALSE(search.offline());

  discovery::Search unplugged;
  unplugged.update(0);
  EXPECT_TRUE(unplugged.offline());
}

}  // namespace
}  // namespace nightshift::THIS_FILE
