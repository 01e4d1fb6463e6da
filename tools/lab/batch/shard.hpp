// One part of a batch, as a file that can be merged with the others. See docs/lab.md.
#pragma once

#include <cstdio>
#include <map>
#include <vector>

#include "tools/lab/summary.hpp"

namespace nightshift::lab {

inline constexpr std::uint64_t shard_version = 1;
inline constexpr std::size_t max_runs = 10'000'000;  // in a batch, sharded or not
inline constexpr std::size_t max_shards = 100'000;

struct ShardNumber {
  std::size_t index = 0;  // from 0, like a Kubernetes Indexed Job
  std::size_t count = 1;

  // This shard's first run, and its number of runs, in a batch of `runs`.
  std::size_t first_run(std::size_t runs) const { return runs * index / count; }
  std::size_t size(std::size_t runs) const { return runs * (index + 1) / count - first_run(runs); }
};

// Reads I/N. Throws BadInput.
ShardNumber parse_shard_number(std::string_view text);
std::string to_string(const ShardNumber& number);

struct ShardHeader {
  ShardNumber number;
  std::size_t runs = 0;  // in the whole batch
  // Everything else that decides the games, by name. A merge only compares these entries, so more
  // may be added.
  std::map<std::string, std::string> batch;
};

// Writes a shard line by line. Its functions throw std::runtime_error if a write fails.
class ShardWriter {
 public:
  ShardWriter(std::FILE* file, const ShardHeader& header);

  void add(const Outcome& outcome);
  // Marks the shard as complete. A shard without this mark is read as unfinished.
  void finish(double cpu_seconds);

 private:
  void write(const std::string& line);

  std::FILE* file_;
  std::uint64_t check_ = 0;
};

struct Shard {
  std::string path;
  ShardHeader header;
  std::vector<Outcome> outcomes;
  double cpu_seconds = 0;
};

// Throws BadInput, with the file, the line and the cause.
Shard read_shard(const std::string& path);

}  // namespace nightshift::lab
