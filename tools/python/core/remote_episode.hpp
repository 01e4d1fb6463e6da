// An episode that is played on a server, in lockstep. The server applies a person's limits, so the
// observations are those that the same game would give in this process.
#pragma once

#include "tools/python/core/episode.hpp"

namespace nightshift::gym {

// This and the episode's steps throw net::LinkError. The task must have a server.
std::unique_ptr<Episode> join_server(const Task& task, std::uint64_t seed);

}  // namespace nightshift::gym
