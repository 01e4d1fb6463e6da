#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"

#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/lockdown.hpp"
#include "server/modes/night_watch/rules/checkpoint/talk.hpp"
#include "server/modes/night_watch/rules/checkpoint/verdicts.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

constexpr Ticks ringing_period = std::chrono::seconds(12);  // once they are impatient
constexpr float last_stretch = 14;  // a leaving visitor always walks this last distance

// Where the visitor's purpose takes them. Visitors who find no room on the porch wait by the
// street.
const Site& site_for(const Building& building, const Visitor& visitor) {
  switch (visitor.purpose) {
    case Purpose::coming:
    case Purpose::waiting:
      if (visitor.leaving) return building.departures[visitor.post % building.departures.size()];
      return visitor.post < building.queue.size() ? building.queue[visitor.post] : building.street;
    case Purpose::called:
    case Purpose::sealed:
      return building.window;
    case Purpose::working:
    case Purpose::held:
      return building.stations[visitor.post % building.stations.size()];
    case Purpose::going:
      break;
  }
  return building.street;
}

// The first place from `start` on that no visitor matching `alike` has; or `start`, if all are
// taken.
template <typename Test>
std::uint32_t free_post(const std::vector<Visitor>& visitors, std::size_t start, std::size_t count,
                        Test alike) {
  for (std::size_t tried = 0; tried < count; ++tried) {
    const auto post = static_cast<std::uint32_t>((start + tried) % count);
    if (std::ranges::none_of(visitors,
                             [&](const Visitor& one) { return one.post == post && alike(one); }))
      return post;
  }
  return static_cast<std::uint32_t>(start);
}

void ring(const Context& context, const Visitor& visitor) {
  context.events.report(event_kind::bell, visitor_entity(visitor),
                        context.building.fixture(Fixture::booth).at);
}

bool is_away(const ConstContext& context) {
  return context.mode_state.room != context.building.fixture(Fixture::booth).room;
}

void announce(const Context& context, Visitor& visitor) {
  visitor.purpose = Purpose::waiting;
  visitor.since = context.events.now;
  ring(context, visitor);
  if (is_away(context))
    page(context,
         visitor.leaving ? "Booth: someone wants to sign out." : "Booth: someone is outside.",
         about(visitor.leaving ? topic_kind::leaving : topic_kind::arriving));
}

void give_up(const Context& context, Visitor& visitor) {
  if (context.mode_state.stage == Stage::round)
    page(context, "Booth: they have given up waiting.", about(topic_kind::gave_up));
  decide(context, visitor, Verdict::none);
}

// Nobody blames the guard for a dead airlock, or for the time that an inspection takes.
void wait(const Context& context, Visitor& visitor) {
  if (!context.mode_state.power || context.mode_state.screen.kind == ScreenKind::inspection) return;
  const CheckpointTuning& tuning = context.tuning.checkpoint;
  const Ticks left = tuning.patience - ++visitor.waited;
  if (left <= Ticks(0)) return give_up(context, visitor);
  if (left == tuning.warning && is_away(context))
    page(context, "Booth: they will not wait much longer.", about(topic_kind::impatient));
  if (left <= tuning.warning && (tuning.warning - left) % ringing_period == Ticks(0))
    ring(context, visitor);
}

// The airlock takes one visitor at a time, and the queue moves up.
void call_forward(const Context& context) {
  std::vector<Visitor>& visitors = context.mode_state.checkpoint.visitors;
  const auto fills_airlock = [&](const Visitor& one) {
    return one.purpose == Purpose::called ||
           (!one.wants_booth() && one.body.room == context.building.window.room);
  };
  if (!context.mode_state.power || std::ranges::any_of(visitors, fills_airlock)) return;
  Visitor* next = nullptr;
  for (Visitor& one : visitors) {
    if (one.purpose == Purpose::waiting && (next == nullptr || one.since < next->since))
      next = &one;
  }
  if (next == nullptr) return;
  send(context, *next, Purpose::called);
  for (Visitor& one : visitors) {
    if (next->leaving || one.leaving || one.purpose > Purpose::waiting || one.post <= next->post)
      continue;
    --one.post;
    head_for(context.building, one.body, site_for(context.building, one).at);
  }
}

// A player in the booth should not have to wait while a visitor walks across the building, so the
// part of the walk that the player could not have seen is skipped.
void cut_ahead(const ConstContext& context, Walker& body) {
  const Ways& ways = context.building.ways;
  const auto shows = [&](glm::vec3 feet) { return context.has_line_to(sim::above(feet, 1.5F)); };
  if (body.leg != Leg::ways) return;
  const glm::vec3 from = body.position;
  while (ways.distance(body.next, body.last) > last_stretch &&
         ways.next(body.next, body.last) != body.next && !shows(body.position) &&
         !shows(ways.place(body.next))) {
    body.position = ways.place(body.next);
    body.next = ways.next(body.next, body.last);
  }
  if (body.position == from) return;
  body.room = context.building.room_of(body.position);
  ++body.teleports;
}

void move(const Context& context, Visitor& visitor) {
  const Screen& screen = context.mode_state.screen;
  Walker& body = visitor.body;
  if (context.events.now < visitor.lingers_until) return;
  if (screen.kind == ScreenKind::conversation && screen.chosen == visitor.number)
    return turn(body, bearing(body.position, context.feet()));
  if (visitor.leaving && visitor.purpose == Purpose::coming && context.on_the_second() &&
      !is_away(context))
    cut_ahead(context, body);
  if (body.walks()) {
    walk(context.building, body, context.tuning.checkpoint.speed);
  } else if (visitor.purpose == Purpose::coming) {
    announce(context, visitor);
  } else {
    turn(body, site_for(context.building, visitor).yaw);
  }
}

bool is_gone(const ConstContext& context, const Visitor& visitor) {
  if (visitor.purpose == Purpose::sealed)
    return context.state.tick >= visitor.since + context.tuning.checkpoint.lockdown_time;
  return visitor.purpose == Purpose::going && !visitor.body.walks();
}

}  // namespace

void come_to_booth(const Context& context, Visitor& visitor) {
  visitor.waited = Ticks(0);
  visitor.post =
      free_post(context.mode_state.checkpoint.visitors, 0, max_visitors, [&](const Visitor& one) {
        return &one != &visitor && one.purpose <= Purpose::waiting &&
               one.leaving == visitor.leaving;
      });
  send(context, visitor, Purpose::coming);
}

void send(const Context& context, Visitor& visitor, Purpose purpose) {
  Checkpoint& post = context.mode_state.checkpoint;
  const std::size_t stations = context.building.stations.size();
  if (purpose == Purpose::working || purpose == Purpose::held) {
    visitor.post =
        free_post(post.visitors, post.lot.below(stations), stations, [](const Visitor& one) {
          return one.purpose == Purpose::working || one.purpose == Purpose::held;
        });
  }
  visitor.purpose = purpose;
  visitor.since = context.events.now;
  if (purpose != Purpose::sealed)
    head_for(context.building, visitor.body, site_for(context.building, visitor).at);
}

void move_visitors(const Context& context) {
  Checkpoint& post = context.mode_state.checkpoint;
  if (context.mode_state.stage == Stage::office && post.taught.size() != post.posted.size())
    post.taught = post.posted;
  if (post.visitors.empty() || !context.on_round() || context.player.fate != sim::Fate::alive)
    return;
  for (Visitor& visitor : post.visitors) {
    if (context.mode_state.stage == Stage::rage && visitor.wants_booth()) give_up(context, visitor);
    if (visitor.purpose == Purpose::sealed) run_lockdown(context, visitor);
    move(context, visitor);
    if (visitor.has_rung()) wait(context, visitor);
  }
  call_forward(context);
  std::erase_if(post.visitors, [&](const Visitor& one) { return is_gone(context, one); });
}

bool is_impatient(const ConstContext& context, const Visitor& visitor) {
  const CheckpointTuning& tuning = context.tuning.checkpoint;
  return visitor.has_rung() && tuning.patience - visitor.waited <= tuning.warning;
}

void close_booth(const Context& context) {
  std::vector<Visitor>& visitors = context.mode_state.checkpoint.visitors;
  const auto here = std::ranges::count_if(visitors, &Visitor::wants_booth);
  charge_for_missing(context, count_unseen(context.mode_state) - static_cast<int>(here));
  for (Visitor& visitor : visitors) {
    if (visitor.wants_booth()) decide(context, visitor, Verdict::none);
  }
  std::erase_if(visitors, [](const Visitor& one) { return one.purpose != Purpose::working; });
  for (Visitor& visitor : visitors) {
    place(visitor.body, site_for(context.building, visitor));
    visitor.meeting = {};
  }
}

}  // namespace nightshift::night_watch
