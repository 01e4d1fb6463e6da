#include "tools/lab/modes/classic/mode.hpp"

#include "tools/lab/modes/classic/bots/rusher.hpp"
#include "tools/lab/modes/classic/bots/searcher.hpp"

namespace nightshift::lab {
namespace {

std::unique_ptr<bots::Bot> make_searcher(const std::string& name, const FloorPlan& plan,
                                         std::uint64_t seed) {
  const Temper temper = temper_of(name);
  if (temper == Temper::rusher) return std::make_unique<Rusher>(plan, seed);
  return std::make_unique<Searcher>(plan, temper, seed);
}

constexpr BotSet bots{hunt_bot_names, study_floors, make_searcher};
constexpr std::array benchmarks{Benchmark{"classic"}};

}  // namespace

constexpr LabMode classic_mode{.name = "classic", .bots = bots, .benchmarks = benchmarks};

}  // namespace nightshift::lab
