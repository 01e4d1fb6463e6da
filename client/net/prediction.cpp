#include "client/net/prediction.hpp"

#include <cmath>
#include <utility>
#include "client/modes/registry.hpp"
#include "shared/world/hiding_kinds.hpp"

namespace nightshift::client {
namespace {

// Time beyond this in one frame is a stall, and is dropped.
constexpr double longest_frame = 0.25;
// With this many inputs unacknowledged, the server is not responding, and the player stops moving.
constexpr std::size_t max_unused_inputs = ticks_per_second;
constexpr std::size_t inputs_in_batch = 2;

// Deltas round every number to a multiple of this.
constexpr float wire_precision = 1.0F / 2048;
constexpr float error_fade_seconds = 0.08F;
constexpr float largest_smoothed_error = 2;
constexpr double peak_period_seconds = 2;

// A standing queue of inputs on the server only adds latency, so the client then makes inputs more
// slowly for a while.
constexpr double pacing_seconds = 0.5;
constexpr std::uint32_t wanted_queue = 1;
constexpr double slowest_rate = 0.7;

bool differ_by_rounding(glm::vec3 one, glm::vec3 other) {
  const glm::vec3 gap = glm::abs(one - other);
  return std::max({gap.x, gap.y, gap.z}) <= wire_precision;
}

// Whether the player's game is over without their being caught.
bool walks_free(const View& view, const Entity& own) {
  return own.state == entity_state::escaped ||
         (own.state == entity_state::alive && has_ended(view.phase));
}

}  // namespace

Prediction::Prediction(const Briefing& briefing)
    : mode_(&client_mode(briefing.mode)),
      solids_(briefing.level),
      physique_(briefing.player),
      same_movement_(briefing.movement_version == movement_version) {}

void Prediction::correct(const View& view) {
  const Entity* own = view.self ? find_entity(view, view.self->entity) : nullptr;
  if (own == nullptr) return;
  const bool new_take = std::exchange(take_, view.take) != view.take;
  const bool moved = std::exchange(teleports_, own->teleports) != own->teleports || new_take;
  const bool alive = own->state == entity_state::alive && !has_ended(view.phase) &&
                     !mode_->is_between_rounds(view);
  if (moved)
    round_began_ = mode_->match != nullptr && !new_take ? std::optional(view.tick) : std::nullopt;
  last_used_ = view.self->last_input;
  moving_ = alive && view.screen != screen_kind::paused && view.screen != screen_kind::lobby;
  hidden_ = is_hidden(*own);
  if (moved || !moving_) {
    for (Press* press : {&shove_, &flash_, &throw_, &use_}) press->forget();
  }
  least_queued_ =
      std::min(least_queued_.value_or(view.self->queued_inputs), view.self->queued_inputs);

  // A resumed seat has already sent inputs, so numbering continues after them.
  if (new_take)
    next_number_ = std::max(next_number_, view.self->last_input + view.self->queued_inputs + 1);
  const std::size_t unanswered = alive && !new_take ? next_number_ - 1 - view.self->last_input : 0;
  for (; unused_.size() > unanswered; unused_.pop_front()) confirmed_ = unused_.front().after;
  if (unused_.empty()) unsent_.clear();
  // The server stopped the player a round trip ago. Correcting to that position would only jolt the
  // final picture.
  if (!moved && walks_free(view, *own)) {
    last_correction_ = 0;
    return;
  }
  // Keep the predicted state if it differs only by rounding. A rounded position can lie just inside
  // a wall, which would change the next step.
  if (!differ_by_rounding(confirmed_.position, own->position) ||
      !differ_by_rounding(confirmed_.velocity, view.self->velocity)) {
    confirmed_ = {own->position, view.self->velocity, own->yaw, own->pitch};
  }

  open_doors_ = view.open_doors;
  bystanders_.clear();
  for (const Entity& entity : view.entities) {
    if (entity.radius > 0 && &entity != own)
      bystanders_.push_back({entity.position, entity.radius});
  }

  const glm::vec3 believed = body_.position;
  const glm::vec3 stride = body_.position - previous_;
  body_ = confirmed_;
  for (Step& step : unused_) move(step);
  previous_ = moved ? body_.position : body_.position - stride;
  error_ += believed - body_.position;
  if (moved || glm::length(error_) > largest_smoothed_error) error_ = {};
  last_correction_ = moved || !same_movement_ ? 0 : glm::distance(believed, body_.position);
  peaks_.back() = std::max(peaks_.back(), last_correction_);
}

bool Prediction::awaits_round(const View& shown) {
  if (!round_began_) return false;
  if (shown.tick >= *round_began_) round_began_.reset();
  return true;
}

InputBatch Prediction::advance(double dt, const Input& controls) {
  dt = std::min(dt, longest_frame);
  error_ *= std::exp(static_cast<float>(-dt) / error_fade_seconds);
  age_peaks(dt);
  pace(dt);
  shove_.note(controls.shove && moving_, controls);
  flash_.note(controls.flash && moving_, controls);
  throw_.note(controls.throw_ball && moving_, controls);
  use_.note(controls.use && moving_ && mode_->has_hideouts, controls);
  bool urgent = false;
  fraction_ += dt * ticks_per_second * rate_;
  while (fraction_ >= 1) {
    fraction_ -= 1;
    previous_ = body_.position;
    if (!moving_ || unused_.size() >= max_unused_inputs) continue;
    unsent_.push_back(sanitised(next_input(controls)));
    for (const Press* press : {&shove_, &flash_, &throw_, &use_})
      urgent = urgent || press->begins_with(next_number_);
    move(unused_.emplace_back(Step{unsent_.back()}));
    ++next_number_;
  }
  InputBatch batch{.first = next_number_ - static_cast<std::uint32_t>(unsent_.size())};
  if (urgent || unsent_.size() >= inputs_in_batch) batch.inputs.swap(unsent_);
  return batch;
}

Input Prediction::next_input(const Input& controls) {
  Input input = controls;
  input.shove = shove_.carry(next_number_, last_used_) != nullptr;
  input.throw_ball = throw_.carry(next_number_, last_used_) != nullptr;
  input.use = use_.carry(next_number_, last_used_) != nullptr || (input.use && !use_.is_waiting());
  const Input* shot = flash_.carry(next_number_, last_used_);
  input.flash = shot != nullptr;
  input.shown = shot != nullptr ? shot->shown : 0;
  if (shot != nullptr && flash_.begins_with(next_number_)) {
    input.yaw = shot->yaw;
    input.pitch = shot->pitch;
  }
  return input;
}

void Prediction::show(const Input& controls, View& view) const {
  for (Entity& entity : view.entities) {
    if (!view.self || entity.id != view.self->entity) continue;
    if (same_movement_) {
      entity.position = between_ticks() + error_;
      entity.teleports = teleports_;
    }
    if (entity.state != entity_state::alive) return;
    const Input input = sanitised(controls);
    const bool failing = (entity.light && !entity.beam) || entity.battery == 0.0F;
    entity.yaw = input.yaw;
    entity.pitch = input.pitch;
    if (mode_->holds_camera || is_hidden(entity)) return;
    entity.light = input.light;
    entity.beam = input.light && !failing;
  }
}

void Prediction::move(Step& step) {
  if (same_movement_ && !hidden_)
    move_player(body_, step.input, physique_, {solids_, open_doors_, bystanders_});
  step.after = body_;
}

void Prediction::age_peaks(double dt) {
  peak_seconds_ += dt;
  if (peak_seconds_ < peak_period_seconds) return;
  peaks_ = {peaks_.back(), 0};
  peak_seconds_ = 0;
}

void Prediction::pace(double dt) {
  watched_seconds_ += dt;
  if (watched_seconds_ < pacing_seconds) return;
  const std::uint32_t excess = std::max(least_queued_.value_or(0), wanted_queue) - wanted_queue;
  // Drain half of the excess in the next period, so that the queue settles without overshooting.
  rate_ = std::max(1 - 0.5 * excess / (pacing_seconds * ticks_per_second), slowest_rate);
  watched_seconds_ = 0;
  least_queued_.reset();
}

glm::vec3 Prediction::between_ticks() const {
  return previous_ + (body_.position - previous_) * static_cast<float>(fraction_);
}

}  // namespace nightshift::client
