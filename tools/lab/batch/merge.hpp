// Puts a batch's shards together, into the summary that one run of it would have given.
#pragma once

#include "tools/lab/batch/shard.hpp"

namespace nightshift::lab {

struct Merged {
  Summary summary;
  double cpu_seconds = 0;  // of all the shards
};

// They may be in any order, and there is at least one. Throws BadInput unless they are each shard
// of one batch, once.
Merged merge_shards(std::vector<Shard> shards);

}  // namespace nightshift::lab
