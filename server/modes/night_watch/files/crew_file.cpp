#include "server/modes/night_watch/files/crew_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "server/modes/night_watch/files/campaign_file.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"
#include "server/modes/tuning_units.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::night_watch {
namespace {

constexpr std::size_t max_crew = 40;
constexpr std::size_t max_facts = 8;
constexpr std::size_t max_phrases = 12;
constexpr std::size_t max_person_name_bytes = 24;
constexpr std::size_t max_detail_bytes = 48;
constexpr std::size_t max_speech_bytes = 200;
constexpr std::size_t max_letter_bytes = 400;  // a paragraph

void read_needed(TomlTable& table, std::string_view key, std::string& text, std::size_t limit) {
  table.require(key);
  if (modes::read_label(table, key, text, limit) && text.empty())
    table.fail(key, fmt::format("'{}' is empty", key));
}

bool read_phrases(TomlTable& table, std::string_view key, std::vector<std::string>& phrases,
                  std::size_t least, std::size_t limit) {
  if (!table.get(key, phrases)) return false;
  const auto is_fit = [&](const std::string& one) {
    return !one.empty() && plain_text(one, limit) == one;
  };
  if (phrases.size() < least || phrases.size() > max_phrases ||
      !std::ranges::all_of(phrases, is_fit))
    table.fail(key, fmt::format("'{}' takes {} to {} texts, each of 1 to {} printable bytes", key,
                                least, max_phrases, limit));
  return true;
}

void read_face(TomlTable& table, Face& face) {
  const auto read = [&](std::string_view key, auto& feature,
                        std::initializer_list<std::string_view> words) {
    modes::read_kind(table, key, {words.begin(), words.size()}, key, feature);
  };
  read("skin", face.skin, {"pale", "pink", "olive", "tan", "brown", "dark"});
  read("jaw", face.jaw, {"oval", "round", "square", "narrow"});
  read("nose", face.nose, {"small", "broad", "hooked", "pointed"});
  read("hair", face.hair,
       {"bald", "cropped", "parted", "curly", "bob", "flowing", "bun", "receding"});
  read("colour", face.hair_colour, {"black", "brown", "blond", "red", "grey", "white"});
  read("beard", face.beard, {"none", "moustache", "goatee", "full"});
  read("glasses", face.glasses, {"none", "round", "square"});
  read("blemish", face.blemish,
       {"none", "mole_left", "mole_right", "scar_left", "scar_right", "freckles"});
  read("overalls", face.overalls, {"blue", "green", "orange", "grey", "white", "maroon"});
  table.get("feminine", face.feminine);
}

std::string in_lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

// A wrong answer must be one that the transcript shows to be wrong.
void check_details(const TomlTable& table, const Fact& fact) {
  for (const std::string& detail : fact.details) {
    if (detail.find('.') != std::string::npos) table.fail("it", "a detail has no full stop");
    const std::string said = in_lower_case(filled(fact.tells, {{"it", detail}}));
    for (const std::string& other : fact.details) {
      if (&other != &detail && said.find(in_lower_case(other)) != std::string::npos)
        table.fail("it",
                   fmt::format("\"{}\" would pass for a right answer when the truth is \"{}\"",
                               other, detail));
    }
  }
}

void read_fact(TomlTable& table, std::vector<Fact>& context) {
  if (context.size() == max_facts)
    table.fail("topic", fmt::format("the limit is {} facts for a person", max_facts));
  Fact fact;
  read_needed(table, "topic", fact.topic, max_detail_bytes);
  read_needed(table, "tells", fact.tells, max_speech_bytes);
  table.require("it");
  read_phrases(table, "it", fact.details, 2, max_detail_bytes);
  modes::read_label(table, "ask", fact.question, max_detail_bytes);
  modes::read_label(table, "adds", fact.adds, max_speech_bytes);
  table.check_keys();
  if (const std::size_t blank = fact.tells.find("{it}");
      blank == std::string::npos || blank != fact.tells.rfind("{it}"))
    table.fail("tells", "'tells' needs {it}, once, for the detail");
  if (std::ranges::count(context, fact.topic, &Fact::topic) > 0)
    table.fail("topic", "this person has another fact with the same topic");
  check_details(table, fact);
  context.push_back(std::move(fact));
}

void read_person(TomlTable& table, std::vector<Person>& crew) {
  constexpr auto attendances =
      std::to_array<std::string_view>({"by_lot", "when_named", "never_listed"});
  if (crew.size() == max_crew) table.fail("name", fmt::format("the limit is {} crew", max_crew));
  Person person;
  read_needed(table, "name", person.name, max_person_name_bytes);
  read_needed(table, "number", person.number, max_person_name_bytes);
  read_needed(table, "department", person.department, max_person_name_bytes);
  table.require("expires");
  read_date(table, "expires", person.expires);
  table.require("face");
  table.table("face", [&](TomlTable& face) { read_face(face, person.face); });
  modes::read_kind(table, "comes", attendances, "attendance", person.attendance);
  read_needed(table, "greeting", person.greeting, max_speech_bytes);
  read_needed(table, "enough", person.enough, max_speech_bytes);
  read_needed(table, "complaint", person.complaint, max_speech_bytes);
  read_needed(table, "plea", person.plea, max_speech_bytes);
  modes::read_prose(table, "missed", person.missed, max_letter_bytes);
  table.tables("fact", [&](TomlTable& fact) { read_fact(fact, person.facts); });
  table.check_keys();
  if (!std::ranges::all_of(person.number, [](char one) { return one >= '0' && one <= '9'; }))
    table.fail("number", "'number' takes digits, in quotes");
  for (const Person& other : crew) {
    if (other.name == person.name) table.fail("name", "two of the crew have this name");
    if (other.face == person.face)
      table.fail("face", fmt::format("{} has the same face", other.name));
  }
  crew.push_back(std::move(person));
}

void read_stakes(TomlTable& parent, std::string_view key, std::array<Stakes, 3>& stakes) {
  constexpr auto verdicts = std::to_array<std::string_view>({"admit", "refuse", "lock_down"});
  parent.table(key, [&](TomlTable& table) {
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
      table.table(verdicts.at(index), [&](TomlTable& one) {
        one.get("standing", stakes.at(index).standing, -100, 100);
        one.get("pay", stakes.at(index).pay, -10000, 10000);
      });
    }
  });
}

void read_numbers(TomlTable& table, CheckpointTuning& tuning) {
  table.get("speed", tuning.speed, 0.1F, sim::max_speed);
  modes::read_time(table, "patience", tuning.patience, 1);
  modes::read_time(table, "warning", tuning.warning);
  modes::read_time(table, "lockdown_time", tuning.lockdown_time);
  modes::read_time(table, "parting_time", tuning.parting_time);
  modes::read_range(table, "mischief_gap", tuning.mischief_gap, 1);
  modes::read_distance(table, "lamp_range", tuning.lamp_range);
  table.get("stand_in_share", tuning.stand_in_share, 0, 1);
  table.get("memory_share", tuning.memory_share, 0, 1);
  table.get("manner_share", tuning.manner_share, 0, 1);
  table.get("stain_odds", tuning.stain_odds, 0, 1);
  table.get("off_duty", tuning.off_duty, 0, max_crew);
  table.get("facts_in_meeting", tuning.facts_in_meeting, 1, max_facts);
  table.get("askings_borne", tuning.askings_borne, 1, 10);
  table.get("missed", tuning.missed, 0, 100);
  table.get("complaint", tuning.complaint, 0, 100);
  read_stakes(table, "crew", tuning.crew_stakes);
  read_stakes(table, "stand_in", tuning.stand_in_stakes);
}

void read_words(TomlTable& table, CheckpointTuning& tuning) {
  read_phrases(table, "openers", tuning.openers, 1, max_label_bytes);
  read_phrases(table, "questions", tuning.questions, 1, max_detail_bytes);
  read_phrases(table, "thanks", tuning.thanks, 1, max_speech_bytes);
  read_phrases(table, "protests", tuning.protests, 1, max_speech_bytes);
  read_phrases(table, "enquiries", tuning.enquiries, 1, max_speech_bytes);
  modes::read_label(table, "declining", tuning.declining, max_speech_bytes);
  modes::read_label(table, "personnel", tuning.personnel, max_label_bytes);
  table.table("excuse", [&](TomlTable& excuses) {
    for (std::size_t field = 0; field < pass_fields; ++field)
      modes::read_prose(excuses, flaw_names.at(field), tuning.excuses.at(field), max_letter_bytes);
  });
}

}  // namespace

bool read_date(TomlTable& table, std::string_view key, std::string& date) {
  return table.use_text(key, [&](const std::string& text) {
    constexpr std::string_view form = "0000-00-00";
    const auto fits = [](char letter, char model) {
      return model == '-' ? letter == '-' : letter >= '0' && letter <= '9';
    };
    const auto part = [&](std::size_t at) { return number_in(std::string_view(text).substr(at)); };
    if (!std::ranges::equal(text, form, fits) || text < "1900" ||
        !(std::chrono::year(static_cast<int>(part(0))) / std::chrono::month(part(5)) /
          std::chrono::day(part(8)))
             .ok())
      throw BadInput("a date is like \"1999-10-26\"");
    date = text;
  });
}

std::uint32_t read_look(TomlTable& table) {
  Face face;
  read_face(table, face);
  return packed(face);
}

void read_checkpoint(TomlTable& watch, CheckpointTuning& tuning) {
  watch.table("checkpoint", [&](TomlTable& table) { read_numbers(table, tuning); });
  watch.table("words", [&](TomlTable& table) { read_words(table, tuning); });
  if (watch.type_of("crew") != TomlTable::Type::absent) tuning.crew.clear();
  watch.tables("crew", [&](TomlTable& table) { read_person(table, tuning.crew); });
}

}  // namespace nightshift::night_watch
