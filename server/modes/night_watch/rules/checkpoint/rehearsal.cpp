#include "server/modes/night_watch/rules/checkpoint/rehearsal.hpp"

#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/talk.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/walker.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night {
namespace {

constexpr float out_of_earshot = 100;

// A stable partition. That of libstdc++ 12 sets off a deprecation warning under Clang.
template <typename Test>
void bring_forward(std::vector<std::string>& rota, Test wanted) {
  auto rest = rota.begin();
  for (auto name = rota.begin(); name != rota.end(); ++name) {
    if (wanted(*name)) std::rotate(rest++, name, name + 1);
  }
}

// The next on the rota has already told the player something, and will answer questions.
void introduce_next(const Shift& shift) {
  std::vector<std::string>& rota = shift.own.checkpoint.rota;
  bring_forward(
      rota, [&](const std::string& name) { return !declines(shift, person_named(shift, name)); });
  if (rota.empty()) return;
  Visitor earlier{.name = rota.front(), .meeting = {"Earlier"}};
  earlier.body.position.y = shift.building.roof + out_of_earshot;
  volunteer(shift, earlier);
}

void teach(const Shift& shift, Guise guise) {
  Checkpoint& post = shift.own.checkpoint;
  if (guise == Guise::memory) post_lesson(shift, Lesson::memory);
  if (guise == Guise::uv) post_lesson(shift, Lesson::seam);
  post.taught = post.posted;
}

// If the window is taken, they join the queue in the usual way.
void put_at_window(const Shift& shift, Visitor* visitor) {
  const auto is_there = [](const Visitor& one) {
    return one.purpose == Purpose::called || one.purpose == Purpose::sealed;
  };
  if (visitor == nullptr || std::ranges::any_of(shift.own.checkpoint.visitors, is_there)) return;
  send(shift, *visitor, Purpose::called);
  place(visitor->body, shift.building.window);
  shift.tick.report(event_kind::bell, visitor_entity(*visitor),
                    shift.building.fixture(Fixture::booth).at);
}

}  // namespace

void rehearse_arrival(const Shift& shift, std::size_t kind) {
  std::vector<std::string>& rota = shift.own.checkpoint.rota;
  const bool excused = kind >= guise_names.size();
  const Guise guise = excused ? Guise::crew : static_cast<Guise>(kind);
  teach(shift, guise);
  if (guise == Guise::memory) introduce_next(shift);
  if (excused) {
    excuse_somebody(shift, std::nullopt);
    bring_forward(rota, [&](const std::string& name) {
      return acquaintance(shift.own, name).excuse.has_value();
    });
  }
  put_at_window(shift, arrive(shift, guise));
}

void rehearse_exit(const Shift& shift, Guise guise) {
  teach(shift, guise);
  if (std::ranges::count(shift.own.checkpoint.visitors, Purpose::working, &Visitor::purpose) == 0) {
    introduce_next(shift);
    Visitor* visitor = arrive(shift, Guise::crew);
    if (visitor == nullptr) return;
    acquaintance(shift.own, visitor->name).presence = Presence::inside;
    place(visitor->body, shift.building.departures.front());
    send(shift, *visitor, Purpose::working);
  }
  put_at_window(shift, call_to_exit(shift, guise));
}

void describe_visitors(const Facts& facts, Panel& panel) {
  for (const Visitor& visitor : facts.own.checkpoint.visitors)
    add_line(panel, line_kind::field, visitor.name,
             joined({facts.room_name(visitor.body.room),
                     visitor.secret.stand_in ? ", stand-in" : ", crew"}));
}

}  // namespace nightshift::night
