// What Night Watch adds to a game's state.
//
// Each part lists its fields by name, once, for both the hash and saves. A save is made at a
// hand-over, and keeps no Ticks: they are instants of the running game. It holds words and not
// indexes of them, so that it still opens when the story has been edited.
#pragma once

#include "server/night/body.hpp"
#include "server/night/checkpoint/state.hpp"
#include "server/night/tuning.hpp"
#include "server/sim/command.hpp"

namespace nightshift::night {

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

enum class Habit : std::uint8_t { home, astray, following, returning, husk };

// One of the cast.
struct Member {
  Walker body;
  Habit habit = Habit::home;
  Ticks since{0};
  int neglect = 0;

  bool lives() const { return habit != Habit::husk; }

  static void fields(auto& self, auto& visit) {
    visit("body", self.body);
    visit("habit", self.habit);
    visit("since", self.since);
    visit("neglect", self.neglect);
  }
};

enum class Status : std::uint8_t { unfound, open, done };

struct Task {
  TaskKind kind{};
  Status status = Status::open;
  std::uint32_t subject = 0;  // a member, or a kind of chore
  glm::vec3 position{0};      // a chore's
  std::uint32_t room = 0;

  static void fields(auto& self, auto& visit) {
    visit("kind", self.kind);
    visit("status", self.status);
    visit("subject", self.subject);
    visit("position", self.position);
    visit("room", self.room);
  }
};

inline constexpr std::size_t slot_count = 2;

struct Item {
  ItemKind kind{};
  std::uint32_t number = 0;  // unique in the campaign
  int uses = 1;
  std::optional<std::uint32_t> slot;  // none while it lies in the building
  glm::vec3 position{0};
  std::uint32_t room = 0;
  bool awaited = false;  // it has been delivered, and not yet picked up

  static void fields(auto& self, auto& visit) {
    visit("kind", self.kind);
    visit("number", self.number);
    visit("uses", self.uses);
    visit("slot", self.slot);
    visit("position", self.position);
    visit("room", self.room);
    visit("awaited", self.awaited);
  }
};

struct Clue {
  ClueSource source{};
  std::uint32_t place = 0;   // a tape's item number, a mark's bay, or a camera
  std::uint32_t clears = 0;  // a bit for each member whom it rules out
  std::string title;
  std::string text;
  bool found = false;

  static void fields(auto& self, auto& visit) {
    visit("source", self.source);
    visit("place", self.place);
    visit("clears", self.clears);
    visit("title", self.title);
    visit("text", self.text);
    visit("found", self.found);
  }
};

struct Mystery {
  std::vector<std::uint32_t> order;  // in which the cast are cleared; the last is the possessed one
  std::vector<Clue> clues;
  std::optional<std::uint32_t> named;

  std::uint32_t possessed() const { return order.back(); }

  static void fields(auto& self, auto& visit) {
    visit("order", self.order);
    visit("clues", self.clues);
    visit("named", self.named);
  }
};

struct Letter {
  std::string from;
  std::string subject;
  std::string text;
  bool read = false;

  static void fields(auto& self, auto& visit) {
    visit("from", self.from);
    visit("subject", self.subject);
    visit("text", self.text);
    visit("read", self.read);
  }
};

struct Page {
  std::string text;
  Ticks tick{0};

  static void fields(auto& self, auto& visit) {
    visit("text", self.text);
    visit("tick", self.tick);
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

// Grinny's business. All of it is forgotten at a hand-over.
struct Hunt {
  Encounter encounter = Encounter::none;
  Encounter wanted = Encounter::none;  // once it is free
  Ticks ends{0};
  Ticks rested_at{0};
  Ticks stared_at{0};
  Director director;
  BySeat<Overheard> overheard;
  BySeat<Warning> warnings;

  static void fields(auto& self, auto& visit) {
    visit("encounter", self.encounter);
    visit("wanted", self.wanted);
    visit("ends", self.ends);
    visit("rested_at", self.rested_at);
    visit("stared_at", self.stared_at);
    visit("hunt_began", self.director.hunt_began);
    visit("heard", self.overheard[0].tick);
    visit("warned", self.warnings[0].began);
    visit("warning_lapses", self.warnings[0].lapses);
  }
};

// Something that is not there.
struct Phantom {
  std::uint32_t guise = 0;
  glm::vec3 position{0};
  float yaw = 0;
  Ticks since{0};
  Ticks until{0};
  Ticks next{0};

  static void fields(auto& self, auto& visit) {
    visit("guise", self.guise);
    visit("position", self.position);
    visit("yaw", self.yaw);
    visit("since", self.since);
    visit("until", self.until);
    visit("next", self.next);
  }
};

enum class Usable : std::uint8_t {
  none,
  door,
  item,
  member,
  chore,
  mark,
  computer,
  vcr,
  hopper,
  generator,
  cabinet,
  booth,
  crew
};

// What the player is facing, and how long they have worked at it.
struct Focus {
  Usable kind = Usable::none;
  std::uint32_t index = 0;
  EntityId entity = EntityId::none;
  Ticks effort{0};
  bool spent = false;  // `use` has done its work, and counts again once it has been released

  static void fields(auto& self, auto& visit) {
    visit("kind", self.kind);
    visit("index", self.index);
    visit("entity", self.entity);
    visit("effort", self.effort);
    visit("spent", self.spent);
  }
};

enum class ScreenKind : std::uint8_t {
  none,
  computer,
  confirm,
  reading,
  report,
  ending,
  sandbox,
  inspection,
  conversation
};
enum class ComputerPage : std::uint8_t { mail, crew_list, shop, cctv, suspects };

struct Screen {
  ScreenKind kind = ScreenKind::none;
  ComputerPage page = ComputerPage::mail;
  std::optional<std::uint32_t> chosen;  // a letter, a camera, a suspect, a clue or a visitor
  glm::vec3 opened_at{0};

  static void fields(auto& self, auto& visit) {
    visit("kind", self.kind);
    visit("page", self.page);
    visit("chosen", self.chosen);
    visit("opened_at", self.opened_at);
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
  Choices choices;  // the sandbox and candour are the server's to grant, and are not kept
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
  Checkpoint checkpoint;

  // The player's.
  std::uint32_t room = 0;
  std::uint32_t teleports = 0;
  BySeat<Battery> batteries;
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
constexpr EntityId chore_entity(std::size_t task) { return EntityId(1000 + task); }
constexpr EntityId mark_entity(std::size_t clue) { return EntityId(2000 + clue); }
constexpr EntityId item_entity(const Item& item) { return EntityId(20000 + item.number); }

// For State::own.
OwnState as_own_state(NightState state);

}  // namespace nightshift::night
