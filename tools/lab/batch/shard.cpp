#include "tools/lab/batch/shard.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <array>
#include <charconv>
#include <cstring>
#include <fstream>
#include <limits>
#include <nlohmann/json.hpp>

#include "shared/text/bad_input.hpp"

namespace nightshift::lab {
namespace {

using nlohmann::json;

constexpr std::size_t max_line_bytes = 4096;
constexpr std::uint64_t max_count = std::numeric_limits<std::int32_t>::max();

std::string_view ending_of(Phase phase) {
  if (!has_ended(phase)) return "timed_out";
  return phase == Phase::won ? "won" : "lost";
}

std::uint64_t checked_on(std::uint64_t check, std::string_view line) {
  return XXH3_64bits_withSeed(line.data(), line.size(), check);
}

template <typename Number>
bool read_number(std::string_view text, Number& number, int base = 10) {
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc() && stop == text.data() + text.size();
}

class ShardReader {
 public:
  explicit ShardReader(const std::string& path) : shard_{.path = path}, file_(path) {
    if (!file_) fail_to_read();
  }

  Shard read() {
    try {
      read_header();
      const std::size_t size = shard_.header.number.size(shard_.header.runs);
      while (shard_.outcomes.size() < size) shard_.outcomes.push_back(outcome_in(next()));
      shard_.cpu_seconds = next().at("cpu_seconds").get<double>();
      const std::uint64_t expected = check_;
      if (hash_in(next().at("check")) != expected) fail("damaged: it does not match its check");
    } catch (const json::exception&) {
      fail_on_line();
    }
    if (next_line()) fail("there is more after the shard's end; give each a file of its own");
    return std::move(shard_);
  }

 private:
  void read_header() {
    const json top = json::parse(next_line().value_or(""), nullptr, false);
    if (!top.contains("nightshift_shard")) fail("this is not the output of sim --shard");
    if (const std::uint64_t version = number_in(top["nightshift_shard"]);
        version != shard_version) {
      fail(fmt::format("this is a shard of version {}, and this program reads version {}", version,
                       shard_version));
    }
    ShardHeader& header = shard_.header;
    header.number = {number_in(top.at("index")), number_in(top.at("of"), max_shards)};
    header.runs = number_in(top.at("runs"), max_runs);
    top.at("batch").get_to(header.batch);
    if (header.number.index >= header.number.count || header.runs == 0) fail_on_line();
  }

  Outcome outcome_in(const json& run) const {
    Outcome outcome{.ticks = Ticks(number_in(run.at(1))),
                    .hash = hash_in(run.at(3)),
                    .script_errors = number_in(run.at(2))};
    for (const Phase phase : {Phase::playing, Phase::won, Phase::lost}) {
      outcome.phase = phase;
      if (run.at(0).get_ref<const std::string&>() == ending_of(phase)) return outcome;
    }
    fail_on_line();
  }

  std::uint64_t number_in(const json& value, std::uint64_t most = max_count) const {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > most) fail_on_line();
    return value.get<std::uint64_t>();
  }

  std::uint64_t hash_in(const json& value) const {
    std::uint64_t hash = 0;
    if (!read_number(value.get_ref<const std::string&>(), hash, 16)) fail_on_line();
    return hash;
  }

  json next() {
    const std::optional<std::string_view> line = next_line();
    if (!line) fail("it is cut short; play that shard again");
    return json::parse(*line);
  }

  // Skips what copying may add to a file: a byte order mark, carriage returns and blank lines.
  std::optional<std::string_view> next_line() {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    while (!file_.eof()) {
      file_.getline(buffer_.data(), std::ssize(buffer_));
      if (file_.bad()) fail_to_read();
      if (file_.gcount() == 0) break;
      ++line_number_;
      if (file_.fail()) fail("this line is too long to be a shard's");
      std::string_view line(buffer_.data(), file_.gcount() - (file_.eof() ? 0 : 1));
      if (line_number_ == 1 && line.starts_with(mark)) line.remove_prefix(mark.size());
      if (line.ends_with('\r')) line.remove_suffix(1);
      if (line.empty()) continue;
      check_ = checked_on(check_, line);
      return line;
    }
    return std::nullopt;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw BadInput(
        fmt::format("{}:{}: {}", shard_.path, std::max<std::size_t>(line_number_, 1), cause));
  }
  [[noreturn]] void fail_on_line() const { fail("damaged: this line does not belong here"); }
  [[noreturn]] void fail_to_read() const {
    throw BadInput(fmt::format("{}: cannot be read: {}", shard_.path, std::strerror(errno)));
  }

  Shard shard_;
  std::ifstream file_;
  std::array<char, max_line_bytes> buffer_{};
  std::size_t line_number_ = 0;
  std::uint64_t check_ = 0;
};

}  // namespace

ShardNumber parse_shard_number(std::string_view text) {
  const std::size_t slash = text.find('/');
  ShardNumber number;
  if (slash == std::string_view::npos || !read_number(text.substr(0, slash), number.index) ||
      !read_number(text.substr(slash + 1), number.count) || number.index >= number.count ||
      number.count > max_shards) {
    throw BadInput(
        fmt::format("--shard takes I/N, with I from 0 to N - 1 and N up to {}, as in 0/4; not '{}'",
                    max_shards, text));
  }
  return number;
}

std::string to_string(const ShardNumber& number) {
  return fmt::format("{}/{}", number.index, number.count);
}

ShardWriter::ShardWriter(std::FILE* file, const ShardHeader& header) : file_(file) {
  write(fmt::format(R"({{"nightshift_shard":{},"index":{},"of":{},"runs":{},"batch":{}}})",
                    shard_version, header.number.index, header.number.count, header.runs,
                    json(header.batch).dump()));
}

void ShardWriter::add(const Outcome& outcome) {
  write(fmt::format(R"(["{}",{},{},"{:016x}"])", ending_of(outcome.phase), outcome.ticks.count(),
                    outcome.script_errors, outcome.hash));
}

void ShardWriter::finish(double cpu_seconds) {
  write(fmt::format(R"({{"cpu_seconds":{:.4f}}})", cpu_seconds));
  write(fmt::format(R"({{"check":"{:016x}"}})", check_));
}

void ShardWriter::write(const std::string& line) {
  check_ = checked_on(check_, line);
  if (std::fputs(line.c_str(), file_) < 0 || std::fputc('\n', file_) < 0)
    throw std::runtime_error(fmt::format("cannot write the shard: {}", std::strerror(errno)));
}

Shard read_shard(const std::string& path) { return ShardReader(path).read(); }

}  // namespace nightshift::lab
