// Logging to standard error. This hides spdlog, whose headers are slow to compile.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

namespace nightshift::inline text {

enum class LogFormat : std::uint8_t { text, json };

// From most to least talkative.
std::vector<std::string> log_levels();

// After this, lines are written by another thread, and the oldest are dropped if it falls behind:
// a blocked terminal delays nobody. They are all written by the time that the object is gone.
class BackgroundLog {
 public:
  explicit BackgroundLog(const std::string& level, LogFormat format = LogFormat::text);
  BackgroundLog(const BackgroundLog&) = delete;
  BackgroundLog& operator=(const BackgroundLog&) = delete;
  ~BackgroundLog();
};

// Something that a line says, said again for programs. Only JSON lines show it.
struct LogField {
  std::string_view name;
  std::string_view value;
};
using LogFields = std::initializer_list<LogField>;

// A line and its fields may hold users' text: it is made plain here. Above `debug`, each place in
// the code has a ration of lines, so that a flood of one kind neither fills a disk nor hides
// others.
void log_debug(std::string_view line, LogFields fields = {});
void log_info(std::string_view line, LogFields fields = {},
              std::source_location place = std::source_location::current());
void log_warning(std::string_view line, LogFields fields = {},
                 std::source_location place = std::source_location::current());

}  // namespace nightshift::inline text
