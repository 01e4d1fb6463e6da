// A scratch folder in which a test types commands, as a user would.
#pragma once

#include "tests/support/running_server.hpp"

namespace nightshift {

// The programs are on the PATH. The folder's `build`, `server` and `tests` are as in the project's
// root.
class Workplace : public ScratchFolder {
 public:
  Workplace() {
    namespace fs = std::filesystem;
    fs::create_directories(path("build/release"));
    fs::create_directory_symlink(NIGHTSHIFT_BIN, path("build/release/bin"));
    fs::create_directory_symlink(NIGHTSHIFT_SOURCE "/server", path("server"));
    fs::create_directory_symlink(NIGHTSHIFT_SOURCE "/tests", path("tests"));
  }

  // Stops at the first command that fails.
  Finished run(const std::string& commands) const {
    const std::string prelude = R"(cd "$0"; PATH=$PWD/build/release/bin:$PATH; )";
    return run_to_end({"bash", "-ec", prelude + commands, path()});
  }
};

}  // namespace nightshift
