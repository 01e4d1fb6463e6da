#include "client/audio/speech/intercom.hpp"

#include <utility>

#include "client/audio/speech/speech_stream.hpp"

namespace nightshift::audio {
namespace {

constexpr std::size_t max_talkers = 8;
constexpr int max_frames_at_once = 10;
constexpr double sign_seconds = 0.2;  // after a speaker's last packet
constexpr double search_seconds = 2;
constexpr float unheard_level = 0.5F;  // of a speaker, if there is no sound device

bool is_in_options(MicrophoneUse use) {
  return use == MicrophoneUse::meter || use == MicrophoneUse::test;
}

}  // namespace

Intercom::Intercom(Microphones microphones) : microphones_(std::move(microphones)) {}

Intercom::~Intercom() = default;

void Intercom::update(double dt, const Conversation& conversation,
                      const MicrophoneOptions& options) {
  const bool carried = conversation.line && conversation.line->is_open();
  const MicrophoneUse use =
      carried || is_in_options(conversation.use) ? conversation.use : MicrophoneUse::none;
  attend_microphone(dt, use, options);

  const std::scoped_lock lock(mutex_);
  if (std::exchange(line_, conversation.line) != line_) talkers_.clear();
  if (is_in_options(std::exchange(use_, use)) != is_in_options(use)) transmitter_.shut();
  options_ = options;
  status_.carried = carried;
  status_.muted = conversation.muted;
  status_.level = microphone_ ? transmitter_.level() : 0;
  if (conversation.view != nullptr) observe(*conversation.view);
  if (use != MicrophoneUse::test || !microphone_) talkers_.erase(EntityId::none);

  status_.speakers.clear();
  if (sent_at_ && microphone_ && now_ - *sent_at_ < sign_seconds)
    status_.speakers.push_back({own_, status_.level});
  for (const auto& [player, talker] : talkers_) {
    if (silences(player, talker.mouth.has_value())) {
      if (talker.stream) talker.stream->cut();
    } else if (player != EntityId::none && now_ - talker.heard_at < sign_seconds) {
      status_.speakers.push_back({player, talker.stream ? talker.stream->level() : unheard_level});
    }
  }
}

// Opening a device can take a while, so it is done outside the lock, and a device that failed is
// tried again only at a press of the talk key, or while the options show it.
void Intercom::attend_microphone(double dt, MicrophoneUse use, const MicrophoneOptions& options) {
  seconds_to_search_ = is_in_options(use) ? seconds_to_search_ - dt : 0;
  const bool searches = seconds_to_search_ < 0;
  if (searches) {
    seconds_to_search_ = search_seconds;
    status_.devices = microphones_.list();
  }
  std::optional<std::string> wanted;
  if (options.on && use != MicrophoneUse::none) wanted = options.device;
  const bool changed = std::exchange(opened_, wanted) != wanted;

  std::unique_lock lock(mutex_);
  const bool unplugged = microphone_ && !microphone_->is_connected();
  std::unique_ptr<Microphone> microphone = changed || unplugged ? std::move(microphone_) : nullptr;
  const bool asked = searches || (use == MicrophoneUse::talk && use_ != use);
  const bool opens = wanted && !microphone_ && (changed || asked);
  lock.unlock();

  microphone.reset();
  if (changed) status_.problem.clear();
  if (unplugged && !changed) status_.problem = "The microphone has been unplugged.";
  if (!opens) return;
  microphone = microphones_.open(*wanted);
  if (microphone) {
    status_.problem.clear();
  } else if (status_.problem.empty()) {
    status_.problem = wanted->empty() ? "No microphone was found."
                                      : "The chosen microphone is missing or in use.";
  }
  lock.lock();
  microphone_ = std::move(microphone);
  transmitter_.shut();
}

void Intercom::observe(const View& view) {
  own_ = view.self ? view.self->entity : EntityId::none;
  out_.clear();
  if (has_ended(view.phase)) return;
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::player && entity.state != entity_state::alive)
      out_.push_back(entity.id);
  }
}

bool Intercom::is_out(EntityId player) const { return std::ranges::count(out_, player) > 0; }

// A voice from the body of a player who is out was on its way at the catch.
bool Intercom::silences(EntityId player, bool placed) const {
  return status_.is_muted(player) || (placed && is_out(player));
}

void Intercom::place(float dt, const Hearing& hearing, float volume) {
  const std::scoped_lock lock(mutex_);
  audible_ = true;
  for (const auto& [player, talker] : talkers_) {
    if (talker.stream) talker.stream->place(dt, hearing, talker.mouth, volume);
  }
}

void Intercom::pump(double now) {
  const std::scoped_lock lock(mutex_);
  now_ = now;
  transmit();
  if (line_) {
    for (const client::HeardSpeech& speech : line_->take()) {
      if (speech.speaker != EntityId::none) receive(speech);
    }
  }
  for (const auto& [player, talker] : talkers_) {
    if (talker.stream) talker.stream->feed(now, is_out(player));
  }
}

void Intercom::transmit() {
  for (int count = 0; microphone_ && count < max_frames_at_once; ++count) {
    const std::optional<SpeechFrame> frame = microphone_->read(now_);
    if (!frame) return;
    const std::optional<Transmitter::Packet> packet = transmitter_.take(*frame, options_, use_);
    if (!packet) continue;
    if (use_ == MicrophoneUse::test) {
      receive({.number = packet->number, .opus = packet->opus});
    } else {
      line_->send(packet->number, packet->opus);
      sent_at_ = now_;
    }
  }
}

void Intercom::receive(const client::HeardSpeech& speech) {
  if (silences(speech.speaker, speech.at.has_value())) return;
  if (talkers_.size() >= max_talkers && !talkers_.contains(speech.speaker)) return;
  Talker& talker = talkers_[speech.speaker];
  talker.mouth = speech.at;
  talker.heard_at = now_;
  if (audible_ && !talker.stream) talker.stream = std::make_unique<SpeechStream>();
  if (talker.stream) talker.stream->put(now_, speech.number, speech.opus);
}

}  // namespace nightshift::audio
