#include "tools/lab/bots/bot.hpp"

#include "server/modes/funhouse/bot/bot.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "tools/lab/bots/lookouts.hpp"
#include "tools/lab/modes/night_watch/bots/map.hpp"
#include "tools/lab/modes/night_watch/bots/watchman.hpp"
#include "tools/lab/modes/overtime/bots/rewinder.hpp"
#include "tools/lab/modes/classic/bots/rusher.hpp"
#include "tools/lab/modes/classic/bots/searcher.hpp"

namespace nightshift {
namespace {

class Idler final : public Bot {
 public:
  Input play(const View& view, std::span<const Event> /*events*/) override {
    return {.yaw = find_entity(view, view.self->entity)->yaw};
  }
};

// The same player that the server puts in a duel's second seat.
class Challenger final : public Bot {
 public:
  explicit Challenger(Duellist duellist) : duellist_(std::move(duellist)) {}

  Input play(const View& view, std::span<const Event> events) override {
    return duellist_.play(view, events);
  }

 private:
  Duellist duellist_;
};

Temper temper_of(const std::string& name) {
  if (name == "careless") return Temper::careless;
  if (name == "careful") return Temper::careful;
  if (name == "rusher") return Temper::rusher;
  if (name == "starer") return Temper::starer;
  return name == "skipper" ? Temper::skipper : Temper::refuser;
}

std::unique_ptr<Bot> make_searcher(const std::string& name, const FloorPlan& plan,
                                   std::uint64_t seed) {
  const Temper temper = temper_of(name);
  if (temper == Temper::rusher) return std::make_unique<Rusher>(plan, seed);
  return std::make_unique<Searcher>(plan, temper, seed);
}

std::unique_ptr<Bot> make_rewinder(const std::string& name, const FloorPlan& plan,
                                   std::uint64_t seed) {
  return std::make_unique<Rewinder>(plan, temper_of(name), seed);
}

std::unique_ptr<Bot> make_patroller(const std::string& name, const FloorPlan& plan,
                                    std::uint64_t seed) {
  return patrol::make_watchman(plan, temper_of(name), seed);
}

std::unique_ptr<Bot> make_challenger(const std::string& name, const FloorPlan& /*plan*/,
                                     std::uint64_t seed) {
  return std::make_unique<Challenger>(Duellist(name, seed));
}

void study_floors(const Level& level, FloorPlan& plan) {
  plan.mesh = NavMesh(level, plan.physique);
  plan.lookouts = lookouts_in(level, plan.solids, plan.physique);
}

void study_building(const Level& level, FloorPlan& plan) {
  plan.mesh = NavMesh(level, plan.physique);
  if (level.rooms.empty()) throw BadInput("a building for Night Watch needs rooms");
  plan.building = std::make_shared<patrol::Map>(level, plan.physique);
}

// A maze's ways are found as they are lit.
void study_nothing(const Level& /*level*/, FloorPlan& /*plan*/) {}

// The bots of one mode.
struct School {
  std::span<const std::string_view> names;
  void (*study)(const Level&, FloorPlan&);
  std::unique_ptr<Bot> (*make)(const std::string& name, const FloorPlan&, std::uint64_t seed);
};

constexpr std::array<std::string_view, 5> searcher_names{"idle", "careless", "careful", "rusher",
                                                         "starer"};
constexpr std::array<std::string_view, 5> patroller_names{"idle", "careless", "careful", "skipper",
                                                          "refuser"};

// A mode of a newer server is played as Classic is.
School school_of(std::string_view mode) {
  if (mode == funhouse_name) return {duellist_names, study_nothing, make_challenger};
  if (mode == night_watch_name) return {patroller_names, study_building, make_patroller};
  return {searcher_names, study_floors, mode == "overtime" ? make_rewinder : make_searcher};
}

}  // namespace

FloorPlan::FloorPlan(const Briefing& briefing)
    : mode(briefing.mode), physique(briefing.player), solids(briefing.level) {
  school_of(mode).study(briefing.level, *this);
}

std::vector<std::string> bot_names(std::string_view mode) {
  const std::span<const std::string_view> names = school_of(mode).names;
  return {names.begin(), names.end()};
}

std::unique_ptr<Bot> make_bot(const std::string& name, const FloorPlan& plan, std::uint64_t seed) {
  if (const auto names = bot_names(plan.mode); std::ranges::count(names, name) == 0)
    throw BadInput(unknown_word("bot", name, names));
  if (name == "idle") return std::make_unique<Idler>();
  return school_of(plan.mode).make(name, plan, seed);
}

}  // namespace nightshift
