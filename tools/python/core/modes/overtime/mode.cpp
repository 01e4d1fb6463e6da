#include "tools/python/core/modes/overtime/mode.hpp"

#include "server/bots/senses.hpp"
#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::gym {
namespace {

// As the window's key does, this holds the pace to a silent one, whichever way the player moves.
void creep(Input& input, float held) {
  constexpr float creeping_pace = 0.5F;
  const float pace = glm::length(glm::vec2(input.forward, input.strafe));
  if (held == 0 || pace <= creeping_pace) return;
  input.forward *= creeping_pace / pace;
  input.strafe *= creeping_pace / pace;
}

constexpr std::array controls{
    control::walk,
    control::strafe,
    control::turn,
    control::tilt,
    control::light,
    control::use,
    Control{"creep", control::button_choices, creep},
    Control{"throw_ball", control::button_choices, control::set_button<&Input::throw_ball>},
    Control{"hold_breath", control::button_choices, control::set_button<&Input::hold_breath>}};

constexpr std::array sights{
    grinny_sight,
    Sight{.name = "tape", .kind = entity_kind::tape, .taken_by = event_kind::tape_taken},
    Sight{.name = "tape_player", .kind = entity_kind::tape_player, .detail = facing_me},
    Sight{.name = "busy_tape_player",
          .kind = entity_kind::tape_player,
          .memory = to_ticks(10),
          .unless = entity_state::idle,
          .detail = its_progress},
    exit_sight,
    Sight{.name = "ball", .kind = entity_kind::ball, .memory = to_ticks(2)},
    Sight{.name = "locked_door", .kind = entity_kind::door, .only = entity_state::locked},
    Sight{.name = "latched_door",
          .kind = entity_kind::door,
          .memory = to_ticks(5),
          .only = entity_state::latched}};

constexpr std::array sounds{
    Sound{"footsteps", {bots::sound_kind::footsteps}},
    Sound{"voice", {event_kind::grinny_woke, event_kind::whisper}},
    Sound{"growl", {event_kind::growl}},
    Sound{"ducts", {event_kind::vent_entered, event_kind::duct_thump}},
    Sound{"rattle", {event_kind::vent_rattle}},
    Sound{"hum", {bots::sound_kind::hum}},
    Sound{"chime", {event_kind::tape_appeared, event_kind::exit_opened}},
    Sound{"buzz", {event_kind::flicker_warning}},
    Sound{"laugh", {event_kind::laugh}},
    Sound{"search", {event_kind::hideout_rattled, event_kind::hideout_opened}},
    Sound{"crash", {event_kind::furniture_creaked, event_kind::furniture_fell}},
    Sound{"battering", {event_kind::door_battered, event_kind::door_broken}},
    Sound{"bounce", {event_kind::ball_landed}},
    Sound{"blunder", {event_kind::gasp, event_kind::wreckage_step, event_kind::balls_taken}}};

void read_hud(const View& view, const Entity& self, Features& out) {
  read_hunt_hud(view, self, out);
  out.put("battery", self.battery.value_or(0));
  for (const std::string_view job :
       {objective_kind::find_tape, objective_kind::carry_tape, objective_kind::rewind_tape})
    out.put_flag(job, find_kind(view.objectives, job) != nullptr);
  out.put_flag("hidden", self.pose == pose_kind::hidden);
  out.put("breath", static_cast<float>(reading_of(view, gauge_kind::breath)) / 100);
  out.put("balls", scaled(static_cast<float>(reading_of(view, gauge_kind::balls))));
  for (const std::string_view topic :
       {prompt_topic::hide, prompt_topic::shut, prompt_topic::unlatch, prompt_topic::locked})
    out.put_flag(topic, view.self->facts.topic == topic);
}

// The briefing says where the furnishings are, but not which pieces have fallen.
void read_surroundings(const View& view, const Scenery& scenery, const Pose& pose, Features& out) {
  const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
  out.group("grinny");
  for (const std::string_view chore :
       {pose_kind::searching, pose_kind::toppling, pose_kind::forcing})
    out.put_flag(chore, grinny != nullptr && grinny->pose == chore);
  for (const std::string_view kind :
       {hideout_kind::locker, hideout_kind::table, hideout_kind::ball_pit})
    out.put_landmark(kind, pose, scenery.nearest_hideout(pose.position, kind));
  out.put_landmark("furniture", pose, scenery.nearest_furniture(pose.position, ~view.open_doors));
  out.put_landmark("wreckage", pose, scenery.nearest_furniture(pose.position, view.open_doors));
}

}  // namespace

constexpr GymMode overtime_mode{.name = "overtime",
                                .controls = controls,
                                .sights = sights,
                                .sounds = sounds,
                                .read_hud = read_hud,
                                .read_surroundings = read_surroundings};

}  // namespace nightshift::gym
