#include "client/audio/speech/codec.hpp"

#include <opus.h>

#include <new>

namespace nightshift::audio {
namespace {

constexpr int bits_per_second = 28000;
constexpr int expected_loss_percent = 15;  // Opus adds FEC only if it expects loss
constexpr int complexity = 5;              // of 10

const unsigned char* bytes_of(std::string_view packet) {
  return reinterpret_cast<const unsigned char*>(packet.data());
}

}  // namespace

bool holds_one_frame(std::string_view packet) {
  return !packet.empty() && packet.size() <= max_opus_bytes &&
         opus_packet_get_nb_samples(bytes_of(packet), static_cast<opus_int32>(packet.size()),
                                    speech_rate) == frame_samples;
}

Encoder::Encoder()
    : opus_(opus_encoder_create(speech_rate, 1, OPUS_APPLICATION_VOIP, nullptr),
            opus_encoder_destroy) {
  if (!opus_) throw std::bad_alloc();
  opus_encoder_ctl(opus_.get(), OPUS_SET_SIGNAL_REQUEST, OPUS_SIGNAL_VOICE);
  opus_encoder_ctl(opus_.get(), OPUS_SET_BITRATE_REQUEST, bits_per_second);
  opus_encoder_ctl(opus_.get(), OPUS_SET_COMPLEXITY_REQUEST, complexity);
  opus_encoder_ctl(opus_.get(), OPUS_SET_INBAND_FEC_REQUEST, 1);
  opus_encoder_ctl(opus_.get(), OPUS_SET_PACKET_LOSS_PERC_REQUEST, expected_loss_percent);
}

std::string Encoder::encode(const SpeechFrame& frame) {
  std::array<unsigned char, max_opus_bytes> bytes{};
  const int size =
      opus_encode(opus_.get(), frame.data(), frame_samples, bytes.data(), max_opus_bytes);
  return {bytes.begin(), bytes.begin() + std::max(size, 0)};
}

void Encoder::reset() { opus_encoder_ctl(opus_.get(), OPUS_RESET_STATE); }

Decoder::Decoder() : opus_(opus_decoder_create(speech_rate, 1, nullptr), opus_decoder_destroy) {
  if (!opus_) throw std::bad_alloc();
}

SpeechFrame Decoder::run(std::string_view packet, bool from_copy) {
  SpeechFrame frame{};
  if (opus_decode(opus_.get(), bytes_of(packet), static_cast<opus_int32>(packet.size()),
                  frame.data(), frame_samples, from_copy ? 1 : 0) != frame_samples)
    frame = {};
  return frame;
}

void Decoder::reset() { opus_decoder_ctl(opus_.get(), OPUS_RESET_STATE); }

}  // namespace nightshift::audio
