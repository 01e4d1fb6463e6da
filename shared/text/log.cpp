#include "shared/text/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

constexpr std::size_t queued_lines = 1024;

void log(spdlog::level::level_enum level, std::string_view line) {
  if (spdlog::should_log(level)) spdlog::log(level, plain_text(line));
}

}  // namespace

std::vector<std::string> log_levels() { return {"debug", "info", "warn", "error", "off"}; }

BackgroundLog::BackgroundLog(const std::string& level) {
  spdlog::init_thread_pool(queued_lines, 1);
  spdlog::set_default_logger(
      spdlog::create_async_nb<spdlog::sinks::stderr_color_sink_mt>("nightshift"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
  spdlog::set_level(spdlog::level::from_str(level));
}

BackgroundLog::~BackgroundLog() { spdlog::shutdown(); }

void log_debug(std::string_view line) { log(spdlog::level::debug, line); }
void log_info(std::string_view line) { log(spdlog::level::info, line); }
void log_warning(std::string_view line) { log(spdlog::level::warn, line); }

}  // namespace nightshift
