#include "server/modes/overtime/rules/balls.hpp"

#include "server/sim/perception.hpp"

namespace nightshift::overtime {
namespace {

constexpr float lob = 2.5F;           // m/s upwards, so that a level throw makes an arc
constexpr float rebound = 0.2F;       // the share of its speed that a ball keeps off a wall
constexpr Ticks longest_flight{180};  // by then it has left the level
constexpr Ticks bouncing_time{60};    // for which Grinny can hear it
constexpr Physique ball_size{.radius = 0.05F, .height = 0.1F, .step_height = 0.01F};

void throw_ball(const Context& context, sim::Seat seat) {
  const Body& body = context.player(seat).body;
  Watchman& watchman = context.watchman(seat);
  --watchman.balls;
  ++watchman.throws;
  watchman.ball = {.position = sim::above(body.position, context.rules.tuning.player.eye_height),
                   .velocity = view_direction(body.yaw, body.pitch) * context.tuning.balls.speed +
                               glm::vec3(0, lob, 0),
                   .from = body.position,
                   .thrown = context.events.now};
  context.report(event_kind::ball_thrown, seat);
}

// Returns whether the ball has landed.
bool fly(const Context& context, Ball& ball) {
  const auto is_blocked = [&](glm::vec3 stride) {
    return context.rules.solids.blocks_reach(ball.position, ball.position + stride,
                                             context.state.open_doors);
  };
  ball.velocity.y -= context.rules.tuning.player.gravity * tick_seconds;
  const glm::vec3 stride = ball.velocity * tick_seconds;
  if (!is_blocked(stride)) {
    ball.position += stride;
  } else if (!is_blocked({0, stride.y, 0})) {
    ball.velocity *= glm::vec3(-rebound, 1, -rebound);
  } else if (stride.y > 0) {
    ball.velocity.y = 0;
  } else {
    ball.position.y =
        context.rules.solids.ground(ball.position, ball_size, context.state.open_doors);
    return true;
  }
  return false;
}

void move_ball(const Context& context, sim::Seat seat, std::optional<Ball>& ball) {
  const Ticks now = context.events.now;
  const BallTuning& tuning = context.tuning.balls;
  if (!ball) return;
  if (now > (ball->landed ? *ball->landed + tuning.lure_time : ball->thrown + longest_flight))
    return ball.reset();
  if (!ball->landed) {
    if (!fly(context, *ball)) return;
    ball->landed = now;
    context.events.report(event_kind::ball_landed, ball_entity(seat), ball->position);
  }
  // Finding only a ball wears out Grinny's patience. It counts only if Grinny stops at it, and
  // only for a throw that could have led it out of growling range.
  const sim::Tuning& numbers = context.rules.tuning;
  if (ball->found || context.grinny.state != sim::GrinnyState::stalking ||
      flat(context.grinny.body.velocity) != glm::vec2(0) ||
      flat_distance(ball->from, ball->position) < numbers.growl.range ||
      !sim::within_reach(context.grinny.body, numbers.grinny.physique, ball->position,
                         numbers.grinny.catch_distance)) {
    return;
  }
  ball->found = true;
  float& pressure = context.mode_state.director.pressure;
  pressure = std::min(pressure + tuning.pressure, 1.0F);
}

}  // namespace

void play_ball(const Context& context, sim::Seat seat) {
  const sim::Player& player = context.player(seat);
  Watchman& watchman = context.watchman(seat);
  const int most = context.tuning.balls.most;
  if (watchman.balls < most && sim::in_ball_pit(context.rules, player.body)) {
    watchman.balls = most;
    context.report(event_kind::balls_taken, seat);
    context.make_noise(seat, sim::Sound::ball_pit, context.rules.tuning.hearing.ball_pit);
  }
  const bool pressed = player.input.throw_ball && !watchman.throw_held;
  watchman.throw_held = player.input.throw_ball;
  const bool in_flight = watchman.ball && !watchman.ball->landed;
  if (pressed && watchman.balls > 0 && !player.hidden && !in_flight) throw_ball(context, seat);
  move_ball(context, seat, watchman.ball);
}

void sense_balls(const ConstContext& context, Senses& senses) {
  if (context.grinny.state != sim::GrinnyState::stalking) return;
  for (const Watchman& watchman : context.mode_state.watchmen) {
    const std::optional<Ball>& ball = watchman.ball;
    if (ball && ball->landed && senses.tick <= *ball->landed + bouncing_time &&
        glm::distance(senses.position, ball->position) <= context.tuning.balls.range) {
      senses.noises.push_back(
          {std::string(noise_kind::ball), ball->position, *ball->landed, ball->from});
    }
  }
}

}  // namespace nightshift::overtime
