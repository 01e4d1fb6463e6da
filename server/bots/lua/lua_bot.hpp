// A player's bot that a Lua script controls. See docs/lab.md.
#pragma once

#include <functional>
#include <map>

#include "server/ai/script_host.hpp"
#include "server/bots/bot.hpp"
#include "server/bots/floor_plan.hpp"
#include "server/bots/lua/plan.hpp"
#include "server/bots/skills/walker.hpp"

namespace nightshift::bots {

// What `world.rule` answers from.
using RuleNumbers = std::map<std::string, double>;

// The script is told all of each view, so the views must come through a person's limits.
class LuaBot : public Bot {
 public:
  // Takes each line that the script prints.
  using Print = std::function<void(const std::string&)>;
  // Gives Grinny as it is now, for a bot that is told more than a person knows.
  using Informant = std::function<std::optional<Entity>()>;

  // The first three arguments must outlive the bot.
  LuaBot(const ai::CompiledScript& script, const FloorPlan& floor_plan, const RuleNumbers& numbers,
         std::uint64_t seed, Print print, Informant informant = {});
  LuaBot(const LuaBot&) = delete;
  LuaBot& operator=(const LuaBot&) = delete;

  // Throws BadInput if the script cannot be loaded in this level.
  void try_loading() const;

  // Throws BotFailed, after which the bot cannot be used.
  Input play(const View& view, std::span<const Event> events) override;
  bool needs_limits() const override { return true; }
  std::optional<Interaction> take_request() override { return std::exchange(plan_.request, {}); }

 private:
  void note_doors(const View& view);
  void think(const View& view);
  void pass_on_printed(Ticks now);
  Input follow_plan(Ticks now);
  bool is_in_beam(glm::vec3 feet) const;

  const ai::CompiledScript& script_;
  const FloorPlan& floor_plan_;
  std::uint64_t seed_;
  Print print_;
  Informant informant_;
  Walker walker_;
  DoorSet barred_;  // furniture that it has not seen fallen, and doors that it has found locked
  ai::World world_;
  std::optional<ai::ScriptHost> host_;  // from the first thought
  Entity self_;
  std::vector<Event> news_;  // since the last thought
  BotPlan plan_;
  Ticks next_thought_{0};
};

}  // namespace nightshift::bots
