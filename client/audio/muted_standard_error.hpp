// Silences stderr. ALSA, JACK, OpenAL and SFML each print errors while a device is sought, and no
// single setting turns them all off. Set OpenAL's ALSOFT_LOGLEVEL to see the errors.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace nightshift::audio {

class MutedStandardError {
 public:
  MutedStandardError() {
    if (std::getenv("ALSOFT_LOGLEVEL") != nullptr) return;
    std::fflush(stderr);
    saved_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    if (saved_ < 0) return;
    const int sink = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (sink < 0) return;
    dup2(sink, STDERR_FILENO);
    close(sink);
  }

  ~MutedStandardError() {
    if (saved_ < 0) return;
    std::fflush(stderr);
    dup2(saved_, STDERR_FILENO);
    close(saved_);
  }

  MutedStandardError(const MutedStandardError&) = delete;
  MutedStandardError& operator=(const MutedStandardError&) = delete;

 private:
  int saved_ = -1;
};

}  // namespace nightshift::audio
