#include "client/ui/settings_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <optional>
#include <utility>

#include "client/net/listing.hpp"
#include "client/ui/option_text.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/toml_edit.hpp"
#include "shared/text/toml_reader.hpp"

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
  std::map<platform::Key, std::string_view> taken;
  for (const ActionEntry& entry : actions) {
    std::vector<std::string> names;
    if (!table.get(entry.name, names)) continue;
    if (names.size() > KeyPair().size()) table.fail(entry.name, "an action has two keys at most");
    bindings.bind(entry.action, 0, platform::Key::none);
    bindings.bind(entry.action, 1, platform::Key::none);
    for (std::size_t slot = 0; slot < names.size(); ++slot) {
      if (names[slot].empty()) continue;
      const std::optional<platform::Key> key = platform::key_named(names[slot]);
      if (!key) table.fail(entry.name, unknown_word("key", names[slot], platform::key_names()));
      if (!can_bind(*key)) {
        table.fail(entry.name, fmt::format("'{}' is kept for the menus", platform::key_name(*key)));
      }
      if (const auto [other, fresh] = taken.emplace(*key, entry.name); !fresh) {
        table.fail(entry.name, fmt::format("'{}' is already the key for '{}'",
                                           platform::key_name(*key), other->second));
      }
      bindings.bind(entry.action, slot, *key);
    }
  }
}

void read_topic(TomlTable& table, Topic topic, Settings& settings) {
  if (topic == Topic::keys) read_bindings(table, settings.bindings);
  if (topic == Topic::voice) {
    table.use_text("device", [&](const std::string& text) {
      settings.microphone.device = checked_text(text, audio::max_device_name_bytes, "'device'");
    });
  }
  for (const Option* option : options_of(topic)) {
    if (const auto value = read_value(table, *option)) option->field.set(settings, *value);
  }
}

void read_online(TomlTable& table, Settings& settings) {
  table.use_text("name", [&](const std::string& text) {
    settings.name = checked_text(text, net::max_player_name_bytes, "'name'");
  });
  table.use_text("server", [&](const std::string& text) {
    settings.server = checked_text(text, max_address_bytes, "'server'");
  });
}

void read_campaign(TomlTable& table, Settings& settings) {
  table.use_text("profile", [&](const std::string& text) {
    settings.profile = checked_text(text, client::max_profile_bytes, "'profile'");
  });
  table.get("safe_room", settings.safe_room);
}

void read_match(TomlTable& table, client::MatchChoice& match) {
  const client::MatchOffer& offer = *client::match_mode().match;
  table.use_text("opponent", [&](const std::string& name) {
    offer.check_opponent(name);
    if (name == offer.human_opponent)
      throw BadInput("this is the opponent of a solo game, so name another");
    match.opponent = name;
  });
  if (int cells = 0; table.get("cells", cells, 0, std::numeric_limits<int>::max())) {
    table.blame("cells", [&] { match.cells = offer.parse_size(std::to_string(cells)); });
  }
}

void read_site(TomlTable& table, client::SiteChoice& choice) {
  if (table.get("site", choice.site)) table.blame("site", [&] { client::check_site(choice.site); });
  if (table.get("difficulty", choice.difficulty))
    table.blame("difficulty", [&] { client::check_difficulty(choice.difficulty); });
}

// The text has no control characters, so only quotes and backslashes need escaping.
std::string toml_string(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') escaped += '\\';
    escaped += byte;
  }
  return '"' + escaped + '"';
}

// One line of the file.
struct SettingEntry {
  std::string_view table;
  std::string_view key;
  std::string value;
  std::string comment;
  bool is_new = false;  // the last release does not know the key
};

// Always the same keys, in the file's order.
std::vector<SettingEntry> entries_of(const Settings& settings) {
  std::vector<SettingEntry> entries;
  for (std::size_t index = 0; index < topic_names.size(); ++index) {
    const auto topic = static_cast<Topic>(index);
    if (topic == Topic::keys) {
      for (const ActionEntry& entry : actions) {
        const auto [first, second] = settings.bindings.keys(entry.action);
        entries.push_back(
            {topic_names[index], entry.name,
             fmt::format(R"(["{}", "{}"])", platform::key_name(first), platform::key_name(second)),
             "", entry.action >= Action::talk});
      }
    }
    for (const Option* option : options_of(topic)) {
      entries.push_back({topic_names[index], option->name, format_value(*option, settings),
                         allowed_values(*option), topic == Topic::voice});
    }
    if (topic == Topic::voice) {
      entries.push_back({topic_names[index], "device", toml_string(settings.microphone.device),
                         "empty for the system's default", true});
    }
  }
  entries.insert(
      entries.end(),
      {{"campaign", "profile", toml_string(settings.profile)},
       {"campaign", "safe_room", settings.safe_room ? "true" : "false"},
       {client::match_mode().name, "opponent", toml_string(settings.match.opponent)},
       {client::match_mode().name, "cells", std::to_string(settings.match.cells)},
       {client::sites_mode().name, "site", toml_string(settings.site.site), "", true},
       {client::sites_mode().name, "difficulty", toml_string(settings.site.difficulty), "", true},
       {"online", "name", toml_string(settings.name)},
       {"online", "server", toml_string(settings.server)}});
  return entries;
}

void write_differences(TextFile& file, const Settings& wanted) {
  const std::vector<SettingEntry> present = entries_of(sound_settings(file));
  const std::vector<SettingEntry> entries = entries_of(wanted);
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const SettingEntry& entry = entries[index];
    if (entry.value == present[index].value) continue;
    set_toml_value(file.text, entry.table, entry.key, entry.value);
    if (entry.is_new) set_toml_value(file.text, "", "version", std::to_string(settings_version));
  }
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
      top.table(client::match_mode().name, [&](TomlTable& table) {
        empty = false;
        read_match(table, settings.match);
      });
      top.table(client::sites_mode().name, [&](TomlTable& table) {
        empty = false;
        read_site(table, settings.site);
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
  return {.settings = settings};
}

Settings sound_settings(const TextFile& file) {
  ParsedSettings parsed = parse_settings(file);
  if (parsed.state != ParsedSettings::State::sound) throw BadInput(parsed.problem);
  return std::move(parsed.settings);
}

std::string format_settings(const Settings& settings) {
  std::string text = fmt::format(
      "# NIGHT SHIFT's options. It changes only the values that you change in the game.\n"
      "version = {}\n",
      settings_version);
  std::string_view table;
  for (const SettingEntry& entry : entries_of(settings)) {
    if (std::exchange(table, entry.table) != entry.table) {
      text += fmt::format("\n[{}]\n", table);
      if (table == topic_names[static_cast<std::size_t>(Topic::keys)])
        text += "# Each key is named for its place on a US keyboard, whatever the layout.\n";
    }
    const std::string line = fmt::format("{} = {}", entry.key, entry.value);
    text += entry.comment.empty() ? line + "\n" : fmt::format("{:<23} # {}\n", line, entry.comment);
  }
  return text;
}

std::string with_changes(TextFile file, const Settings& before, const Settings& after) {
  Settings wanted = sound_settings(file);
  copy_changes(before, after, wanted);
  write_differences(file, wanted);
  // A second pass is needed: an action that the file omits can regain its default key once the
  // first pass has freed that key.
  write_differences(file, wanted);
  return std::move(file.text);
}

}  // namespace nightshift::ui
