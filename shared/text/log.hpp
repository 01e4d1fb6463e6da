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

// The names of the log levels, from most to least verbose.
std::vector<std::string> log_levels();

// While this object exists, a background thread writes the log lines, so a blocked terminal delays
// no caller. If the thread falls behind, the oldest lines are dropped. All remaining lines are
// written by the time that the object is destroyed.
class BackgroundLog {
 public:
  explicit BackgroundLog(const std::string& level, LogFormat format = LogFormat::text);
  BackgroundLog(const BackgroundLog&) = delete;
  BackgroundLog& operator=(const BackgroundLog&) = delete;
  ~BackgroundLog();
};

// A value from a log line, repeated as a named field for programs. Only JSON lines show fields.
struct LogField {
  std::string_view name;
  std::string_view value;
};
using LogFields = std::initializer_list<LogField>;

// A line and its fields may hold users' text, which is sanitised here. Above `debug`, each call
// site is rate-limited, so that a flood of one message neither fills a disk nor hides other
// messages.
void log_debug(std::string_view line, LogFields fields = {});
void log_info(std::string_view line, LogFields fields = {},
              std::source_location place = std::source_location::current());
void log_warning(std::string_view line, LogFields fields = {},
                 std::source_location place = std::source_location::current());

}  // namespace nightshift::inline text
