#include "client/net/live_speech_line.hpp"

#include <utility>

#include "client/net/timeouts.hpp"
#include "shared/net/wire/vectors.hpp"
#include "shared/world/speech.hpp"

namespace nightshift::client {
namespace {

// About 0.4 s from three speakers. Older speech is too late to play.
constexpr std::size_t max_heard_packets = 64;
// Enough for the voices to go on while the window loads a level.
constexpr std::size_t max_held_messages = 256;

bool fits_a_packet(std::string_view opus) { return !opus.empty() && opus.size() <= max_opus_bytes; }

}  // namespace

bool LiveSpeechLine::is_open() const {
  const std::scoped_lock lock(mutex_);
  return open_ && !link_.expired();
}

void LiveSpeechLine::send(std::uint32_t number, std::string_view opus) {
  const std::scoped_lock lock(mutex_);
  const std::shared_ptr<net::Link> link = link_.lock();
  if (!open_ || !link || !fits_a_packet(opus)) return;
  pb::ClientMessage message;
  message.mutable_speech()->set_number(number);
  message.mutable_speech()->set_opus(std::string(opus));
  link->send(message);
}

std::vector<HeardSpeech> LiveSpeechLine::take() {
  const std::scoped_lock lock(mutex_);
  try {
    while (open_ && !failure_ && held_.size() < max_held_messages) {
      pb::ServerMessage message;
      if (!read(message)) break;
      held_.push_back(std::move(message));
    }
  } catch (...) {
    failure_ = std::current_exception();
  }
  return std::exchange(heard_, {});
}

void LiveSpeechLine::attach(std::weak_ptr<net::Link> link) {
  const std::scoped_lock lock(mutex_);
  link_ = std::move(link);
  open_ = false;
  heard_.clear();
  held_.clear();
  failure_ = nullptr;
}

void LiveSpeechLine::set_open(bool open) {
  const std::scoped_lock lock(mutex_);
  open_ = open;
}

bool LiveSpeechLine::receive(pb::ServerMessage& message) {
  const std::scoped_lock lock(mutex_);
  if (held_.empty()) {
    if (failure_) std::rethrow_exception(failure_);
    return read(message);
  }
  message = std::move(held_.front());
  held_.pop_front();
  return true;
}

bool LiveSpeechLine::read(pb::ServerMessage& message) {
  const std::shared_ptr<net::Link> link = link_.lock();
  for (int count = 0; count < max_messages_in_frame && link && link->receive(message, {});
       ++count) {
    if (!message.has_speech()) return true;
    keep(message.speech());
  }
  return false;
}

void LiveSpeechLine::keep(const pb::Speech& speech) {
  if (!open_ || !fits_a_packet(speech.opus()) || speech.speaker() == 0 ||
      speech.speaker() > max_speakers) {
    return;
  }
  if (heard_.size() == max_heard_packets) heard_.erase(heard_.begin());
  heard_.push_back(
      {.speaker = EntityId(speech.speaker()),
       .number = speech.number(),
       .opus = speech.opus(),
       .at = speech.has_at() ? std::optional(net::from_proto(speech.at())) : std::nullopt,
       .arrived = std::chrono::steady_clock::now()});
}

}  // namespace nightshift::client
