#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"

#include <cmath>

#include "server/modes/night_watch/rules/checkpoint/evidence.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/talk.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/schedule.hpp"
#include "server/modes/night_watch/rules/walker.hpp"

namespace nightshift::night_watch {
namespace {

// Each stand-in beyond the night's share lowers the odds of the next stand-in by `steering`. The
// odds stay within the bounds below, so that counting stand-ins never gives the player certainty.
constexpr float steering = 0.3F;
constexpr float least_odds = 0.1F;
constexpr float most_odds = 0.6F;
constexpr float wrong_face_odds = 0.15F;
constexpr std::uint32_t replacement_window = 240;  // seconds into the round

bool is_stand_in(const Context& context, std::optional<Guise> guise) {
  Checkpoint& post = context.mode_state.checkpoint;
  if (guise == Guise::again && !post.refused.empty()) {
    guise = post.refused.front();
    post.refused.erase(post.refused.begin());
  }
  if (guise) return guise != Guise::crew;
  const float share = context.tuning.checkpoint.stand_in_share;
  const float odds = share - steering * static_cast<float>(post.surplus) / 100;
  return post.hidden.unit() <
         std::clamp(odds, std::min(share, least_odds), std::max(share, most_odds));
}

void tally(const Context& context, const Visitor& visitor) {
  context.mode_state.checkpoint.surplus +=
      (visitor.secret.stand_in ? 100 : 0) -
      static_cast<int>(std::lround(100 * context.tuning.checkpoint.stand_in_share));
}

// A stand-in sometimes poses as a person who should not be at the door: off duty, gone, or already
// inside.
std::string wrong_face(const Context& context) {
  Checkpoint& post = context.mode_state.checkpoint;
  std::vector<std::string_view> names;
  for (const Acquaintance& known : post.crew) {
    const Person& person = person_named(context, known.name);
    const Lesson lesson = known.presence == Presence::unlisted ? Lesson::unlisted : Lesson::twice;
    if (known.presence != Presence::due && has(post.taught, lesson) && !person.name.empty() &&
        person.attendance == Attendance::by_lot)
      names.emplace_back(known.name);
  }
  if (names.empty() || post.hidden.unit() >= wrong_face_odds) return {};
  return std::string(pick(post.hidden, names));
}

bool is_known(const ConstContext& context, std::string_view name) {
  return !person_named(context, name).name.empty() &&
         std::ranges::count(context.mode_state.checkpoint.crew, name, &Acquaintance::name) > 0;
}

bool is_at_the_door(const Checkpoint& post, std::string_view name) {
  return std::ranges::any_of(
      post.visitors, [&](const Visitor& one) { return one.name == name && one.wants_booth(); });
}

// The visitor who has been inside longest, but never a visitor that the player is talking to.
Visitor* next_to_leave(const Context& context, std::string_view name) {
  const Screen& screen = context.mode_state.screen;
  for (Visitor& visitor : context.mode_state.checkpoint.visitors) {
    const bool meant =
        name.empty() ? person_named(context, visitor.name).attendance != Attendance::when_named
                     : visitor.name == name;
    const bool talking = screen.kind == ScreenKind::conversation && screen.chosen == visitor.number;
    if (meant && visitor.purpose == Purpose::working && !talking) return &visitor;
  }
  return nullptr;
}

}  // namespace

Visitor* arrive(const Context& context, std::optional<Guise> guise, std::string_view name) {
  Checkpoint& post = context.mode_state.checkpoint;
  std::erase_if(post.rota, [&](const std::string& one) { return !is_known(context, one); });
  const bool named = is_known(context, name);
  if (post.visitors.size() >= max_visitors || (!named && post.rota.empty())) return nullptr;
  Visitor visitor{.name = std::string(named ? name : "")};
  visitor.secret.stand_in = is_stand_in(context, guise);
  if (guise == Guise::again) guise.reset();
  if (!named && !guise && visitor.secret.stand_in) visitor.name = wrong_face(context);
  if (visitor.name.empty()) visitor.name = post.rota.front();
  // The real person comes only when the list expects them.
  if (!visitor.secret.stand_in &&
      (acquaintance(context.mode_state, visitor.name).presence != Presence::due ||
       is_at_the_door(post, visitor.name)))
    return nullptr;
  std::erase(post.rota, visitor.name);

  visitor.number = post.visitors_made++;
  visitor.look = packed(person_named(context, visitor.name).face);
  visitor.since = context.events.now;
  place(visitor.body, context.building.street);
  begin_meeting(context, visitor);
  issue_pass(context, visitor);
  stain(context, visitor);
  if (visitor.secret.stand_in) betray(context, visitor, guise);
  tally(context, visitor);
  Visitor& come = post.visitors.emplace_back(std::move(visitor));
  come_to_booth(context, come);
  return &come;
}

Visitor* call_to_exit(const Context& context, std::optional<Guise> guise, std::string_view name) {
  Visitor* visitor = next_to_leave(context, name);
  if (visitor == nullptr) return nullptr;
  if (!visitor->secret.stand_in && is_stand_in(context, guise)) {
    visitor->secret = {.stand_in = true};
    acquaintance(context.mode_state, visitor->name).loss = Loss::tonight;
  }
  visitor->leaving = true;
  begin_meeting(context, *visitor);
  stain(context, *visitor);
  if (visitor->secret.stand_in) betray(context, *visitor, guise);
  tally(context, *visitor);
  come_to_booth(context, *visitor);
  return visitor;
}

void expect_replacement(const Context& context) {
  Checkpoint& post = context.mode_state.checkpoint;
  if (post.refused.empty() || !context.plan().replacements) return;
  put_on_agenda(context, {.deed = Deed::visitor,
                          .second = context.mode_state.clock.hour * seconds_in_hour + 1 +
                                    static_cast<std::uint32_t>(post.lot.below(replacement_window)),
                          .which = static_cast<std::uint32_t>(Guise::again)});
}

bool brings_visitor(const Occasion& occasion) {
  return occasion.deed == Deed::visitor || occasion.deed == Deed::exit;
}

int count_unseen(const NightState& mode_state) {
  const std::vector<Visitor>& visitors = mode_state.checkpoint.visitors;
  const auto arrivals = std::ranges::count(mode_state.agenda, Deed::visitor, &Occasion::deed);
  const auto exits = std::min(std::ranges::count(mode_state.agenda, Deed::exit, &Occasion::deed),
                              std::ranges::count(visitors, Purpose::working, &Visitor::purpose));
  return static_cast<int>(arrivals + exits +
                          std::ranges::count_if(visitors, &Visitor::wants_booth));
}

void call_next(const Context& context) {
  std::vector<Occasion>& agenda = context.mode_state.agenda;
  // A line of the schedule may find nobody to bring.
  while (std::ranges::none_of(context.mode_state.checkpoint.visitors, &Visitor::wants_booth)) {
    const auto next = std::find_if(agenda.rbegin(), agenda.rend(), brings_visitor);
    if (next == agenda.rend()) return;
    const Occasion occasion = std::move(*next);
    agenda.erase(std::next(next).base());
    carry_out(context, occasion);
  }
}

}  // namespace nightshift::night_watch
