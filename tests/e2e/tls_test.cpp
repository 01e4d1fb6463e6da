// Tests TLS between the real server and its clients, and the byte stream beneath them.
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <deque>
#include <set>

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "shared/net/tls/byte_stream.hpp"
#include "shared/net/tls/own_certificate.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/manual.hpp"
#include "tests/support/workplace.hpp"

namespace nightshift::THIS_FILE {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const std::string some_fingerprint = "abcdefghijklmnopqrstuvwxyz";

TEST(JoinAddress, IsWrittenAsItIsRead) {
  for (const std::string& text : std::vector<std::string>{"a:1", "tls://a:1", "tcp://[::1]:1",
                                                          "[::1]:1/" + some_fingerprint}) {
    EXPECT_EQ(to_string(parse_address(text)), text);
  }
  EXPECT_EQ(parse_address("a/ABCDEFGHIJKLMNOPQRSTUVWXYZ").fingerprint, some_fingerprint);
  for (const std::string& text :
       std::vector<std::string>{"a/", "a/abc", "a/0" + some_fingerprint.substr(1), "http://a",
                                "tcp://a/" + some_fingerprint}) {
    EXPECT_THAT(error_from([&] { parse_address(text); }), HasSubstr("not a server's address"));
  }
}

TEST(JoinAddress, LeavesTheMachineInPlainOnlyIfItSaysSo) {
  EXPECT_TRUE(needs_tls(parse_address("a"), false));
  EXPECT_FALSE(needs_tls(parse_address("tcp://a"), false));
  EXPECT_FALSE(needs_tls(parse_address("a"), true));
  EXPECT_TRUE(needs_tls(parse_address("tls://a"), true));
  EXPECT_TRUE(needs_tls(parse_address("a/" + some_fingerprint), true));
}

// Two streams, joined by a pair of sockets, that have shaken hands.
class StreamPair {
 public:
  explicit StreamPair(const net::TlsContext& certificate) {
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, sockets_.data());
    server.accept_tls(certificate);
    client.connect_tls(net::TlsContext::for_client());
    for (int flight = 0; flight < 2; ++flight) {
      client.write(sockets_[0], {}, error_);
      read(server, sockets_[1]);
      server_writes({});
      client_reads();
    }
  }
  ~StreamPair() { std::ranges::for_each(sockets_, close); }

  std::size_t server_writes(std::string_view bytes) {
    return server.write(sockets_[1], bytes, error_);
  }
  void client_reads() { read(client, sockets_[0]); }

  net::ByteStream client{net::max_server_frame};
  net::ByteStream server{net::max_client_frame};

 private:
  static void read(net::ByteStream& stream, int socket) {
    while (true) {
      const std::span<char> space = stream.space();
      const ssize_t count = recv(socket, space.data(), space.size(), 0);
      if (count <= 0) return;
      stream.received(static_cast<std::size_t>(count));
    }
  }

  std::array<int, 2> sockets_{};
  std::error_code error_;
};

// The servers that a test starts, and its own links, keep their files in a scratch folder.
class Tls : public testing::Test {
 protected:
  Tls() { setenv("XDG_DATA_HOME", home.path().c_str(), 1); }

  static Address join_address(RunningServer& server) {
    const std::string line = server.process.read_line(test_patience).value();
    return parse_address(line.substr(std::string_view("join at ").size()));
  }

  static Address unpinned(const RunningServer& server) {
    return parse_address("tls://" + to_string(server.address));
  }

  static void start_game(net::Link& link) {
    pb::ClientMessage join;
    join.mutable_join()->set_lockstep(true);
    link.send(join);
    pb::ServerMessage message;
    while (!message.has_snapshot()) {
      if (!link.receive(message, test_patience)) throw net::LinkError("silence");
      if (message.has_refusal()) throw net::LinkError(message.refusal().reason());
    }
  }

  // "played", or why not.
  static std::string play(const Address& address) try {
    net::Link link(address);
    start_game(link);
    return "played";
  } catch (const net::LinkError& error) {
    return error.what();
  }

  // A shell's commands, with the server's port in $port.
  Finished run(const RunningServer& server, const std::string& commands) const {
    return home.run("port=" + std::to_string(server.address.port) + "; " + commands);
  }

  Workplace home;
  std::string own_file = home.path("nightshift/server.pem");
};

TEST_F(Tls, BothEndsExportTheSameKeysAndNobodyElseDoes) {
  const net::TlsContext certificate = net::own_certificate(own_file);
  const StreamPair pair(certificate);
  const std::string keys = pair.client.export_keys("one", 32);
  EXPECT_EQ(keys, pair.server.export_keys("one", 32));
  EXPECT_NE(keys, pair.server.export_keys("two", 32));
  EXPECT_NE(keys, StreamPair(certificate).server.export_keys("one", 32));
}

TEST_F(Tls, WhatASlowReaderHasNoRoomForStaysWithTheSenderAndComesWholeLater) {
  StreamPair pair(net::own_certificate(own_file));
  const std::string body(std::size_t{1} << 21U, 'x');
  const std::string frame = "\x80\x80\x80\x01" + body;
  std::string_view rest = frame;
  rest.remove_prefix(pair.server_writes(rest));
  ASSERT_FALSE(rest.empty());
  EXPECT_EQ(pair.server_writes(rest), 0);
  while (pair.server.wants_to_write(rest.size())) {
    rest.remove_prefix(pair.server_writes(rest));
    pair.client_reads();
  }
  EXPECT_TRUE(pair.client.next_frame() == body);
}

TEST_F(Tls, OnLoopbackBothWorkAndOnlyTlsCostsAFile) {
  const RunningServer server;
  EXPECT_EQ(play(server.address), "played");
  EXPECT_FALSE(fs::exists(home.path("nightshift")));
  EXPECT_EQ(play(unpinned(server)), "played");
  EXPECT_EQ(fs::status(own_file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Tls, APlainFrameOfTwentyTwoBytesIsNoHandshake) {
  const RunningServer server;
  EXPECT_THAT(run(server, R"(exec 3<>/dev/tcp/127.0.0.1/$port; printf '\x16' >&3
                             printf '\x12\x14\x08\x01\x12\x10sixteen--letters\x01\xff' >&3; cat <&3; echo)")
                  .output,
              HasSubstr("classic"));
}

TEST_F(Tls, WhereItIsRequiredAPlainClientIsToldSo) {
  RunningServer server({"--tls", "required"});
  EXPECT_THAT(play(server.address), HasSubstr("takes only TLS"));
  EXPECT_EQ(play(join_address(server)), "played");
}

TEST_F(Tls, AServerDoesNotTakeAClientsAddressForARule) {
  const Finished refused = home.run("nightshift-server --listen tls://127.0.0.1:0");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("is not HOST:PORT"));
}

TEST_F(Tls, TheFingerprintInAnAddressMustMatch) {
  const RunningServer server;
  EXPECT_THAT(play(parse_address(to_string(server.address) + "/" + some_fingerprint)),
              HasSubstr("does not have the fingerprint"));
  EXPECT_EQ(home.read("nightshift/known_hosts"), "");
}

TEST_F(Tls, AChangedCertificateIsRefusedUntilAJoinAddressVouchesForIt) {
  std::optional<RunningServer> server(std::in_place);
  const Address address = unpinned(*server);
  const std::string listen = to_string(server->address);
  EXPECT_EQ(play(address), "played");
  const auto restart = [&] {
    server->process.signal(SIGTERM);
    server->process.wait(test_patience);
    server.emplace(std::vector<std::string>{"--listen", listen, "--tls", "required"});
  };
  restart();
  EXPECT_EQ(play(address), "played");
  fs::remove(own_file);
  restart();
  EXPECT_THAT(play(address), HasSubstr("has changed its certificate"));
  EXPECT_EQ(play(join_address(*server)), "played");
  EXPECT_EQ(play(address), "played");
}

TEST_F(Tls, KnownHostsMayBeEditedByHand) {
  const RunningServer server({"--tls", "required"});
  const std::string line = to_string(server.address) + "/" + some_fingerprint;
  home.write("nightshift/known_hosts", "\xEF\xBB\xBF# mine\r\n\r\n " + line + " # old");
  EXPECT_THAT(play(unpinned(server)), HasSubstr("has changed its certificate"));
  home.write("nightshift/known_hosts", "\nnonsense");
  EXPECT_THAT(play(unpinned(server)), HasSubstr("known_hosts:2: "));
  home.write("nightshift/known_hosts", "# with no line end");
  EXPECT_EQ(play(unpinned(server)), "played");
  EXPECT_THAT(home.read("nightshift/known_hosts"), HasSubstr("end\n127.0.0.1:"));
}

TEST_F(Tls, ServersThatStartTogetherShareOneCertificate) {
  std::deque<process::ChildProcess> servers;
  while (servers.size() < 32) {
    servers.emplace_back(command_of("nightshift-server", {"--listen", "127.0.0.1:0", "--tls",
                                                          "required", "--log-level", "off"}));
  }
  std::set<std::string> fingerprints;
  for (process::ChildProcess& server : servers) {
    server.read_line(test_patience);
    const std::string line = server.read_line(test_patience).value();
    fingerprints.insert(line.substr(line.find('/') + 1));
  }
  EXPECT_THAT(fingerprints, testing::ElementsAre(net::own_certificate(own_file).fingerprint()));
  EXPECT_EQ(home.run("ls nightshift").output, "server.pem\n");
}

TEST_F(Tls, ADamagedCertificateIsRefusedAndLeftAlone) {
  fs::create_directory(home.path("nightshift"));
  home.write("nightshift/server.pem", "torn");
  const Finished refused = home.run("nightshift-server --listen 127.0.0.1:0 --tls required");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("server.pem: cannot be used"));
  const RunningServer server;
  EXPECT_NE(play(unpinned(server)), "played");
  EXPECT_EQ(play(server.address), "played");
  EXPECT_EQ(home.read("nightshift/server.pem"), "torn");
}

TEST_F(Tls, AnOperatorsCertificateHasTheFingerprintThatTheManualWorksOut) {
  const std::string expected = home.run(manual_example("transport.md", "sh", 0)).output;
  RunningServer server(
      {"--config", home.write("server.toml", manual_example("transport.md", "toml", 0))});
  const Address address = join_address(server);
  EXPECT_EQ(address.fingerprint + "\n", expected);
  EXPECT_EQ(play(address), "played");

  home.run("openssl genpkey -algorithm ed25519 -out key.pem");
  const Finished refused = home.run("nightshift-server --listen 127.0.0.1:0 --config server.toml");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("key.pem: cannot be used"));
}

TEST_F(Tls, AnotherProgramIsWelcomedButNotWithAnOlderVersion) {
  const RunningServer server;
  // The bad frame after the hello makes the server close.
  const std::string client =
      R"(printf '\x04\x12\x02\x08\x01\x01\xff' | openssl s_client -quiet -connect 127.0.0.1:$port)";
  const Finished welcomed = run(server, client + "; echo");
  EXPECT_THAT(welcomed.output, HasSubstr("classic"));
  EXPECT_EQ(welcomed.status, 0) << welcomed.errors;
  EXPECT_THAT(run(server, client + " -tls1_2").errors, HasSubstr("alert protocol version"));
}

TEST_F(Tls, TheHelloDeadlineCoversTheHandshake) {
  const RunningServer server(
      {"--config", home.write("server.toml", "[limits]\nhello_seconds = 0.1")});
  EXPECT_EQ(
      run(server, R"(exec 3<>/dev/tcp/127.0.0.1/$port; printf '\x16\x03\x01' >&3; cat <&3)").status,
      0);
}

TEST_F(Tls, APeerThatAsksAndNeverReadsIsDropped) {
  const RunningServer server;
  net::Link deaf(unpinned(server));
  start_game(deaf);
  const auto deadline = std::chrono::steady_clock::now() + test_patience;
  while (server.log().find("dropped: it has stopped reading") == std::string::npos) {
    ASSERT_LT(std::chrono::steady_clock::now(), deadline);
    for (int request = 0; request < 1000; ++request) deaf.send({});  // each earns a refusal
  }
  EXPECT_EQ(play(unpinned(server)), "played");
}

TEST_F(Tls, WorksOverIpv6AndForIpv4OnAnIpv6Socket) {
  if (!home.run("grep -w lo /proc/net/if_inet6").output.starts_with("0")) GTEST_SKIP() << "no IPv6";
  RunningServer server({"--listen", "[::1]:0", "--tls", "optional"});
  EXPECT_EQ(play(join_address(server)), "played");
  const RunningServer mapped({"--listen", "[::ffff:127.0.0.1]:0"});
  EXPECT_EQ(play({"127.0.0.1", mapped.address.port}), "played");
}

TEST_F(Tls, TheUdpLaneOpensOverEachKindOfAddress) {
  if (!home.run("grep -w lo /proc/net/if_inet6").output.starts_with("0")) GTEST_SKIP() << "no IPv6";
  for (const auto& [listen, host] : {std::pair("127.0.0.2:0", "127.0.0.2"),
                                     {"[::1]:0", "::1"},
                                     {"[::ffff:127.0.0.1]:0", "127.0.0.1"}}) {
    const RunningServer server({"--listen", listen});
    net::Link link({host, server.address.port, Transport::tls},
                   {std::string(net::capability::deltas)});
    const auto deadline = std::chrono::steady_clock::now() + test_patience;
    for (pb::ServerMessage message; !link.quality().udp;) {
      ASSERT_LT(std::chrono::steady_clock::now(), deadline) << listen;
      link.receive(message, std::chrono::milliseconds(10));
    }
    EXPECT_TRUE(link.quality().local);
  }
}

TEST_F(Tls, AStoppingServerSaysSo) {
  RunningServer server;
  net::Link link(unpinned(server));
  start_game(link);
  server.process.signal(SIGTERM);
  EXPECT_EQ(server.process.wait(test_patience), 0);
  pb::ServerMessage message;
  EXPECT_EQ(error_from<net::LinkError>([&] {
              while (link.receive(message, test_patience)) {
              }
            }),
            "The server has shut down.");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
