#include "server/modes/funhouse/match_rules.hpp"

#include <fmt/format.h>

#include "server/modes/funhouse/bot/bot.hpp"
#include "server/modes/funhouse/rules/match.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::funhouse {
namespace {

modes::Match settle(const sim::Choices& asked) {
  const std::vector<std::string> names = opponent_names();
  const sim::Choices choices{.opponent = asked.opponent.empty() ? names.front() : asked.opponent,
                             .cells = asked.cells == 0 ? usual_maze_size : asked.cells};
  if (std::ranges::count(names, choices.opponent) == 0) {
    throw BadInput(fmt::format("The opponent is one of {}, and not '{}'.", fmt::join(names, ", "),
                               plain_text(choices.opponent, 64)));
  }
  if (std::ranges::count(maze_sizes, choices.cells) == 0)
    throw BadInput("A maze has 19, 37 or 91 cells.");
  const bool two_players = choices.opponent == opponent_kind::player;
  return {choices, two_players ? duellists.size() : 1,
          two_players || is_house_bot(choices.opponent)};
}

std::unique_ptr<bots::Bot> house_bot(const sim::State& state, std::uint64_t seed) {
  const std::string& name = maze_of(state)->house_bot;
  return name.empty() ? nullptr : std::make_unique<Duellist>(name, seed);
}

}  // namespace

constexpr modes::MatchRules match_rules{
    .settle = settle,
    .flash_rewind =
        [](const sim::Tuning& tuning) { return tuning.part<MazeTuning>().camera.rewind; },
    .house_bot = house_bot};

}  // namespace nightshift::funhouse
