#include "server/modes/night_watch/rules/scares/scares.hpp"

#include <algorithm>

#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/rules/scares/effects.hpp"
#include "server/modes/night_watch/rules/scares/staging.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/sim/gauges.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

constexpr float vanishing_range = 1.5F;
constexpr Ticks last_glimpse{50};  // of a figure that has stood behind the player
constexpr std::uint64_t deck_stream = 1000;

// Scares draw from streams of their own, so that adding one changes nothing else in a game.
Random stream_of(const ConstContext& context, std::uint32_t index) {
  return random_stream(context.mode_state.seed, deck_stream + index);
}

const Scare* scare_in_play(const ConstContext& context) {
  const std::optional<std::uint32_t> index = context.mode_state.scares.round.playing;
  return index ? &context.tuning.scares.all[*index] : nullptr;
}

bool has_apparition(const Scare& scare) {
  return !scare.figure.empty() && scare.figure != figure_name::troupe;
}

// The first is timed from the start of the round, and any other from now.
void put_off(const Context& context) {
  NightState& mode_state = context.mode_state;
  Random random = random_stream(mode_state.seed + mode_state.hand_overs,
                                deck_stream + mode_state.scares.shown.size());
  Scares::Round& round = mode_state.scares.round;
  const sim::TickRange gap =
      round.had_one ? context.tuning.scares.gap : context.tuning.scares.first;
  round.due =
      (round.had_one ? mode_state.clock.elapsed : Ticks(0)) + random.between(gap.min, gap.max);
}

// The scares that are left, from the top. Those that need a particular place get the first chance.
std::vector<std::uint32_t> deck_of(const ConstContext& context) {
  const NightState& mode_state = context.mode_state;
  const std::vector<Scare>& all = context.tuning.scares.all;
  std::vector<std::uint32_t> deck;
  for (std::uint32_t index = 0; index < all.size(); ++index) {
    if (all[index].first_night <= mode_state.clock.night + 1 &&
        !has(mode_state.scares.shown, all[index].name))
      deck.push_back(index);
  }
  std::ranges::sort(deck, {}, [&](std::uint32_t index) {
    const bool anywhere = all[index].stands_in.empty() && all[index].figure != figure_name::troupe;
    return std::tuple(anywhere, stream_of(context, index).next(), index);
  });
  return deck;
}

// The scares that may be played after a wait. The longer the wait, the more of the deck is tried.
// After a night's first round only Grinny's are tried at first, until it has been seen.
std::vector<std::uint32_t> hand_of(const ConstContext& context, Ticks waited) {
  const NightState& mode_state = context.mode_state;
  const Ticks patience = context.tuning.scares.patience;
  std::vector<std::uint32_t> deck = deck_of(context);
  // One is kept for each of the night's later rounds, however slowly this one is played.
  if (!owes_a_scare(context) && deck.size() < last_hour - mode_state.clock.hour) return {};
  if (waited >= 2 * patience) return deck;
  if (!mode_state.scares.grinny_seen && mode_state.clock.hour > context.plan().first_hour) {
    std::erase_if(deck, [&](std::uint32_t index) {
      const Scare& scare = context.tuning.scares.all[index];
      return scare.figure != figure_name::grinny || scare.side != Side::ahead;
    });
    return deck;
  }
  deck.resize(std::min(deck.size(), 1 + deck.size() * static_cast<std::size_t>(waited.count()) /
                                            static_cast<std::size_t>(patience.count())));
  return deck;
}

// A scare waits for a place that suits it, unless Grinny is waiting for the scare.
void deal(const Context& context) {
  NightState& mode_state = context.mode_state;
  const Ticks longest_wait = 2 * context.tuning.scares.patience;
  const bool hurried = owes_a_scare(context) && mode_state.hunt.wanted != Encounter::none;
  const Ticks waited =
      hurried ? longest_wait : mode_state.clock.elapsed - mode_state.scares.round.due;
  if (waited < Ticks(0)) return;
  for (const std::uint32_t index : hand_of(context, waited)) {
    if (try_scare(context, index)) return;
  }

  // Nothing fits, and Grinny does not wait for ever.
  mode_state.scares.round.had_one |= hurried;
}

void go_on(const Context& context, const Scare& scare) {
  Scares::Round& round = context.mode_state.scares.round;
  const Ticks now = context.events.now;
  if (has_apparition(scare)) {
    Walker& body = round.body;
    const bool arrived = walk(context.building, body, scare.speed);
    if (arrived || glm::distance(body.position, context.feet()) < vanishing_range)
      round.until = now;
    if (is_looking_at(context, sim::above(body.position, 1.5F))) {
      if (scare.side == Side::behind) round.until = std::min(round.until, now + last_glimpse);
      context.mode_state.scares.grinny_seen |= scare.figure == figure_name::grinny;
    }
    if (now >= round.until)
      context.events.report(event_kind::vanished, apparition_entity, body.position);
  }
  if (now >= round.until) round.playing.reset();
}

}  // namespace

void run_scares(const Context& context) {
  NightState& mode_state = context.mode_state;
  mode_state.scares.grinny_seen |= context.state.grinny.seen;
  if (const Scare* scare = scare_in_play(context)) return go_on(context, *scare);
  if (mode_state.stage != Stage::round) return;
  if (mode_state.scares.round.due == Ticks(0)) put_off(context);
  if (sim::is_hunting(context.state.grinny)) {
    put_off(context);
  } else if (context.on_the_second() && context.player.fate == sim::Fate::alive &&
             !context.in_office() && mode_state.screen.kind == ScreenKind::none) {
    deal(context);
  }
}

bool try_scare(const Context& context, std::uint32_t index) {
  const Scare& scare = context.tuning.scares.all[index];
  const std::optional<Staging> staging = stage_scare(context, scare, stream_of(context, index));
  if (!staging) return false;
  Scares& scares = context.mode_state.scares;
  const Ticks now = context.events.now;
  scares.round = {.had_one = true,
                  .playing = index,
                  .body = staging->body,
                  .look = staging->look,
                  .since = now,
                  .until = now + scare.length};
  if (!has(scares.shown, scare.name)) scares.shown.push_back(scare.name);
  put_off(context);
  const glm::vec3 source = staging->body.position;
  context.events.name(event_kind::scare, has_apparition(scare) ? apparition_entity : EntityId::none,
                      source, {.topic = scare.name});
  play_effects(context, scare.effects, source);
  fray_nerves(context, scare.sanity);
  return true;
}

bool owes_a_scare(const ConstContext& context) {
  return context.mode_state.stage == Stage::round && !context.mode_state.scares.round.had_one;
}

std::string_view pose_of_troupe(const ConstContext& context) {
  const Scare* scare = scare_in_play(context);
  return scare != nullptr && scare->figure == figure_name::troupe ? scare->pose
                                                                  : std::string_view();
}

void show_scare(const ConstContext& context, View& view) {
  const Scares::Round& round = context.mode_state.scares.round;
  if (context.state.tick < round.dark_until) sim::add_gauge(view, gauge_kind::blackout, 1);
  const Scare* scare = scare_in_play(context);
  if (scare == nullptr || !has_apparition(*scare)) return;
  Entity& entity = show_walker(view, apparition_entity, entity_kind::apparition, round.body, 0);
  entity.state = scare->figure;
  entity.pose = scare->pose;
  entity.look = round.look;
  entity.since = round.since;
}

}  // namespace nightshift::night_watch
