#include "tests/client/net/simulated_client.hpp"

#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/views.hpp"

namespace nightshift {
namespace {

bool is_alive(const View& view) {
  return find_entity(view, view.self->entity)->state == entity_state::alive;
}

void feed(net::FrameReader& frames, std::string_view bytes) {
  while (!bytes.empty()) {
    const std::span<char> space = frames.space();
    const std::size_t count = bytes.copy(space.data(), space.size());
    frames.received(count);
    bytes.remove_prefix(count);
  }
}

}  // namespace

template <typename TakeFrame, typename TakeDatagram>
void SimulatedClient::Direction::deliver(TakeFrame take_frame, TakeDatagram take_datagram) {
  feed(frames, tcp.receive(now));
  while (const std::optional<std::string_view> frame = frames.next()) take_frame(*frame);
  while (const std::optional<std::string> datagram = udp.receive(now)) take_datagram(*datagram);
}

SimulatedClient::SimulatedClient(session::SessionRegistry& registry, const session::Instant& clock,
                                 const NetworkConditions& weather, Random& seeds,
                                 const pb::Join& join)
    : now_(clock),
      network_(weather, seeds),
      handler_(registry, *this),
      server_channel_(down_, [this](std::string_view frame) { handler_.receive(frame, now_); }) {
  std::string secret(net::channel_secret_bytes, 0);
  for (char& byte : secret) byte = static_cast<char>(seeds.next());
  server_channel_.offer_udp(1, secret);
  client_channel_.allow_udp(secret);

  pb::ClientMessage message;
  message.mutable_hello()->set_version(net::protocol_version);
  for (const std::string_view name : {net::capability::predicts, net::capability::deltas})
    message.mutable_hello()->add_capabilities(std::string(name));
  client_channel_.send(message, now_);
  *message.mutable_join() = join;
  client_channel_.send(message, now_);
}

void SimulatedClient::run_server() {
  up_.deliver([&](std::string_view frame) { server_channel_.take_frame(frame); },
              [&](std::string_view datagram) { server_channel_.take_datagram(datagram); });
}

bool SimulatedClient::run_frame(double dt, const Input& controls) {
  down_.deliver([&](std::string_view frame) { client_channel_.take_frame(frame, now_); },
                [&](std::string_view datagram) { client_channel_.take_datagram(datagram, now_); });
  client_channel_.attend(now_);
  for (pb::ServerMessage message; client_channel_.next(message);) take(message);
  if (timeline_.empty()) return false;

  timeline_.advance(dt, frame_state);
  if (prediction_->awaits_round(frame_state.view) || frame_state.cut) return true;
  send_inputs(prediction_->advance(dt, controls));
  prediction_->show(controls, frame_state.view);
  return true;
}

void SimulatedClient::send(std::string_view frame) {
  net::FrameReader frames(net::max_server_frame);
  feed(frames, frame);
  pb::ServerMessage message;
  net::parse_frame(*frames.next(), message);
  for (const pb::Event& event : message.events().events())
    events_told.push_back(net::from_proto(event));
  server_channel_.send(frame);
}

void SimulatedClient::take(const pb::ServerMessage& message) {
  if (message.has_refusal()) throw std::runtime_error(message.refusal().reason());
  if (message.has_result()) result = message.result();
  if (message.has_joined())
    prediction_.emplace(briefing = net::from_proto(message.joined().briefing()));
  for (const pb::Event& event : message.events().events()) timeline_.add(net::from_proto(event));
  if (!message.has_snapshot()) return;
  View view;
  net::from_proto(message.snapshot(), view);
  prediction_->correct(view);
  if (!timeline_.empty() && is_alive(timeline_.latest()))
    corrections.push_back(prediction_->last_correction());
  timeline_.add(std::move(view));
}

void SimulatedClient::send_inputs(const client::InputBatch& batch) {
  if (batch.inputs.empty()) return;
  pb::ClientMessage message;
  message.mutable_inputs()->set_first(batch.first);
  for (const Input& input : batch.inputs)
    net::to_proto(input, *message.mutable_inputs()->add_inputs());
  client_channel_.send(message, now_);
}

}  // namespace nightshift
