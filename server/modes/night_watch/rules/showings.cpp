#include "server/modes/night_watch/rules/showings.hpp"

#include "shared/footage/catalogue.hpp"
#include "shared/footage/showing.hpp"

namespace nightshift::night_watch {
namespace {

Ticks length_of(const std::string& piece) {
  return to_ticks(footage::built_in_piece(piece).seconds);
}

footage::Casting casting_of(const ConstContext& context, std::uint32_t member) {
  return {member, context.member_name(member)};
}

// The piece is found by the clue's title, so a save from before it was filmed shows it too.
std::string_view footage_of(const ConstContext& context, const Clue& clue) {
  for (const NightPlan& night : context.tuning.nights) {
    for (const Occasion& occasion : night.schedule) {
      if (occasion.deed == Deed::clue && occasion.subject == clue.title) return occasion.footage;
    }
  }
  return {};
}

// `a` is the last to have been cleared of those that the clue clears, and `b` is the first.
footage::Showing showing_of(const ConstContext& context, const Clue& clue) {
  footage::Showing showing{std::string(footage_of(context, clue))};
  for (const std::uint32_t member : context.mode_state.mystery.order) {
    if ((clue.clears >> member & 1U) == 0) continue;
    showing.cast["a"] = casting_of(context, member);
    showing.cast.try_emplace("b", casting_of(context, member));
  }
  return showing;
}

// The rest of the cast are `c` to `g`, leaving out the one that the van has taken.
footage::Showing showing_of(const ConstContext& context, Ending ending) {
  const Mystery& mystery = context.mode_state.mystery;
  footage::Showing showing{context.tuning.endings.at(static_cast<std::size_t>(ending)).footage};
  if (!ends_the_story(ending)) return showing;
  const std::uint32_t named = mystery.named.value_or(mystery.possessed());
  showing.cast = {{"named", casting_of(context, named)},
                  {"possessed", casting_of(context, mystery.possessed())}};
  char role = 'c';
  for (const std::uint32_t member : mystery.order) {
    if (member != named && member != mystery.possessed())
      showing.cast[std::string(1, role++)] = casting_of(context, member);
  }
  return showing;
}

}  // namespace

void start_opening(const Context& context) {
  if (!context.tuning.opening.empty())
    context.mode_state.opening_until = length_of(context.tuning.opening);
}

void screen_clue(const Context& context, std::size_t clue) {
  context.mode_state.screen.screened = static_cast<std::uint32_t>(clue);
  context.mode_state.screen.since = context.events.now;
}

void show_footage(const ConstContext& context, View& view) {
  const NightState& mode_state = context.mode_state;
  const Screen& screen = mode_state.screen;
  footage::Showing showing;
  if (mode_state.stage == Stage::ending) {
    showing = showing_of(context, mode_state.ending);
  } else if (screen.screened) {
    showing = showing_of(context, mode_state.mystery.clues[*screen.screened]);
  } else if (mode_state.stage == Stage::office && context.state.tick < mode_state.opening_until) {
    showing.piece = context.tuning.opening;
  }
  if (showing.piece.empty()) return;
  showing.start = screen.since;
  showing.at_once = true;
  view.panels.push_back(footage::panel_of(showing));
}

}  // namespace nightshift::night_watch
