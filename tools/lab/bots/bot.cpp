#include "tools/lab/bots/bot.hpp"

#include "server/modes/registry.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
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
    if (block.door) level.markers.push_back({"door", block.at, block.yaw});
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
  return lab_mode(plan.mode).bots.make(name, plan, seed);
}

}  // namespace nightshift::lab
