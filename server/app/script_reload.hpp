// Swaps Grinny's script into a running server whenever its file is saved.
#pragma once

#include "server/app/file_watch.hpp"
#include "server/net/server.hpp"

namespace nightshift::server {

// It goes on for as long as the result is kept, which the server must outlive. The file is read and
// compiled off the server's thread. The result is null if there is no file to watch.
std::unique_ptr<FileWatch> reload_when_saved(const std::string& path,
                                             const std::shared_ptr<ai::ScriptSlot>& slot,
                                             Server& server);

}  // namespace nightshift::server
