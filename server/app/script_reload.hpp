// Swaps Grinny's script into a running server whenever one of its files is saved.
#pragma once

#include "server/app/file_watch.hpp"
#include "server/net/server.hpp"

namespace nightshift::server {

// Reloading continues for as long as the returned watch exists, and the server must outlive the
// watch. The files are read and compiled off the server's thread. Returns null if there is no file
// to watch.
std::unique_ptr<FileWatch> reload_when_saved(const ai::CompiledScript* script,
                                             const std::shared_ptr<ai::ScriptSlot>& slot,
                                             Server& server);

}  // namespace nightshift::server
