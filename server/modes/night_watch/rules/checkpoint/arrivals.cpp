#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"

#include <cmath>

#include "server/modes/night_watch/rules/checkpoint/evidence.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/talk.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/schedule.hpp"
#include "server/modes/night_watch/rules/walker.hpp"

namespace nightshift::night {
namespace {

// Each stand-in over the night's share takes this much off the odds of the next. The odds stay
// within these bounds, so that counting them settles nothing.
constexpr float steering = 0.3F;
constexpr float least_odds = 0.1F;
constexpr float most_odds = 0.6F;
constexpr float wrong_face_odds = 0.15F;
constexpr std::uint32_t replacement_window = 240;  // seconds into the round

bool is_stand_in(const Shift& shift, std::optional<Guise> guise) {
  Checkpoint& post = shift.own.checkpoint;
  if (guise == Guise::again && !post.refused.empty()) {
    guise = post.refused.front();
    post.refused.erase(post.refused.begin());
  }
  if (guise) return guise != Guise::crew;
  const float share = shift.tuning.checkpoint.stand_in_share;
  const float odds = share - steering * static_cast<float>(post.surplus) / 100;
  return post.hidden.unit() <
         std::clamp(odds, std::min(share, least_odds), std::max(share, most_odds));
}

void tally(const Shift& shift, const Visitor& visitor) {
  shift.own.checkpoint.surplus +=
      (visitor.secret.stand_in ? 100 : 0) -
      static_cast<int>(std::lround(100 * shift.tuning.checkpoint.stand_in_share));
}

// Sometimes it comes as one who has no business at the door: off duty, gone, or already in.
std::string wrong_face(const Shift& shift) {
  Checkpoint& post = shift.own.checkpoint;
  std::vector<std::string_view> names;
  for (const Acquaintance& known : post.crew) {
    const Person& person = person_named(shift, known.name);
    const Lesson lesson = known.presence == Presence::unlisted ? Lesson::unlisted : Lesson::twice;
    if (known.presence != Presence::due && has(post.taught, lesson) && !person.name.empty() &&
        person.attendance == Attendance::by_lot)
      names.emplace_back(known.name);
  }
  if (names.empty() || post.hidden.unit() >= wrong_face_odds) return {};
  return std::string(pick(post.hidden, names));
}

bool is_known(const Facts& facts, std::string_view name) {
  return !person_named(facts, name).name.empty() &&
         std::ranges::count(facts.own.checkpoint.crew, name, &Acquaintance::name) > 0;
}

bool is_at_the_door(const Checkpoint& post, std::string_view name) {
  return std::ranges::any_of(
      post.visitors, [&](const Visitor& one) { return one.name == name && one.wants_booth(); });
}

// The one who has been in longest. It is never somebody that the player is talking to.
Visitor* next_to_leave(const Shift& shift, std::string_view name) {
  const Screen& screen = shift.own.screen;
  for (Visitor& visitor : shift.own.checkpoint.visitors) {
    const bool meant = name.empty()
                           ? person_named(shift, visitor.name).attendance != Attendance::when_named
                           : visitor.name == name;
    const bool talking = screen.kind == ScreenKind::conversation && screen.chosen == visitor.number;
    if (meant && visitor.purpose == Purpose::working && !talking) return &visitor;
  }
  return nullptr;
}

}  // namespace

Visitor* arrive(const Shift& shift, std::optional<Guise> guise, std::string_view name) {
  Checkpoint& post = shift.own.checkpoint;
  std::erase_if(post.rota, [&](const std::string& one) { return !is_known(shift, one); });
  const bool named = is_known(shift, name);
  if (post.visitors.size() >= max_visitors || (!named && post.rota.empty())) return nullptr;
  Visitor visitor{.name = std::string(named ? name : "")};
  visitor.secret.stand_in = is_stand_in(shift, guise);
  if (guise == Guise::again) guise.reset();
  if (!named && !guise && visitor.secret.stand_in) visitor.name = wrong_face(shift);
  if (visitor.name.empty()) visitor.name = post.rota.front();
  // The real one comes only when the list expects them.
  if (!visitor.secret.stand_in &&
      (acquaintance(shift.own, visitor.name).presence != Presence::due ||
       is_at_the_door(post, visitor.name)))
    return nullptr;
  std::erase(post.rota, visitor.name);

  visitor.number = post.visitors_made++;
  visitor.look = packed(person_named(shift, visitor.name).face);
  visitor.since = shift.tick.now;
  place(visitor.body, shift.building.street);
  begin_meeting(shift, visitor);
  issue_pass(shift, visitor);
  stain(shift, visitor);
  if (visitor.secret.stand_in) betray(shift, visitor, guise);
  tally(shift, visitor);
  Visitor& come = post.visitors.emplace_back(std::move(visitor));
  come_to_booth(shift, come);
  return &come;
}

Visitor* call_to_exit(const Shift& shift, std::optional<Guise> guise, std::string_view name) {
  Visitor* visitor = next_to_leave(shift, name);
  if (visitor == nullptr) return nullptr;
  if (!visitor->secret.stand_in && is_stand_in(shift, guise)) {
    visitor->secret = {.stand_in = true};
    acquaintance(shift.own, visitor->name).loss = Loss::tonight;
  }
  visitor->leaving = true;
  begin_meeting(shift, *visitor);
  stain(shift, *visitor);
  if (visitor->secret.stand_in) betray(shift, *visitor, guise);
  tally(shift, *visitor);
  come_to_booth(shift, *visitor);
  return visitor;
}

void expect_replacement(const Shift& shift) {
  Checkpoint& post = shift.own.checkpoint;
  if (post.refused.empty() || !shift.plan().replacements) return;
  put_on_agenda(shift, {.deed = Deed::visitor,
                        .second = shift.own.clock.hour * seconds_in_hour + 1 +
                                  static_cast<std::uint32_t>(post.lot.below(replacement_window)),
                        .which = static_cast<std::uint32_t>(Guise::again)});
}

bool brings_visitor(const Occasion& occasion) {
  return occasion.deed == Deed::visitor || occasion.deed == Deed::exit;
}

int count_unseen(const NightState& own) {
  const std::vector<Visitor>& visitors = own.checkpoint.visitors;
  const auto arrivals = std::ranges::count(own.agenda, Deed::visitor, &Occasion::deed);
  const auto exits = std::min(std::ranges::count(own.agenda, Deed::exit, &Occasion::deed),
                              std::ranges::count(visitors, Purpose::working, &Visitor::purpose));
  return static_cast<int>(arrivals + exits +
                          std::ranges::count_if(visitors, &Visitor::wants_booth));
}

void call_next(const Shift& shift) {
  std::vector<Occasion>& agenda = shift.own.agenda;
  // A line of the schedule may find nobody to bring.
  while (std::ranges::none_of(shift.own.checkpoint.visitors, &Visitor::wants_booth)) {
    const auto next = std::find_if(agenda.rbegin(), agenda.rend(), brings_visitor);
    if (next == agenda.rend()) return;
    const Occasion occasion = std::move(*next);
    agenda.erase(std::next(next).base());
    carry_out(shift, occasion);
  }
}

}  // namespace nightshift::night
