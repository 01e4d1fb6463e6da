#include "tools/bots/bot.hpp"

#include "server/duellist/duellist.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/night_words.hpp"
#include "tools/bots/night/watchman.hpp"
#include "tools/bots/rewinder.hpp"
#include "tools/bots/rusher.hpp"
#include "tools/bots/searcher.hpp"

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

}  // namespace

std::vector<std::string> bot_names(std::string_view mode) {
  if (mode == funhouse_name) return {duellist_names.begin(), duellist_names.end()};
  if (mode == night_watch_name) return {"idle", "careless", "careful", "skipper", "refuser"};
  return {"idle", "careless", "careful", "rusher", "starer"};
}

std::unique_ptr<Bot> make_bot(const std::string& name, const FloorPlan& plan, std::uint64_t seed) {
  if (const auto names = bot_names(plan.mode); std::ranges::count(names, name) == 0)
    throw BadInput(unknown_word("bot", name, names));
  if (name == "idle") return std::make_unique<Idler>();
  if (plan.mode == funhouse_name) return std::make_unique<Challenger>(Duellist(name, seed));
  const Temper temper = temper_of(name);
  if (plan.building) return patrol::make_watchman(plan, temper, seed);
  if (plan.mode == "overtime") return std::make_unique<Rewinder>(plan, temper, seed);
  if (temper == Temper::rusher) return std::make_unique<Rusher>(plan, seed);
  return std::make_unique<Searcher>(plan, temper, seed);
}

}  // namespace nightshift
