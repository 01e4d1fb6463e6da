#include "tools/lab/bots/bot_choice.hpp"

#include "server/bots/lua/built_in.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab {

BotChoice::BotChoice(std::string its_name, std::string_view mode, const ai::Params& params)
    : name(std::move(its_name)) {
  if (is_script_path(name)) {
    script = ai::compile_script(read_text_file(name), params);
  } else if (std::ranges::count(lab_mode(mode).bots.scripts, name) > 0) {
    script = bots::built_in_script(mode, name, params);
  }
}

void BotChoice::check(const FloorPlan& plan, const bots::RuleNumbers& numbers) const {
  if (!script) return check_bot_name(name, plan.mode);
  bots::LuaBot(*script, plan, numbers, 0, {}).try_loading();
}

std::unique_ptr<bots::Bot> BotChoice::make(const FloorPlan& plan, const bots::RuleNumbers& numbers,
                                           std::uint64_t seed, bots::LuaBot::Print print,
                                           bots::LuaBot::Informant informant) const {
  if (!script) return make_bot(name, plan, seed);
  return std::make_unique<bots::LuaBot>(*script, plan, numbers, seed, std::move(print),
                                        std::move(informant));
}

}  // namespace nightshift::lab
