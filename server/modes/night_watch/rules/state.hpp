// What Night Watch adds to a game's state. The larger parts are in state/ and checkpoint/.
//
// Each part lists its fields by name, once, for both the hash and saves. A save is made at a
// hand-over, and keeps no Ticks, because they are instants of the running game. A save holds text
// itself instead of indexes into the story, so that it still opens after the story has been edited.
#pragma once

#include "server/modes/night_watch/rules/checkpoint/state.hpp"
#include "server/modes/night_watch/rules/state/attention.hpp"
#include "server/modes/night_watch/rules/state/duties.hpp"
#include "server/modes/night_watch/rules/state/story.hpp"
#include "server/modes/night_watch/rules/state/threats.hpp"
#include "server/modes/night_watch/rules/tuning.hpp"
#include "server/sim/command.hpp"

namespace nightshift::night_watch {

// The one clock that every system reads.
struct Clock {
  std::uint32_t night = 0;  // from 0
  std::uint32_t hour = 0;
  Ticks elapsed{0};  // of the round

  std::uint32_t second() const {
    return hour * seconds_in_hour + static_cast<std::uint32_t>(elapsed.count() / ticks_per_second);
  }

  static void fields(auto& self, auto& visit) {
    visit("night", self.night);
    visit("hour", self.hour);
    visit("elapsed", self.elapsed);
  }
};

struct Doors {
  DoorSet ajar;                             // left open, by hand or by force
  std::vector<std::uint32_t> seconds_ajar;  // with the player far away, by door
  bool archive_unlocked = false;
  bool bays_locked = false;
  Ticks forced_for{0};  // by Grinny

  static void fields(auto& self, auto& visit) {
    visit("ajar", self.ajar);
    visit("seconds_ajar", self.seconds_ajar);
    visit("archive_unlocked", self.archive_unlocked);
    visit("bays_locked", self.bays_locked);
    visit("forced_for", self.forced_for);
  }
};

// The night so far, for its report.
struct Ledger {
  int done = 0;
  int undone = 0;
  int deaths = 0;
  int captures = 0;
  int rages = 0;
  int pay = 0;

  static void fields(auto& self, auto& visit) {
    visit("done", self.done);
    visit("undone", self.undone);
    visit("deaths", self.deaths);
    visit("captures", self.captures);
    visit("rages", self.rages);
    visit("pay", self.pay);
  }
};

struct NightState {
  sim::Choices choices;  // `sandbox` and `candid` are granted by the server, and are not saved
  std::uint64_t seed = 0;
  Random random;
  std::uint32_t hand_overs = 0;  // counts the moments at which the game can be saved

  Stage stage = Stage::office;
  Clock clock;
  std::vector<Occasion> agenda;  // the rest of this round's schedule, latest first
  Ending ending{};

  float sanity = 0;
  int standing = 0;
  int money = 0;
  bool power = true;
  Ledger ledger;

  std::vector<Member> cast;
  std::vector<Task> tasks;
  std::vector<Item> items;
  std::uint32_t items_made = 0;
  Mystery mystery;
  std::vector<Letter> mail;
  std::vector<Page> pager;
  Doors doors;
  Hunt hunt;
  Phantom phantom;
  Scares scares;
  Finale finale;
  std::optional<std::uint32_t>
      lurker;              // the camera before which Grinny stands, until it is spotted
  Ticks opening_until{0};  // of the footage that a campaign starts with
  Checkpoint checkpoint;

  // The fields below describe the player.
  std::uint32_t room = 0;
  std::uint32_t teleports = 0;
  sim::BySeat<sim::Battery> batteries;
  bool ultraviolet = false;
  Focus focus;
  Screen screen;

  static void fields(auto& self, auto& visit) {
    visit("campaign", self.choices.campaign);
    visit("safe_room", self.choices.safe_room);
    visit("random", self.random.state);
    visit("charge", self.batteries[0].charge);
    visit("battery_rests_until", self.batteries[0].rests_until);
    visit("seed", self.seed);
    visit("hand_overs", self.hand_overs);
    visit("stage", self.stage);
    visit("clock", self.clock);
    visit("agenda", self.agenda);
    visit("ending", self.ending);
    visit("sanity", self.sanity);
    visit("standing", self.standing);
    visit("money", self.money);
    visit("power", self.power);
    visit("ledger", self.ledger);
    visit("cast", self.cast);
    visit("tasks", self.tasks);
    visit("items", self.items);
    visit("items_made", self.items_made);
    visit("mystery", self.mystery);
    visit("mail", self.mail);
    visit("pager", self.pager);
    visit("doors", self.doors);
    visit("hunt", self.hunt);
    visit("phantom", self.phantom);
    visit("scares", self.scares);
    visit("finale", self.finale);
    visit("lurker", self.lurker);
    visit("opening_until", self.opening_until);
    visit("checkpoint", self.checkpoint);
    visit("room", self.room);
    visit("teleports", self.teleports);
    visit("ultraviolet", self.ultraviolet);
    visit("focus", self.focus);
    visit("screen", self.screen);
  }
};

// Entity ids follow from the state, as in the other modes.
constexpr EntityId member_entity(std::size_t member) { return EntityId(200 + member); }
constexpr EntityId fixture_entity(std::size_t fixture) { return EntityId(210 + fixture); }
inline constexpr EntityId camera_entity{220};
inline constexpr EntityId phantom_entity{221};
inline constexpr EntityId apparition_entity{222};
inline constexpr EntityId lurker_entity{223};
inline constexpr EntityId shutter_entity{224};
constexpr EntityId chore_entity(std::size_t task) { return EntityId(1000 + task); }
constexpr EntityId mark_entity(std::size_t clue) { return EntityId(2000 + clue); }
constexpr EntityId item_entity(const Item& item) { return EntityId(20000 + item.number); }

// Wraps the state for State::mode_state.
sim::ModeState as_mode_state(NightState state);

inline const NightState& state_of(const sim::State& state) {
  return std::any_cast<const NightState&>(state.mode_state.value);
}

}  // namespace nightshift::night_watch
