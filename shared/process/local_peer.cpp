#include "shared/process/local_peer.hpp"

#include <arpa/inet.h>
#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include <optional>

namespace nightshift::process {
namespace {

// Asks sock_diag(7) about one socket, as `ss` does.
std::optional<uid_t> owner_of(const Address& peer, const Address& own) {
  const int family = peer.host.find(':') == std::string::npos ? AF_INET : AF_INET6;
  struct {
    nlmsghdr header;
    inet_diag_req_v2 body;
  } question{{.nlmsg_len = sizeof question,
              .nlmsg_type = SOCK_DIAG_BY_FAMILY,
              .nlmsg_flags = NLM_F_REQUEST},
             {.sdiag_family = static_cast<std::uint8_t>(family),
              .sdiag_protocol = IPPROTO_TCP,
              .id = {.idiag_sport = htons(peer.port),
                     .idiag_dport = htons(own.port),
                     .idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}}}};
  struct {
    nlmsghdr header;
    inet_diag_msg body;
  } answer{};

  const int kernel = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
  if (kernel < 0) return std::nullopt;
  const bool answered = inet_pton(family, peer.host.c_str(), question.body.id.idiag_src) == 1 &&
                        inet_pton(family, own.host.c_str(), question.body.id.idiag_dst) == 1 &&
                        send(kernel, &question, sizeof question, 0) > 0 &&
                        recv(kernel, &answer, sizeof answer, MSG_DONTWAIT) > 0 &&
                        answer.header.nlmsg_type == SOCK_DIAG_BY_FAMILY;
  close(kernel);
  // The kernel reports a closed socket with no inode and with root as its owner.
  if (!answered || answer.body.idiag_inode == 0 || answer.body.idiag_state == TCP_LISTEN)
    return std::nullopt;
  return answer.body.idiag_uid;
}

}  // namespace

bool is_own_account(const Address& peer, const Address& own) {
  const std::optional<uid_t> owner = owner_of(peer, own);
  return owner == geteuid() || owner == 0U;
}

}  // namespace nightshift::process
