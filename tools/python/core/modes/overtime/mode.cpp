#include "tools/python/core/modes/overtime/mode.hpp"

#include "server/bots/senses.hpp"

namespace nightshift::gym {
namespace {

constexpr std::array controls{control::walk, control::strafe, control::turn,
                              control::tilt, control::light,  control::use};

constexpr std::array sights{
    grinny_sight,
    Sight{.name = "tape", .kind = entity_kind::tape, .taken_by = event_kind::tape_taken},
    Sight{.name = "tape_player", .kind = entity_kind::tape_player, .detail = facing_me},
    Sight{.name = "busy_tape_player",
          .kind = entity_kind::tape_player,
          .memory = to_ticks(10),
          .unless = entity_state::idle,
          .detail = its_progress},
    exit_sight};

constexpr std::array sounds{Sound{"footsteps", {bots::sound_kind::footsteps}},
                            Sound{"voice", {event_kind::grinny_woke, event_kind::whisper}},
                            Sound{"growl", {event_kind::growl}},
                            Sound{"ducts", {event_kind::vent_entered, event_kind::duct_thump}},
                            Sound{"rattle", {event_kind::vent_rattle}},
                            Sound{"hum", {bots::sound_kind::hum}},
                            Sound{"chime", {event_kind::tape_appeared, event_kind::exit_opened}},
                            Sound{"buzz", {event_kind::flicker_warning}}};

void read_hud(const View& view, const Entity& self, Features& out) {
  read_hunt_hud(view, self, out);
  out.put("battery", self.battery.value_or(0));
  for (const std::string_view job :
       {objective_kind::find_tape, objective_kind::carry_tape, objective_kind::rewind_tape})
    out.put_flag(job, find_kind(view.objectives, job) != nullptr);
}

}  // namespace

constexpr GymMode overtime_mode{"overtime", controls, sights, sounds, read_hud};

}  // namespace nightshift::gym
