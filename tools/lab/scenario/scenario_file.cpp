#include "tools/lab/scenario/scenario_file.hpp"

#include <fmt/core.h>

#include <charconv>
#include <filesystem>

#include "server/modes/tuning_file.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"
#include "shared/text/user_folders.hpp"
#include "tools/lab/scenario/expectation_table.hpp"
#include "tools/lab/scenario/glossary.hpp"
#include "tools/lab/scenario/input_table.hpp"

namespace nightshift::lab::scenarios {
namespace {

using Type = TomlTable::Type;

constexpr float usual_seconds = 60;

// TOML's integers reach only half of the largest seed, so a seed may also be given in quotes.
std::uint64_t read_seed(TomlTable& top) {
  if (top.type_of("seed") != Type::text) {
    std::int64_t small = 0;
    top.get("seed", small, 0, std::numeric_limits<std::int64_t>::max());
    return static_cast<std::uint64_t>(small);
  }
  std::uint64_t seed = 0;
  top.use_text("seed", [&](const std::string& text) {
    const std::string_view digits = trimmed(text);
    const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), seed);
    if (error != std::errc() || stop != digits.end()) {
      throw BadInput(fmt::format("'seed' must be a whole number from 0 to {}",
                                 std::numeric_limits<std::uint64_t>::max()));
    }
  });
  return seed;
}

// What has been read so far. The scenes are set once the whole file is known to be sound.
struct Draft {
  std::string own_path;
  Overrides overrides;
  Scenario scenario;
  Sources sources;
  ai::Params own_params;
  ai::Params params;  // with the overrides
  modes::RuleFiles files;
  std::optional<ai::CompiledScript> script;
  std::vector<SceneDraft> scenes;
  sim::Choices choices = SceneDraft().choices;  // for each scene to start from
  std::size_t bot_line = 0;

  void read(TomlTable& top) {
    read_game(top);
    read_params(top);
    read_content(top);
    read_bot(top);
    finish_scripts(top);
    const auto each = [&](std::string_view key, void (Draft::*read_one)(TomlTable&)) {
      std::size_t count = 0;
      const auto counted = [&](TomlTable& table) {
        if (++count > max_scenario_parts)
          table.fail("", fmt::format("the limit is {} of '{}'", max_scenario_parts, key));
        (this->*read_one)(table);
      };
      if (top.type_of(key) == Type::table) {
        top.table(key, counted);
      } else {
        top.tables(key, counted);
      }
    };
    each("scene", &Draft::read_scene);
    each("input", &Draft::read_input);
    each("expect", &Draft::read_expect);
  }

  void read_game(TomlTable& top) {
    top.use_text("name", [&](const std::string& name) {
      if (name.size() > max_scenario_name_bytes)
        throw BadInput(fmt::format("the limit for 'name' is {} bytes", max_scenario_name_bytes));
      if (!name.empty()) scenario.name = plain_text(name);
    });
    std::int64_t seeds = 1;
    int players = 1;
    float seconds = usual_seconds;
    scenario.first_seed = read_seed(top);
    top.get("seeds", seeds, 1, max_scenario_seeds);
    top.get("pass_rate", scenario.pass_rate, 0.0001F, 1);
    top.get("players", players, 1, static_cast<int>(sim::max_players));
    top.get("duration", seconds, 0.1F, longest_scenario_seconds);
    scenario.seeds = static_cast<std::uint64_t>(seeds);
    scenario.scope.players = static_cast<std::size_t>(players);
    scenario.duration = to_ticks(seconds);
  }

  void read_params(TomlTable& top) {
    top.table("params", [&](TomlTable& table) {
      table.each_value([&](std::string_view name, const std::string& value) {
        ai::set_param(own_params, name, value);
      });
    });
    params = own_params;
    for (const auto& [name, value] : overrides.params) ai::set_param(params, name, value);
  }

  void finish_scripts(const TomlTable& top) {
    if (overrides.script) script = compile(*overrides.script);
    std::ranges::move(session::built_in_scripts(modes::find_mode(files.mode), params),
                      std::back_inserter(sources.scripts));
    // Another script need not know the parameters that were meant for the scenario's script.
    if (!overrides.script)
      top.blame("params", [&] { ai::check_params(own_params, sources.scripts); });
  }

  ai::CompiledScript compile(const TextFile& source) {
    return sources.scripts.emplace_back(ai::compile_script(source, params));
  }

  void read_bot(TomlTable& top) {
    bot_line = top.line("bot");
    top.use_text("bot", [&](const std::string& name) {
      if (!is_script_path(name)) check_bot_name(name, files.mode);
      choose_bot(is_script_path(name) ? sources.paths.emplace_back(path_named_in(own_path, name))
                                      : name);
    });
    if (scenario.bot && !overrides.bot.empty()) choose_bot(overrides.bot);
  }

  void choose_bot(const std::string& name) {
    if (const auto& its_script = scenario.bot.emplace(name, files.mode, params).script)
      sources.scripts.push_back(*its_script);
  }

  void read_content(TomlTable& top) {
    const modes::Mode* named = modes::all_modes().front();
    top.use_text("mode", [&](const std::string& name) { named = &modes::find_mode(name); });
    const sim::ModeRules& mode = named->rules;
    scenario.scope.mode = &lab_mode(mode.name);
    refuse_other_modes_keys(top, &Extension::top_keys, scenario.scope);
    scenario.scope.extension().read_top(top, scenario.scope, choices);
    if (scenario.scope.players > mode.seats)
      top.fail("players", fmt::format("the limit in {} is {}", mode.name, mode.seats));
    files = modes::built_in_rule_files(mode.name, modes::variant_of(choices));
    top.use_text("level", [&](const std::string& path) {
      if (!choices.site.empty()) throw BadInput(std::string(modes::site_and_level));
      modes::replace_site(files, open(path));
    });
    top.use_text("script", [&](const std::string& path) { script = compile(open(path)); });

    if (top.type_of("tuning") == Type::text) {
      top.use_text("tuning", [&](const std::string& path) { files.tuning.push_back(open(path)); });
    } else if (top.type_of("tuning") == Type::list) {
      read_tuning_files(top);
    } else {
      top.table("tuning", [&](TomlTable& table) {
        // The tuning is validated here, where its line numbers are known. The rules and replays
        // then take it as a file.
        sim::Tuning trial = modes::parse_tuning(files.tuning);
        modes::read_tuning(table, trial);
        files.tuning.push_back({scenario.file, table.text()});
      });
    }
  }

  void read_tuning_files(TomlTable& top) {
    std::vector<std::string> paths;
    top.get("tuning", paths);
    if (paths.size() > max_scenario_tuning_files)
      top.fail("tuning", fmt::format("the limit is {} tuning files", max_scenario_tuning_files));
    try {
      for (const std::string& path : paths) files.tuning.push_back(open(path));
    } catch (const BadInput& error) {
      top.fail("tuning", error.what());
    }
  }

  TextFile open(const std::string& named) {
    return read_text_file(sources.paths.emplace_back(path_named_in(own_path, named)));
  }

  SceneDraft::Pose read_pose(TomlTable& table, EntityId who) const {
    return {table.line("at"), read_point(table, "at"), read_facing(table, who, scenario.scope)};
  }

  SceneDraft& add_scene() {
    SceneDraft& scene = scenes.emplace_back();
    scene.choices = choices;
    return scene;
  }

  void read_scene(TomlTable& table) {
    SceneDraft& scene = add_scene();
    scene.line = table.line();
    for (const sim::Seat seat : sim::all_seats) {
      table.table(player_name(seat), [&](TomlTable& player) {
        require_player(table, player_name(seat), seat, scenario.scope);
        scene.players[sim::index_of(seat)] = read_pose(player, sim::player_entity(seat));
        refuse_other_modes_keys(player, &Extension::player_keys, scenario.scope);
        scenario.scope.extension().read_player(player, seat, scene);
      });
    }
    table.table("grinny", [&](TomlTable& grinny) {
      scene.grinny = read_pose(grinny, sim::grinny_entity);
      grinny.get("awake", scene.awake);
    });
    table.get("tapes", scene.tapes, 0, static_cast<int>(sim::max_tapes));
    scene.tapes_line = table.line("tapes");

    refuse_other_modes_keys(table, &Extension::scene_keys, scenario.scope);
    scenario.scope.extension().read_scene(table, scenario.scope, scene);
  }

  void read_input(TomlTable& table) { add_cue(table, scenario); }

  void read_expect(TomlTable& table) {
    scenario.expectations.push_back(read_expectation(table, scenario));
  }
};

}  // namespace

Scenario load_scenario(const TextFile& file, const std::string& path, const Overrides& overrides) {
  Draft draft{path, overrides, {.file = file.name}};
  Scenario& scenario = draft.scenario;
  scenario.name = plain_text(std::filesystem::path(path).stem().string());
  TomlTable::read(file, [&](TomlTable& top) { draft.read(top); });
  if (scenario.expectations.empty())
    throw BadInput(file.name, 1, "a scenario needs at least one [[expect]]");

  std::vector<ai::CompiledScript> scripts;
  if (draft.script) scripts.push_back(*draft.script);
  const std::shared_ptr<const session::Setup> setup =
      session::make_setup(std::move(draft.files), std::move(scripts), draft.params);
  if (draft.scenes.empty()) draft.add_scene();
  for (const SceneDraft& scene : draft.scenes)
    scenario.scenes.push_back(set_scene(scene, setup, scenario.scope, file.name));
  scenario.scope.extension().check_scenario(scenario);
  prepare_walks(scenario);

  if (scenario.bot) {
    if (std::ranges::none_of(std::span(scenario.cues).first(scenario.scope.seats().size()),
                             std::ranges::empty))
      throw BadInput(file.name, draft.bot_line, "every player has [[input]], so no bot would play");
    scenario.floor_plan.emplace(session::briefing_of(*setup));
    scenario.bot->check(*scenario.floor_plan, setup->rules.tuning.numbers);
  }
  return std::move(scenario);
}

Sources sources_of(const std::string& path, const Overrides& overrides) {
  Draft draft{path, overrides};
  try {
    TomlTable::read(read_text_file(path), [&](TomlTable& top) { draft.read(top); });
  } catch (const BadInput&) {
    return std::move(draft.sources);  // the fault is reported when the scenario is loaded
  }
  return std::move(draft.sources);
}

std::vector<std::string> scenario_keys() {
  Words keys = TomlTable::keys_read_by([](TomlTable& top) { Draft().read(top); });
  for (const LabMode* mode : lab_modes())
    keys.insert(keys.end(), mode->scenario.top_keys.begin(), mode->scenario.top_keys.end());
  return keys;
}

}  // namespace nightshift::lab::scenarios
