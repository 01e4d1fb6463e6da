// The lab's `merge` command.
#include "tools/lab/batch/merge.hpp"

#include <fmt/core.h>

#include "shared/process/program.hpp"
#include "tools/lab/commands/commands.hpp"

namespace nightshift::lab {
namespace {

struct MergeRequest {
  std::vector<std::string> files;
  bool json = false;
};

int run_merge(const MergeRequest& request) {
  std::vector<Shard> shards;
  shards.reserve(request.files.size());
  for (const std::string& path : request.files) shards.push_back(read_shard(path));
  const auto [summary, cpu_seconds] = merge_shards(std::move(shards));
  fmt::print("{}", request.json ? as_json(summary, cpu_seconds) : as_text(summary, cpu_seconds));
  return summary.script_errors > 0 ? process::exit_failed : process::exit_done;
}

}  // namespace

void add_merge_command(CLI::App& app, LabAction& action) {
  const auto request = std::make_shared<MergeRequest>();
  CLI::App* merge = app.add_subcommand("merge", "Sums up a batch from what sim --shard printed");
  process::add_path(*merge, "FILE", "", request->files, "Each shard, in any order")->required();
  merge->add_flag("--json", request->json, "Prints the summary as JSON");
  when_chosen(*merge, action, [request] { return run_merge(*request); });
}

}  // namespace nightshift::lab
