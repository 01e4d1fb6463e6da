#include "tools/lab/batch/merge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/text/bad_input.hpp"

namespace nightshift::lab {
namespace {

constexpr std::size_t max_named = 10;

std::map<std::string, std::string> options_of(const ShardHeader& header) {
  std::map<std::string, std::string> terms = header.batch;
  terms["runs"] = std::to_string(header.runs);
  terms["number of shards"] = std::to_string(header.number.count);
  return terms;
}

void check_alike(const Shard& first, const Shard& other) {
  auto ours = options_of(first.header);
  auto theirs = options_of(other.header);
  for (const auto& [name, value] : theirs) ours.try_emplace(name);
  std::vector<std::string> differences;
  for (const auto& [name, value] : ours) {
    if (theirs[name] != value)
      differences.push_back(fmt::format("{} ('{}' and '{}')", name, value, theirs[name]));
  }
  if (differences.empty()) return;
  throw BadInput(fmt::format("{} and {} are of different batches: they differ in {}", first.path,
                             other.path, fmt::join(differences, ", ")));
}

// The shards must be from the same batch, and sorted by index.
void check_each_once(const std::vector<Shard>& shards) {
  const std::size_t count = shards.front().header.number.count;
  std::vector<std::string> missing;
  auto next = shards.begin();
  const auto is_next = [&](std::size_t index) {
    return next != shards.end() && next->header.number.index == index;
  };
  for (std::size_t index = 0; index < count; ++index) {
    if (!is_next(index)) {
      if (missing.size() < max_named) missing.push_back(to_string(ShardNumber{index, count}));
      continue;
    }
    const Shard& found = *next++;
    if (is_next(index)) {
      throw BadInput(fmt::format("{} and {} are both shard {}", found.path, next->path,
                                 to_string(found.header.number)));
    }
  }
  if (missing.empty()) return;
  const std::size_t unnamed = count - shards.size() - missing.size();
  throw BadInput(fmt::format("missing shards: {}{}", fmt::join(missing, ", "),
                             unnamed > 0 ? fmt::format(", and {} more", unnamed) : ""));
}

}  // namespace

Merged merge_shards(std::vector<Shard> shards) {
  for (const Shard& shard : shards) check_alike(shards.front(), shard);
  std::ranges::sort(shards, {}, [](const Shard& shard) { return shard.header.number.index; });
  check_each_once(shards);
  BatchCounter tally;
  double cpu_seconds = 0;
  for (const Shard& shard : shards) {
    for (const Outcome& outcome : shard.outcomes) tally.add(outcome);
    cpu_seconds += shard.cpu_seconds;
  }
  return {tally.summary(), cpu_seconds};
}

}  // namespace nightshift::lab
