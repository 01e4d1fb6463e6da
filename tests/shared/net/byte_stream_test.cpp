#include "shared/net/tls/byte_stream.hpp"

#include <gtest/gtest.h>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

namespace nightshift::THIS_FILE {
namespace {

using asio::ip::tcp;

TEST(ByteStream, IsBackedUpLongBeforeTheSocketOfASlowReaderIsFull) {
  asio::io_context context;
  tcp::acceptor reader(context, {asio::ip::address_v4::loopback(), 0});
  tcp::socket socket(context);
  socket.connect(reader.local_endpoint());
  socket.non_blocking(true);
  net::ByteStream stream(net::max_client_frame);
  EXPECT_FALSE(stream.is_backed_up(socket.native_handle()));
  const std::string packet(100, 'o');
  for (std::error_code error; !stream.is_backed_up(socket.native_handle());)
    ASSERT_EQ(stream.write(socket.native_handle(), packet, error), packet.size());
}

}  // namespace
}  // namespace nightshift::THIS_FILE
