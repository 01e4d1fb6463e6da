#include "server/modes/night_watch/files/campaign_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "server/modes/night_watch/files/crew_file.hpp"
#include "server/modes/tuning_units.hpp"
#include "shared/footage/catalogue.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::night_watch {
namespace {

constexpr std::size_t max_occasions = 128;  // in a night
// These limits leave room for names to be filled in.
constexpr std::size_t max_paragraph_bytes = 600;
constexpr std::size_t max_clue_bytes = 400;
// Clues are limited because each stays in the building until it is found.
constexpr std::ptrdiff_t max_clues = 4;

std::uint32_t second_of(const std::string& time) {
  const auto pair = [&](std::size_t at) {
    const bool digits = time[at] >= '0' && time[at] <= '5' && time[at + 1] >= '0' &&
                        time[at + 1] <= '9' && (at == 0 || time[at - 1] == ':');
    if (!digits) throw BadInput("a time is like \"06:00\" or \"06:02:30\"");
    return static_cast<std::uint32_t>((time[at] - '0') * 10 + time[at + 1] - '0');
  };
  if (time.size() != 5 && time.size() != 8)
    throw BadInput("a time is like \"06:00\" or \"06:02:30\"");
  return pair(0) * seconds_in_hour + pair(3) * 60 + (time.size() == 8 ? pair(6) : 0);
}

using Crew = std::vector<Person>;

// Throws BadInput unless one of the crew has this name, or this department.
void check_crew_has(const Crew& crew, std::string Person::* field, std::string_view what,
                    const std::string& word) {
  std::vector<std::string> words;
  for (const Person& person : crew) {
    if (std::ranges::count(words, person.*field) == 0) words.push_back(person.*field);
  }
  if (std::ranges::count(words, word) == 0) throw BadInput(unknown_word(what, word, words));
}

// An empty name asks for none.
void read_footage(TomlTable& table, std::string_view key, std::string& piece) {
  table.use_text(key, [&](const std::string& name) {
    if (!name.empty()) footage::built_in_piece(name);
    piece = name;
  });
}

// The keys that go with each deed.
void read_particulars(TomlTable& table, const Crew& crew, Occasion& occasion) {
  const auto choose = [&](std::string_view key, std::span<const std::string_view> words) {
    if (std::uint32_t index = 0; modes::read_word(table, key, words, key, index))
      occasion.which = index;
  };
  const auto read_needed = [&](std::string_view key, std::string& text, std::size_t limit) {
    table.require(key);
    modes::read_label(table, key, text, limit);
  };
  switch (occasion.deed) {
    case Deed::mail:
      read_needed("from", occasion.from, max_label_bytes);
      read_needed("subject", occasion.subject, max_label_bytes);
      table.require("text");
      modes::read_prose(table, "text", occasion.text, max_paragraph_bytes);
      choose("teaches", lesson_names);
      break;
    case Deed::visitor:
    case Deed::exit:
      choose("as", guise_names);
      if (occasion.which) occasion.which = static_cast<std::uint32_t>(guise_at(*occasion.which));
      table.use_text("who", [&](const std::string& name) {
        check_crew_has(crew, &Person::name, "name", name);
        occasion.subject = name;
      });
      break;
    case Deed::excuse:
      choose("fault", std::span(flaw_names).first<pass_fields>());
      if (occasion.second % seconds_in_hour != 0 || occasion.within != 0)
        table.fail("at", "an excuse comes on the hour, while the player can read it");
      break;
    case Deed::page:
      read_needed("text", occasion.text, max_label_bytes);
      break;
    case Deed::feed:
    case Deed::wind:
    case Deed::wander:
      if (int bay = 0; table.get("bay", bay, 1, cast_size)) occasion.which = bay - 1;
      break;
    case Deed::chore:
      choose("chore", chore_names);
      break;
    case Deed::item:
    case Deed::mislay:
      table.require("item");
      choose("item", goods);
      break;
    case Deed::clue:
      table.require("source");
      choose("source", clue_source_names);
      read_needed("subject", occasion.subject, max_label_bytes);
      read_needed("text", occasion.text, max_clue_bytes);
      read_footage(table, "footage", occasion.footage);
      table.check_keys();
      if (occasion.text.find("{a}") == std::string::npos)
        table.fail("text", "a clue's text needs {a}, for the member whom it clears");
      break;
    default:
      break;
  }
}

void read_occasion(TomlTable& table, const Crew& crew, NightPlan& plan) {
  if (plan.schedule.size() == max_occasions)
    table.fail("do", fmt::format("the limit is {} events in a night", max_occasions));
  Occasion& occasion = plan.schedule.emplace_back();
  table.require("at");
  table.require("do");
  table.use_text("at", [&](const std::string& time) {
    occasion.second = second_of(time);
    if (const std::uint32_t hour = occasion.second / seconds_in_hour;
        hour < plan.first_hour || hour >= last_hour)
      throw BadInput(
          fmt::format("this night runs from {:02}:00 to {:02}:00", plan.first_hour, last_hour));
  });
  if (int within = 0; table.get("within", within, 0, seconds_in_hour))
    occasion.within = static_cast<std::uint32_t>(within);
  table.get("chance", occasion.chance, 0, 1);
  if (modes::read_kind(table, "do", deed_names, "event", occasion.deed))
    read_particulars(table, crew, occasion);
}

void read_night(TomlTable& table, const Crew& crew, NightPlan& plan) {
  modes::read_label(table, "title", plan.title, max_label_bytes);
  if (int hour = 0; table.get("first_hour", hour, 0, last_hour - 1))
    plan.first_hour = static_cast<std::uint32_t>(hour);
  table.get("haste", plan.haste, 0, sim::max_speed);
  table.get("infiltration", plan.infiltration);
  table.get("replacements", plan.replacements);
  if (int lull = 0; table.get("lull", lull, 0, seconds_in_hour))
    plan.lull = static_cast<std::uint32_t>(lull);
  read_date(table, "date", plan.date);
  if (int most = 0; table.get("lockdowns", most, 0, 100)) plan.lockdowns = most;
  table.get("looks", plan.looks, 0, static_cast<int>(cast_size));
  if (table.get("unquestioned", plan.unquestioned)) {
    try {
      for (const std::string& department : plan.unquestioned)
        check_crew_has(crew, &Person::department, "department", department);
    } catch (const BadInput& error) {
      table.fail("unquestioned", error.what());
    }
  }
  modes::read_prose(table, "memo", plan.memo, max_paragraph_bytes);
  if (table.type_of("schedule") != TomlTable::Type::absent) plan.schedule.clear();
  table.tables("schedule", [&](TomlTable& line) { read_occasion(line, crew, plan); });
  if (std::ranges::count(plan.schedule, Deed::clue, &Occasion::deed) > max_clues)
    table.fail("schedule", fmt::format("the limit is {} clues in a night", max_clues));
}

void read_passage(TomlTable& table, std::string_view title_key, Passage& passage) {
  modes::read_label(table, title_key, passage.title, max_label_bytes);
  modes::read_prose(table, "text", passage.text, max_paragraph_bytes);
}

}  // namespace

void read_campaign(TomlTable& watch, NightTuning& tuning) {
  read_footage(watch, "opening", tuning.opening);
  tuning.nights.resize(night_count);
  for (std::size_t night = 0; night < night_count; ++night)
    watch.table(fmt::format("night_{}", night + 1), [&](TomlTable& table) {
      read_night(table, tuning.checkpoint.crew, tuning.nights[night]);
    });
  watch.table("receipt",
              [&](TomlTable& table) { read_passage(table, "from", tuning.naming_receipt); });
  watch.table("ending", [&](TomlTable& endings) {
    for (std::size_t index = 0; index < ending_names.size(); ++index)
      endings.table(ending_names.at(index), [&](TomlTable& table) {
        read_passage(table, "title", tuning.endings.at(index));
        read_footage(table, "footage", tuning.endings.at(index).footage);
      });
  });
}

}  // namespace nightshift::night_watch
