// Runs a few statements of Lua as Grinny's thoughts, with no game round them.
#pragma once

#include "server/ai/script.hpp"

namespace nightshift {

// A script whose `think` has this body, which starts on line 2.
inline TextFile thinking(const std::string& body, int api = 0) {
  const std::string declared = api > 0 ? "api = " + std::to_string(api) + ", " : "";
  return {"mine.lua", "return { " + declared + "think = function(senses)\n" + body + "\nend }"};
}

// What a script prints in these thoughts, without the places; and then its error, if it has one.
inline std::string outcome(const ai::CompiledScript& compiled, int thoughts = 1,
                           std::uint64_t seed = 0) {
  ai::Script script(compiled, seed);
  Plan plan;
  std::string error;
  try {
    for (; thoughts > 0; --thoughts) script.think({}, plan);
  } catch (const ai::ScriptError& failure) {
    error = failure.what();
  }
  std::string printed;
  for (const std::string& line : script.take_printed())
    printed += line.substr(line.find(": ") + 2) + ";";
  return printed + error;
}

inline std::string outcome(const std::string& body, int thoughts = 1, std::uint64_t seed = 0) {
  return outcome(ai::compile_script(thinking(body)), thoughts, seed);
}

}  // namespace nightshift
