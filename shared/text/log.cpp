#include "shared/text/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <iomanip>
#include <map>
#include <mutex>
#include <sstream>

#include "shared/text/plain_text.hpp"

namespace nightshift::inline text {
namespace {

using Clock = std::chrono::steady_clock;
using Level = spdlog::level::level_enum;

constexpr std::size_t queued_lines = 1024;
constexpr int lines_in_ration = 100;
constexpr std::chrono::seconds ration_period{10};

// The rate-limit state of one logging call site.
struct Ration {
  Clock::time_point renewal;
  int lines_left = 0;
  std::uint64_t skipped = 0;
  Level level = Level::info;
  std::string last_skipped;
};

// The logging state. Like spdlog's default logger, there is one for the whole process.
struct Book {
  std::mutex mutex;
  LogFormat format = LogFormat::text;
  std::map<std::pair<std::string_view, std::uint_least32_t>, Ration> rations;
};

Book& book() {
  static Book only;
  return only;
}

void write(Level level, std::string_view line, LogFields fields, std::uint64_t skipped = 0) {
  if (book().format == LogFormat::text) {
    spdlog::log(level, "{}{}", plain_text(line),
                skipped > 0 ? fmt::format(" ({} more like this were skipped)", skipped) : "");
    return;
  }
  // Plain text has no control characters, so JSON needs only its quotes and backslashes escaped.
  std::ostringstream members;
  members << R"("message": )" << std::quoted(plain_text(line));
  for (const auto& [name, value] : fields)
    members << ", " << std::quoted(name) << ": " << std::quoted(plain_text(value));
  if (skipped > 0) members << R"(, "skipped": )" << skipped;
  spdlog::log(level, members.str());
}

void write_rationed(Level level, std::string_view line, LogFields fields,
                    const std::source_location& place) {
  if (!spdlog::should_log(level)) return;
  const std::scoped_lock lock(book().mutex);
  Ration& ration = book().rations[{place.file_name(), place.line()}];
  if (const Clock::time_point now = Clock::now(); now >= ration.renewal) {
    ration.renewal = now + ration_period;
    ration.lines_left = lines_in_ration;
  }
  if (ration.lines_left > 0) {
    --ration.lines_left;
    write(level, line, fields, std::exchange(ration.skipped, 0));
    return;
  }
  ++ration.skipped;
  ration.level = level;
  ration.last_skipped = line;
}

}  // namespace

std::vector<std::string> log_levels() { return {"debug", "info", "warn", "error", "off"}; }

BackgroundLog::BackgroundLog(const std::string& level, LogFormat format) {
  spdlog::init_thread_pool(queued_lines, 1);
  spdlog::set_default_logger(
      spdlog::create_async_nb<spdlog::sinks::stderr_color_sink_mt>("nightshift"));
  book().format = format;
  if (format == LogFormat::json) {
    spdlog::set_pattern(R"({"time": "%Y-%m-%dT%H:%M:%S.%eZ", "level": "%l", %v})",
                        spdlog::pattern_time_type::utc);
  } else {
    spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
  }
  spdlog::set_level(spdlog::level::from_str(level));
}

BackgroundLog::~BackgroundLog() {
  const std::scoped_lock lock(book().mutex);
  for (const auto& [place, ration] : std::exchange(book().rations, {})) {
    if (ration.skipped > 0) write(ration.level, ration.last_skipped, {}, ration.skipped - 1);
  }
  spdlog::shutdown();
}

void log_debug(std::string_view line, LogFields fields) {
  if (spdlog::should_log(Level::debug)) write(Level::debug, line, fields);
}

void log_info(std::string_view line, LogFields fields, std::source_location place) {
  write_rationed(Level::info, line, fields, place);
}

void log_warning(std::string_view line, LogFields fields, std::source_location place) {
  write_rationed(Level::warn, line, fields, place);
}

}  // namespace nightshift::inline text
