// A sweep: each value of a parameter or a tuning key, played on the same seeds.
#pragma once

#include "tools/lab/batch/comparison.hpp"
#include "tools/lab/game_options.hpp"

namespace nightshift::lab {

inline constexpr std::size_t max_sweep_values = 20;

struct Sweep {
  std::string name;
  std::vector<std::string> values;  // plain text

  // A tuning key is in a table, so it has a dot, which a parameter cannot have.
  bool is_tuning() const { return name.find('.') != std::string::npos; }
  TextFile tuning_for(const std::string& value) const;
  // `game` with the parameter set; or unchanged, if the name is a tuning key.
  GameOptions options_for(GameOptions game, const std::string& value) const;
};

// Reads "NAME=A,B,C". Throws BadInput.
Sweep parse_sweep(std::string_view text);

struct SweepResults {
  Sweep sweep;
  // For each value, its games as A, and the first value's as B.
  std::vector<Comparison> against_first;

  const Summary& summary(std::size_t value) const { return against_first[value].summaries[0]; }
  bool has_script_errors() const;
};

// Sentences on which values really differ from the first, and on any script errors.
std::vector<std::string> conclusions(const SweepResults& results);

// Both forms end in a newline.
std::string as_json(const SweepResults& results, double cpu_seconds);
std::string as_text(const SweepResults& results, double cpu_seconds);

}  // namespace nightshift::lab
