#include "client/modes/overtime/mode.hpp"

#include "client/modes/overtime/audio/machines.hpp"
#include "client/modes/overtime/scene/displays.hpp"

namespace nightshift::client {

constexpr ClientMode overtime_client{
    .name = "overtime",
    .button = "OVERTIME",
    .about = "Find each tape and rewind it. Tonight it listens, and it runs.",
    .make_scene = []() -> std::unique_ptr<scene::ModeScene> {
      return std::make_unique<scene::Displays>();
    },
    .make_audio = [](const Level&) -> std::unique_ptr<audio::ModeAudio> {
      return std::make_unique<audio::Machines>();
    }};

}  // namespace nightshift::client
