#include "server/modes/night_watch/rules/hours.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/doors.hpp"
#include "server/modes/night_watch/rules/grinny.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/report.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/schedule.hpp"
#include "server/modes/night_watch/rules/screens.hpp"
#include "server/modes/night_watch/rules/tasks.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night {
namespace {

void settle_sanity(const Shift& shift, RoundEnd end) {
  const SanityTuning& tuning = shift.tuning.sanity;
  NightState& own = shift.own;
  const int undone = count_undone(own);
  float change = -tuning.undone * static_cast<float>(undone);
  if (end == RoundEnd::capture) {
    change -= tuning.capture;
  } else if (own.stage == Stage::rage) {
    change -= tuning.rage;
  } else if (undone == 0) {
    change += tuning.calm;
  }
  change_sanity(own, change);
  shift.report(event_kind::sanity_settled, static_cast<std::uint32_t>(sanity_reading(own)));
}

// Everything that lasts only for a round is put back.
void reset_building(const Shift& shift) {
  NightState& own = shift.own;
  own.doors = {.archive_unlocked = own.doors.archive_unlocked};
  shift.state.open_doors.reset();
  banish_grinny(shift);
  own.hunt = {};
  own.phantom = {};
  own.pager.clear();
  own.screen = {};
  own.stage = Stage::office;
  own.clock.elapsed = Ticks(0);
  move_player_to(shift, shift.building.office);
}

void open_hour(const Shift& shift) {
  settle_cast(shift);
  if (!shift.own.power) set_task(shift, TaskKind::repair);
  strike_hour(shift);
}

// The tape has jumped, so the player is told what the gap cost.
void come_round(const Shift& shift, int standing_lost) {
  const std::string cost = joined({" Work missed: ", signed_text(-standing_lost), " standing."});
  page(shift, joined({"An hour is gone. What you held is where you fell.",
                      standing_lost > 0 ? cost : ""}));
  start_round(shift);
}

}  // namespace

void begin_game(const Shift& shift, const Choices& choices) {
  NightState& own = shift.own;
  own = {.choices = choices,
         .seed = own.seed,
         .random = random_stream(own.seed, 1),
         .sanity = full_sanity,
         .money = shift.tuning.pay.start};
  own.checkpoint = {.lot = random_stream(own.seed, 2), .hidden = random_stream(own.seed, 3)};
  own.mystery = draw_mystery(own.random);
  stand_cast(shift);
  // One who starts on a later night finds the clues and keys of the earlier ones lying about,
  // and their lessons in the mail.
  const auto first =
      static_cast<std::uint32_t>(std::clamp<std::size_t>(choices.night, 1, night_count) - 1);
  for (; own.clock.night < first; ++own.clock.night) {
    for (const Occasion& occasion : shift.plan().schedule) {
      if (occasion.deed == Deed::clue || occasion.deed == Deed::item ||
          (occasion.deed == Deed::mail && occasion.which))
        carry_out(shift, occasion);
    }
  }
  begin_night(shift, first);
}

void begin_night(const Shift& shift, std::uint32_t night) {
  NightState& own = shift.own;
  own.clock = {night, shift.tuning.nights[night].first_hour};
  own.standing = shift.tuning.standing.start;
  own.power = true;
  own.ledger = {};
  own.batteries = {};
  own.tasks.clear();
  own.agenda.clear();
  // A night's sleep, so that no night starts beyond saving.
  own.sanity =
      std::clamp(own.sanity + shift.tuning.sanity.sleep, shift.tuning.sanity.rested, full_sanity);
  reset_building(shift);
  stand_cast(shift);
  return_tools(shift);
  shift.report(event_kind::night_began, night + 1);
  open_checkpoint(shift);
  open_hour(shift);
  ++own.hand_overs;
}

void leave_office(const Shift& shift) {
  NightState& own = shift.own;
  own.room = shift.building.room_of(shift.feet(), own.room);
  const std::size_t door = shift.building.office_door;
  if (!own.doors.ajar[door] || shift.in_office() || blocks_doorway(shift, DoorSet().set(door)))
    return;
  own.doors.ajar.reset(door);
  if (own.stage == Stage::office) start_round(shift);
}

void start_round(const Shift& shift) {
  shift.own.stage = Stage::round;
  shift.report(event_kind::round_began, shift.own.clock.hour);
}

void run_clock(const Shift& shift) {
  NightState& own = shift.own;
  if (!shift.on_round() || shift.player.fate != Fate::alive) return;
  const RoundTuning& tuning = shift.tuning.round;
  ++own.clock.elapsed;
  if (own.clock.elapsed == tuning.length - tuning.warning) {
    shift.report(event_kind::round_waning);
    page(shift, "Time. Get back to the office.");
  }
  if (own.stage == Stage::rage || own.clock.elapsed < tuning.length) return;
  own.stage = Stage::rage;
  ++own.ledger.rages;
  if (own.screen.kind != ScreenKind::sandbox) close_screen(shift);
  shift.report(event_kind::rage_began);
}

void end_round(const Shift& shift, RoundEnd end) {
  NightState& own = shift.own;
  const bool capture = end == RoundEnd::capture;
  const int standing = own.standing;
  settle_sanity(shift, end);
  close_tasks(shift);
  close_booth(shift);
  close_agenda(shift);
  const int cost = standing - own.standing;
  if (own.sanity == 0) return end_game(shift, Ending::broken);

  reset_building(shift);
  shift.report(event_kind::hour_changed, ++own.clock.hour);
  roll_hearts(shift, capture);
  if (own.clock.hour >= last_hour) {
    close_night(shift);
  } else {
    if (capture) {
      move_player_to(shift, shift.building.threshold);
    } else {
      own.batteries = {};  // the office has a charger
    }
    open_hour(shift);
    if (capture) come_round(shift, cost);
  }
  ++own.hand_overs;
}

void finish_capture(const Shift& shift) {
  Player& player = shift.player;
  if (player.fate != Fate::caught) return;
  shift.own.screen = {};
  if (shift.tick.now < player.since + shift.rules.tuning.grinny.death_time) return;
  player.fate = Fate::alive;
  player.since = shift.tick.now;
  player.input = {.yaw = player.input.yaw};
  ++shift.own.ledger.captures;
  drop_everything(shift);
  end_round(shift, RoundEnd::capture);
}

void end_game(const Shift& shift, Ending ending) {
  shift.own.stage = Stage::ending;
  shift.own.ending = ending;
  open_screen(shift, ScreenKind::ending);
  banish_grinny(shift);
}

void move_player_to(const Shift& shift, const Site& site) {
  Body& body = shift.player.body;
  body = {.position = site.at, .yaw = body.yaw, .pitch = body.pitch};
  shift.own.room = site.room;
  shift.own.focus = {.spent = shift.player.input.use};
  ++shift.own.teleports;
}

}  // namespace nightshift::night
