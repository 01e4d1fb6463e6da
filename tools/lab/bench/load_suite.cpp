#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "shared/process/program.hpp"
#include "shared/process/server_process.hpp"
#include "shared/world/speech.hpp"
#include "shared/world/ticks.hpp"
#include "tools/lab/bench/crowd.hpp"
#include "tools/lab/bench/measured_server.hpp"
#include "tools/lab/bench/suites.hpp"

namespace nightshift::lab {
namespace {

using Clock = std::chrono::steady_clock;
using Figures = std::vector<Figure>;

constexpr double kibibyte = 1024;

// Reports the fastest of a few starts, since a busy machine can only make a start slower.
void measure_start_up(Figures& figures) {
  constexpr int starts = 5;
  Seconds listening = Seconds::max();
  Seconds playing = Seconds::max();
  for (int start = 0; start < starts; ++start) {
    const Clock::time_point began = Clock::now();
    process::ChildProcess server(process::local_server_command({}));
    net::Link link(process::await_listening(server));
    listening = std::min<Seconds>(listening, Clock::now() - began);
    pb::ClientMessage join;
    join.mutable_join();
    link.send(join);
    for (pb::ServerMessage answer; !answer.has_snapshot();) {
      if (!link.receive(answer, std::chrono::seconds(30)))
        throw net::LinkError("The server is silent.");
    }
    playing = std::min<Seconds>(playing, Clock::now() - began);
  }
  figures.push_back({"start_up.listening", "ms", listening.count() * 1000});
  figures.push_back({"start_up.first_game", "ms", playing.count() * 1000});
}

void measure_idleness(Seconds time, Figures& figures) {
  const MeasuredServer server;
  server.usage();  // once it has answered, it has finished starting
  std::this_thread::sleep_for(time / 2);
  const Seconds before = server.cpu_time();
  std::this_thread::sleep_for(time / 2);
  figures.push_back({"idle.cpu", "ms/s", (server.cpu_time() - before) / (time / 2) * 1000});
}

// Adds the figures that every kind of crowd has, and returns the ticks run for each CPU-second.
double measure_crowd(const std::string& name, const MeasuredServer& server,
                     const std::vector<ClientRole>& roles, Seconds time, Figures& figures) {
  const Usage empty = server.usage();
  const Crowd crowd(server.address(), roles);
  crowd.await_arrival();
  crowd.play_for(time / 3);  // to get over the rush of joining
  const Usage before = server.usage();
  const Attendance first = crowd.attendance();
  crowd.play_for(time);
  const Usage after = server.usage();
  const Attendance last = crowd.attendance();

  const double seconds = Seconds(after.time - before.time).count();
  const double cpu = after.cpu_seconds - before.cpu_seconds;
  const double ticks = after.ticks - before.ticks;
  const auto clients = static_cast<double>(roles.size());
  figures.push_back({name + ".cpu", "% of a core", cpu / seconds * 100});
  figures.push_back({name + ".on_time", "% of ticks",
                     (after.ticks_on_time - before.ticks_on_time) / std::max(ticks, 1.0) * 100});
  figures.push_back({name + ".memory", "KiB each",
                     (after.memory_bytes - empty.memory_bytes) / clients / kibibyte});
  figures.push_back({name + ".traffic", "B/s to each",
                     (after.bytes_sent - before.bytes_sent) / clients / seconds});
  const auto payload = static_cast<double>(last.bytes_received - first.bytes_received);
  const auto on_channel = static_cast<double>(last.bytes_on_channel - first.bytes_on_channel);
  figures.push_back({name + ".unsealed", "B/s to each", payload / clients / seconds});
  figures.push_back({name + ".on_lane", "% of that", on_channel / std::max(payload, 1.0) * 100});
  if (roles.front().talks) {
    const auto heard = static_cast<double>(last.speech_heard - first.speech_heard);
    figures.push_back({name + ".heard", "packets/s to each", heard / clients / seconds});
  }
  return ticks / cpu;
}

// A load of single-player games.
struct Games {
  std::size_t count;
  bool unrecorded = false;
  Transport transport = Transport::tls;
};

// Games are counted by the ticks that were run, so a server that falls behind gains nothing.
void measure_games(const Games& games, Seconds time, Figures& figures) {
  const std::string name =
      fmt::format("games_{}{}{}", games.count, games.unrecorded ? "_unrecorded" : "",
                  games.transport == Transport::tcp ? "_tcp" : "");
  const double ticks = measure_crowd(
      name, MeasuredServer(games.transport),
      std::vector(games.count, ClientRole{.unrecorded = games.unrecorded}), time, figures);
  figures.push_back({name + ".capacity", "games a core", ticks / ticks_per_second});
}

// The same games of four, in silence and then with everyone talking at once.
void measure_talking(std::size_t games, Seconds time, Figures& figures) {
  const auto cores_for_a_game = [&](bool talks) {
    std::vector<ClientRole> roles(games * max_speakers);
    for (std::size_t player = 0; player < roles.size(); ++player)
      roles[player] = {.session = std::to_string(player / max_speakers), .talks = talks};
    const std::string name = fmt::format("fours_{}{}", games, talks ? "_talking" : "");
    return ticks_per_second / measure_crowd(name, MeasuredServer(), roles, time, figures);
  };
  const double silent = cores_for_a_game(false);
  const double talking = cores_for_a_game(true);
  figures.push_back({"talking.cpu", "% of a core a game", (talking - silent) * 100});
}

void measure_spectators(std::size_t count, Seconds time, Figures& figures) {
  const MeasuredServer server;
  const Crowd player(server.address(), {{.session = "stage"}});
  player.await_arrival();
  measure_crowd(fmt::format("spectators_{}", count), server,
                std::vector(count, ClientRole{.session = "stage", .spectates = true}), time,
                figures);
}

}  // namespace

Figures bench_load(Seconds time, std::size_t games) {
  process::raise_file_limit();
  constexpr std::size_t most_spectators = 200;
  Figures figures;
  measure_start_up(figures);
  measure_idleness(time / 4, figures);
  measure_games({.count = games / 10}, time, figures);
  measure_games({.count = games}, time, figures);
  measure_games({.count = games, .unrecorded = true}, time, figures);
  measure_games({.count = games, .transport = Transport::tcp}, time, figures);
  measure_talking(std::max<std::size_t>(games / 40, 1), time, figures);
  measure_spectators(std::min(games / 5, most_spectators), time, figures);
  return figures;
}

Figures bench_soak(Seconds time, std::size_t games) {
  process::raise_file_limit();
  const MeasuredServer server;
  const Crowd player(server.address(), {{.session = "stage"}});
  player.await_arrival();
  // Clients stay for different lengths of time. The longest stays fill every buffer on the way to a
  // stalled reader.
  std::vector<ClientRole> roles;
  for (std::size_t i = 0; i < games / 10; ++i) {
    const Seconds stay = std::min(time / 10, Seconds(60)) * static_cast<double>(1 + i % 20) / 20;
    roles.push_back({.stalls = i % 7 == 0, .stay = stay});
    if (i % 3 == 0 && i < 300)
      roles.push_back({.session = "stage", .spectates = true, .stalls = i % 2 == 0, .stay = stay});
  }
  const Crowd crowd(server.address(), roles);
  crowd.await_arrival();

  constexpr int readings = 10;
  Figures figures;
  for (int reading = 1; reading <= readings; ++reading) {
    crowd.play_for(time / readings);
    figures.push_back({fmt::format("soak.memory_{}", reading), "MiB",
                       server.usage().memory_bytes / kibibyte / kibibyte});
  }
  const double growth = figures.back().value / figures[readings / 2 - 1].value - 1;
  figures.push_back({"soak.growth", "% in the second half", growth * 100});
  figures.push_back({"soak.joins", "in all", static_cast<double>(crowd.attendance().arrivals)});
  return figures;
}

}  // namespace nightshift::lab
