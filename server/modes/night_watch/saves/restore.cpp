#include "server/modes/night_watch/saves/restore.hpp"

#include <utility>

#include <cmath>

#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/modes/night_watch/saves/field_walk.hpp"
#include "server/modes/night_watch/saves/save.hpp"

namespace nightshift::night_watch {
namespace {

// Fits a save to the building. Each object stays where it was if that is still open floor, and is
// otherwise moved to a spot.
class Refitting {
 public:
  explicit Refitting(const ConstContext& context)
      : rules_(context.rules), building_(context.building) {}

  void operator()(Item& item) const { settle(item.position, item.room); }

  void operator()(Task& task) const {
    if (task.kind == TaskKind::chore) settle(task.position, task.room);
  }

  void operator()(Clue& clue) const {
    if (clue.source == ClueSource::cctv) clue.place %= building_.cameras.size();
  }

  void operator()(Walker& walker) const {
    settle(walker.position, walker.room);
    walker.yaw = wrap_angle(walker.yaw);
    if (std::exchange(walker.leg, Leg::none) != Leg::none && is_open_floor(walker.goal))
      head_for(building_, walker, walker.goal);
  }

 private:
  bool is_open_floor(glm::vec3 point) const {
    const Room& room = building_.rooms[building_.room_of(point)];
    const glm::vec3 knee = point + glm::vec3(0, 0.5F, 0);
    // The probe is thinner than any body, so that an object left right against a wall passes.
    Physique probe = rules_.tuning.player;
    probe.radius /= 4;
    const DoorSet open = DoorSet().set();
    return glm::distance(glm::clamp(knee, room.low, room.high), knee) < 0.5F &&
           std::abs(rules_.solids.ground(point, probe, open) - point.y) < probe.step_height &&
           !rules_.solids.overlaps(point, probe, open) &&
           std::isfinite(building_.walk(point, building_.threshold.at));
  }

  void settle(glm::vec3& position, std::uint32_t& room) const {
    if (!is_open_floor(position))
      position = building_.spots[spots_used_++ % building_.spots.size()].at;
    room = building_.room_of(position, room < building_.rooms.size() ? room : 0);
  }

  const sim::Rules& rules_;
  const Building& building_;
  mutable std::size_t spots_used_ = 0;
};

// The rules expect a record for every person named in the state, and the crew file may have changed
// since the save.
void complete_crew(const Context& context) {
  Checkpoint& post = context.mode_state.checkpoint;
  const auto know = [&](const std::string& name) {
    if (std::ranges::find(post.crew, name, &Acquaintance::name) == post.crew.end())
      post.crew.push_back({name});
  };
  for (const Person& person : context.tuning.checkpoint.crew) know(person.name);
  for (const Visitor& visitor : post.visitors) know(visitor.name);
  std::ranges::for_each(post.rota, know);
  for (const Occasion& occasion : context.mode_state.agenda) {
    const bool names_one = occasion.deed == Deed::visitor || occasion.deed == Deed::exit;
    if (names_one && !occasion.subject.empty()) know(occasion.subject);
  }
}

void stand_player(const Context& context) {
  const Site& site = context.mode_state.stage == Stage::round ? context.building.threshold
                                                              : context.building.office;
  context.player.body = {.position = site.at, .yaw = wrap_angle(site.yaw)};
  context.player.input = {.yaw = context.player.body.yaw};
  context.mode_state.room = site.room;
}

}  // namespace

void restore_game(const Context& context, const sim::command::Begin& begin) {
  NightState& mode_state = context.mode_state;
  mode_state = read_save(begin.save);
  mode_state.choices.sandbox = begin.choices.sandbox;
  mode_state.choices.candid = begin.choices.candid;

  for (std::size_t index = 0; index < cast_size; ++index) {
    Walker& body = mode_state.cast[index].body;
    const Site& bay = context.building.bays[index];
    if (mode_state.cast[index].habit == Habit::home)
      body = {.position = bay.at, .yaw = bay.yaw, .room = bay.room, .teleports = body.teleports};
  }
  for_each_part(mode_state, Refitting(context));
  if (mode_state.lurker) *mode_state.lurker %= context.building.cameras.size();
  complete_crew(context);

  mode_state.doors = {.archive_unlocked = mode_state.doors.archive_unlocked};
  banish_grinny(context);
  mode_state.hunt = {.wanted = mode_state.hunt.wanted};
  stand_player(context);
  if (mode_state.stage == Stage::report) open_screen(context, ScreenKind::report);
}

}  // namespace nightshift::night_watch
