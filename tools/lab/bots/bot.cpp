#include "tools/lab/bots/bot.hpp"

#include "server/modes/registry.hpp"
#include "server/modes/rule_files.hpp"
#include "server/modes/tuning_file.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/furnishings.hpp"
#include "tools/lab/bots/bot_choice.hpp"
#include "tools/lab/bots/lookouts.hpp"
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
  RuleNumbers numbers;
};

// A built-in script that holds what it refers to, and expects the mode's built-in tuning.
class BuiltInLuaBot final : private ScriptAndNumbers, public LuaBot {
 public:
  BuiltInLuaBot(ai::CompiledScript compiled, const FloorPlan& plan, std::uint64_t seed)
      : ScriptAndNumbers{std::move(compiled),
                         modes::parse_tuning(modes::built_in_rule_files(plan.mode).tuning).numbers},
        LuaBot(script, plan, numbers, seed, [](const std::string&) {}) {}
};

// Whether a block is too high to step onto, and small enough to run round.
bool is_obstacle(const Block& block, const Physique& physique) {
  constexpr float longest = 10;
  return block.size.y > physique.step_height && std::max(block.size.x, block.size.z) <= longest &&
         !block.ramp && (!block.door || can_fall(block)) && block.kind != "wall" &&
         block.kind != "floor" && block.kind != "ceiling";
}

}  // namespace

Temper temper_of(const std::string& name) {
  if (name == "careless") return Temper::careless;
  if (name == "careful") return Temper::careful;
  if (name == "rusher") return Temper::rusher;
  if (name == "starer") return Temper::starer;
  return name == "skipper" ? Temper::skipper : Temper::refuser;
}

void study_floors(const Level& level, FloorPlan& plan) {
  const bool has_gates = modes::find_mode(plan.mode).rules.barred_doors != nullptr;
  plan.mesh = ai::NavMesh(level, plan.physique, has_gates);
  plan.lookouts = lookouts_in(level, plan.solids, plan.physique);
}

FloorPlan::FloorPlan(const Briefing& briefing)
    : mode(briefing.mode), level(briefing.level), physique(briefing.player), solids(level) {
  lab_mode(mode).bots.study(briefing.level, *this);
  for (const glm::vec3 lookout : lookouts) level.markers.push_back({"lookout", lookout});
  for (const Block& block : level.blocks) {
    if (block.door && !can_fall(block)) level.markers.push_back({"door", block.at, block.yaw});
    if (is_obstacle(block, physique)) level.markers.push_back({"obstacle", block.at, block.yaw});
  }
}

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
