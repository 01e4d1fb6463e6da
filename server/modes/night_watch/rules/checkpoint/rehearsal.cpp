#include "server/modes/night_watch/rules/checkpoint/rehearsal.hpp"

#include "server/modes/night_watch/rules/checkpoint/arrivals.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/talk.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/modes/night_watch/rules/walker.hpp"

namespace nightshift::night_watch {
namespace {

constexpr float out_of_earshot = 100;

// A stable partition. std::stable_partition in libstdc++ 12 causes a deprecation warning under
// Clang.
template <typename Test>
void bring_forward(std::vector<std::string>& rota, Test wanted) {
  auto rest = rota.begin();
  for (auto name = rota.begin(); name != rota.end(); ++name) {
    if (wanted(*name)) std::rotate(rest++, name, name + 1);
  }
}

// Arranges that the next person on the rota has already told the player something, and will answer
// questions.
void introduce_next(const Context& context) {
  std::vector<std::string>& rota = context.mode_state.checkpoint.rota;
  bring_forward(rota, [&](const std::string& name) {
    return !declines(context, person_named(context, name));
  });
  if (rota.empty()) return;
  Visitor earlier{.name = rota.front(), .meeting = {"Earlier"}};
  earlier.body.position.y = context.building.roof + out_of_earshot;
  volunteer(context, earlier);
}

void teach(const Context& context, Guise guise) {
  Checkpoint& post = context.mode_state.checkpoint;
  if (guise == Guise::memory) post_lesson(context, Lesson::memory);
  if (guise == Guise::uv) post_lesson(context, Lesson::seam);
  if (guise == Guise::manner) post_lesson(context, Lesson::manner);
  post.taught = post.posted;
}

// If the window is taken, the visitor joins the queue in the usual way.
void put_at_window(const Context& context, Visitor* visitor) {
  const auto is_there = [](const Visitor& one) {
    return one.purpose == Purpose::called || one.purpose == Purpose::sealed;
  };
  if (visitor == nullptr || std::ranges::any_of(context.mode_state.checkpoint.visitors, is_there))
    return;
  send(context, *visitor, Purpose::called);
  place(visitor->body, context.building.window);
  context.events.report(event_kind::bell, visitor_entity(*visitor),
                        context.building.fixture(Fixture::booth).at);
}

}  // namespace

void rehearse_arrival(const Context& context, std::size_t kind) {
  std::vector<std::string>& rota = context.mode_state.checkpoint.rota;
  const bool excused = kind >= guise_names.size();
  const Guise guise = excused ? Guise::crew : guise_at(kind);
  teach(context, guise);
  if (guise == Guise::memory) introduce_next(context);
  if (excused) {
    excuse_somebody(context, std::nullopt);
    bring_forward(rota, [&](const std::string& name) {
      return acquaintance(context.mode_state, name).excuse.has_value();
    });
  }
  put_at_window(context, arrive(context, guise));
}

void rehearse_exit(const Context& context, Guise guise) {
  teach(context, guise);
  if (std::ranges::count(context.mode_state.checkpoint.visitors, Purpose::working,
                         &Visitor::purpose) == 0) {
    introduce_next(context);
    Visitor* visitor = arrive(context, Guise::crew);
    if (visitor == nullptr) return;
    acquaintance(context.mode_state, visitor->name).presence = Presence::inside;
    place(visitor->body, context.building.departures.front());
    send(context, *visitor, Purpose::working);
  }
  put_at_window(context, call_to_exit(context, guise));
}

void describe_visitors(const ConstContext& context, Panel& panel) {
  for (const Visitor& visitor : context.mode_state.checkpoint.visitors)
    add_line(panel, line_kind::field, visitor.name,
             joined({context.room_name(visitor.body.room),
                     visitor.secret.stand_in ? ", stand-in" : ", crew"}));
}

}  // namespace nightshift::night_watch
