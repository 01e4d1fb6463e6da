#include "tools/lab/replay_report.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "proto/replay.pb.h"
#include "server/session/resimulate.hpp"
#include "server/sim/rules.hpp"
#include "server/sim/state_hash.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/trace.hpp"

namespace nightshift::lab {
namespace {

using Json = nlohmann::ordered_json;

std::string as_lines(const Json& facts) {
  std::string text;
  for (const auto& fact : facts.items()) {
    const Json& value = fact.value();
    if (value.is_null()) continue;
    text += fmt::format("{:<16}{}\n", fact.key(),
                        value.is_string() ? value.get<std::string>() : value.dump());
  }
  return text;
}

Json name_or_null(const std::string& name) {
  return name.empty() ? Json() : Json(plain_text(name));
}

Json damage_of(const replay::Replay& replay) {
  return replay.damage().empty() ? Json() : Json(replay.damage());
}

}  // namespace

ReplayReport describe(replay::Replay& replay, bool as_json) {
  View last;
  net::from_proto(replay.frame(replay.length()).snapshot(), last);
  const Objective* tapes = find_kind(last.objectives, objective_kind::tapes);
  const Json facts{
      {"mode", plain_text(replay.briefing().mode)},
      {"level", plain_text(replay.briefing().level.name)},
      {"site", name_or_null(replay.briefing().site)},
      {"difficulty", name_or_null(replay.briefing().difficulty)},
      {"seed", replay.header().sealed() ? Json() : Json(replay.header().seed())},
      {"players", std::ranges::count(last.entities, entity_kind::player, &Entity::kind)},
      {"ticks", replay.length().count()},
      {"seconds", std::round(to_seconds(replay.length()) * 100) / 100},
      {"phase", name_of(last.phase)},
      {"tapes", tapes != nullptr ? Json(tapes->done) : Json()},
      {"complete", replay.damage().empty()},
      {"damage", damage_of(replay)},
      {"format_version", replay.format_version()},
      {"rules_version", replay.header().rules_version()},
      {"bytes", replay.size()},
  };
  return {true, as_json ? facts.dump() + "\n" : as_lines(facts)};
}

ReplayReport verify(replay::Replay& replay, bool as_json) {
  const std::uint32_t version = replay.header().rules_version();
  Json facts{{"result", "verified"},
             {"ticks", replay.length().count()},
             {"complete", replay.damage().empty()},
             {"rules_version", version},
             {"first_difference", nullptr},
             {"hash", nullptr}};
  std::string sentence;
  std::uint64_t hash = 0;
  if (replay.header().sealed()) {
    facts["result"] = "sealed";
    sentence =
        "It has no seed or commands, because it is of a campaign, where they would tell who is "
        "possessed, or is a player's own recording. It can be watched but not verified.";
  } else if (version != sim::rules_version) {
    const char* age = version < sim::rules_version ? "older" : "newer";
    facts["result"] = fmt::format("{}_rules", age);
    sentence = fmt::format(
        "Its rules (version {}) are {} than this program's ({}), so it can be watched but not "
        "verified.",
        version, age, sim::rules_version);
  } else if (const auto tick =
                 session::resimulate(replay, [&](const sim::Rules&, const sim::State& state) {
                   hash = sim::state_hash(state);
                 })) {
    facts["result"] = "differs";
    facts["first_difference"] = tick->count();
    sentence = fmt::format("It first differs from the rules at tick {}.", tick->count());
  } else {
    facts["hash"] = fmt::format("{:016x}", hash);
    sentence = fmt::format("The rules reproduce it up to tick {}, with hash {:016x}.",
                           replay.length().count(), hash);
    if (!replay.damage().empty()) {
      facts["result"] = "incomplete";
      sentence += " " + replay.damage();
    }
  }
  return {facts["result"] == "verified", (as_json ? facts.dump() : sentence) + "\n"};
}

}  // namespace nightshift::lab
