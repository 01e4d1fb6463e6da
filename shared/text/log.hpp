// Logging to standard error. This hides spdlog, whose headers are slow to compile.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nightshift {

// From most to least talkative.
std::vector<std::string> log_levels();

// After this, lines are written by another thread, and the oldest are dropped if it falls behind:
// a blocked terminal delays nobody. They are all written by the time that the object is gone.
class BackgroundLog {
 public:
  explicit BackgroundLog(const std::string& level);
  BackgroundLog(const BackgroundLog&) = delete;
  BackgroundLog& operator=(const BackgroundLog&) = delete;
  ~BackgroundLog();
};

// A line may hold users' text: it is made plain here.
void log_debug(std::string_view line);
void log_info(std::string_view line);
void log_warning(std::string_view line);

}  // namespace nightshift
