#include "tools/lab/scenario/actor.hpp"

#include <fmt/core.h>

#include <utility>

#include "server/sim/views.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::lab::scenarios {
namespace {

// The rules ignore `use` until they have seen it released.
constexpr Ticks rest_after_a_deed{2};

bool is_meant(const Interaction& offer, std::string_view choice) {
  const std::size_t space = choice.find(' ');
  if (offer.kind != choice.substr(0, space)) return false;
  if (space == std::string_view::npos) return true;
  const std::string_view detail = choice.substr(space + 1);
  return offer.option == detail || offer.facts.item == detail ||
         offer.label.find(detail) != std::string::npos;
}

std::string offers_in(const View& view) {
  std::string list;
  for (const Interaction& offer : view.interactions) {
    list += (list.empty() ? "" : ", ") + offer.kind;
    if (!offer.option.empty()) list += " " + offer.option;
    if (!offer.label.empty()) list += " '" + offer.label + "'";
  }
  return plain_text(list);
}

}  // namespace

Actor::Actor(const Scenario& scenario, sim::Seat seat, const session::Game& game,
             bots::LuaBot::Print print)
    : scenario_(scenario), seat_(seat), cues_(scenario.cues[sim::index_of(seat)]) {
  // The first seat uses the same seed as in `sim`. Other seats use different seeds, so that they do
  // not mirror the first.
  const std::uint64_t own_seed = game.seed() + (std::uint64_t{sim::index_of(seat)} << 32U);
  if (!cues_.empty() || !scenario.bot) return;
  const bots::RuleNumbers& numbers = game.rules().tuning.numbers;
  bot_.emplace(scenario.bot->make(*scenario.floor_plan, numbers, own_seed, std::move(print)), seat);
}

void Actor::act(session::Game& game, const Moment& now, const sim::Events& events) {
  if (bot_) {
    bot_->hear(events);
    bot_->play(game);
    return;
  }
  for (; !cues_.empty() && is_due(cues_.front(), now); cues_ = cues_.subspan(1))
    play(cues_.front(), game, now);

  Input input = playing_ != nullptr ? playing_->input : Input();
  // Read the yaw from the state, because an operation may have turned the player since `now` was
  // taken.
  input.yaw = facing_ ? yaw_of(*facing_, sim::player_entity(seat_), now.view())
                      : game.state().players[sim::index_of(seat_)].body.yaw;
  input.pitch = pitch_;
  const Input pressed = std::exchange(pressed_, {});
  input.use = pressed.use || input.use;
  input.shove = pressed.shove;
  input.flash = pressed.flash;
  input.shown = pressed.shown;
  input.throw_ball = pressed.throw_ball;
  if (guide_) walk(game, now, input);
  game.apply(sim::command::Steer{seat_, input});
  if (playing_ != nullptr && playing_->talk) game.apply(sim::command::Talk{seat_});
}

std::string Actor::waiting_for(const Moment& now) const {
  if (guide_)
    return fmt::format("line {} is walking to '{}'", playing_->line, playing_->destination->name);
  if (cues_.empty() || !cues_.front().when || ready_since_) return "";
  const Condition& when = *cues_.front().when;
  return fmt::format("line {} is waiting for {}; {}", cues_.front().line, when.text,
                     when.readings(now));
}

bool Actor::is_due(const Cue& cue, const Moment& now) {
  const Ticks tick = now.view().tick;
  if (guide_ || hitch_ || tick < cue.time) return false;
  if (!ready_since_ && (!cue.when || cue.when->holds(now))) ready_since_ = tick;
  return ready_since_ && tick >= std::max(*ready_since_ + cue.wait, busy_until_);
}

void Actor::play(const Cue& cue, session::Game& game, const Moment& now) {
  playing_ = &cue;
  ready_since_.reset();
  pressed_ = {.use = cue.press,
              .shove = cue.shove,
              .flash = cue.flash,
              .shown = static_cast<std::uint32_t>(cue.shown.count()),
              .throw_ball = cue.throw_ball};
  if (!cue.operations.empty() || cue.destination) {
    facing_.reset();
    pitch_ = 0;
  }
  if (cue.facing) facing_ = cue.facing;
  pitch_ = cue.pitch.value_or(pitch_);
  for (const std::string& operation : cue.operations)
    game.apply(sim::command::Act{
        seat_, {.kind = std::string(interaction_kind::adjust), .option = operation}});
  if (!cue.choice.empty()) choose(cue, game, now);
  if (cue.destination)
    guide_ =
        scenario_.scope.extension().make_guide(scenario_, game.rules(), seat_, *cue.destination);
  if (cue.press || cue.shove || cue.flash || cue.throw_ball || !cue.operations.empty() ||
      !cue.choice.empty())
    busy_until_ = now.view().tick + rest_after_a_deed;
}

void Actor::choose(const Cue& cue, session::Game& game, const Moment& now) {
  const View& view = now.players_view();
  const auto offer = std::ranges::find_if(
      view.interactions, [&](const Interaction& one) { return is_meant(one, cue.choice); });
  if (offer != view.interactions.end()) return game.apply(sim::command::Act{seat_, *offer});
  hitch_ = {cue.line, fmt::format("'{}' to be offered", plain_text(cue.choice)),
            fmt::format("at {}, the choices are {}", describe(view.tick), offers_in(view))};
}

void Actor::walk(const session::Game& game, const Moment& now, Input& input) {
  using enum Guide::Progress;
  const Guide::Progress progress = guide_->steer(now, game.rules().tuning.player.eye_height, input);
  if (progress == walking) return;
  guide_.reset();
  pitch_ = input.pitch;
  busy_until_ = now.view().tick + rest_after_a_deed;
  if (progress == arrived) return;
  hitch_ = {playing_->line, fmt::format("to walk to '{}'", plain_text(playing_->destination->name)),
            fmt::format("at {}, {}", describe(now.view().tick),
                        progress == stuck ? "the way is blocked" : "there is no such thing about")};
}

}  // namespace nightshift::lab::scenarios
