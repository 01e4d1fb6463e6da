#include "server/net/datagram_batch.hpp"

#include <cassert>
#include <cstring>

namespace nightshift::server {
namespace {

template <typename Info>
void attach(msghdr& header, int level, int type, const Info& info) {
  header.msg_controllen = CMSG_SPACE(sizeof info);
  cmsghdr& control = *CMSG_FIRSTHDR(&header);
  control.cmsg_len = CMSG_LEN(sizeof info);
  control.cmsg_level = level;
  control.cmsg_type = type;
  std::memcpy(CMSG_DATA(&control), &info, sizeof info);
}

// Sets the source address. On a machine with several addresses, the kernel might otherwise pick an
// address that the peer does not accept.
void set_source(msghdr& header, const asio::ip::address& from) {
  if (from.is_v4()) {
    attach(header, IPPROTO_IP, IP_PKTINFO,
           in_pktinfo{.ipi_spec_dst = {htonl(from.to_v4().to_uint())}});
    return;
  }
  in6_pktinfo info{};
  std::memcpy(&info.ipi6_addr, from.to_v6().to_bytes().data(), sizeof info.ipi6_addr);
  attach(header, IPPROTO_IPV6, IPV6_PKTINFO, info);
}

}  // namespace

msghdr& DatagramBatch::prepare(std::size_t index, std::size_t length, std::size_t peer_length) {
  Slot& slot = slots_[index];
  slot.span = {slot.bytes.data(), length};
  return headers_[index].msg_hdr = {.msg_name = slot.peer.data(),
                                    .msg_namelen = static_cast<socklen_t>(peer_length),
                                    .msg_iov = &slot.span,
                                    .msg_iovlen = 1,
                                    .msg_control = slot.control.data()};
}

void DatagramBatch::receive(int socket) {
  for (std::size_t index = 0; index < capacity; ++index)
    prepare(index, slots_[index].bytes.size(), slots_[index].peer.capacity());
  const int count = recvmmsg(socket, headers_.data(), capacity, MSG_DONTWAIT, nullptr);
  size_ = static_cast<std::size_t>(std::max(count, 0));
}

std::string_view DatagramBatch::bytes(std::size_t index) const {
  return {slots_[index].bytes.data(), headers_[index].msg_len};
}

void DatagramBatch::add(std::string_view datagram, const asio::ip::address& from,
                        const Endpoint& to) {
  assert(!full());
  Slot& slot = slots_[size_];
  slot.peer = to;
  const std::size_t length = datagram.copy(slot.bytes.data(), slot.bytes.size());
  set_source(prepare(size_++, length, to.size()), from);
}

void DatagramBatch::send(int socket) {
  // The system call stops at a datagram that fails. That datagram is skipped, and the rest are
  // still sent.
  for (std::size_t next = 0; next < size_;) {
    const int sent =
        sendmmsg(socket, &headers_[next], static_cast<unsigned>(size_ - next), MSG_DONTWAIT);
    next += static_cast<std::size_t>(std::max(sent, 1));
  }
  size_ = 0;
}

}  // namespace nightshift::server
