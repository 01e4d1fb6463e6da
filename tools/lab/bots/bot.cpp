#include "tools/lab/bots/bot.hpp"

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
  plan.mesh = ai::NavMesh(level, plan.physique);
  plan.lookouts = lookouts_in(level, plan.solids, plan.physique);
}

FloorPlan::FloorPlan(const Briefing& briefing)
    : mode(briefing.mode), physique(briefing.player), solids(briefing.level) {
  lab_mode(mode).bots.study(briefing.level, *this);
}

std::vector<std::string> bot_names(std::string_view mode) {
  const std::span<const std::string_view> names = lab_mode(mode).bots.names;
  return {names.begin(), names.end()};
}

std::unique_ptr<bots::Bot> make_bot(const std::string& name, const FloorPlan& plan,
                                    std::uint64_t seed) {
  if (const auto names = bot_names(plan.mode); std::ranges::count(names, name) == 0)
    throw BadInput(unknown_word("bot", name, names));
  if (name == "idle") return std::make_unique<Idler>();
  return lab_mode(plan.mode).bots.make(name, plan, seed);
}

}  // namespace nightshift::lab
