#include "tools/lab/scenario/glossary.hpp"

#include <fmt/core.h>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::lab::scenarios {

std::string Call::one_of(std::string_view what, const Words& choices) const {
  any_text(what, choices[0]);
  return word(0, what, choices);
}

std::string Call::any_text(std::string_view what, std::string_view example) const {
  if (arguments.size() != 1 || !std::holds_alternative<std::string>(arguments[0]))
    throw BadInput(fmt::format("{0} takes one {1}, as in {0}({2})", function, what, example));
  return std::get<std::string>(arguments[0]);
}

std::string Call::word(std::size_t index, std::string_view what, const Words& choices) const {
  const auto* given = std::get_if<std::string>(&arguments[index]);
  if (given == nullptr) throw BadInput(fmt::format("{} takes no point", function));
  if (std::ranges::count(choices, *given) == 0) throw BadInput(unknown_word(what, *given, choices));
  return *given;
}

Place Call::place(std::size_t index) const {
  if (arguments.size() != 2)
    throw BadInput(fmt::format("{0} takes two places, as in {0}(grinny, [3, -8])", function));
  if (const auto* point = std::get_if<glm::vec3>(&arguments[index])) return *point;
  return body_named(std::get<std::string>(arguments[index]), scope);
}

void add_body(Glossary& glossary, const std::string& name, EntityId id, Words states) {
  auto& all = glossary.quantities;
  all[name + ".x"] = Number([id](const Moment& now) { return now.body(id).position.x; });
  all[name + ".y"] = Number([id](const Moment& now) { return now.body(id).position.y; });
  all[name + ".z"] = Number([id](const Moment& now) { return now.body(id).position.z; });
  all[name + ".speed"] = Number([id](const Moment& now) { return now.speed_of(id); });
  all[name + ".moved"] = Number([id](const Moment& now) { return now.distance_from_start(id); });
  all[name + ".state"] =
      Word{[id](const Moment& now) { return now.body(id).state; }, std::move(states)};
}

void add_gauges(Glossary& glossary, std::initializer_list<std::string_view> kinds) {
  for (const std::string_view kind : kinds) {
    glossary.quantities[std::string(kind)] =
        Number([kind](const Moment& now) { return reading_of(now.view(), kind); });
  }
}

Words hunt_event_kinds() {
  using namespace event_kind;
  return words({tape_collected, exit_opened,   grinny_stirred,  grinny_woke,  whisper,
                laugh,          teleport,      flicker_warning, caught,       fell,
                escaped,        tape_appeared, tape_taken,      tape_loaded,  tape_rewound,
                battery_low,    battery_dead,  growl,           vent_entered, duct_thump,
                vent_rattle});
}

Words hunt_noise_kinds() {
  using namespace noise_kind;
  return words({steps, beam, ball_pit, rewind, ball, breath, door, wreckage, voice});
}

std::string needs_mode(std::string_view word, const LabMode& mode) {
  return fmt::format("'{}' needs mode = \"{}\"", word, mode.name);
}

void refuse_other_modes_keys(const TomlTable& table, Keys Extension::* keys, const Scope& scope) {
  for (const LabMode* mode : lab_modes()) {
    if (mode == scope.mode) continue;
    for (const std::string_view key : mode->scenario.*keys) {
      if (table.type_of(key) != TomlTable::Type::absent) table.fail(key, needs_mode(key, *mode));
    }
  }
}

}  // namespace nightshift::lab::scenarios
