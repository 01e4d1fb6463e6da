// A client, its bad network, and the server's end of its connection, all on a fake clock.
#pragma once

#include "client/net/prediction.hpp"
#include "client/net/timeline.hpp"
#include "server/session/request_handler.hpp"
#include "shared/net/udp_channel/client_channel.hpp"
#include "shared/net/udp_channel/server_channel.hpp"
#include "tests/client/net/bad_network.hpp"

namespace nightshift {

class SimulatedClient final : private session::Peer {
 public:
  // The session registry and the clock must outlive the client.
  SimulatedClient(session::SessionRegistry& registry, const session::Instant& clock,
                  const NetworkConditions& weather, Random& seeds, const pb::Join& join);

  // Lets the server take what has reached it.
  void run_server();
  // Runs one client frame. Returns false until there is a frame state to show.
  bool run_frame(double dt, const Input& controls);

  void cut_udp(bool cut) { up_.udp_cut = down_.udp_cut = cut; }
  net::LinkQuality quality() const { return client_channel_.quality(); }
  double delay() const { return timeline_.delay(); }

  Briefing briefing;
  client::FrameState frame_state;
  std::optional<pb::Result> result;
  std::vector<Event> events_told;  // as the session sent them, before the UDP channel
  std::vector<float> corrections;  // one for each snapshot that finds a living player

 private:
  struct Direction final : net::Outlet {
    Direction(const session::Instant& clock, TcpPath& stream, PacketPath<std::string>& datagrams)
        : now(clock), tcp(stream), udp(datagrams) {}

    void write_frame(std::string_view frame, bool /*replaceable*/) override { tcp.send(frame); }
    void write_datagram(std::string_view datagram) override {
      if (!udp_cut) udp.send(std::string(datagram), now);
    }

    template <typename TakeFrame, typename TakeDatagram>
    void deliver(TakeFrame take_frame, TakeDatagram take_datagram);

    const session::Instant& now;
    TcpPath& tcp;
    PacketPath<std::string>& udp;
    net::FrameReader frames{net::max_server_frame};
    bool udp_cut = false;
  };

  void send(std::string_view frame) override;
  void send_replaceable(std::string_view frame) override { server_channel_.send_snapshot(frame); }
  void flush() override {}

  void take(const pb::ServerMessage& message);
  void send_inputs(const client::InputBatch& batch);

  const session::Instant& now_;
  BadNetwork network_;
  Direction up_{now_, network_.tcp_up, network_.udp_up};
  Direction down_{now_, network_.tcp_down, network_.udp_down};

  session::RequestHandler handler_;
  net::ServerChannel server_channel_;

  net::ClientChannel client_channel_{up_};
  client::Timeline timeline_;
  std::optional<client::Prediction> prediction_;
};

}  // namespace nightshift
