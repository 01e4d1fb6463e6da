#include "tools/lab/spectate/channel.hpp"

#include <utility>

#include "proto/protocol.pb.h"
#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr std::chrono::milliseconds rejoin_gap{250};
// Retries are slow enough that the server does not treat them as password guessing, which would
// lock out others at this address too.
constexpr std::chrono::seconds locked_out_gap{10};
constexpr std::chrono::seconds lingering{4};  // on an ending, before looking for another game
constexpr std::chrono::seconds unattended{2};
constexpr int max_messages_in_update = 4096;
constexpr std::size_t max_kept_bytes = std::size_t{16} << 20U;
constexpr std::size_t max_kept_events = 20'000;

void keep(std::deque<Event>& events, Event event) {
  if (events.size() == max_kept_events) events.pop_front();
  events.push_back(std::move(event));
}

}  // namespace

// Keeps the latest snapshots serialised, which takes less memory than their views.
class LiveFootage final : public Footage {
 public:
  using Footage::Footage;

  View view_at(Ticks tick) override {
    pb::Snapshot snapshot;
    snapshot.ParseFromString(std::ranges::lower_bound(frames_, tick, {}, &Frame::tick)->bytes);
    View view;
    net::from_proto(snapshot, view);
    return view;
  }

  Ticks tick_before(Ticks tick) const override {
    const auto frame = std::ranges::lower_bound(frames_, tick, {}, &Frame::tick);
    return frame == frames_.begin() ? first : std::prev(frame)->tick;
  }

  // `view` is that of `snapshot`, and is no older than the last.
  void add(const pb::Snapshot& snapshot, const View& view) {
    // A pause changes the view, and not the tick.
    if (!frames_.empty() && frames_.back().tick == view.tick) {
      kept_bytes_ -= frames_.back().size();
      frames_.pop_back();
    }
    frames_.push_back({view.tick, snapshot.SerializeAsString()});
    kept_bytes_ += frames_.back().size();
    for (; kept_bytes_ > max_kept_bytes; frames_.pop_front()) kept_bytes_ -= frames_.front().size();
    first = frames_.front().tick;
    last = view.tick;

    while (!samples.empty() && samples.front().tick < first) samples.pop_front();
    if (samples.empty() || last >= samples.back().tick + sample_period) samples.emplace_back(view);

    reasons.forget_before(first);
    if (!view.mind) return;
    for (Event& news : reasons.note(last, view.mind->thought.why, view.mind->thought.error))
      add(std::move(news));
  }

  // Keeps the events in tick order whatever the server sends, because searches rely on that order.
  void add(Event event) {
    if (!events.empty()) event.tick = std::max(event.tick, events.back().tick);
    keep(events, std::move(event));
  }

 private:
  struct Frame {
    Ticks tick;
    std::string bytes;

    std::size_t size() const { return sizeof(Frame) + bytes.size(); }
  };
  std::deque<Frame> frames_;
  std::size_t kept_bytes_ = 0;
};

Channel::Channel(Address server, std::string session, std::string password)
    : server_(std::move(server)), session_(std::move(session)), password_(std::move(password)) {}

// The footage may outlive the channel.
Channel::~Channel() { close("It is no longer being watched."); }

void Channel::update(Clock::time_point now) {
  // A server allows an address only so many connections and requests.
  if (is_refused() && now > received_at_ + unattended) return link_.reset();
  if (!link_) {
    link_ =
        std::make_unique<net::Link>(server_, std::vector{std::string(net::capability::follows)});
    if (!join_at_) join_at_ = now;
  }
  if (join_at_ && now >= *join_at_) join();
  pb::ServerMessage message;
  for (int count = 0; count < max_messages_in_update && link_->receive(message, {}); ++count)
    take(message, now);
}

void Channel::disconnect() {
  link_.reset();
  close("The server has gone.");
}

Reception Channel::receive(Clock::time_point now) {
  received_at_ = now;
  return {footage_, notice_};
}

void Channel::join() {
  pb::ClientMessage message;
  message.set_id(1);
  message.mutable_join()->set_session(session_);
  message.mutable_join()->set_spectate(true);
  message.mutable_join()->set_password(password_);
  link_->send(message);
  join_at_.reset();
}

void Channel::take(const pb::ServerMessage& message, Clock::time_point now) {
  switch (message.body_case()) {
    case pb::ServerMessage::kJoined:
      briefing_ = net::from_proto(message.joined().briefing());
      if (session_id_ != message.joined().session_id()) take_.reset();
      session_id_ = message.joined().session_id();
      break;
    case pb::ServerMessage::kEvents: {
      std::vector<Event> events;
      for (const pb::Event& event : message.events().events())
        events.push_back(net::from_proto(event));
      for (Event& event : for_onlookers(events)) keep(unseen_, std::move(event));
      break;
    }
    case pb::ServerMessage::kResult:
      decided_ = true;
      break;
    case pb::ServerMessage::kSnapshot:
      if (briefing_) take_snapshot(message);
      break;
    case pb::ServerMessage::kLeft:
      join_at_ = footage_ && !footage_->growing ? now + lingering : now;
      close(plain_text(message.left().reason()));
      break;
    case pb::ServerMessage::kRefusal:
      notice_ = plain_text(message.refusal().reason());
      if (message.refusal().code() == pb::Refusal::WRONG_PASSWORD) {
        notice_ += " Give it in NIGHTSHIFT_PASSWORD.";
        join_at_ = now + locked_out_gap;
      } else {
        notice_ += " Waiting for a game.";
        join_at_ = now + rejoin_gap;
      }
      break;
    default:
      break;
  }
}

void Channel::take_snapshot(const pb::ServerMessage& message) {
  View view;
  net::from_proto(message.snapshot(), view);
  notice_.clear();
  const bool was_cut_off = std::exchange(cut_off_, false);
  if (take_ != view.take || view.tick < footage_->last) {
    if (footage_) footage_->growing = false;
    // The last snapshot of a game can be overtaken by the first of its retry.
    if (take_) decided_ = false;
    std::erase_if(unseen_, [&](const Event& event) { return event.tick > view.tick; });
    footage_ = std::make_shared<LiveFootage>(session_, *briefing_);
    take_ = view.take;
  } else if (was_cut_off) {
    footage_->note.clear();
    unseen_.push_back({.tick = view.tick,
                       .kind = std::string(news_kind::reconnected),
                       .count = static_cast<std::uint32_t>((view.tick - footage_->last).count())});
  } else if (!footage_->growing && view.tick == footage_->last) {
    return;  // the last tick stays as it was played, though the players then leave
  }
  for (Event& event : std::exchange(unseen_, {})) footage_->add(std::move(event));
  footage_->add(message.snapshot(), view);
  footage_->growing = !decided_ && !has_ended(view.phase);
  if (decided_ && !has_ended(view.phase)) footage_->note = "The game reached its limit of ticks.";
}

void Channel::close(const std::string& reason) {
  if (footage_ && std::exchange(footage_->growing, false)) {
    footage_->note = reason;
    cut_off_ = true;
  }
  briefing_.reset();
  decided_ = false;
  unseen_.clear();
}

}  // namespace nightshift::lab::spectate
