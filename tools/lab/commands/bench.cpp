// The lab's `bench` command.
#include <fmt/core.h>

#include "shared/process/program.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/bench/suites.hpp"
#include "tools/lab/commands/commands.hpp"

namespace nightshift::lab {
namespace {

struct BenchRequest {
  std::string suite = "all";
  std::uint64_t seconds = 10;
  std::size_t games = 1000;
  bool json = false;
};

int bench(const BenchRequest& request) {
  const std::vector<std::string> suites{"sim", "lockstep", "all", "load", "soak"};
  if (std::ranges::find(suites, request.suite) == suites.end())
    throw BadInput(unknown_word("suite", request.suite, suites));
  std::vector<Figure> figures;
  for (const auto& [name, run] : {std::pair("sim", &bench_sim), {"lockstep", &bench_lockstep}}) {
    if (request.suite == name || request.suite == "all")
      std::ranges::move(run(Seconds(request.seconds)), std::back_inserter(figures));
  }
  // These suites load the whole machine, so they run only when named.
  if (request.suite == "load") figures = bench_load(Seconds(request.seconds), request.games);
  if (request.suite == "soak") figures = bench_soak(Seconds(request.seconds), request.games);
  fmt::print("{}", request.json ? as_json(figures) : as_text(figures));
  return process::exit_done;
}

}  // namespace

void add_bench_command(CLI::App& app, LabAction& action) {
  const auto request = std::make_shared<BenchRequest>();
  CLI::App& command = *app.add_subcommand("bench", "Measures speed, beside a baseline");
  command.add_option("SUITE", request->suite, "sim, lockstep, all (those two), load or soak [all]")
      ->type_name("");
  process::add_number(command, "--seconds", request->seconds, 1, 3600,
                      "How long each measurement takes [10]");
  process::add_number(command, "--games", request->games, 10, 2000, "The size of the load [1000]");
  command.add_flag("--json", request->json, "Prints JSON");
  when_chosen(command, action, [request] { return bench(*request); });
}

}  // namespace nightshift::lab
