#include "tools/python/core/grinny_observer.hpp"

#include "server/bots/senses.hpp"

namespace nightshift::gym {
namespace {

// The goals after `furniture` are directions, an eighth of a turn apart.
enum Goal : std::uint8_t { stay, player, noise, hint, hideout, furniture, ahead };
constexpr std::array goal_names{"stay",      "player",     "noise",      "hint",       "hideout",
                                "furniture", "ahead",      "ahead_left", "left",       "back_left",
                                "back",      "back_right", "right",      "ahead_right"};
constexpr float stride = 3;
constexpr auto paces = std::to_array<Choice>({{"full", 1}, {"half", 0.5F}, {"quarter", 0.25F}});
constexpr std::size_t most_neighbours = 6;  // of a cell in a maze

std::vector<std::string> none_or_numbers(std::size_t count) {
  std::vector<std::string> names{"none"};
  for (std::size_t number = 0; number < count; ++number) names.push_back(std::to_string(number));
  return names;
}

std::vector<std::string> none_or_names(std::span<const std::string_view> offered) {
  std::vector<std::string> names(offered.begin(), offered.end());
  names.front() = "none";
  return names;
}

const glm::vec3* standing_furniture(const Senses& senses) {
  const auto nearest = std::ranges::min_element(
      senses.furniture, {}, [&](glm::vec3 piece) { return glm::distance(piece, senses.position); });
  return nearest == senses.furniture.end() ? nullptr : &*nearest;
}

std::optional<std::uint32_t> number_chosen(std::uint8_t choice) {
  return choice > 0 ? std::optional<std::uint32_t>(choice - 1) : std::nullopt;
}

}  // namespace

ActionNames grinnys_actions(const sim::Rules& rules) {
  return {{"goal", {goal_names.begin(), goal_names.end()}},
          {"pace", names_of(paces)},
          {"sound", none_or_names(utterance_names)},
          {"teleport", none_or_numbers(rules.places.haunts.size())},
          {"vent", none_or_numbers(rules.places.vents.size())},
          {"deed", none_or_names(deed_names)}};
}

Plan GrinnyObserver::plan_for(Action action, const Senses& senses) const {
  const std::uint8_t goal = action[0];
  Plan plan{.pace = paces.at(action[1]).value,
            .teleport = number_chosen(action[3]),
            .why = goal_names.at(goal),
            .sound = static_cast<Utterance>(action[2]),
            .vent = number_chosen(action[4]),
            .deed = static_cast<Deed>(action[5])};
  if (goal == player && prey_) plan.walk_to = prey_->position;
  if (goal == noise && noise_) plan.walk_to = noise_->position;
  if (goal == hint && senses.hint) plan.walk_to = senses.hint->position;
  if (goal == hideout || goal == furniture) {
    const glm::vec3* place =
        goal == hideout ? scenery_.nearest_hideout(senses.position) : standing_furniture(senses);
    if (place != nullptr) plan.walk_to = *place;
  }
  if (goal >= ahead) {
    const float yaw = senses.yaw + static_cast<float>(goal - ahead) * (pi / 4);
    plan.walk_to = along(senses.position, heading(yaw), stride);
  }
  return plan;
}

void GrinnyObserver::observe(const Senses& senses, Features& out) {
  if (!senses.players.empty()) {
    prey_ = senses.players.front();
    sensed_ = senses.tick;
  }
  if (!senses.noises.empty()) noise_ = senses.noises.front();

  const Pose pose(senses.position, senses.yaw);
  out.group("self");
  out.put_pose(pose, scenery_.bounds());
  out.put("top_speed", senses.top_speed / 10);
  out.put_flag("seen", senses.seen);
  for (const std::string_view state :
       {entity_state::stalking, entity_state::retreating, entity_state::hiding})
    out.put_flag(state, senses.state == state);
  out.group("game");
  out.put("time", scaled(senses.tick / 8));
  out.put("tapes", static_cast<float>(senses.tapes) /
                       static_cast<float>(std::max<std::size_t>(rules_.places.tapes_needed, 1)));
  out.put("pressure", senses.pressure);

  // Every door counts as shut, since one that opened would give a player away.
  const Rays lengths =
      scenery_.cast(pose, knee_height(rules_.tuning.grinny.physique), bots::figure_range, {});
  for (std::size_t ray = 0; ray < ray_count; ++ray) {
    out.group("ray", ray);
    out.put("", lengths[ray] < bots::figure_range ? scaled(lengths[ray]) : 1);
  }
  put_leads(senses, pose, out);
  put_fixtures(senses, pose, out);
}

void GrinnyObserver::put_leads(const Senses& senses, const Pose& pose, Features& out) const {
  const auto put_lead = [&](std::string_view name, const auto& lead, Ticks tick) {
    out.group(name);
    out.put_flag("known", lead.has_value());
    out.put("age", lead ? scaled(senses.tick - tick) : 0);
    out.put_place(pose, lead ? &lead->position : nullptr);
  };
  put_lead("player", prey_, sensed_);
  const glm::vec2 velocity = prey_ ? flat(prey_->velocity) / 10.0F : glm::vec2(0);
  out.put("facing",
          prey_ ? glm::dot(heading(prey_->yaw), direction_to(prey_->position, pose.position)) : 0);
  out.put_flag("light", prey_ && prey_->light);
  out.put("speed_ahead", glm::dot(velocity, pose.ahead));
  out.put("speed_left", glm::dot(velocity, pose.left));
  put_lead("noise", noise_, noise_ ? noise_->tick : Ticks(0));
  for (const std::string_view kind : {noise_kind::rewind, noise_kind::ball, noise_kind::breath})
    out.put_flag(kind, noise_ && noise_->kind == kind);
  put_lead("hint", senses.hint, senses.hint ? senses.hint->tick : Ticks(0));
  out.put("radius", senses.hint ? scaled(senses.hint->radius) : 0);
}

void GrinnyObserver::put_fixtures(const Senses& senses, const Pose& pose, Features& out) const {
  const auto busy = std::ranges::find_if(
      senses.machines, [](const Machine& machine) { return machine.state != entity_state::idle; });
  const bool is_busy = busy != senses.machines.end();
  out.put_landmark("busy_tape_player", pose, is_busy ? &busy->position : nullptr);
  out.put("progress", is_busy ? busy->progress : 0);
  out.put_landmark("hideout", pose, scenery_.nearest_hideout(pose.position));
  out.put_landmark("furniture", pose, standing_furniture(senses));
  for (std::size_t haunt = 0; haunt < rules_.places.haunts.size(); ++haunt) {
    out.group("haunt", haunt);
    out.put_flag("allowed", senses.haunts.at(haunt).allowed);
    out.put_place(pose, &senses.haunts.at(haunt).position);
  }
  for (std::size_t vent = 0; vent < senses.vents.size(); ++vent) {
    out.group("vent", vent);
    out.put_place(pose, &senses.vents[vent]);
  }
  if (rules_.mode.find_route == nullptr) return;
  for (std::size_t cell = 0; cell <= most_neighbours; ++cell) {
    out.group("cell", cell);
    out.put_flag("known", cell < senses.cells.size());
    out.put_place(pose, cell < senses.cells.size() ? &senses.cells[cell] : nullptr);
  }
}

}  // namespace nightshift::gym
