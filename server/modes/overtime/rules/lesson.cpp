#include "server/modes/overtime/rules/lesson.hpp"

#include "server/sim/views.hpp"

namespace nightshift::overtime {
namespace {

constexpr Ticks practice_time{90};

bool practises(const ConstContext& context, const sim::Player& player, LessonStep step) {
  if (player.fate != sim::Fate::alive || player.bot) return false;
  if (step == LessonStep::light) return !player.input.light;
  if (step == LessonStep::creep) {
    const sim::Tuning& tuning = context.rules.tuning;
    const float speed = glm::length(flat(player.body.velocity));
    const float effort = glm::length(glm::vec2(player.input.forward, player.input.strafe));
    // Walking backwards or into a wall is slow too, but it is not creeping.
    return speed > 0 && effort > 0 && effort <= tuning.hearing.quiet_share;
  }
  return player.hidden && (step == LessonStep::hiding || player.input.hold_breath);
}

}  // namespace

void teach(const Context& context) {
  OvertimeState& mode_state = context.mode_state;
  Lesson& lesson = mode_state.lesson;
  if (lesson.step == LessonStep::done) return;
  const Ticks now = context.events.now;
  mode_state.errand.since = now;
  mode_state.director.lull_ends = now + Ticks(1) + context.rules.tuning.grinny.grace;
  // The time that the lesson takes costs no charge.
  constexpr float least_charge = 0.6F;
  for (sim::Battery& battery : mode_state.batteries)
    battery.charge = std::max(battery.charge, least_charge);

  for (const sim::Seat seat : sim::all_seats) {
    if (!practises(context, context.player(seat), lesson.step)) continue;
    if (++lesson.practised < practice_time) return;
    const bool is_last = lesson.step == LessonStep::creep && context.site.hideouts.empty();
    lesson = {is_last ? LessonStep::done : LessonStep(static_cast<int>(lesson.step) + 1)};
    const auto steps_left =
        static_cast<std::uint32_t>(LessonStep::done) - static_cast<std::uint32_t>(lesson.step);
    return context.events.report(event_kind::lesson_learnt, sim::player_entity(seat),
                                 context.feet(seat), steps_left);
  }
}

void show_lesson(const Lesson& lesson, View& view) {
  using namespace objective_kind;
  constexpr std::array kinds{learn_light, learn_creep, learn_hiding, learn_breath};
  if (lesson.step == LessonStep::done) return;
  sim::add_objective(view, kinds.at(static_cast<std::size_t>(lesson.step)),
                     static_cast<std::size_t>(lesson.practised.count()), practice_time.count());
}

}  // namespace nightshift::overtime
