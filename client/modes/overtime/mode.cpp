#include "client/modes/overtime/mode.hpp"

#include "client/modes/overtime/audio/machines.hpp"
#include "client/modes/overtime/scene/overtime_scene.hpp"
#include "client/modes/overtime/ui/overtime_ui.hpp"
#include "client/modes/overtime/ui/site_offer.hpp"

namespace nightshift::client {

constexpr ClientMode overtime_client{
    .name = "overtime",
    .button = "OVERTIME",
    .about = "Find each tape and rewind it. Tonight it listens, and it runs.",
    .sites = &overtime_sites,
    .has_hideouts = true,
    .make_scene = scene::make_overtime_scene,
    .make_audio = [](const Level&) -> std::unique_ptr<audio::ModeAudio> {
      return std::make_unique<audio::Machines>();
    },
    .ui = &ui::overtime_ui};

}  // namespace nightshift::client
