#include "tools/bots/bot.hpp"

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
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

}  // namespace

std::vector<std::string> bot_names() { return {"idle", "careless", "careful", "rusher"}; }

std::unique_ptr<Bot> make_bot(const std::string& name, const FloorPlan& plan, std::uint64_t seed) {
  if (name == "idle") return std::make_unique<Idler>();
  if (name == "careless") return std::make_unique<Searcher>(plan, Temper::careless, seed);
  if (name == "careful") return std::make_unique<Searcher>(plan, Temper::careful, seed);
  if (name == "rusher") return std::make_unique<Rusher>(plan, seed);
  throw BadInput(unknown_word("bot", name, bot_names()));
}

}  // namespace nightshift
