#include "server/modes/night_watch/rules/hours.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/cameras.hpp"
#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/doors.hpp"
#include "server/modes/night_watch/rules/finale.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/report.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/schedule.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/modes/night_watch/rules/showings.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

void settle_sanity(const Context& context, RoundEnd end) {
  const SanityTuning& tuning = context.tuning.sanity;
  NightState& mode_state = context.mode_state;
  const int undone = count_undone(mode_state);
  float change = -tuning.undone * static_cast<float>(undone);
  if (end == RoundEnd::capture) {
    change -= tuning.capture;
  } else if (mode_state.stage == Stage::rage) {
    change -= tuning.rage;
  } else if (undone == 0) {
    change += tuning.calm;
  }
  change_sanity(mode_state, change);
  context.report(event_kind::sanity_settled,
                 static_cast<std::uint32_t>(sanity_reading(mode_state)));
}

// Resets everything that lasts for only one round.
void reset_building(const Context& context) {
  NightState& mode_state = context.mode_state;
  mode_state.doors = {.archive_unlocked = mode_state.doors.archive_unlocked};
  context.state.open_doors.reset();
  banish_grinny(context);
  mode_state.hunt = {};
  mode_state.phantom = {};
  mode_state.scares.round = {};
  mode_state.finale = {};
  mode_state.lurker.reset();
  mode_state.pager.clear();
  mode_state.screen = {};
  mode_state.stage = Stage::office;
  mode_state.clock.elapsed = Ticks(0);
  move_player_to(context, context.building.office);
}

void open_hour(const Context& context) {
  settle_cast(context);
  if (!context.mode_state.power) set_task(context, TaskKind::repair);
  strike_hour(context);
  post_lurker(context);
}

// Time has skipped ahead, so the player is told what the lost time cost.
void come_round(const Context& context, int standing_lost) {
  const std::string cost = joined({" Work missed: ", signed_text(-standing_lost), " standing."});
  page(context, joined({"An hour is gone. What you held is where you fell.",
                        standing_lost > 0 ? cost : ""}));
  start_round(context);
}

}  // namespace

void begin_game(const Context& context, const sim::Choices& choices) {
  NightState& mode_state = context.mode_state;
  mode_state = {.choices = choices,
                .seed = mode_state.seed,
                .random = random_stream(mode_state.seed, 1),
                .sanity = full_sanity,
                .money = context.tuning.pay.start};
  mode_state.checkpoint = {.lot = random_stream(mode_state.seed, 2),
                           .hidden = random_stream(mode_state.seed, 3)};
  mode_state.mystery = draw_mystery(mode_state.random);
  stand_cast(context);
  // A player who starts on a later night finds the clues and keys of the earlier nights lying
  // about, and those nights' lessons in the mail.
  const auto first =
      static_cast<std::uint32_t>(std::clamp<std::size_t>(choices.night, 1, night_count) - 1);
  for (; mode_state.clock.night < first; ++mode_state.clock.night) {
    for (const Occasion& occasion : context.plan().schedule) {
      if (occasion.deed == Deed::clue || occasion.deed == Deed::item ||
          (occasion.deed == Deed::mail && occasion.which))
        carry_out(context, occasion);
    }
  }
  begin_night(context, first);
  if (choices.campaign && first == 0) start_opening(context);
}

void begin_night(const Context& context, std::uint32_t night) {
  NightState& mode_state = context.mode_state;
  mode_state.clock = {night, context.tuning.nights[night].first_hour};
  mode_state.standing = context.tuning.standing.start;
  mode_state.power = true;
  mode_state.ledger = {};
  mode_state.scares.grinny_seen = false;
  mode_state.mystery.looked = 0;
  mode_state.batteries = {};
  mode_state.tasks.clear();
  mode_state.agenda.clear();
  // Sleep restores some sanity, so that no night is hopeless from the start.
  mode_state.sanity = std::clamp(mode_state.sanity + context.tuning.sanity.sleep,
                                 context.tuning.sanity.rested, full_sanity);
  reset_building(context);
  stand_cast(context);
  return_tools(context);
  context.report(event_kind::night_began, night + 1);
  open_checkpoint(context);
  open_hour(context);
  ++mode_state.hand_overs;
}

void leave_office(const Context& context) {
  NightState& mode_state = context.mode_state;
  mode_state.room = context.building.room_of(context.feet(), mode_state.room);
  const std::size_t door = context.building.office_door;
  if (!mode_state.doors.ajar[door] || context.in_office() ||
      blocks_doorway(context, DoorSet().set(door)))
    return;
  mode_state.doors.ajar.reset(door);
  if (mode_state.stage == Stage::office) start_round(context);
}

void start_round(const Context& context) {
  context.mode_state.stage = Stage::round;
  context.report(event_kind::round_began, context.mode_state.clock.hour);
}

void run_clock(const Context& context) {
  NightState& mode_state = context.mode_state;
  if (!context.on_round() || context.player.fate != sim::Fate::alive) return;
  const RoundTuning& tuning = context.tuning.round;
  ++mode_state.clock.elapsed;
  if (mode_state.stage == Stage::finale) return;
  if (mode_state.clock.elapsed == tuning.length - tuning.warning) {
    context.report(event_kind::round_waning);
    page(context, "Time. Get back to the office.");
  }
  if (mode_state.stage == Stage::rage || mode_state.clock.elapsed < tuning.length) return;
  mode_state.stage = Stage::rage;
  ++mode_state.ledger.rages;
  if (mode_state.screen.kind != ScreenKind::sandbox) close_screen(context);
  context.report(event_kind::rage_began);
}

void end_round(const Context& context, RoundEnd end) {
  NightState& mode_state = context.mode_state;
  const bool capture = end == RoundEnd::capture;
  const int standing = mode_state.standing;
  settle_sanity(context, end);
  close_tasks(context);
  close_booth(context);
  close_agenda(context);
  const int cost = standing - mode_state.standing;
  if (mode_state.sanity == 0) return end_game(context, Ending::broken);

  reset_building(context);
  context.report(event_kind::hour_changed, ++mode_state.clock.hour);
  roll_hearts(context, capture);
  if (mode_state.clock.hour >= last_hour) {
    close_night(context);
  } else {
    if (capture) {
      move_player_to(context, context.building.threshold);
    } else {
      mode_state.batteries = {};  // the office has a charger
    }
    open_hour(context);
    if (capture) come_round(context, cost);
  }
  ++mode_state.hand_overs;
}

void finish_capture(const Context& context) {
  sim::Player& player = context.player;
  if (player.fate != sim::Fate::caught) return;
  context.mode_state.screen = {};
  if (context.events.now < player.since + context.rules.tuning.grinny.death_time) return;
  player.fate = sim::Fate::alive;
  player.since = context.events.now;
  player.input = {.yaw = player.input.yaw};
  if (context.mode_state.stage == Stage::finale) {
    restart_finale(context);
    return page(context, "It is back in its bay. The van is still waiting.");
  }
  ++context.mode_state.ledger.captures;
  drop_everything(context);
  end_round(context, RoundEnd::capture);
}

void end_game(const Context& context, Ending ending) {
  context.mode_state.stage = Stage::ending;
  context.mode_state.ending = ending;
  context.mode_state.scares.round = {};
  open_screen(context, ScreenKind::ending);
  banish_grinny(context);
}

void move_player_to(const Context& context, const Site& site) {
  Body& body = context.player.body;
  body = {.position = site.at, .yaw = body.yaw, .pitch = body.pitch};
  context.mode_state.room = site.room;
  context.mode_state.focus = {.spent = context.player.input.use};
  ++context.mode_state.teleports;
}

}  // namespace nightshift::night_watch
