// Night Watch's ModeAudio: the sounds and music that the mode adds.
#pragma once

#include <memory>

#include "client/audio/mode_audio.hpp"

namespace nightshift::audio {

std::unique_ptr<ModeAudio> make_night_audio(const Level& level);

// The larger the member of the cast, the lower all its sounds.
float pitch_of_species(std::uint32_t look);

}  // namespace nightshift::audio
