#include "client/modes/overtime/mode.hpp"

#include "client/modes/overtime/audio/hunt_audio.hpp"
#include "client/modes/overtime/scene/deeds.hpp"
#include "client/modes/overtime/scene/overtime_scene.hpp"
#include "client/modes/overtime/sounds.hpp"
#include "client/modes/overtime/ui/overtime_ui.hpp"
#include "client/modes/overtime/ui/site_offer.hpp"

namespace nightshift::client {
namespace {

constexpr scene::BodyStyle hunt_bodies{.deed_of = scene::deed_of};

}  // namespace

constexpr ClientMode overtime_client{
    .name = "overtime",
    .button = "OVERTIME",
    .about = "Find each tape and rewind it. Tonight it listens, and it runs.",
    .sites = &overtime_sites,
    .has_hideouts = true,
    .bodies = &hunt_bodies,
    .make_scene = scene::make_overtime_scene,
    .sounds = audio::table::hunt_sounds,
    .make_audio = [](const Level&) -> std::unique_ptr<audio::ModeAudio> {
      return std::make_unique<audio::HuntAudio>();
    },
    .ui = &ui::overtime_ui};

}  // namespace nightshift::client
