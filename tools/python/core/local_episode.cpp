#include "tools/python/core/local_episode.hpp"

#include "server/sim/state_hash.hpp"
#include "server/sim/views.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/file_guard.hpp"
#include "shared/text/output_file.hpp"
#include "tools/python/core/player_observer.hpp"

namespace nightshift::gym {
namespace {

constexpr sim::Seat first_seat{0};

// A view is big. If each game of a batch had its own, they would not stay in the processor's cache.
thread_local View shared_view;

class PlayerRole final : public Role {
 public:
  PlayerRole(const Task& task, session::Game& game)
      : controls_(task.mode.controls),
        game_(game),
        limits_(game.human_limits(first_seat)),
        observer_(task.mode, task.scenery, game.rules().tuning.player) {
    after_tick({});
  }

  void take_action(Action action) override { steering_.emplace(controls_, action, yaw_); }

  void before_tick() override {
    game_.apply(sim::command::Steer{first_seat, limits_.limit(game_.state(), steering_->next())});
  }

  void after_tick(std::span<const Event> events) override {
    has_view_ = limits_.notice(game_.state(), events, shared_view);
  }

  // As on a server, the last observation has the events that the player has yet to react to.
  void observe(bool is_last, Features& out) override {
    View& view = shared_view;
    if (!std::exchange(has_view_, false) || view.tick != game_.state().tick)
      sim::fill_view(game_.rules(), game_.state(), first_seat, view);
    limits_.filter(view);
    heard_.clear();
    limits_.take_events(is_last ? Ticks::max() : view.tick, heard_);
    observer_.observe(view, heard_, out);
    yaw_ = find_entity(view, view.self->entity)->yaw;
  }

 private:
  std::span<const Control> controls_;
  session::Game& game_;
  bots::HumanLimits limits_;
  PlayerObserver observer_;
  std::optional<Steering> steering_;
  float yaw_ = 0;          // as last shown, which is all that a player on a server can steer from
  bool has_view_ = false;  // the last tick left this game's view in `shared_view`
  sim::Events heard_;
};

class GrinnyRole final : public Role {
 public:
  GrinnyRole(const Task& task, session::Game& game, bots::LuaBot::Print print)
      : game_(game),
        player_(task.bot->make(*task.floor_plan, game.rules().tuning.numbers, game.seed(),
                               std::move(print)),
                first_seat),
        observer_(game.rules(), task.scenery) {}

  void take_action(Action action) override {
    game_.brain().obey(observer_.plan_for(action, view_.mind->senses));
  }
  void before_tick() override { player_.play(game_); }
  void after_tick(std::span<const Event> events) override { player_.hear(events); }

  void observe(bool /*is_last*/, Features& out) override {
    sim::fill_grinnys_view(game_.rules(), game_.state(), view_);
    observer_.observe(view_.mind->senses, out);
  }

 private:
  session::Game& game_;
  bots::Driver player_;
  GrinnyObserver observer_;
  View view_;
};

std::vector<sim::Command> opening(const Task& task) {
  if (!task.choices || !task.setup->mode().needs_begin(*task.choices)) return {};
  return {sim::command::Begin{*task.choices}};
}

}  // namespace

LocalEpisode::LocalEpisode(const Task& task, std::uint64_t seed, session::ReplaySink sink,
                           std::vector<std::string>* names)
    : Episode(task, seed),
      game_(task.setup, seed, {&first_seat, 1}, std::move(sink), opening(task)) {
  if (task.options.bot) {
    const auto print = [this](const std::string& line) { bot_printed_.push_back(line); };
    role_ = std::make_unique<GrinnyRole>(task, game_, print);
  } else {
    role_ = std::make_unique<PlayerRole>(task, game_);
  }
  if (task.options.drawn) overhead_ = std::make_unique<Overhead>(game_);
  if (names != nullptr) observation_.resize(max_features);
  observe(names);
}

std::unique_ptr<LocalEpisode> LocalEpisode::from_history(const Task& task, const History& history,
                                                         session::ReplaySink sink) {
  auto episode = std::make_unique<LocalEpisode>(task, history.seed, std::move(sink));
  Action rest(reinterpret_cast<const std::uint8_t*>(history.actions.data()),
              history.actions.size());
  const std::size_t width = task.actions.size();
  for (; rest.size() >= width && !episode->is_over(); rest = rest.subspan(width)) {
    const auto is_offered = [](std::uint8_t choice, const auto& part) {
      return choice < part.second.size();
    };
    if (!std::ranges::equal(rest.first(width), task.actions, is_offered)) break;
    episode->step(rest.first(width));
  }
  if (!rest.empty() || sim::state_hash(episode->game_.state()) != history.hash)
    throw BadInput("this state comes from an environment with other options or files");
  ScriptOutput repeated;
  episode->take_script_output(repeated);
  return episode;
}

// Nobody can act during a death sequence, so a step goes on, by whole steps, until that is over.
void LocalEpisode::step(Action action) {
  const sim::State& state = game_.state();
  actions_.append(action.begin(), action.end());
  role_->take_action(action);
  const Ticks last(task_.options.max_ticks);
  do {
    const Ticks end = std::min(state.tick + Ticks(task_.options.ticks_per_step), last);
    while (!has_ended(state.phase) && state.tick < end) run_tick();
  } while (state.phase == Phase::caught && state.tick < last);
  observe();
}

void LocalEpisode::run_tick() {
  events_.clear();
  if (!has_ended(game_.state().phase)) {
    role_->before_tick();
    game_.advance(events_);
  }
  role_->after_tick(events_);
  if (overhead_) overhead_->follow(game_, events_);
}

void LocalEpisode::observe(std::vector<std::string>* names) {
  const sim::State& state = game_.state();
  standing_ = standing_of(state.tick, static_cast<std::uint32_t>(state.progress.collected.count()),
                          state.phase, task_.options.bot.has_value());
  Features out(observation_, names);
  role_->observe(is_over(), out);
}

History LocalEpisode::history() const { return {seed_, actions_, sim::state_hash(game_.state())}; }

// Playing the game again means that an episode which is never saved pays nothing for recording.
void LocalEpisode::save_replay(const std::string& path) const {
  const TaskOptions& options = task_.options;
  FileGuard guard = FileGuard::sparing_user_data();
  session::guard_content(guard, {options.level, options.tuning, options.script});
  for (const ai::CompiledScript& script : task_.setup->brain.scripts)
    session::guard_modules(guard, script);
  if (task_.bot && task_.bot->script) {
    guard.reads(task_.bot->name, "the bot");
    session::guard_modules(guard, *task_.bot->script);
  }
  guard.writes(path, "the replay");

  OutputFile file(path);
  const auto write = [&](const session::ReplayPiece& piece) { file.write(piece()); };
  from_history(task_, history(), write)->game_.stop_recording();
  file.commit();
}

Picture LocalEpisode::picture() const {
  if (!overhead_) throw BadInput("only an environment with a render_mode can be drawn");
  return overhead_->picture();
}

void LocalEpisode::take_script_output(ScriptOutput& output) {
  const std::vector<ai::ScriptFailure>& errors = game_.script_errors();
  for (; errors_taken_ < errors.size(); ++errors_taken_)
    output.errors.push_back(errors[errors_taken_].text());
  for (std::string& line : game_.brain().take_printed()) output.printed.push_back(std::move(line));
  for (std::string& line : std::exchange(bot_printed_, {}))
    output.printed.push_back(std::move(line));
}

}  // namespace nightshift::gym
