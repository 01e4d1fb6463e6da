#include "server/net/datagram_port.hpp"

#include <asio/ip/v6_only.hpp>
#include <asio/post.hpp>

#include "shared/net/udp_channel/datagram_cipher.hpp"
#include "shared/text/log.hpp"

namespace nightshift::server {
namespace {

using asio::ip::udp;

// Room for a few ticks of input from a thousand players. The kernel may grant less.
constexpr int receive_buffer_bytes = 4 << 20;

}  // namespace

DatagramPort::DatagramPort(const asio::any_io_executor& executor, const Endpoint& local)
    : socket_(executor) {
  try {
    socket_.open(local.protocol());
    if (local.address().is_v6()) socket_.set_option(asio::ip::v6_only(false));
    socket_.set_option(udp::socket::receive_buffer_size(receive_buffer_bytes));
    socket_.non_blocking(true);
    socket_.bind(local);
    wait();
  } catch (const std::system_error& error) {
    log_warning("there is no UDP lane, so all traffic goes by TCP: " + error.code().message());
    close();
  }
}

void DatagramPort::close() {
  std::error_code ignored;
  socket_.close(ignored);
}

std::uint32_t DatagramPort::add_channel(Listener listener) {
  do ++last_channel_;
  while (last_channel_ == 0 || channels_.contains(last_channel_));
  channels_.emplace(last_channel_, std::move(listener));
  return last_channel_;
}

void DatagramPort::send(std::string_view datagram, const asio::ip::address& from,
                        const Endpoint& to) {
  const auto flush = [this] { outgoing_.send(socket_.native_handle()); };
  if (outgoing_.size() == 0) asio::post(socket_.get_executor(), flush);
  outgoing_.add(datagram, from, to);
  if (outgoing_.full()) flush();
}

void DatagramPort::wait() {
  socket_.async_wait(udp::socket::wait_read, [this](std::error_code closed) {
    if (!closed) drain();
  });
}

void DatagramPort::drain() {
  if (!is_open()) return;
  incoming_.receive(socket_.native_handle());
  for (std::size_t index = 0; index < incoming_.size(); ++index) {
    const std::string_view datagram = incoming_.bytes(index);
    if (const auto lane = channels_.find(net::channel_of(datagram)); lane != channels_.end())
      lane->second(datagram, incoming_.peer(index));
  }
  if (incoming_.full()) {
    // The games that are due run first, however many more datagrams are waiting.
    asio::post(socket_.get_executor(), [this] { drain(); });
  } else {
    wait();
  }
}

}  // namespace nightshift::server
