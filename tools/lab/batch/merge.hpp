// Merges a batch's shards into the summary that an unsharded run would have given.
#pragma once

#include "tools/lab/batch/shard.hpp"

namespace nightshift::lab {

struct Merged {
  Summary summary;
  double cpu_seconds = 0;  // of all the shards
};

// Takes at least one shard, in any order. Throws BadInput unless every shard of a single batch is
// present exactly once.
Merged merge_shards(std::vector<Shard> shards);

}  // namespace nightshift::lab
