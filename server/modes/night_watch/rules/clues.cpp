#include "server/modes/night_watch/rules/clues.hpp"

#include <utility>

#include <algorithm>
#include <numeric>

#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/modes/night_watch/rules/showings.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

void read_clue(const Context& context, std::size_t clue) {
  discover(context, clue);
  open_screen(context, ScreenKind::reading);
  context.mode_state.screen.chosen = static_cast<std::uint32_t>(clue);
  screen_clue(context, clue);
}

void find_marks(const ConstContext& context, Aim& aim) {
  if (!context.building.is(context.mode_state.room, room_kind::bay)) return;
  const std::vector<Clue>& clues = context.mode_state.mystery.clues;
  for (std::size_t index = 0; index < clues.size(); ++index) {
    if (clues[index].source == ClueSource::mark && !clues[index].found)
      aim.consider(Usable::mark, index, mark_entity(index),
                   sim::above(place_of_mark(context, index), 0.3F));
  }
}

Prompt judge_vcr(const ConstContext& context, std::uint32_t /*index*/) {
  if (held(context.mode_state, ItemKind::clue_tape) == nullptr)
    return lack_of(ItemKind::clue_tape, "You have no tape to play");
  return {true, "Play the tape"};
}

void play_tape(const Context& context, std::uint32_t /*index*/) {
  const auto clue = unfound_clue(context.mode_state, ClueSource::tape,
                                 held(context.mode_state, ItemKind::clue_tape)->number);
  use_up(context, ItemKind::clue_tape);
  if (clue) read_clue(context, *clue);
}

Prompt judge_cabinet(const ConstContext& context, std::uint32_t /*index*/) {
  if (!unfound_clue(context.mode_state, ClueSource::record))
    return {false, "Nothing new has been filed"};
  return {true, "Search the records", {}, context.tuning.tasks.chore_time};
}

}  // namespace

Mystery draw_mystery(Random& random) {
  Mystery mystery{.order = std::vector<std::uint32_t>(cast_size)};
  std::iota(mystery.order.begin(), mystery.order.end(), 0U);
  for (std::size_t left = cast_size; left > 1; --left)
    std::swap(mystery.order[left - 1], mystery.order[random.below(left)]);
  return mystery;
}

void plant_clue(const Context& context, const Occasion& occasion) {
  Mystery& mystery = context.mode_state.mystery;
  const std::uint32_t night = context.mode_state.clock.night;
  // On a night when hearts can be looked into, the clues only repeat what earlier nights have told.
  const bool repeats = context.plan().looks > 0 && night > 1;
  const std::uint32_t latest = repeats ? 1 + context.draw(night - 1) : night;
  const std::uint32_t tonights = mystery.order[latest];
  const std::uint32_t earlier = mystery.order[context.draw(std::max(latest, 1U))];
  Clue clue{.source = static_cast<ClueSource>(occasion.which.value_or(0)),
            .clears = 1U << tonights |
                      (occasion.text.find("{b}") == std::string::npos ? 0 : 1U << earlier),
            .title = occasion.subject,
            .text = filled(occasion.text, {{"a", context.member_name(tonights)},
                                           {"b", context.member_name(earlier)}})};
  if (clue.source == ClueSource::tape) clue.place = deliver(context, ItemKind::clue_tape).number;
  if (clue.source == ClueSource::mark) clue.place = tonights;
  if (clue.source == ClueSource::cctv) clue.place = context.draw(context.building.cameras.size());
  mystery.clues.push_back(std::move(clue));
}

void discover(const Context& context, std::size_t clue) {
  if (!std::exchange(context.mode_state.mystery.clues[clue].found, true))
    context.report(event_kind::clue_found);
}

Facts facts_of(const Clue& clue) {
  Facts facts;
  for (std::uint32_t member = 0; member < cast_size; ++member) {
    if ((clue.clears >> member & 1U) != 0) facts.members.push_back(member);
  }
  return facts;
}

std::optional<std::size_t> unfound_clue(const NightState& mode_state, ClueSource source,
                                        std::optional<std::uint32_t> place) {
  const std::vector<Clue>& clues = mode_state.mystery.clues;
  for (std::size_t index = 0; index < clues.size(); ++index) {
    const Clue& clue = clues[index];
    if (!clue.found && clue.source == source && clue.place == place.value_or(clue.place))
      return index;
  }
  return std::nullopt;
}

glm::vec3 place_of_mark(const ConstContext& context, std::size_t clue) {
  const Site& bay = context.building.bays[context.mode_state.mystery.clues[clue].place];
  const glm::vec2 ahead = heading(bay.yaw + 0.6F) * 1.3F;
  return bay.at + glm::vec3(ahead.x, 0, ahead.y);
}

constexpr Use mark_use{
    find_marks,
    [](const ConstContext&, std::uint32_t) { return Prompt{true, "Look at the marks"}; },
    [](const Context& context, std::uint32_t index) { read_clue(context, index); }};
constexpr Use vcr_use{find_fixture<Usable::vcr, Fixture::vcr>, judge_vcr, play_tape};
constexpr Use cabinet_use{find_fixture<Usable::cabinet, Fixture::cabinet>, judge_cabinet,
                          [](const Context& context, std::uint32_t) {
                            read_clue(context,
                                      *unfound_clue(context.mode_state, ClueSource::record));
                          }};

}  // namespace nightshift::night_watch
