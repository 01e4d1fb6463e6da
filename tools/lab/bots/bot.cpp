#include "tools/lab/bots/bot.hpp"

#include "server/modes/registry.hpp"
#include "server/modes/rule_files.hpp"
#include "server/modes/tuning_file.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/bots/bot_choice.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab {
namespace {

class Idler final : public bots::Bot {
 public:
  Input play(const View& view, std::span<const Event> /*events*/) override {
    return {.yaw = find_entity(view, view.self->entity)->yaw};
  }
};

struct ScriptAndNumbers {
  ai::CompiledScript script;
  bots::RuleNumbers numbers;
};

// A built-in script that holds what it refers to, and expects the mode's built-in tuning.
class BuiltInLuaBot final : private ScriptAndNumbers, public bots::LuaBot {
 public:
  BuiltInLuaBot(ai::CompiledScript compiled, const FloorPlan& plan, std::uint64_t seed)
      : ScriptAndNumbers{std::move(compiled),
                         modes::parse_tuning(modes::built_in_rule_files(plan.mode).tuning).numbers},
        LuaBot(script, plan, numbers, seed, [](const std::string&) {}) {}
};

}  // namespace

bots::Temper temper_of(const std::string& name) {
  if (name == "careless") return bots::Temper::careless;
  if (name == "careful") return bots::Temper::careful;
  if (name == "rusher") return bots::Temper::rusher;
  if (name == "starer") return bots::Temper::starer;
  return name == "skipper" ? bots::Temper::skipper : bots::Temper::refuser;
}

void study_floors(bots::FloorPlan& plan) {
  bots::study_floors(plan, modes::find_mode(plan.mode).rules.barred_doors != nullptr);
}

FloorPlan::FloorPlan(const Briefing& briefing)
    : bots::FloorPlan(briefing, lab_mode(briefing.mode).bots.study) {}

std::vector<std::string> bot_names(std::string_view mode) {
  const std::span<const std::string_view> names = lab_mode(mode).bots.names;
  return {names.begin(), names.end()};
}

void check_bot_name(const std::string& name, std::string_view mode) {
  if (const auto names = bot_names(mode); std::ranges::count(names, name) == 0)
    throw BadInput(unknown_word("bot", name, names));
}

std::unique_ptr<bots::Bot> make_bot(const std::string& name, const FloorPlan& plan,
                                    std::uint64_t seed) {
  check_bot_name(name, plan.mode);
  if (name == "idle") return std::make_unique<Idler>();
  if (BotChoice choice(name, plan.mode); choice.script)
    return std::make_unique<BuiltInLuaBot>(std::move(*choice.script), plan, seed);
  return lab_mode(plan.mode).bots.make(name, plan, seed);
}

}  // namespace nightshift::lab
