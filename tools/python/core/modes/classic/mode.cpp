#include "tools/python/core/modes/classic/mode.hpp"

#include "server/bots/senses.hpp"

namespace nightshift::gym {
namespace {

constexpr std::array controls{control::walk, control::strafe, control::turn, control::tilt,
                              control::light};

constexpr std::array sights{grinny_sight,
                            Sight{.name = "tape",
                                  .kind = entity_kind::tape,
                                  .slots = 2,
                                  .taken_by = event_kind::tape_collected},
                            exit_sight};

constexpr std::array sounds{Sound{"footsteps", {bots::sound_kind::footsteps}},
                            Sound{"voice",
                                  {event_kind::grinny_stirred, event_kind::grinny_woke,
                                   event_kind::whisper, event_kind::growl}},
                            Sound{"chime", {event_kind::tape_appeared, event_kind::exit_opened}},
                            Sound{"buzz", {event_kind::flicker_warning}}};

}  // namespace

constexpr GymMode classic_mode{"classic", controls, sights, sounds, read_hunt_hud};

}  // namespace nightshift::gym
