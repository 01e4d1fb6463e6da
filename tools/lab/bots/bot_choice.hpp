// The bot that a user has named: a built-in bot, in C++ or in Lua, or the user's own script.
#pragma once

#include "server/bots/lua/lua_bot.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift::lab {

// Whether a bot's name is the path of a script. No built-in bot has a dot or a slash in its name.
inline bool is_script_path(std::string_view bot) {
  return bot.find_first_of("./") != std::string_view::npos;
}

struct BotChoice {
  // Compiles the script, if `name` is the path of one or a built-in one. Throws BadInput.
  BotChoice(std::string its_name, std::string_view mode, const ai::Params& params = {});

  // Throws BadInput if the bot cannot start a game in this level.
  void check(const FloorPlan& plan, const bots::RuleNumbers& numbers) const;

  // This choice, the plan and the numbers must outlive the bot.
  std::unique_ptr<bots::Bot> make(const FloorPlan& plan, const bots::RuleNumbers& numbers,
                                  std::uint64_t seed, bots::LuaBot::Print print,
                                  bots::LuaBot::Informant informant = {}) const;

  std::string name;
  std::optional<ai::CompiledScript> script;
};

}  // namespace nightshift::lab
