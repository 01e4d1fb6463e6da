#include "client/ui/settings_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <optional>

#include "client/feed/listing.hpp"
#include "client/ui/maze/maze_choices.hpp"
#include "client/ui/option_text.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/toml_reader.hpp"
#include "shared/wire/framing.hpp"

namespace nightshift::ui {
namespace {

std::optional<float> read_value(TomlTable& table, const Option& option) {
  const auto [low, high, step] = option.range;
  if (option.unit == Unit::on_off) {
    if (bool on = false; table.get(option.name, on)) return on ? 1.0F : 0.0F;
  } else if (option.unit == Unit::choice) {
    if (std::string word; table.get(option.name, word)) {
      if (const std::optional<float> index = parse_value(option, word)) return index;
      table.fail(option.name, fmt::format("'{}' must be {}", option.name, allowed_values(option)));
    }
  } else if (option.unit == Unit::count) {
    int count = 0;
    if (table.get(option.name, count, static_cast<int>(low), static_cast<int>(high))) {
      return static_cast<float>(count);
    }
  } else if (float number = 0; table.get(option.name, number, low, high)) {
    return number;
  }
  return std::nullopt;
}

void read_bindings(TomlTable& table, Bindings& bindings) {
  std::map<Key, std::string_view> taken;
  for (const ActionEntry& entry : actions) {
    std::vector<std::string> names;
    if (!table.get(entry.name, names)) continue;
    if (names.size() > KeyPair().size()) table.fail(entry.name, "an action has two keys at most");
    bindings.bind(entry.action, 0, Key::none);
    bindings.bind(entry.action, 1, Key::none);
    for (std::size_t slot = 0; slot < names.size(); ++slot) {
      if (names[slot].empty()) continue;
      const std::optional<Key> key = key_named(names[slot]);
      if (!key) table.fail(entry.name, unknown_word("key", names[slot], key_names()));
      if (!can_bind(*key)) {
        table.fail(entry.name, fmt::format("'{}' is kept for the menus", key_name(*key)));
      }
      if (const auto [other, fresh] = taken.emplace(*key, entry.name); !fresh) {
        table.fail(entry.name,
                   fmt::format("'{}' is already the key for '{}'", key_name(*key), other->second));
      }
      bindings.bind(entry.action, slot, *key);
    }
  }
}

// Version 1 had no `use`, and turned with Q and E unless the player chose otherwise.
void find_a_key_for_use(Bindings& bindings) {
  if (bindings.keys(Action::turn_left)[0] == Key::q &&
      bindings.keys(Action::turn_right)[0] == Key::e && bindings.is_free(Key::j) &&
      bindings.is_free(Key::l)) {
    bindings.bind(Action::turn_left, 0, Key::j);
    bindings.bind(Action::turn_right, 0, Key::l);
  }
  for (const Key key : {Key::e, Key::space, Key::q}) {
    const bool spare = bindings.is_free(key) || bindings.does(key, Action::shove);
    if (bindings.keys(Action::use)[0] == Key::none && spare) bindings.bind(Action::use, 0, key);
  }
}

// Before version 4 these two did not exist, and their usual keys may have been given other jobs.
void find_keys_for_funhouse(Bindings& bindings) {
  const auto find = [&](Action action, std::initializer_list<Key> spares) {
    for (const Key key : spares) {
      if (bindings.keys(action)[0] == Key::none && bindings.is_free(key))
        bindings.bind(action, 0, key);
    }
  };
  find(Action::shove, {Key::mouse_right, Key::q, Key::mouse_middle});
  find(Action::creep, {Key::left_ctrl, Key::c, Key::tab});
}

void read_topic(TomlTable& table, Topic topic, Settings& settings) {
  if (topic == Topic::keys) read_bindings(table, settings.bindings);
  for (const Option* option : options_of(topic)) {
    if (const auto value = read_value(table, *option)) option->field.set(settings, *value);
  }
}

void read_online(TomlTable& table, Settings& settings) {
  table.use_text("name", [&](const std::string& text) {
    settings.name = checked_text(text, max_player_name_bytes, "'name'");
  });
  table.use_text("server", [&](const std::string& text) {
    settings.server = checked_text(text, max_address_bytes, "'server'");
  });
}

void read_campaign(TomlTable& table, Settings& settings) {
  table.use_text("profile", [&](const std::string& text) {
    settings.profile = checked_text(text, max_profile_bytes, "'profile'");
  });
  table.get("safe_room", settings.safe_room);
}

void read_funhouse(TomlTable& table, MazeChoice& maze) {
  table.use_text("opponent", [&](const std::string& name) {
    const std::vector<std::string> known = solo_opponents();
    if (std::ranges::count(known, name) == 0) throw BadInput(unknown_word("opponent", name, known));
    maze.opponent = name;
  });
  if (int cells = 0; table.get("cells", cells, 0, std::numeric_limits<int>::max())) {
    maze.cells = static_cast<std::uint32_t>(cells);
    if (std::ranges::count(maze_sizes, maze.cells) == 0)
      table.fail("cells", fmt::format("'cells' must be one of {}", fmt::join(maze_sizes, ", ")));
  }
}

// The text is plain, so that only these two need escaping.
std::string toml_string(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') escaped += '\\';
    escaped += byte;
  }
  return '"' + escaped + '"';
}

std::string format_bindings(const Bindings& bindings) {
  std::string text = "# Each key is named for its place on a US keyboard, whatever the layout.\n";
  for (const ActionEntry& entry : actions) {
    const auto [first, second] = bindings.keys(entry.action);
    text += fmt::format(R"({} = ["{}", "{}"])", entry.name, key_name(first), key_name(second));
    text += '\n';
  }
  return text;
}

}  // namespace

ParsedSettings parse_settings(const TextFile& file) {
  using State = ParsedSettings::State;
  Settings settings;
  int version = 0;
  bool well_formed = false;
  bool empty = true;
  try {
    TomlTable::read(file, [&](TomlTable& top) {
      well_formed = true;
      empty = !top.get("version", version, 1, std::numeric_limits<int>::max());
      for (std::size_t topic = 0; topic < topic_names.size(); ++topic) {
        top.table(topic_names[topic], [&](TomlTable& table) {
          empty = false;
          read_topic(table, static_cast<Topic>(topic), settings);
        });
      }
      top.table("online", [&](TomlTable& table) {
        empty = false;
        read_online(table, settings);
      });
      top.table("campaign", [&](TomlTable& table) {
        empty = false;
        read_campaign(table, settings);
      });
      top.table("funhouse", [&](TomlTable& table) {
        empty = false;
        read_funhouse(table, settings.maze);
      });
    });
  } catch (const BadInput& error) {
    if (!well_formed) return {.state = State::damaged, .problem = error.what()};
    if (version <= settings_version) throw;
  }
  if (version > settings_version) {
    return {.state = State::newer,
            .problem = fmt::format("{}: its version is {}, and this game reads version {}",
                                   file.name, version, settings_version)};
  }
  if (empty) return {.state = State::damaged, .problem = file.name + ": it is empty"};
  if (version == 1) find_a_key_for_use(settings.bindings);
  if (version < 4) find_keys_for_funhouse(settings.bindings);
  return {.settings = settings};
}

std::string format_settings(const Settings& settings) {
  std::string text = fmt::format(
      "# NIGHT SHIFT writes this file again whenever an option changes.\nversion = {}\n",
      settings_version);
  for (std::size_t index = 0; index < topic_names.size(); ++index) {
    const auto topic = static_cast<Topic>(index);
    text += fmt::format("\n[{}]\n", topic_names[index]);
    if (topic == Topic::keys) text += format_bindings(settings.bindings);
    for (const Option* option : options_of(topic)) {
      const std::string line =
          fmt::format("{} = {}", option->name, format_value(*option, settings));
      text += fmt::format("{:<24}# {}\n", line + " ", allowed_values(*option));
    }
  }
  text += fmt::format("\n[campaign]\nprofile = {}\nsafe_room = {}\n", toml_string(settings.profile),
                      settings.safe_room);
  text += fmt::format("\n[funhouse]\nopponent = {}\ncells = {}\n",
                      toml_string(settings.maze.opponent), settings.maze.cells);
  return text + fmt::format("\n[online]\nname = {}\nserver = {}\n", toml_string(settings.name),
                            toml_string(settings.server));
}

}  // namespace nightshift::ui
