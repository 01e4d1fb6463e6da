#include "server/ops/metrics/exposition.hpp"

#include <prometheus/text_serializer.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <limits>

#include "proto/protocol.pb.h"

namespace nightshift::ops {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricFamily;
using prometheus::MetricType;

MetricFamily gauge(std::string name, std::string help, std::uint64_t value) {
  return {std::move(name),
          std::move(help),
          MetricType::Gauge,
          {{.gauge = {static_cast<double>(value)}}}};
}

template <typename Number>
MetricFamily counter(std::string name, std::string help, Number value) {
  return {std::move(name),
          std::move(help),
          MetricType::Counter,
          {{.counter = {static_cast<double>(value)}}}};
}

MetricFamily histogram(std::string name, std::string help, const Lateness& lateness) {
  ClientMetric::Histogram all{.sample_sum = lateness.seconds};
  for (std::size_t i = 0; i < lateness.counts.size(); ++i) {
    all.sample_count += lateness.counts[i];
    all.bucket.push_back({all.sample_count, i < Lateness::bounds.size()
                                                ? Lateness::bounds[i]
                                                : std::numeric_limits<double>::infinity()});
  }
  return {std::move(name), std::move(help), MetricType::Histogram, {{.histogram = all}}};
}

// Every code is listed from the start, since a rate cannot be taken of a counter's first value.
MetricFamily by_code(std::string name, std::string help, std::map<int, std::uint64_t> refusals) {
  MetricFamily family{std::move(name), std::move(help), MetricType::Counter};
  for (int code = pb::Refusal::Code_MIN + 1; code <= pb::Refusal::Code_MAX; ++code) {
    family.metric.push_back({.label = {{"code", pb::Refusal::Code_Name(code)}},
                             .counter = {static_cast<double>(refusals[code])}});
  }
  return family;
}

std::uint64_t resident_bytes() {
  std::uint64_t all_pages = 0;
  std::uint64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  return resident_pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

}  // namespace

std::string exposition(const Reading& reading) {
  const SessionCounts& counts = reading.counts;
  const ServerStats& stats = reading.stats;
  return prometheus::TextSerializer().Serialize({
      gauge("nightshift_connections", "Open connections.", counts.connections),
      gauge("nightshift_sessions", "Open sessions.", counts.sessions),
      gauge("nightshift_players", "Players in sessions.", counts.players),
      gauge("nightshift_spectators", "Spectators of sessions.", counts.spectators),
      counter("nightshift_ticks_total", "Ticks run, in real time or lockstep.", stats.ticks),
      histogram("nightshift_tick_lateness_seconds",
                "How long after it was due a real-time tick was done.", stats.lateness),
      counter("nightshift_received_bytes_total", "Bytes of clients' messages.",
              stats.bytes_received),
      counter("nightshift_sent_bytes_total", "Bytes sent to clients.", stats.bytes_sent),
      by_code("nightshift_refusals_total", "Requests and connections refused.", stats.refusals),
      counter("nightshift_script_errors_total", "Failures of Grinny's scripts.",
              stats.script_errors),
      counter("nightshift_replays_cut_total", "Replays that could not be written to their end.",
              stats.replays_cut),
      counter("nightshift_saves_failed_total", "Saves that could not be written.",
              stats.saves_failed),
      counter("process_cpu_seconds_total", "User and system CPU time.",
              static_cast<double>(std::clock()) / CLOCKS_PER_SEC),
      gauge("process_resident_memory_bytes", "Resident memory.", resident_bytes()),
  });
}

}  // namespace nightshift::ops
