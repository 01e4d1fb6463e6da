#include "tools/lab/modes/overtime/choices.hpp"

#include "server/modes/rule_files.hpp"

namespace nightshift::lab {
namespace {

// Throws BadInput for an unknown name.
modes::Variant settled_variant(const sim::Choices& choices) {
  return modes::settled("overtime", modes::variant_of(choices));
}

}  // namespace

// A name that is not given stays empty, so that `bot` can join a session at any site.
std::optional<sim::Choices> read_site_flags(const FlagValues& values, bool /*from_save*/) {
  sim::Choices choices{.lesson = values.contains("--lesson")};
  if (values.contains("--site")) choices.site = values.at("--site");
  if (values.contains("--difficulty")) choices.difficulty = values.at("--difficulty");
  settled_variant(choices);
  return choices;
}

// The usual site is not named, because a user's level may have replaced it.
ChoiceWords describe_site(const sim::Choices& choices) {
  ChoiceWords words;
  if (!choices.site.empty()) words = {{{"Site", choices.site}}, {"--site", choices.site}};
  words.settings.emplace_back("Difficulty", settled_variant(choices).difficulty);
  if (!choices.difficulty.empty())
    words.arguments.insert(words.arguments.end(), {"--difficulty", choices.difficulty});
  if (choices.lesson) {
    words.settings.emplace_back("Lesson", "yes");
    words.arguments.emplace_back("--lesson");
  }
  return words;
}

void read_site_keys(TomlTable& top, scenarios::Scope& /*scope*/, sim::Choices& choices) {
  for (const auto& [key, name] :
       {std::pair{"site", &choices.site}, {"difficulty", &choices.difficulty}}) {
    if (top.get(key, *name)) top.blame(key, [&] { settled_variant(choices); });
  }
  top.get("lesson", choices.lesson);
}

}  // namespace nightshift::lab
