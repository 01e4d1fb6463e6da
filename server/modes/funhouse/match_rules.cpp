#include "server/modes/funhouse/match_rules.hpp"

#include "server/modes/funhouse/rules/match.hpp"
#include "shared/modes/funhouse/choices.hpp"

namespace nightshift::funhouse {
namespace {

modes::Match settle(const sim::Choices& asked) {
  const sim::Choices choices{
      .opponent = asked.opponent.empty() ? std::string(opponent_kind::hunter) : asked.opponent,
      .cells = asked.cells == 0 ? usual_maze_size : asked.cells};
  check_opponent(choices.opponent);
  parse_maze_size(std::to_string(choices.cells));
  const bool two_players = choices.opponent == opponent_kind::player;
  return {choices, two_players ? duellists.size() : 1,
          two_players || is_house_bot(choices.opponent)};
}

}  // namespace

constexpr modes::MatchRules match_rules{
    .settle = settle,
    .flash_rewind =
        [](const sim::Tuning& tuning) { return tuning.part<MazeTuning>().camera.rewind; },
    .human_opponent = opponent_kind::player,
    .sizes = maze_sizes};

}  // namespace nightshift::funhouse
