#include "tools/python/core/task.hpp"

#include <fmt/core.h>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/modes/registry.hpp"
#include "tools/python/core/local_episode.hpp"
#include "tools/python/core/modes/registry.hpp"

namespace nightshift::gym {
namespace {

constexpr Ticks longest_step = std::chrono::seconds(1);
constexpr Ticks longest_episode = std::chrono::hours(1);

TaskOptions checked(TaskOptions options) {
  const auto check_range = [](std::string_view name, std::int64_t value, Ticks most) {
    if (value < 1 || value > most.count())
      throw BadInput(fmt::format("{} must be from 1 to {}, and not {}", name, most.count(), value));
  };
  check_range("ticks_per_step", options.ticks_per_step, longest_step);
  check_range("max_ticks", options.max_ticks, longest_episode);
  const bool has_script = !options.script.empty() || !options.params.empty();
  if (options.bot && !options.script.empty())
    throw BadInput("the agent plays Grinny, so no script would run");
  if (options.server.empty()) {
    if (!options.session.empty() || options.real_time)
      throw BadInput("session and real_time need a server");
  } else if (options.bot || options.drawn || has_script || !options.level.empty()) {
    throw BadInput(
        "on a server the agent is a player, the level and script are the server's, and "
        "nightshift-lab watch does the drawing");
  }
  return options;
}

ai::Params params_of(const TaskOptions& options) {
  ai::Params params;
  for (const auto& [name, value] : options.params) ai::set_param(params, name, value);
  return params;
}

std::optional<sim::Choices> read_choices(const TaskOptions& options, const modes::Mode& mode) {
  const lab::ChoiceFlags& offered = lab::lab_mode(options.mode).choices;
  lab::FlagValues values;
  for (const auto& [name, value] : options.choices) {
    const auto flag = std::ranges::find(offered.flags, "--" + name, &lab::ChoiceFlag::name);
    if (flag == offered.flags.end())
      throw BadInput(fmt::format("{} has no option '{}'", options.mode, plain_text(name)));
    if (flag->value.empty() && value != "True" && value != "False")
      throw BadInput(fmt::format("{} must be True or False", name));
    if (!flag->value.empty() || value == "True") values["--" + name] = value;
  }
  if (offered.read == nullptr) return std::nullopt;
  std::optional<sim::Choices> choices = offered.read(values, false);
  if (mode.matches != nullptr) {
    const modes::Match match = mode.matches->settle(choices.value_or(sim::Choices()));
    if (match.seats > 1) throw BadInput("an environment has no seat for a second player");
    if (match.is_duel && options.bot)
      throw BadInput("the agent plays Grinny, so this cannot be a duel");
  }
  return choices;
}

ActionNames players_actions(const GymMode& mode) {
  ActionNames actions;
  for (const Control& control : mode.controls)
    actions.emplace_back(control.name, names_of(control.choices));
  return actions;
}

}  // namespace

Task::Task(TaskOptions asked)
    : options(checked(std::move(asked))),
      mode(gym_mode(options.mode)),
      choices(read_choices(options, modes::find_mode(options.mode))),
      setup(session::load_setup(options.mode,
                                {options.level, options.tuning, options.script, params_of(options)},
                                modes::variant_of(choices))),
      scenery(setup->rules.level),
      actions(options.bot ? grinnys_actions(setup->rules) : players_actions(mode)) {
  std::vector<ai::CompiledScript> scripts = session::scripts_of(*setup);
  if (options.bot) {
    bot.emplace(*options.bot, options.mode, params_of(options));
    bot->check(floor_plan.emplace(session::briefing_of(*setup)), setup->rules.tuning.numbers);
    scripts.clear();
    if (bot->script) scripts.push_back(*bot->script);
  }
  ai::check_params(params_of(options), scripts);
  if (!options.server.empty()) server = parse_address(options.server);
  const LocalEpisode trial(*this, 0, {}, &observation_names);
}

}  // namespace nightshift::gym
